#include "semantics/LoadGraph.h"

#include "base/Text.h"

namespace mortise::semantics {

namespace {

QStringView withoutEnding(QStringView path)
{
    return path.endsWith(u".lua") ? path.chopped(4) : path;
}

QStringView lastPart(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

/// A computed start is some folder, most often the mod's own.
QStringView knownPart(QStringView pattern)
{
    QStringView known = withoutEnding(pattern);
    while (known.startsWith(u'*') || known.startsWith(u'/') || known.startsWith(u"./"))
        known = known.sliced(1);
    return known;
}

bool matchesWildcards(QStringView text, const QList<QStringView>& pieces)
{
    if (!text.endsWith(pieces.last()))
        return false;
    qsizetype from = 0;
    for (const QStringView piece : pieces) {
        from = text.indexOf(piece, from);
        if (from < 0)
            return false;
        from += piece.size();
    }
    return true;
}

/// A computed name hardly ever means a test or an example, which fake other mods' globals, or a migration.
bool isSideFile(QStringView relative)
{
    static const QStringList folders{u"spec"_s,     u"test"_s, u"tests"_s, u"example"_s,
                                     u"examples"_s, u"doc"_s,  u"docs"_s,  u"migrations"_s};
    return relative.endsWith(u"spec") || folders.contains(relative.left(relative.indexOf(u'/', 1)).sliced(1));
}

} // namespace

QString loadPattern(std::string written)
{
    if (!written.ends_with(".lua"))
        std::ranges::replace(written, '.', '/');
    return toQString(written);
}

LoadGraph::LoadGraph(const ModFacts& facts) : m_facts(facts)
{
    for (const FileFactsPtr& file : facts.files())
        m_byStem.insert(lastPart(withoutEnding(file->path)), file.get());
    for (const FileFactsPtr& file : facts.files()) {
        // A computed name may stand for every file, so repeats of one are not followed without end.
        constexpr int mostRepeats = 16;
        QHash<QStringView, int> repeats;
        for (const FileLoad& load : file->loads) {
            if (++repeats[load.pattern] <= mostRepeats)
                addEdges(*file, load);
        }
    }
    findLoaders();
}

void LoadGraph::addEdges(const FileFacts& from, const FileLoad& load)
{
    const QStringView known = knownPart(load.pattern);
    const bool isGuess = known.isEmpty() || known.contains(u'*');
    std::vector<Edge>& edges = m_edges[&from];
    for (const FileFacts* file : isGuess ? guesses(known.toString()) : filesNamed(from.path, load.pattern))
        edges.push_back({file, &load.site, isGuess});
}

std::vector<const FileFacts*> LoadGraph::filesNamed(const QString& from, const QString& pattern) const
{
    const QStringView known = knownPart(pattern);
    const QString ending = u'/' + known.toString();
    for (const QString& folder : {m_facts.mod()->folder, parentFolder(from)}) {
        if (const FileFactsPtr file = m_facts.file(folder + ending + ".lua"_L1))
            return {file.get()};
    }
    std::vector<const FileFacts*> found;
    for (auto [file, end] = m_byStem.equal_range(lastPart(known)); file != end; ++file) {
        if (withoutEnding((*file)->path).endsWith(ending))
            found.push_back(*file);
    }
    return found;
}

const std::vector<const FileFacts*>& LoadGraph::guesses(const QString& pattern)
{
    if (!m_guesses.contains(pattern)) {
        std::vector<const FileFacts*>& found = m_guesses[pattern];
        const QList<QStringView> pieces = QStringView(pattern).split(u'*');
        for (const FileFactsPtr& file : m_facts.files()) {
            const QStringView relative = withoutEnding(file->path).sliced(m_facts.mod()->folder.size());
            if (matchesWildcards(relative, pieces) && !isSideFile(relative))
                found.push_back(file.get());
        }
    }
    return m_guesses[pattern];
}

void LoadGraph::findLoaders()
{
    QHash<const FileFacts*, std::vector<InFile<Site>>> guessed;
    for (const FileFacts* from : reachedFrom(m_facts.mod()->scripts)) {
        for (const Edge& edge : m_edges[from])
            (edge.isGuess ? guessed : m_loaders)[edge.target].push_back({from, edge.site});
    }
    for (auto [file, loaders] : guessed.asKeyValueRange()) {
        if (!m_loaders.contains(file) && !m_facts.mod()->scripts.contains(file->path)) {
            m_loaders.emplace(file, std::move(loaders));
            m_onlyGuessed.insert(file);
        }
    }
    for (const QString& script : m_facts.mod()->scripts)
        m_loaders.remove(m_facts.file(script).get());
}

std::vector<const FileFacts*> LoadGraph::reachedFrom(const QStringList& entries) const
{
    std::vector<const FileFacts*> reached;
    QSet<const FileFacts*> seen;
    const auto reach = [&](const FileFacts* file) {
        if (file && !seen.contains(file)) {
            seen.insert(file);
            reached.push_back(file);
        }
    };
    for (const QString& entry : entries)
        reach(m_facts.file(entry).get());
    for (size_t next = 0; next < reached.size(); ++next) {
        const auto edges = m_edges.constFind(reached[next]);
        if (edges == m_edges.cend())
            continue;
        for (const Edge& edge : *edges) {
            // A computed name does not mean a file that the engine starts at some other time.
            if (!edge.isGuess || !m_facts.mod()->scripts.contains(edge.target->path))
                reach(edge.target);
        }
    }
    std::ranges::sort(reached, std::less(), &FileFacts::path);
    return reached;
}

bool LoadGraph::mayRun(const FileFacts& file) const
{
    return m_loaders.contains(&file) || m_facts.mod()->scripts.contains(file.path) || mayBeRewritten(file);
}

bool LoadGraph::isSetAside(const FileFacts& file) const
{
    // A file that does not parse may hide what it loads.
    return m_facts.faults().empty() && !mayRun(file) && parentFolder(file.path) != m_facts.mod()->folder;
}

bool LoadGraph::mayBeRewritten(const FileFacts& file) const
{
    if (m_facts.mod()->scripts.contains(file.path) || (m_loaders.contains(&file) && !isOnlyGuessed(file)))
        return false;
    return std::ranges::any_of(m_facts.files(), [](const FileFactsPtr& loader) {
        return std::ranges::any_of(loader->globals, [](const GlobalUse& use) {
            return use.path.isEmpty() && use.role == GlobalUse::Role::Called;
        });
    });
}

std::span<const InFile<Site>> LoadGraph::loadersOf(const FileFacts& file) const
{
    const auto found = m_loaders.constFind(&file);
    return found == m_loaders.cend() ? std::span<const InFile<Site>>() : *found;
}

} // namespace mortise::semantics
