#include "semantics/ModFacts.h"

#include "semantics/CodeHost.h"
#include "semantics/LoadGraph.h"
#include "semantics/ParsedFiles.h"

namespace mortise::semantics {

namespace {

template <class Fact>
void append(std::vector<InFile<Fact>>& all, const FileFacts& file, const std::vector<Fact>& facts)
{
    for (const Fact& fact : facts)
        all.push_back({&file, &fact});
}

QStringView pathOf(const InFile<Definition>& definition)
{
    return definition->path;
}

/// Manifests and contracts are not code, so their comments are found by their marks alone.
std::vector<Ignore> readDataIgnores(const Files& files, const QString& path)
{
    const Result<SourceText> source = files.readText(path);
    if (!source || source->text().find("mortise:") == std::string_view::npos)
        return {};
    FileFacts facts;
    for (int number = 1; number <= source->lineCount(); ++number) {
        const Span line = source->line(number);
        const std::string_view text = source->text(line);
        const size_t word = text.find("mortise:");
        if (word == std::string_view::npos)
            continue;
        const size_t beforeMark = text.substr(0, word).find_last_not_of("-#/; \t");
        readIgnoreComment(facts, *source, {line.begin + uint32_t(beforeMark + 1), line.end});
    }
    return std::move(facts.ignores);
}

bool silencedBy(const std::vector<Ignore>& ignores, const Diagnostic& finding)
{
    const auto onLine = std::ranges::equal_range(ignores, finding.location.range.start.line, {}, &Ignore::line);
    return std::ranges::find(onLine, finding.rule, &Ignore::rule) != onLine.end();
}

} // namespace

QStringView rootOf(QStringView path)
{
    return path.left(path.indexOf(u'.'));
}

QStringView parentOf(QStringView path)
{
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'.'), 0));
}

QStringView fieldOf(QStringView path)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot < 0 ? QStringView() : path.sliced(dot);
}

ModFacts::ModFacts(ModPtr mod, std::vector<FileFactsPtr> files)
    : m_mod(std::move(mod)),
      m_host(hostOf(*m_mod)),
      m_files(std::move(files)),
      m_parsedFiles(std::make_unique<ParsedFiles>(*this))
{
    for (const FileFactsPtr& file : m_files) {
        append(m_bus, *file, file->bus);
        append(m_services, *file, file->services);
        append(m_mentions, *file, file->mods);
        append(m_ignores, *file, file->ignores);
        for (const CodeService& service : file->codeServices)
            m_codeServices.push_back(&service);
        if (file->fault && (!m_host.hostTraits().runsOnlyLoadedFiles || loadGraph().mayRun(*file)))
            m_faults.push_back(&*file->fault);
    }
    for (const InFile<BusUse>& use : m_bus) {
        if (use->isOffer() && use->isComputed)
            m_computedOffers.push_back(use.fact);
        else if (use->isOffer())
            m_spelledOffers.insert({int(use->kind), use->name});
    }
    if (!m_host.hostTraits().sharesGlobals)
        collectGlobals();
}

ModFacts::~ModFacts() = default;

void ModFacts::collectGlobals()
{
    QSet<QStringView> seen;
    const auto addOnce = [&seen](QStringList& names, QStringView name) {
        if (!name.isEmpty() && !seen.contains(name)) {
            seen.insert(name);
            names << name.toString();
        }
    };
    bool setsComputedGlobals = false;
    for (const FileFactsPtr& file : m_files) {
        for (const Definition& definition : file->definitions) {
            setsComputedGlobals |= definition.path.isEmpty();
            if (definition.value != Definition::Value::ComputedFields && !definition.path.contains(u'.'))
                addOnce(m_ownGlobals, definition.path);
        }
    }
    if (setsComputedGlobals)
        return;
    for (const FileFactsPtr& file : m_files) {
        for (const GlobalUse& use : file->globals)
            addOnce(m_outsideGlobals, rootOf(use.path));
    }
}

FileFactsPtr ModFacts::file(const QString& path) const
{
    const auto found = std::ranges::lower_bound(m_files, path, std::less(), &FileFacts::path);
    return found != m_files.end() && (*found)->path == path ? *found : nullptr;
}

const std::vector<InFile<Definition>>& ModFacts::sortedDefinitions() const
{
    std::call_once(m_definitionsSorted, [this] {
        for (const FileFactsPtr& file : m_files)
            append(m_definitions, *file, file->definitions);
        std::ranges::stable_sort(m_definitions, std::less(), pathOf);
    });
    return m_definitions;
}

std::span<const InFile<Definition>> ModFacts::definitionsOf(QStringView path) const
{
    if (!path.startsWith(u'.'))
        return std::ranges::equal_range(sortedDefinitions(), path, std::less(), pathOf);
    std::call_once(m_fieldsSorted, [this] {
        for (const FileFactsPtr& file : m_files)
            append(m_moduleFields, *file, file->moduleFields);
        std::ranges::stable_sort(m_moduleFields, std::less(), pathOf);
    });
    return std::ranges::equal_range(m_moduleFields, path, std::less(), pathOf);
}

