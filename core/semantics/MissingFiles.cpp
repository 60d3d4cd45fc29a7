#include "semantics/MissingFiles.h"

#include "base/Text.h"
#include "semantics/AbsentMods.h"
#include "semantics/CodeHost.h"
#include "semantics/LoadGraph.h"
#include "semantics/MediaNames.h"

#include <QDir>

#include <set>

namespace mortise::semantics {

namespace {

using std::ranges::any_of;

bool isMedia(const QString& path)
{
    // A thumbnail or a screenshot is no picture of the game's.
    return (path.endsWith(u".png") || path.endsWith(u".ogg")) && path.contains(u'/');
}

QString cleaned(const QString& path)
{
    const bool isOdd = path.contains(u"./") || path.contains(u"//") || path.contains(u'\\');
    const QString clean = isOdd ? QDir::cleanPath(QString(path).replace(u'\\', u'/')) : path;
    return clean.startsWith(u'/') ? clean.sliced(1) : clean;
}

QStringList pathsOf(const Mod& mod)
{
    QStringList paths = mod.assets;
    for (const QString& source : mod.sources)
        paths << source.mid(mod.folder.size() + 1);
    return paths;
}

class FileFinder {
public:
    FileFinder(const Index& index, ModIndex mod) : m_index(index), m_self(mod), m_facts(index.facts(mod)) {}

    void search(const FileFacts& file, const SharedGlobals* globals)
    {
        for (const FileUse& use : file.files) {
            const bool isBare = use.kind == FileUse::Kind::Media || use.kind == FileUse::Kind::Sound;
            if (isBare ? m_index.hosted(m_self).media->contains(use.name) : exists(file, use))
                continue;
            if (m_searchesLeft == 0 || m_judged.contains({use.mod, use.name}))
                continue;
            // A file that cannot load is a leftover, unless something names it.
            if (globals && use.name.endsWith(u".lua") && m_facts.loadGraph().isOnlyGuessed(file))
                continue;
            AbsentMods& absent = m_absent.try_emplace(globals, m_index, m_self, globals).first->second;
            if (absent.isDormant(file, use.site))
                continue;
            m_judged.insert({use.mod, use.name});
            if (auto missing = isBare ? judgeMedia({&file, &use}, absent) : judgePath({&file, &use}, absent))
                m_found.push_back(std::move(*missing));
        }
    }

    std::vector<MissingFile> result() && { return std::move(m_found); }

private:
    ModIndex holderOf(const FileUse& use) const
    {
        return use.mod.isEmpty() || use.mod == m_facts.mod()->id ? m_self : m_index.resolution().find(use.mod);
    }

    /// For a module: the same name, beside the file that asks for it.
    QString beside(const FileFacts& file, const FileUse& use) const
    {
        if (use.kind != FileUse::Kind::Module || !use.mod.isEmpty() || !m_facts.host().hostTraits().sharesGlobals)
            return {};
        return cleaned(parentFolder(file.path).mid(m_facts.mod()->folder.size()) + u'/' + use.name);
    }

    bool exists(const FileFacts& file, const FileUse& use) const
    {
        const ModIndex holder = holderOf(use);
        return holder >= 0 &&
               (m_index.facts(holder).hasFile(cleaned(use.name)) || m_index.facts(holder).hasFile(beside(file, use)));
    }

    bool hasMedia(ModIndex mod)
    {
        const auto [known, isNew] = m_hasMedia.try_emplace(mod);
        if (isNew)
            known->second = any_of(m_index.mod(mod).assets, isMedia);
        return known->second;
    }

