#include "check/Handovers.h"

#include "semantics/flow/FlowValues.h"
#include "types/Fit.h"

namespace mortise::check {

namespace {

void visitWithParts(ModTypes& types, const Handover& whole, const HandoverVisitor& visit, int depth = 0)
{
    constexpr int deepest = 4;
    visit(whole);
    const Flow& flow = *whole.file.flow;
    const Flow::Value& table = flow.values[whole.given.value.id];
    // A constructor in a local is not gone through again at each of its uses inside another.
    if (table.source != Flow::Source::Table || table.isHandedOn || table.hasWrites || depth == deepest ||
        (depth > 0 && table.isInLocal))
        return;
    const Type* wanted = whole.wanted.soleAlternative(types.scope());
    for (const Flow::Entry& entry : wanted ? flow.entriesOf(table) : std::span<const Flow::Entry>()) {
        const QString name = toQString(flow.text(entry.name));
        if (const TypedName* field = wanted->kind == Type::Kind::Record ? wanted->field(name) : nullptr)
            visitWithParts(types, {whole.file, entry, field->type, whole.name + u'.' + name}, visit, depth + 1);
        else if (wanted->kind == Type::Kind::List && flow.values[entry.value.id].source == Flow::Source::Table)
            visitWithParts(types, {whole.file, entry, wanted->parts.front(), whole.name + u"[]"_s}, visit, depth + 1);
    }
}

/// The names of a constructor's fields that the wanted record does not have.
QStringList spareFields(const Type& given, const Type& wanted, const TypeScope& scope)
{
    QStringList names;
    const Type* record = wanted.soleAlternative(scope);
    for (const TypedName& field : given.fields) {
        if (!record || !record->field(field.name))
            names << field.name;
    }
    return names;
}

} // namespace

void forEachArgument(ModCheck& check, const ServiceCall& call, const HandoverVisitor& visit)
{
    if (!call.function || !call.file->flow || call.file->flow->arguments.empty())
        return;
    const ModCode::File& file = *check.types().code().file(call.file->path);
    const auto visitAt = [&](uint32_t offset, const Type& wanted, const QString& name) {
        const auto given = std::ranges::equal_range(file.flow->arguments, offset, {}, &Flow::Argument::offset);
        if (!given.empty() && isJudged(file))
            visit({file, given.front(), wanted, name});
    };
    const std::vector<TypedName>& wanted = call.function->args;
    if (!call.use && call.value->literal == Argument::Literal::Unknown)
        return visitAt(call.value->range.span.begin, {.kind = Type::Kind::Record, .fields = wanted}, u"value"_s);
    const std::vector<Argument>& given = call.use ? call.use->arguments : call.value->fields;
    for (size_t at = 0; at < wanted.size(); ++at) {
        const auto& [name, type, doc, range] = wanted[at];
        if (!call.use || call.isEffect()) {
            if (const auto named = std::ranges::find(given.rbegin(), given.rend(), name, &Argument::name);
                named != given.rend())
                visitAt(named->range.span.begin, type, name);
        } else if (at < given.size() || (at == given.size() && call.use->isOpen)) {
            visitAt(at < given.size() ? given[at].range.span.begin : call.site->range.span.end, type, name);
        }
    }
}

void forEachResult(ModCheck& check, const std::function<void(const Handover&, const ModCode::Role&)>& visit)
{
    for (const ModCode::File& file : check.types().code().files()) {
        for (size_t index = 0; index < file.roles.size() && isJudged(file); ++index) {
            const ModCode::Role* role = file.roleOf(int(index));
            if (!role || !role->function || !role->function->returns)
                continue;
            const std::span<const Type> wanted = role->function->returns->results();
            // With `provide`, several results go in a list.
            if (role->takesTable && wanted.size() > 1)
                continue;
            const Flow::Function& function = file.flow->functions[index];
            const auto visitExit = [&](const Flow::Return& exit) {
                for (size_t at = 0; at < wanted.size() && (at < exit.valueCount || !exit.isOpen); ++at) {
                    const Flow::Entry given = at < exit.valueCount ? file.flow->entries[exit.firstValue + at]
                                                                   : Flow::Entry{FlowValues::nil, exit.span};
                    visit({file, given, wanted[at], at == 0 ? u"result"_s : u"result %1"_s.arg(at + 1)}, *role);
                }
            };
            if (function.lastReturn < 0 && function.reachesEnd)
                visitExit({function.name});
            for (int at = function.lastReturn; at >= 0; at = file.flow->returns[size_t(at)].previous)
                visitExit(file.flow->returns[size_t(at)]);
        }
    }
}

void forEachPayload(ModCheck& check, const std::function<void(const Handover&, const QString&)>& visit)
{
    if (std::ranges::all_of(check.mod.contracts, [](const Contract& contract) { return contract.events.empty(); }))
        return;
    for (const ModCode::File& file : check.types().code().files()) {
        for (const Flow::Call& call : file.flow->calls) {
            if (call.kind != Flow::Call::Kind::Publish || !isJudged(file))
                continue;
            const QString topic = toQString(file.flow->text(call.name));
            const Contract* contract = check.mod.contract(rootOf(topic));
            const ContractEvent* event = contract ? contract->event(topic.section(u'.', 1)) : nullptr;
            if (event && event->payload)
                visit({file, call.argument, *event->payload, u"payload"_s}, topic);
        }
    }
}

void forEachHandover(ModCheck& check, const HandoverVisitor& visit)
{
    const auto visitWhole = [&](const Handover& whole, const auto&...) { visitWithParts(check.types(), whole, visit); };
    for (const ServiceCall& call : check.calls)
        forEachArgument(check, call, visitWhole);
    forEachResult(check, visitWhole);
    forEachPayload(check, visitWhole);
}

void forEachUse(ModCheck& check, const std::function<void(const ModCode::File&, const Flow::Use&, const Typed&)>& visit)
{
    ModTypes& types = check.types();
    for (const ModCode::File& file : types.code().files()) {
        for (const Flow::Use& use : isJudged(file) ? std::span(file.flow->uses) : std::span<const Flow::Use>()) {
            if (use.function >= 0 && !file.roleOf(use.function))
                continue;
            if (const Typed value = types.typeOf(file, use.value); value.isSure())
                visit(file, use, value);
        }
    }
}

QString shownType(const Type& type)
{
    if (type.kind != Type::Kind::Union)
        return type.isClosed ? u"table"_s : type.text();
    std::vector<Type> parts;
    for (const Type& part : type.parts)
        parts.push_back(part.isClosed ? plainType(Type::Kind::Table) : part);
    return Type::unionOf(std::move(parts)).text();
}

QString misfitOf(ModCheck& check, const Handover& handover)
{
    ModTypes& types = check.types();
    const Typed given = types.typeOf(handover.file, handover.given.value);
    const std::optional<Misfit> misfit =
        given.isSure() ? findMisfit(*given.type, handover.wanted, types.scope()) : std::nullopt;
    if (!misfit)
        return {};
    // A record from outside no longer has its type in a field that the mod assigns.
    const QString field = misfit->path.section(u'.', -1);
    const bool isConstructor = handover.file.flow->values[handover.given.value.id].source == Flow::Source::Table;
    if ((!isConstructor || misfit->path.count(u'.') > 1) && types.code().assignsField(toView(field.toUtf8())))
        return {};
    const QString name = handover.name + misfit->path, wanted = misfit->wanted->explainedText(types.scope());
    if (!misfit->isMissing)
        return Tr::tr("'%1' must be %2, not %3").arg(name, wanted, shownType(*misfit->given));
    const QString slip = nearMatch(field, spareFields(*misfit->given, handover.wanted, types.scope()));
    return slip.isEmpty() ? Tr::tr("'%1' (%2) is missing").arg(name, wanted)
                          : Tr::tr("'%1' (%2) is missing, or misspelt as '%3'").arg(name, wanted, slip);
}

} // namespace mortise::check
