#include "edit/TableEditor.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"
#include "edit/LuaText.h"
#include "edit/TableLayout.h"
#include "syntax/Parser.h"
#include "ulmod/Constants.h"

namespace mortise {

using syntax::Kind;
using syntax::Node;
using syntax::SyntaxError;

namespace {

QStringList parentOf(const QStringList& path)
{
    return path.first(path.size() - 1);
}

} // namespace

/// One parse of the text so far.
class TableEditor::Reading {
public:
    explicit Reading(const SourceText& source)
        : m_tree(syntax::parse(source)), m_constants(m_tree), m_layout(source, m_tree), m_uses(m_tree.localCount)
    {
        countUses(*m_tree.root);
    }

    const TableLayout& layout() const { return m_layout; }

    /// Every field with that key. Lua takes the last one's value.
    std::vector<const Node*> fields(const Node& table, const QString& key)
    {
        std::vector<const Node*> found;
        for (const Node& field : table) {
            if (keyOf(field) == key)
                found.push_back(&field);
        }
        return found;
    }

    std::optional<QString> keyOf(const Node& field)
    {
        const Node* key = field.fieldKey();
        return key && m_constants.isString(*key) ? std::optional(m_constants.string(*key, {})) : std::nullopt;
    }

    /// The expression as it is written at `path`, or null.
    const Node* expression(const QStringList& path)
    {
        const Node* at = &m_constants.result();
        for (const QString& key : path) {
            const Node& table = resolve(*at);
            const std::vector<const Node*> found = table.kind == Kind::Table ? fields(table, key) : decltype(found)();
            if (found.empty())
                return nullptr;
            at = &found.back()->fieldValue();
        }
        return at;
    }

    const Node& resolve(const Node& expression) const { return m_constants.resolve(expression); }
    const Node& table(const QStringList& path) { return resolve(*expression(path)); }

    /// Whether the value behind the expression is used elsewhere too.
    bool isShared(const Node& expression) const
    {
        if (expression.kind == Kind::Paren)
            return isShared(*expression.first);
        return expression.local && (m_uses[expression.local->index] > 1 || isShared(*expression.local->value));
    }

    /// The node's text, to stand elsewhere. A local whose name is declared twice is written out.
    QByteArray copyOf(const Node& node, int depth = 0) const
    {
        if (node.local && m_declarations.value(toQString(node.text)) > 1)
            return copyOf(resolve(node), depth + 1);
        QByteArray text;
        uint32_t at = node.span.begin;
        for (const Node& part : node) {
            if (depth > limits::syntaxHeight || text.size() > limits::textFileBytes)
                throw SyntaxError{node.span, Tr::tr("This shared value is too large to copy. Edit it in the source.")};
            text += m_layout.bytes({at, part.span.begin});
            // The space keeps a long string from joining the bracket of a key.
            text += (part.local && text.endsWith('[') ? " " : "") + copyOf(part, depth + 1);
            at = part.span.end;
        }
        return text + m_layout.bytes({at, node.span.end});
    }

    QString usualQuote() const { return m_singleQuoteLead > 0 ? u"'"_s : u"\""_s; }

private:
    void countUses(const Node& node)
    {
        if (node.kind == Kind::String) {
            const QByteArray first = m_layout.bytes({node.span.begin, node.span.begin + 1});
            m_singleQuoteLead += int(first == "'") - int(first == "\"");
        }
        if (node.local && node.local->declaration == &node)
            ++m_declarations[toQString(node.text)];
        else if (node.local)
            ++m_uses[node.local->index];
        for (const Node& part : node)
            countUses(part);
    }