std::span<const InFile<Definition>> ModFacts::definitionsBelow(const QString& path) const
{
    const auto startOf = [&](const InFile<Definition>& one) { return pathOf(one).left(path.size()); };
    const auto nextLetter = [&](const InFile<Definition>& one) { return pathOf(one).sliced(path.size()).left(1); };
    const auto alike = std::ranges::equal_range(sortedDefinitions(), QStringView(path), std::less(), startOf);
    return std::ranges::equal_range(alike, QStringView(u"."), std::less(), nextLetter);
}

QStringList ModFacts::functionPaths() const
{
    QStringList paths;
    for (const InFile<Definition>& definition : sortedDefinitions()) {
        if (definition->value == Definition::Value::Function)
            paths << definition->path;
    }
    return paths;
}

std::span<const InFile<Site>> ModFacts::referencesTo(const QString& path) const
{
    std::call_once(m_referencesFound, [this] {
        using enum GlobalUse::Role;
        for (const FileFactsPtr& file : m_files) {
            for (const std::vector<GlobalUse>* uses : {&file->globals, &file->moduleCalls}) {
                for (const GlobalUse& use : *uses) {
                    if (use.role != Probed)
                        m_references[use.path].push_back({file.get(), &use.site});
                    if (use.role != Called && use.role != CalledAsMethod)
                        continue;
                    m_called.insert(use.path);
                    // A global may hold a module, as after `Helpers = require("helpers")`.
                    if (uses == &file->globals && use.path.contains(u'.'))
                        m_references[fieldOf(use.path).toString()].push_back({file.get(), &use.site});
                }
            }
        }
        for (const InFile<BusUse>& use : m_bus)
            m_references[use->handler].push_back({use.file, &use->site});
    });
    const auto found = m_references.constFind(path);
    return found == m_references.cend() ? std::span<const InFile<Site>>() : *found;
}

bool ModFacts::calls(const QString& path) const
{
    return !referencesTo(path).empty() && (path.startsWith(u'.') || m_called.contains(path));
}

bool ModFacts::hasFile(QStringView path) const
{
    std::call_once(m_pathsListed, [this] {
        m_paths.reserve(m_mod->sources.size() + m_mod->assets.size());
        for (const QString& source : m_mod->sources)
            m_paths.insert(QStringView(source).mid(m_mod->folder.size() + 1));
        for (const QString& asset : m_mod->assets)
            m_paths.insert(asset);
    });
    return m_paths.contains(path);
}

const LoadGraph& ModFacts::loadGraph() const
{
    std::call_once(m_loadsFollowed, [this] { m_loadGraph = std::make_unique<LoadGraph>(*this); });
    return *m_loadGraph;
}

bool ModFacts::mayGainFields(QStringView table) const
{
    std::call_once(m_escapesFound, [this] {
        for (const FileFactsPtr& file : m_files) {
            for (const GlobalUse& use : file->globals) {
                if (use.role == GlobalUse::Role::Passed)
                    m_escapes.insert(use.path);
                else if (use.role == GlobalUse::Role::CalledAsMethod)
                    m_escapes.insert(parentOf(use.path));
            }
        }
    });
    return m_escapes.contains(table) || std::ranges::any_of(definitionsOf(table), [](const auto& definition) {
               return definition->value == Definition::Value::Unknown ||
                      definition->value == Definition::Value::ComputedFields;
           });
}

bool ModFacts::plainlyLacksFunction(const QString& path) const
{
    const auto mayBeFunction = [](const InFile<Definition>& definition) {
        return definition->value == Definition::Value::Function || definition->value == Definition::Value::Unknown;
    };
    if (isOpaque() || std::ranges::any_of(definitionsOf(path), mayBeFunction))
        return false;
    for (QStringView table = path; !table.isEmpty();) {
        table = parentOf(table);
        if (mayGainFields(table))
            return false;
    }
    return true;
}

bool ModFacts::mayMention(const QString& service) const
{
    const auto namesIt = [&](const InFile<ServiceUse>& use) {
        return use->service == service || use->service.isEmpty();
    };
    const auto sharesNames = [&](const InFile<BusUse>& use) {
        return rootOf(use->name) == service || (use->isComputed && service.startsWith(use->name));
    };
    return std::ranges::any_of(m_services, namesIt) || std::ranges::any_of(m_bus, sharesNames);
}

bool ModFacts::mayOffer(BusUse::Kind kind, const QString& name) const
{
    const auto isStart = [&](const BusUse* use) { return use->kind == kind && name.startsWith(use->name); };
    return isOpaque() || m_spelledOffers.contains({int(kind), name}) || std::ranges::any_of(m_computedOffers, isStart);
}

QStringList ModFacts::offeredNames(BusUse::Kind kind) const
{
    QStringList names;
    for (const InFile<BusUse>& use : m_bus) {
        if (use->kind == kind && !use->isComputed)
            names << use->name;
    }
    return names;
}

bool ModFacts::silences(const Diagnostic& finding, const Files& files) const
{
    const QString& path = finding.location.file;
    if (const FileFactsPtr source = file(path))
        return silencedBy(source->ignores, finding);
    const std::scoped_lock lock(m_dataIgnoresLock);
    if (!m_dataIgnores.contains(path))
        m_dataIgnores.insert(path, readDataIgnores(files, path));
    return silencedBy(m_dataIgnores[path], finding);
}

} // namespace mortise::semantics
