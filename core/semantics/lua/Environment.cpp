#include "semantics/lua/Environment.h"

#include "base/Files.h"
#include "base/Installation.h"
#include "base/Text.h"
#include "platform/DiskFiles.h"
#include "semantics/lua/DocComment.h"
#include "syntax/Parser.h"

#include <set>

namespace mortise::semantics {
namespace {

using syntax::Kind;
using syntax::Node;

QString tableOf(const QString& path)
{
    return path.section(u'.', 0, -2);
}

/// Empty unless it is a global, or a field below one.
QString dottedPath(const Node& target)
{
    if (target.kind != Kind::Index)
        return target.isGlobal() ? toQString(target.text) : QString();
    const QString table = dottedPath(*target.first);
    return table.isEmpty() ? table : table + u'.' + toQString(target.child(1)->text);
}

/// Calls `take(source, tree, target, value)` for each assignment and function statement of a definitions file.
template <class Take>
void forEachDeclaration(const QString& file, Take take)
{
    const Result<SourceText> source = diskFiles()->readText(file);
    if (!source)
        return;
    const syntax::Tree tree = syntax::parse(*source);
    for (const Node& statement : *tree.root) {
        if (statement.kind == Kind::FunctionStatement) {
            take(*source, tree, *statement.first, *statement.child(1));
        } else if (statement.kind == Kind::Assign) {
            const Node* value = statement.child(1)->first;
            for (const Node* target = statement.first->first; target && value; target = target->next)
                take(*source, tree, *target, *std::exchange(value, value->next));
        }
    }
}

template <class Names>
void addGlobals(const QStringList& files, Names& names)
{
    for (const QString& file : files) {
        forEachDeclaration(file, [&names](const SourceText&, const syntax::Tree&, const Node& target, const Node&) {
            if (target.isGlobal())
                names.emplace(target.text);
        });
    }
}

QString standardFile(const QString& part)
{
    return installation::dataPath(u"standard/%1.lua"_s.arg(part));
}

const std::set<std::string, std::less<>>& luaGlobals()
{
    static const auto names = [] {
        std::set<std::string, std::less<>> found;
        addGlobals(Environment::filesIn(installation::dataPath(u"standard"_s)), found);
        return found;
    }();
    return names;
}

StringMeaning meaningOf(const QString& type)
{
    using enum StringMeaning;
    static const QHash<QString, StringMeaning> byType{{u"ServiceId"_s, Service},
                                                      {u"FunctionName"_s, Function},
                                                      {u"TopicName"_s, Topic},
                                                      {u"SubscribedTopic"_s, Subscribed},
                                                      {u"PublishedTopic"_s, Published},
                                                      {u"ServiceName"_s, NamedService},
                                                      {u"CalledName"_s, Called},
                                                      {u"ProvidedName"_s, Provided},
                                                      {u"Handler"_s, Handler},
                                                      {u"GlobalName"_s, Global},
                                                      {u"ModId"_s, Mod},
                                                      {u"ModulePath"_s, Module},
                                                      {u"Callee"_s, Callee}};
    return byType.value(type, None);
}

} // namespace

bool isLuaGlobal(std::string_view name)
{
    return luaGlobals().contains(name);
}

QStringList Environment::filesIn(const QString& folder)
{
    QStringList files;
    if (const Result<std::vector<FolderEntry>> entries = diskFiles()->list(folder)) {
        for (const FolderEntry& entry : *entries) {
            if (entry.name.endsWith(u".lua"))
                files += folder + u'/' + entry.name;
        }
    }
    return files;
}

QStringList Environment::filesOfPlugin(const QString& plugin)
{
    return filesIn(installation::pluginFolder() + u"/definitions/"_s + plugin);
}

const Environment::Names& Environment::globals() const
{
    std::call_once(m_globalsRead, [this] {
        addGlobals(m_setup.files, m_globals);
        for (const QString& part : m_setup.standardParts)
            addGlobals({standardFile(part)}, m_globals);
    });
    return m_globals;
}

bool Environment::isBuiltIn(std::string_view global) const
{
    return globals().contains(global);
}

QStringList Environment::globalNames() const
{
    QStringList names;
    for (const std::string& name : globals())
        names << toQString(name);
    return names;
}

const std::vector<ApiEntry>& Environment::entries() const
{
    std::call_once(m_entriesRead, [this] {
        for (const QString& file : m_setup.files)
            readEntries(file, false);
        for (const QString& part : m_setup.standardParts)
            readEntries(standardFile(part), true);
    });
    return m_entries;
}

void Environment::readEntries(const QString& file, bool isStandard) const
{
    const QString group = fileName(file).section(u'.', 0, 0);
    forEachDeclaration(file, [&](const SourceText& source, const auto& tree, const Node& target, const Node& value) {
        const QString path = dottedPath(target);
        if (path.isEmpty())
            return;
        ApiEntry entry = readDeclaration(source, tree, target.span, &value);
        entry.path = path;
        entry.group = group;
        entry.isStandard = isStandard;
        entry.aliasOf = dottedPath(value);
        add(std::move(entry));
        for (const Node* field = value.kind == Kind::Table ? value.first : nullptr; field; field = field->next) {
            if (const Node* key = field->fieldKey())
                add({.path = path + u'.' + toQString(key->text),
                     .location = source.locate(key->span),
                     .group = group,
                     .isStandard = isStandard});
        }
    });
}

// The first entry for a path counts, so a game can describe its own `print`.
void Environment::add(ApiEntry entry) const
{
    if (m_byPath.contains(entry.path))
        return;
    std::vector<StringMeaning> meanings;
    for (ApiEntry::Parameter& parameter : entry.parameters) {
        const StringMeaning meaning = meanings.emplace_back(meaningOf(parameter.type));
        if (meaning != StringMeaning::None && meaning != StringMeaning::Handler)
            parameter.type = meaning == StringMeaning::Callee ? u"function"_s : u"string"_s;
    }
    if (std::ranges::count(meanings, StringMeaning::None) < std::ssize(meanings))
        m_meanings.emplace(entry.name().toStdString(), std::pair(m_entries.size(), std::move(meanings)));
    m_byPath.insert(entry.path, m_entries.size());
    m_entries.push_back(std::move(entry));
}

std::span<const StringMeaning> Environment::meanings(const GlobalPath& function) const
{
    if (!function.isBuiltIn)
        return {};
    const std::vector<ApiEntry>& all = entries();
    for (auto [candidate, end] = m_meanings.equal_range(function.last()); candidate != end; ++candidate) {
        if (find(toQString(function.text())) == &all[candidate->second.first])
            return candidate->second.second;
    }
    return {};
}

QString Environment::holderOfFields(const QString& table) const
{
    const ApiEntry* entry = table.isEmpty() ? nullptr : find(table);
    if (!entry)
        return table;
    return !entry->aliasOf.isEmpty() ? entry->aliasOf : m_byPath.contains(entry->type) ? entry->type : entry->path;
}

const ApiEntry* Environment::find(const QString& path) const
{
    const std::vector<ApiEntry>& all = entries();
    auto found = m_byPath.constFind(path);
    if (found == m_byPath.cend() && path.contains(u'.'))
        found = m_byPath.constFind(holderOfFields(tableOf(path)) + path.sliced(path.lastIndexOf(u'.')));
    return found == m_byPath.cend() ? nullptr : &all[*found];
}

std::vector<const ApiEntry*> Environment::membersOf(const QString& path) const
{
    const QString holder = holderOfFields(path);
    std::vector<const ApiEntry*> members;
    for (const ApiEntry& entry : entries()) {
        if (entry.path.startsWith(holder) && tableOf(entry.path) == holder)
            members.push_back(&entry);
    }
    return members;
}

} // namespace mortise::semantics