    syntax::Tree m_tree;
    ulmod::Constants m_constants;
    TableLayout m_layout;
    std::vector<int> m_uses;
    QHash<QString, int> m_declarations;
    /// How many more strings have single quotes than double ones.
    int m_singleQuoteLead = 0;
};

TableEditor::TableEditor(SourceText source, KeyOrder keyOrder) : m_source(std::move(source)), m_keyOrder(keyOrder) {}

void TableEditor::apply(const std::vector<TextEdit>& edits)
{
    const Result<QByteArray> text = applyEdits(m_source, edits);
    if (!text)
        throw SyntaxError{{}, text.error()};
    m_source = SourceText(m_source.path(), *text);
}

bool TableEditor::has(const QStringList& path) const
{
    Reading reading(m_source);
    const Node* found = reading.expression(path);
    return found && reading.resolve(*found).kind != Kind::Nil;
}

void TableEditor::claim(const QStringList& path)
{
    if (path.isEmpty())
        return;
    claim(parentOf(path));
    Reading reading(m_source);
    const Node* found = reading.expression(path);
    if (!found || reading.resolve(*found).kind != Kind::Table)
        set(path, u"{}"_s);
    else if (reading.isShared(*found))
        apply({{{}, found->span, reading.copyOf(reading.resolve(*found))}});
}

void TableEditor::set(const QStringList& path, const QString& lua, bool ownLine)
{
    claim(parentOf(path));
    Reading reading(m_source);
    if (const Node* found = reading.expression(path))
        return apply({{{}, (reading.isShared(*found) ? *found : reading.resolve(*found)).span, lua.toUtf8()}});

    const Node& table = reading.table(parentOf(path));
    const QByteArray entry = (luaKey(path.last()) + u" = "_s + lua).toUtf8();
    if (!table.first)
        return apply(reading.layout().insertIntoEmpty(table, entry, ownLine));
    const Node* before = table.lastChild();
    const QStringList order = m_keyOrder(parentOf(path));
    const qsizetype rank = order.indexOf(path.last());
    for (const Node& field : table) {
        const qsizetype other = order.indexOf(reading.keyOf(field).value_or(QString()));
        if (other >= 0 && other < rank)
            before = &field;
    }
    apply(reading.layout().insertAfter(*before, entry));
}

void TableEditor::addTable(const QStringList& path)
{
    claim(parentOf(path));
    Reading reading(m_source);
    const Node* last = reading.table(parentOf(path)).lastChild();
    set(path, last ? QString::fromUtf8(reading.layout().emptyTableAfter(*last)) : u"{}"_s, true);
}

void TableEditor::setString(const QStringList& path, const QString& text)
{
    Reading reading(m_source);
    const Node* found = reading.expression(path);
    const Node* literal = found ? &reading.resolve(*found) : nullptr;
    const bool isLiteral = literal && literal->kind == Kind::String;
    // A type's literals read better without backslashes.
    const QString quote = text.contains(u'\'') ? u"\""_s : reading.usualQuote();
    if (!isLiteral || toQString(literal->text) != text)
        set(path, luaString(text, isLiteral ? toQString(m_source.text(literal->span)) : quote));
}

void TableEditor::remove(const QStringList& path)
{
    // Each round takes away one field, of which a table may have several with one key.
    while (Reading(m_source).expression(path)) {
        claim(parentOf(path));
        Reading reading(m_source);
        const Node& table = reading.table(parentOf(path));
        apply(reading.layout().remove(table, *reading.fields(table, path.last()).back()));
    }
}

void TableEditor::rename(const QStringList& path, const QString& key)
{
    if (key == path.last() || !has(path))
        return;
    remove(parentOf(path) << key);
    claim(parentOf(path));
    Reading reading(m_source);
    std::vector<TextEdit> edits;
    for (const Node* field : reading.fields(reading.table(parentOf(path)), path.last())) {
        const Node& written = *field->fieldKey();
        edits.push_back({{}, written.span, (written.isBareName ? luaKey(key) : quotedString(key)).toUtf8()});
    }
    apply(edits);
}

void TableEditor::swap(const QStringList& path, const QString& otherKey)
{
    claim(parentOf(path));
    Reading reading(m_source);
    const Node& table = reading.table(parentOf(path));
    const auto only = [&](const QString& key) -> const Node& {
        const std::vector<const Node*> found = reading.fields(table, key);
        if (found.size() != 1)
            throw SyntaxError{table.span, Tr::tr("'%1' must be written exactly once to be moved.").arg(key)};
        return *found.front();
    };
    apply(reading.layout().swap(only(path.last()), only(otherKey)));
}

} // namespace mortise