    std::optional<MissingFile> judgePath(const InFile<FileUse>& use, const AbsentMods& absent)
    {
        const ModIndex holder = holderOf(*use.fact);
        const QString path = cleaned(use->name);
        if (holder < 0) {
            // With no doubt about the dependencies, this is an undeclared one.
            const Chains& chains = absent.chains();
            const bool isKnown =
                chains.leadsTo(use->mod) || m_facts.mod()->format->traits().load.builtInMods.contains(use->mod);
            if (isKnown || !chains.lacksAny() || !m_facts.hasFile(path) || !m_judged.insert({use->mod, {}}).second)
                return {};
            return MissingFile{use, m_self, m_facts.mod()->id, true};
        }
        const Mod& mod = m_index.mod(holder);
        // A copy without media also lacks the Lua files that lie among them.
        const bool isAmongMedia = !path.endsWith(u".lua") || path.startsWith(u"graphics/") ||
                                  path.startsWith(u"sound/") || mod.format->traits().load.builtInMods.contains(mod.id);
        // Hidden folders, and those above the mod, are not listed.
        if (path.startsWith(u'.') || path.contains(u"/.") || (isAmongMedia && !hasMedia(holder)) ||
            isUnexpectedVersion(m_index, m_self, holder))
            return {};
        --m_searchesLeft;
        const QStringList paths = pathsOf(mod);
        const QString nearby = beside(*use.file, *use.fact), ending = u'/' + path;
        // A variable may hold a subfolder, and so may `package.path`.
        const bool mayLieDeeper =
            use->kind == FileUse::Kind::PathEnd ||
            (use->kind == FileUse::Kind::Module && !m_facts.definitionsOf(u"package.path").empty());
        if (mayLieDeeper && any_of(paths, [&](const QString& known) { return known.endsWith(ending); }))
            return {};
        for (const QString& known : paths) {
            if (known.compare(path, Qt::CaseInsensitive) == 0 || known.compare(nearby, Qt::CaseInsensitive) == 0)
                return MissingFile{use, holder, known.right(path.size())};
        }
        // A submodule that is not checked out is an empty folder.
        const QString folder = path.left(path.indexOf(u'/') + 1);
        if (m_index.facts(holder).hasFile(u".gitmodules") &&
            !any_of(paths, [&](const QString& known) { return known.startsWith(folder); }))
            return {};
        return MissingFile{use, holder, nearMatch(path, paths)};
    }

    std::optional<MissingFile> judgeMedia(const InFile<FileUse>& use, AbsentMods& absent)
    {
        const MediaNames& media = *m_index.hosted(m_self).media;
        if (!media.isInWorkspace)
            return {};
        const QString& name = use->name;
        const Chains& chains = absent.chains();
        const auto startsIt = [&](const QString& id) {
            return m_index.resolution().find(id) < 0 && name.startsWith(id + u'_');
        };
        const bool isOwn = name.startsWith(m_facts.mod()->id + u'_', Qt::CaseInsensitive);
        if (!isOwn && (any_of(chains.mods(), startsIt) || absent.mayBeDormant(*use.file, use->site)))
            return {};
        --m_searchesLeft;
        MissingFile missing{use, -1, media.findAlike(name)};
        if (missing.differsInCase())
            return missing;
        // A helper may put a prefix before a picture's name. Nothing comes between a sound's name and the game.
        if (!missing.meant.isEmpty() && use->kind == FileUse::Kind::Media)
            return {};
        if (!isOwn && (chains.lacksRequired() || absent.resembles(name.left(name.indexOf(u'_'))) ||
                       (chains.lacksAny() && missing.meant.isEmpty() && !media.knowsPrefixOf(name))))
            return {};
        if (missing.meant.isEmpty())
            missing.meant = nearMatch(name, media.namesLike(name));
        return missing;
    }

    const Index& m_index;
    ModIndex m_self;
    const ModFacts& m_facts;
    std::map<const SharedGlobals*, AbsentMods> m_absent;
    std::map<ModIndex, bool> m_hasMedia;
    /// By mod and name.
    std::set<std::pair<QString, QString>> m_judged;
    /// Each reads every name.
    int m_searchesLeft = 300;
    std::vector<MissingFile> m_found;
};

} // namespace

std::vector<MissingFile> missingFiles(const Index& index, ModIndex mod)
{
    FileFinder finder(index, mod);
    if (!index.facts(mod).host().hostTraits().runsOnlyLoadedFiles) {
        for (const FileFactsPtr& file : index.facts(mod).files())
            finder.search(*file, nullptr);
    }
    for (const LuaState& state : index.hosted(mod).states) {
        for (const FileFacts* file : state.files)
            finder.search(*file, state.globals.get());
    }
    return std::move(finder).result();
}

} // namespace mortise::semantics
