#include "check/Handovers.h"

namespace mortise::check {

namespace {

void checkUncheckedNil(ModCheck& check)
{
    ModTypes& types = check.types();
    std::vector<std::tuple<const ModCode::File*, Flow::Id, Span, Typed, QString>> found;
    forEachUse(check, [&](const ModCode::File& file, const Flow::Use& use, const Typed& value) {
        if (value.needsTest)
            found.emplace_back(&file, Flow::Id(use.value.id), use.span, value, QString());
    });
    forEachHandover(check, [&](const Handover& handover) {
        const Typed value = types.typeOf(handover.file, handover.given.value);
        if (value.needsTest && value.isSure() && !handover.wanted.acceptsNil(types.scope()) &&
            misfitOf(check, handover).isEmpty())
            found.emplace_back(&handover.file, Flow::Id(handover.given.value.id), handover.given.span, value,
                               handover.name);
    });

    // One test would mend all the uses of a value, so only the first is reported.
    const auto valueOf = [](const auto& one) { return std::pair(std::get<0>(one)->index, std::get<1>(one)); };
    std::ranges::sort(found, {}, [&](const auto& one) { return std::pair(valueOf(one), std::get<2>(one).begin); });
    found.erase(std::ranges::unique(found, {}, valueOf).begin(), found.end());
    for (const auto& [file, id, span, value, name] : found) {
        const QString message =
            name.isEmpty()
                ? Tr::tr("This may be nil, as it is %1. Test it before you use it.").arg(shownType(*value.type))
                : Tr::tr("This may be nil, as it is %1, but '%2' must not be. Test it first.")
                      .arg(shownType(*value.type), name);
        check.reportMismatch(value.owner, check.locate(file->facts->path, span), message);
    }
}

} // namespace

RuleInfo uncheckedNilRule()
{
    return {u"unchecked-nil"_s, Severity::Warning,
            Tr::tr("A value that its contract allows to be nil is used with no test."), checkUncheckedNil};
}

} // namespace mortise::check
