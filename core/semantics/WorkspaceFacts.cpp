#include "semantics/WorkspaceFacts.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/ReadFlow.h"

namespace mortise::semantics {

namespace {

struct FileJob {
    QString path;
    const CodeHost* host = nullptr;
    /// For a file that is not Lua.
    const FactReader* reader = nullptr;
    /// What the file gave last time, and then what it gives now.
    FileFactsPtr facts;
    /// Of one of the workspace's own mods.
    bool isCounted = false;
};

struct ModJob {
    size_t mod = 0;
    size_t firstFile = 0;
    size_t endFile = 0;
};

/// Returns whether it had to parse.
bool readFile(const Files& files, FileJob& job, const ServiceAliases& aliases = {}, size_t aliasesHash = 0)
{
    const Result<SourceText> source = files.readText(job.path);
    FileFacts facts;
    if (source) {
        const size_t hash = std::hash<std::string_view>()(source->text());
        if (job.facts && job.facts->contentHash == hash)
            return false;
        facts = job.reader ? job.reader->readFacts(*source) : job.host->readFacts(*source, aliases);
        facts.aliasesHash = aliasesHash;
        facts.contentHash = hash;
        facts.guards.shrink_to_fit();
        facts.guardChanges.shrink_to_fit();
        facts.definitions.shrink_to_fit();
        facts.globals.shrink_to_fit();
        facts.files.shrink_to_fit();
    } else {
        facts.fault = Diagnostic{.rule = u"unreadable"_s, .location = {job.path}, .message = source.error()};
    }
    facts.path = job.path;
    job.facts = std::make_shared<const FileFacts>(std::move(facts));
    return true;
}

ServiceAliases serviceAliasesOf(std::span<const FileJob> jobs)
{
    ServiceAliases aliases;
    for (const FileJob& job : jobs) {
        for (const Definition& definition : job.facts->definitions) {
            if (!definition.heldService.isEmpty())
                aliases.emplace(definition.path.toStdString(), definition.heldService.toStdString());
        }
    }
    for (const FileJob& job : aliases.empty() ? jobs.first(0) : jobs) {
        for (const Definition& definition : job.facts->definitions) {
            const auto alias = aliases.find(definition.path.toStdString());
            if (alias != aliases.end() && definition.value != Definition::Value::Plain &&
                definition.heldService != toQString(alias->second))
                aliases.erase(alias);
        }
    }
    return aliases;
}

/// After `Tides = Services.tides` in one file, the mod's other files call the service too. Few mods need this pass.
void followServiceAliases(const Files& files, std::span<FileJob> jobs)
{
    const ServiceAliases aliases = serviceAliasesOf(jobs);
    size_t hash = 0;
    for (const auto& [path, service] : aliases)
        hash = hash * 31 + std::hash<std::string>()(path + '=' + service);
    for (FileJob& job : jobs) {
        if (!job.reader && job.facts->aliasesHash != hash) {
            job.facts = nullptr;
            readFile(files, job, aliases, hash);
        }
    }
}

void addFileJobs(const Mod& mod, const std::vector<const FactReader*>& readers, const ModFacts* old,
                 std::vector<FileJob>& jobs)
{
    const CodeHost& host = hostOf(mod);
    for (const QString& path : mod.sources) {
        const auto reads = [&path](const FactReader* reader) { return reader->readsFile(path); };
        FileJob job{path, &host, nullptr, old && old->mod()->format == mod.format ? old->file(path) : nullptr};
        job.isCounted = mod.origin == Mod::Origin::Workspace;
        if (!isLuaFile(path)) {
            const auto reader = std::ranges::find_if(readers, reads);
            if (reader == readers.end())
                continue;
            job.reader = *reader;
        }
        jobs.push_back(std::move(job));
    }
}

/// Finds a mod's earlier facts, which are nearly always at its own index.
class EarlierFacts {
public:
    explicit EarlierFacts(const Index* index) : m_index(index) {}

    ModFactsPtr find(size_t position, const Mod& mod)
    {
        if (!m_index)
            return nullptr;
        const std::vector<ModFactsPtr>& all = m_index->allFacts();
        if (position < all.size() && (all[position]->mod().get() == &mod || all[position]->mod()->folder == mod.folder))
            return all[position];
        if (m_byFolder.isEmpty()) {
            for (const ModFactsPtr& facts : all)
                m_byFolder.insert(facts->mod()->folder, facts);
        }
        return m_byFolder.value(mod.folder);
    }

private:
    const Index* m_index;
    QHash<QString, ModFactsPtr> m_byFolder;
};

} // namespace

WorkspaceFacts readFacts(const Workspace& workspace, const std::vector<const FactReader*>& readers,
                         const Index* previous, const Cancellation& cancellation)
{
    WorkspaceFacts result;
    std::vector<FileJob> files;
    std::vector<ModJob> changed;
    EarlierFacts earlier(previous);
    for (const ModPtr& mod : workspace.mods) {
        const size_t position = result.mods.size();
        const ModFactsPtr& old = result.mods.emplace_back(earlier.find(position, *mod));
        if (old && old->mod() == mod)
            continue;
        const size_t firstFile = files.size();
        addFileJobs(*mod, readers, old.get(), files);
        changed.push_back({position, firstFile, files.size()});
    }
    if (!workspace.gameStubs.isEmpty())
        files.push_back(
            {.path = workspace.gameStubs, .host = &hostOf(Mod()), .facts = previous ? previous->gameStubs() : nullptr});

    std::atomic_int parsed = 0;
    parallelFor(files.size(), [&](size_t job) {
        if (!cancellation.requested())
            parsed += readFile(*workspace.files, files[job]) && files[job].isCounted;
    });
    if (cancellation.requested())
        return result;
    result.parsedCount = parsed;
    if (!workspace.gameStubs.isEmpty())
        result.gameStubs = files.back().facts;

    parallelFor(changed.size(), [&](size_t job) {
        const auto [mod, firstFile, endFile] = changed[job];
        followServiceAliases(*workspace.files, std::span(files).subspan(firstFile, endFile - firstFile));
        std::vector<FileFactsPtr> own;
        for (size_t file = firstFile; file < endFile; ++file)
            own.push_back(std::move(files[file].facts));
        completeFlows(*workspace.files, *workspace.mods[mod], own);
        std::ranges::sort(own, std::less(), &FileFacts::path);
        result.mods[mod] = std::make_shared<const ModFacts>(workspace.mods[mod], std::move(own));
    });
    return result;
}

} // namespace mortise::semantics
