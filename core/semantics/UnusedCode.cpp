#include "semantics/UnusedCode.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/LoadGraph.h"

namespace mortise::semantics {

namespace {

using std::ranges::all_of;
using std::ranges::any_of;

/// Where the word stands in the text, other than as a part of a longer name.
std::vector<size_t> placesOf(std::string_view word, std::string_view text)
{
    const auto isInName = [text](size_t at) {
        return at < text.size() && (QChar::isLetterOrNumber(uchar(text[at])) || text[at] == '_');
    };
    std::vector<size_t> places;
    for (size_t at = text.find(word); at < text.size(); at = text.find(word, at + 1)) {
        if (!isInName(at - 1) && !isInName(at + word.size()))
            places.push_back(at);
    }
    return places;
}

std::string lastName(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'.') + 1).toString().toStdString();
}

/// Whether the comment lines above a place hold a `---`, as those for other authors do.
bool hasDocComment(std::string_view text, size_t place)
{
    for (size_t end = text.rfind('\n', place); end != text.npos && end > 0;) {
        const size_t start = text.rfind('\n', end - 1);
        const std::string_view line = text.substr(start + 1, end - start - 1);
        if (line.starts_with("---") || !line.starts_with("--"))
            return line.starts_with("---");
        end = start;
    }
    return false;
}

/// When a place runs: the script that the game starts, and the offset of each load on the way and of the place.
struct Moment {
    const FileFacts* script = nullptr;
    std::vector<uint32_t> offsets;
};

/// After an `if` that tests for a mod, the guard says only that the mod is there or is not.
bool isUnconditional(const FileFacts& file, GuardId id)
{
    for (; id >= 0; id = file.guards[size_t(id)].outer) {
        const Guard& guard = file.guards[size_t(id)];
        if (guard.either < 0 || guard.other < 0)
            return false;
        const Guard &either = file.guards[size_t(guard.either)], &other = file.guards[size_t(guard.other)];
        if (either.kind != Guard::Kind::Mod || other.kind != Guard::Kind::NoMod || either.name != other.name)
            return false;
    }
    return id == unguarded;
}

/// Nothing unless the place always runs, and just once, while the mod loads.
std::optional<Moment> momentOf(const ModFacts& facts, InFile<Site> place)
{
    constexpr size_t deepestLoad = 16;
    std::vector<uint32_t> offsets;
    while (place->atLoad && isUnconditional(*place.file, place->guard) && offsets.size() < deepestLoad) {
        offsets.insert(offsets.begin(), place->range.span.begin);
        if (facts.mod()->scripts.contains(place.file->path))
            return Moment{place.file, offsets};
        const std::span<const InFile<Site>> loaders = facts.loadGraph().loadersOf(*place.file);
        if (loaders.size() != 1 || facts.loadGraph().isOnlyGuessed(*place.file))
            break;
        place = loaders.front();
    }
    return {};
}

template <class Test>
bool anyUse(const ModFacts& facts, Test test)
{
    return any_of(facts.files(), [&](const FileFactsPtr& file) { return any_of(file->globals, test); });
}

} // namespace

UnusedCode::UnusedCode(const Index& index, ModIndex mod)
    : m_index(index),
      m_self(mod),
      m_facts(index.facts(mod)),
      m_inUnusedLocal(GuardQuery::forUnusedCode(m_facts)),
      m_inUnusedGlobal(m_facts, [this](const Guard& guard) {
          return guard.kind == Guard::Kind::Function && !guard.name.startsWith(u'.') &&
                 (isReplaced(guard) || isNeverNamed(guard.name));
      })
{
}

bool UnusedCode::contains(const FileFacts& file, const Site& site)
{
    if (m_inUnusedLocal.holdsAt(file, site))
        return true;
    return m_facts.host().hostTraits().runsOnlyLoadedFiles &&
           (isNeverLoaded(file) || (!site.atLoad && m_inUnusedGlobal.holdsAt(file, site)));
}

bool UnusedCode::isNeverLoaded(const FileFacts& file)
{
    if (!m_facts.loadGraph().isOnlyGuessed(file))
        return false;
    const auto isHelper = [](const InFile<Site>& loader) {
        return !loader->atLoad && any_of(loader.file->loads, [&](const FileLoad& load) {
            return &load.site == loader.fact &&
                   QString(load.pattern).remove(".lua"_L1).remove(u'*').remove(u'/').isEmpty();
        });
    };
    const auto givesWholeNames = [](const FileFactsPtr& other) {
        return any_of(other->loads, [](const FileLoad& load) { return !load.pattern.contains(u'*'); });
    };
    if (!all_of(m_facts.loadGraph().loadersOf(file), isHelper) || !any_of(m_facts.files(), givesWholeNames) ||
        m_searchesLeft-- <= 0)
        return false;
    // The name could come from a string, a table's key or a folder's listing.
    const std::string stem = fileName(file.path).chopped(4).toUtf8().toStdString();
    const auto mayGiveIt = [&](size_t at) {
        const std::string_view rest = std::string_view(text()).substr(at + stem.size());
        return any_of(std::array{"\"", "'", ".lua", "=", " ="},
                      [rest](const char* end) { return rest.starts_with(end); });
    };
    return text().find("dir_list") == std::string::npos && !any_of(placesOf(stem, text()), mayGiveIt);
}

