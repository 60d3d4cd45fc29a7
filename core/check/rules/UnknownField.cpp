#include "check/Handovers.h"

#include <set>

namespace mortise::check {

namespace {

void checkRead(ModCheck& check, const ModCode::File& file, const Flow::Read& read)
{
    ModTypes& types = check.types();
    const Flow::Value& field = file.flow->values[read.field];
    const Typed table = field.isRewritten ? Typed() : types.typeOf(file, field.first);
    if (!table.isSure() || table.origin == Typed::Origin::Code)
        return;
    const std::optional<QStringList> names = types.allFieldsOf(*table.type);
    const QString name = toQString(file.flow->text(field.text));
    const bool isGlobal = field.source == Flow::Source::Global;
    if (!names || names->contains(name) || types.code().assignsField(file.flow->text(field.text)) ||
        (isGlobal && types.code().assigns({&file, {read.field}})))
        return;
    const QString match = check.suggest(name, [&] { return *names; });
    if (match.isEmpty() && (read.mayBeExtra || isGlobal))
        return;
    const Type* sole = table.type->kind == Type::Kind::Union && table.type->parts.size() == 2 &&
                               table.type->parts.back().kind == Type::Kind::Nil
                           ? &table.type->parts.front()
                           : table.type;
    QString message =
        table.origin == Typed::Origin::Inferred
            ? Tr::tr("What '%1' publishes has no field '%2' here.").arg(check.index.mod(table.owner).id, name)
            : Tr::tr("%1 has no field '%2'.").arg(sole->text(), name);
    if (match.isEmpty() && !names->isEmpty() && !(types.kindsOf(*table.type) & kinds::string))
        message += u' ' + Tr::tr("It has %1.").arg(listOfNames(*names));
    const Location location = check.locate(file.facts->path, read.span);
    check.reportMismatch(table.owner, location, message + didYouMean(match)).fix =
        check.renameFix(location, name, match);
}

/// A run passes over a spare field, so a slip in the name of an optional one loses its value.
void checkConstructor(ModCheck& check, const Handover& handover)
{
    const Flow& flow = *handover.file.flow;
    const Flow::Value& table = flow.values[handover.given.value.id];
    const Type* record =
        table.source == Flow::Source::Table ? handover.wanted.soleAlternative(check.types().scope()) : nullptr;
    if (!record || record->kind != Type::Kind::Record)
        return;
    QStringList absent;
    for (const TypedName& field : record->fields) {
        if (field.type.acceptsNil(check.types().scope()))
            absent << field.name;
    }
    for (const Flow::Entry& entry : flow.entriesOf(table))
        absent.removeOne(toQString(flow.text(entry.name)));
    for (const Flow::Entry& entry : absent.isEmpty() ? std::span<const Flow::Entry>() : flow.entriesOf(table)) {
        const QString name = toQString(flow.text(entry.name));
        if (const QString match = record->field(name) ? QString() : nearMatch(name, absent); !match.isEmpty()) {
            check.report(check.locate(handover.file.facts->path, entry.span),
                         Tr::tr("%1 has no field '%2'.").arg(handover.wanted.text(), name) + didYouMean(match));
        }
    }
}

void checkUnknownField(ModCheck& check)
{
    for (const ModCode::File& file : check.types().code().files()) {
        for (const Flow::Read& read : file.facts->fault ? std::span<const Flow::Read>() : std::span(file.flow->reads)) {
            if (read.function < 0 || file.roleOf(read.function))
                checkRead(check, file, read);
        }
    }
    std::set<std::pair<size_t, Flow::Id>> seen;
    forEachHandover(check, [&](const Handover& handover) {
        const Flow::Id value = handover.given.value.id;
        if (handover.file.flow->values[value].source == Flow::Source::Table &&
            seen.emplace(handover.file.index, value).second)
            checkConstructor(check, handover);
    });
}

} // namespace

RuleInfo unknownFieldRule()
{
    return {u"unknown-field"_s, Severity::Warning, Tr::tr("Code names a field that the value's type lacks."),
            checkUnknownField};
}

} // namespace mortise::check
