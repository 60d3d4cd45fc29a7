#include "ide/LuaApi.h"

#include "base/Files.h"
#include "base/Installation.h"
#include "base/Text.h"
#include "syntax/Parser.h"

#include <QDir>

namespace mortise::ide {
namespace {

using syntax::Kind;
using syntax::Node;

QString tableOf(const QString& path)
{
    return path.section(u'.', 0, -2);
}

/// Empty unless it is a global, or a field below one.
QString pathOf(const Node& target)
{
    if (target.kind != Kind::Index)
        return target.isGlobal() ? toQString(target.text) : QString();
    const QString table = pathOf(*target.first);
    return table.isEmpty() ? table : table + u'.' + toQString(target.child(1)->text);
}

/// Takes a type off the start of `text`. A space ends it, except inside brackets or after a colon or comma.
QString takeType(QString& text)
{
    int depth = 0;
    qsizetype end = 0;
    for (; end < text.size(); ++end) {
        depth += int(QStringView(u"({<").contains(text[end])) - int(QStringView(u")}>").contains(text[end]));
        if (end > 0 && text[end] == u' ' && depth <= 0 && text[end - 1] != u':' && text[end - 1] != u',')
            break;
    }
    return std::exchange(text, text.sliced(end).trimmed()).first(end);
}

void readComment(const SourceText& source, int declarationLine, ApiEntry& entry)
{
    int first = declarationLine;
    while (first > 1 && source.text(source.line(first - 1)).starts_with("---"))
        --first;
    for (int number = first; number < declarationLine; ++number) {
        const QString line = toQString(source.text(source.line(number)).substr(3)).trimmed();
        QString rest = line.section(u' ', 1);
        if (line.startsWith(u"@param ")) {
            const QString name = takeType(rest);
            const QString type = takeType(rest);
            entry.parameters.push_back({name, type, rest});
        } else if (line.startsWith(u"@return ")) {
            entry.returns += takeType(rest);
        } else if (line.startsWith(u"@type ")) {
            entry.type = takeType(rest);
        } else if (!line.startsWith(u'@')) {
            entry.doc += entry.doc.isEmpty() ? line : u'\n' + line;
        }
    }
}

} // namespace

QString ApiEntry::spelling() const
{
    return isMethod ? tableOf(path) + u':' + name() : path;
}

QString ApiEntry::signature() const
{
    if (!isFunction)
        return type.isEmpty() ? path : path + u": "_s + type;
    QStringList parts;
    for (const Parameter& parameter : parameters)
        parts += parameter.name + u": "_s + parameter.type;
    const QString call = spelling() + u'(' + parts.join(u", ") + u')';
    return returns.isEmpty() ? call : call + u" → "_s + returns.join(u", ");
}

QStringList LuaApi::installedFiles()
{
    QStringList files;
    for (const QFileInfo& file :
         QDir(installation::dataPath(u"annotations"_s)).entryInfoList({u"*.lua"_s}, QDir::Files))
        files += file.filePath();
    return files;
}

const LuaApi& LuaApi::installed()
{
    static const LuaApi constant = [] {
        LuaApi api;
        for (const QString& file : installedFiles()) {
            if (const Result<SourceText> source = diskFiles()->readText(file))
                api.read(*source);
        }
        return api;
    }();
    return constant;
}

void LuaApi::read(const SourceText& source)
{
    const syntax::Tree tree = syntax::parse(source);
    const QString group = fileName(source.path()).section(u'.', 0, 0);
    for (const Node& statement : *tree.root) {
        const bool isFunction = statement.kind == Kind::FunctionStatement;
        if (!isFunction && statement.kind != Kind::Assign)
            continue;
        const Node& target = isFunction ? *statement.first : *statement.first->first;
        const Node& value = isFunction ? *statement.child(1) : *statement.child(1)->first;
        ApiEntry entry{.path = pathOf(target),
                       .isFunction = isFunction,
                       .isMethod = value.isMethod,
                       .group = group,
                       .location = source.locate(target.span)};
        if (entry.path.isEmpty())
            continue;
        readComment(source, source.lineAt(statement.span.begin), entry);
        m_entries.push_back(entry);
        if (value.kind != Kind::Table)
            continue;
        for (const Node& field : value) {
            if (const Node* key = field.fieldKey())
                m_entries.push_back({.path = entry.path + u'.' + toQString(key->text),
                                     .group = group,
                                     .location = source.locate(key->span)});
        }
    }
}

const ApiEntry* LuaApi::find(const QString& path) const
{
    if (const auto found = std::ranges::find(m_entries, path, &ApiEntry::path); found != m_entries.end())
        return &*found;
    const auto table = std::ranges::find(m_entries, tableOf(path), &ApiEntry::path);
    if (table == m_entries.end() || table->type.isEmpty() || table->type == table->path)
        return nullptr;
    return find(table->type + path.sliced(table->path.size()));
}

std::vector<const ApiEntry*> LuaApi::membersOf(const QString& path) const
{
    const ApiEntry* table = find(path);
    const QString owner = table && !table->type.isEmpty() ? table->type : path;
    std::vector<const ApiEntry*> members;
    for (const ApiEntry& entry : m_entries) {
        if (tableOf(entry.path) == owner)
            members.push_back(&entry);
    }
    return members;
}

} // namespace mortise::ide