// Any mod may call a shared global. So the function must be in a Lua state of the mod's own, or in a table that the
// mod itself works with and that no other mod uses.
bool UnusedCode::isOwnAndPrivate(const QString& function) const
{
    const QStringView root = rootOf(function);
    const std::span<const InFile<Definition>> makers = m_facts.definitionsOf(root);
    const auto isFresh = [](const InFile<Definition>& maker) {
        return !maker->isFallback && maker->value != Definition::Value::Unknown;
    };
    const auto handsItOn = [&](const GlobalUse& use) {
        return use.role == GlobalUse::Role::Passed && (use.path.isEmpty() || function.startsWith(use.path + u'.'));
    };
    if (makers.empty() || !all_of(makers, isFresh) || m_index.isUsedAcrossMods(root) || anyUse(m_facts, handsItOn))
        return false;
    const auto callsItsNeighbour = [&](const GlobalUse& use) {
        return use.role == GlobalUse::Role::Called && parentOf(use.path) == parentOf(function);
    };
    if (function.contains(u'.') && anyUse(m_facts, callsItsNeighbour))
        return true;
    const std::vector<const FileFacts*> apart = m_facts.host().filesWithOwnGlobals(m_index, m_self);
    return std::ranges::find(apart, makers.front().file) != apart.end();
}

bool UnusedCode::isNeverNamed(const QString& function)
{
    if (!m_facts.referencesTo(function).empty() || m_facts.isOpaque() || m_searchesLeft-- <= 0 ||
        !isOwnAndPrivate(function))
        return false;
    const std::vector<size_t> places = placesOf(lastName(function), text());
    const std::string table = function.contains(u'.') ? lastName(parentOf(function)) : "_G";
    return places.size() == 1 && !hasDocComment(text(), places.front()) &&
           text().find(table + '[') == std::string::npos;
}

bool UnusedCode::isReplaced(const Guard& entry) const
{
    const std::span<const InFile<Definition>> definitions = m_facts.definitionsOf(entry.name);
    const auto isInItsFile = [&](const InFile<Definition>& definition) {
        return any_of(definition.file->guards, [&](const Guard& guard) { return &guard == &entry; });
    };
    if (definitions.size() != 2 || std::ranges::count_if(definitions, isInItsFile) != 1)
        return false;
    const bool isFirst = isInItsFile(definitions.front());
    const InFile<Definition>&own = definitions[isFirst ? 0 : 1], &other = definitions[isFirst ? 1 : 0];
    const std::optional<Moment> made = momentOf(m_facts, {own.file, &own->site});
    const std::optional<Moment> replaced = momentOf(m_facts, {other.file, &other->site});
    if (!made || !replaced || made->script != replaced->script || made->offsets >= replaced->offsets)
        return false;
    // The old function lives on if something keeps it, and may have run before it was replaced.
    const auto keepsIt = [&](const GlobalUse& use) {
        return use.path == entry.name && use.role != GlobalUse::Role::Called &&
               use.role != GlobalUse::Role::CalledAsMethod;
    };
    GuardQuery later = GuardQuery::forLaterCode(m_facts);
    return !anyUse(m_facts, keepsIt) && all_of(m_facts.referencesTo(entry.name), [&](const InFile<Site>& call) {
        return later.holdsAt(*call.file, *call.fact);
    });
}

const std::string& UnusedCode::text()
{
    if (m_text)
        return *m_text;
    const Mod& mod = *m_facts.mod();
    QStringList paths = mod.sources;
    for (const QString& asset : mod.assets) {
        if (asset.endsWith(u".md") || asset.endsWith(u".txt") || asset.endsWith(u".rst") || asset.endsWith(u".adoc"))
            paths << mod.folder + u'/' + asset;
    }
    std::string all;
    for (const QString& path : paths) {
        if (const Result<SourceText> source = m_index.workspace().files->readText(path))
            all.append(source->text()).push_back('\n');
    }
    return m_text.emplace(std::move(all));
}

} // namespace mortise::semantics
