#include "ulmod/Constants.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::ulmod {

using syntax::Kind;
using syntax::Node;
using syntax::SyntaxError;

Constants::Constants(const syntax::Tree& tree) : m_locals(tree.localCount)
{
    if (tree.error)
        throw SyntaxError(*tree.error);
    for (const Node& statement : *tree.root) {
        if (statement.kind == Kind::Local) {
            for (const Node& value : *statement.child(1))
                verify(value);
            for (const Node& name : *statement.first)
                m_locals[name.local->index] = name.local->value ? &resolve(*name.local->value) : nullptr;
        } else if (statement.kind == Kind::Return && statement.childCount() == 1) {
            verify(*statement.first);
            m_result = &resolve(*statement.first);
        } else {
            throw SyntaxError{statement.span, Tr::tr("A contract is read and never run, so it can hold only constant "
                                                     "locals and one 'return { … }'.")};
        }
    }
    if (!m_result || m_result->kind != Kind::Table)
        throw SyntaxError{m_result ? m_result->span : Span(), Tr::tr("A contract must end with 'return { … }'.")};
}

void Constants::verify(const Node& expression) const
{
    const bool isConcat = expression.op == syntax::Op::Concat;
    const bool isLiteral = expression.kind == Kind::Nil || expression.kind == Kind::True ||
                           expression.kind == Kind::False || expression.kind == Kind::Number ||
                           expression.kind == Kind::String ||
                           (expression.op == syntax::Op::Negate && expression.first->kind == Kind::Number);
    if (isLiteral || (expression.local && m_locals[expression.local->index]))
        return;
    if (expression.kind == Kind::Name)
        throw SyntaxError{
            expression.span,
            Tr::tr("'%1' is not a constant local. For text, put it in quotes.").arg(toQString(expression.text))};
    if (!isConcat && expression.kind != Kind::Table && expression.kind != Kind::Field && expression.kind != Kind::Paren)
        throw SyntaxError{expression.span, Tr::tr("A contract is read and never run, so its values must be literals, "
                                                  "tables, constant locals, or strings joined by '..'.")};
    for (const Node& part : expression) {
        verify(part);
        if (isConcat && !isString(part))
            throw SyntaxError{part.span, Tr::tr("In a contract, '..' joins only strings.")};
    }
}

const Node& Constants::resolve(const Node& expression) const
{
    if (expression.kind == Kind::Paren)
        return resolve(*expression.first);
    return expression.local ? *m_locals[expression.local->index] : expression;
}

bool Constants::isString(const Node& expression) const
{
    const Node& value = resolve(expression);
    return value.kind == Kind::String || value.op == syntax::Op::Concat;
}

QString Constants::string(const Node& expression, const QString& what)
{
    if (!isString(expression))
        throw SyntaxError{expression.span, Tr::tr("'%1' must be a string.").arg(what)};
    std::string text;
    append(expression, text, 0);
    return toQString(text);
}

void Constants::append(const Node& expression, std::string& text, int depth)
{
    const Node& value = resolve(expression);
    if (depth > limits::syntaxHeight)
        throw SyntaxError{value.span,
                          Tr::tr("This string is joined through more than %1 levels.").arg(limits::syntaxHeight)};
    spend(value.text.size() + 1, value.span);
    text += value.text;
    for (const Node& part : value)
        append(part, text, depth + 1);
}

std::vector<Constants::Entry> Constants::entries(const Node& expression, const QString& what, bool allowsItems)
{
    const Node& table = resolve(expression);
    if (table.kind != Kind::Table)
        throw SyntaxError{expression.span, Tr::tr("'%1' must be a table.").arg(what)};
    std::vector<Entry> entries;
    QHash<QString, size_t> places;
    for (const Node& field : table) {
        spend(sizeof(Entry), field.span);
        const Node* const key = field.fieldKey();
        if (!key || !isString(*key)) {
            if (allowsItems)
                continue;
            throw SyntaxError{field.span, Tr::tr("Each entry of '%1' needs a name, as in 'name = …'.").arg(what)};
        }
        const Entry entry{string(*key, what), key->span, &field.fieldValue()};
        if (const auto place = places.constFind(entry.name); place != places.cend()) {
            entries[*place] = entry;
        } else {
            places.insert(entry.name, entries.size());
            entries.push_back(entry);
        }
    }
    std::erase_if(entries, [this](const Entry& entry) { return resolve(*entry.value).kind == Kind::Nil; });
    return entries;
}

void Constants::spend(size_t amount, Span where)
{
    m_spent += amount;
    if (m_spent > size_t(limits::textFileBytes))
        throw SyntaxError{where, Tr::tr("With its locals written out, this contract is larger than %1 MiB.")
                                     .arg(limits::textFileBytes >> 20)};
}

} // namespace mortise::ulmod
