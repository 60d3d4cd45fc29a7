#include "refactor/rename/NameWriter.h"

#include "base/Text.h"
#include "edit/LuaText.h"

namespace mortise::refactor {

using syntax::Kind;
using syntax::Node;

void NameWriter::rename(const Node& node, const QString& name)
{
    if (!m_written.insert(&node).second)
        return;
    if (node.local && node.local->value && node.local->value->kind == Kind::String)
        m_usesOfConstants[node.local].emplace(&node, name);
    else if (!node.isBareName)
        writeString(node, name);
    else
        writeKey(node.span, name);
}

void NameWriter::renameGlobal(const Node& variable, const QString& name, const semantics::ParsedFile& file)
{
    const bool isHidden =
        std::ranges::count(file.localsAt(variable.span.begin), name.toStdString(), &syntax::Local::name);
    m_edits.replace(variable.span, isHidden ? u"_G."_s + name : name);
}

void NameWriter::finish()
{
    for (const auto& [constant, uses] : m_usesOfConstants) {
        if (uses.size() == constant->useCount) {
            writeString(*constant->value, uses.begin()->second);
            continue;
        }
        for (const auto& [use, name] : uses)
            writeString(*use, name);
    }
}

void NameWriter::writeKey(Span span, const QString& name)
{
    // `a.name` becomes `a["new-name"]`, without the dot.
    const QString key = luaKey(name);
    const size_t before = m_edits.source.text().find_last_not_of(" \t\r\n", span.begin - 1);
    if (key != name && m_edits.source.text()[before] == '.')
        span.begin = uint32_t(before);
    m_edits.replace(span, key);
}

void NameWriter::writeString(const Node& node, const QString& name)
{
    m_written.insert(&node);
    m_edits.replace(node.span, luaString(name, toQString(m_edits.source.text(node.span))));
}

} // namespace mortise::refactor
