#include "ide/EditedTypes.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/flow/FlowReader.h"

namespace mortise::ide {

using namespace semantics;
using syntax::Token;

EditedTypes::EditedTypes(Query& query, const QString& path)
{
    const Index& index = query.index();
    const ModIndex mod = index.workspace().modAt(path);
    if (mod < 0 || !isLuaFile(path) || !index.facts(mod).host().hostTraits().hasContracts)
        return;
    m_parsed = query.file(path);
    m_facts.path = path;
    if (std::optional<Flow> flow = FlowReader(m_parsed->tree(), m_parsed->aliases(), Flow::Extent::WithNames).read())
        m_facts.flow = std::make_shared<const Flow>(std::move(*flow));
    m_file = m_types.emplace(index, mod, &m_facts).code().file(path);
}

const Flow::Entry* EditedTypes::entryAt(Span name) const
{
    if (!m_file)
        return nullptr;
    const auto found = std::ranges::find(m_file->flow->names, name, &Flow::Entry::span);
    return found == m_file->flow->names.end() ? nullptr : &*found;
}

Typed EditedTypes::typeOfName(Span name)
{
    const Flow::Entry* entry = entryAt(name);
    return entry ? m_types->typeOf(*m_file, entry->value) : Typed();
}

// The name itself may be in a statement that does not parse, so its nearest mention stands in for it.
Typed EditedTypes::typeOfVariable(const LuaTokens::Word& name)
{
    const std::vector<const syntax::Local*> locals = m_parsed->localsAt(name.span.begin);
    const auto found = std::ranges::find(locals.rbegin(), locals.rend(), name.text, &syntax::Local::name);
    const syntax::Local* local = found == locals.rend() ? nullptr : *found;
    if (!local)
        return m_types->typeOfGlobal(name.text);
    if (!local->reassigned && local->declaration)
        return typeOfName(local->declaration->span);
    Span latest;
    for (const Occurrence& mention : m_parsed->occurrences()) {
        if (mention.node->local == local && mention.node->span.begin <= name.span.begin)
            latest = mention.node->span;
    }
    return typeOfName(latest);
}

Typed EditedTypes::typeEndingAt(const LuaTokens& tokens, int index)
{
    // From the last step to the first; an empty name stands for any key in brackets.
    std::vector<std::string_view> steps;
    for (; m_file; --index) {
        if (tokens.at(index).token == Token::CloseBracket) {
            const int open = tokens.openBracket(index - 1);
            const bool isName = open == index - 2 && tokens.at(index - 1).token == Token::String;
            steps.push_back(isName ? tokens.at(index - 1).text : "");
            index = open;
        } else if (tokens.at(index).token == Token::Name && tokens.at(index - 1).token == Token::Dot) {
            steps.push_back(tokens.at(index--).text);
        } else {
            break;
        }
    }
    Typed typed = m_file && tokens.at(index).token == Token::Name ? typeOfVariable(tokens.at(index)) : Typed();
    for (; typed.type && !steps.empty(); steps.pop_back())
        typed =
            steps.back().empty() ? m_types->partOf(typed, Flow::Source::Item) : m_types->fieldOf(typed, steps.back());
    return typed;
}

std::vector<const TypedName*> EditedTypes::fieldsOf(const Typed& table) const
{
    std::vector<const TypedName*> fields;
    if (!table.type)
        return fields;
    for (const Type* one : table.type->alternatives(m_types->scope())) {
        for (const TypedName& field : one->fields) {
            if (one->kind == Type::Kind::Record)
                fields.push_back(&field);
        }
    }
    return fields;
}

QString EditedTypes::docOfField(Span name)
{
    const Flow::Entry* entry = entryAt(name);
    const Flow::Value* value = entry ? &m_file->flow->values[entry->value.id] : nullptr;
    if (!value || (value->source != Flow::Source::Field && value->source != Flow::Source::Global))
        return {};
    const std::vector<const TypedName*> fields = fieldsOf(m_types->typeOf(*m_file, value->first));
    const auto field = std::ranges::find(fields, toQString(m_file->flow->text(value->text)), &TypedName::name);
    return field == fields.end() ? QString() : (*field)->doc;
}

const TypedName* EditedTypes::definitionOf(const Type& type) const
{
    const bool isOptional =
        type.kind == Type::Kind::Union && type.parts.size() == 2 && type.parts[1].kind == Type::Kind::Nil;
    return (isOptional ? type.parts[0] : type).definition(m_types->scope());
}

} // namespace mortise::ide
