// The callers of many functions at once. References.cpp decides what counts as a use.
#include "base/Text.h"
#include "semantics/FactReader.h"
#include "semantics/InferredApi.h"
#include "semantics/Query.h"

#include <QThread>

#include <ranges>
#include <unordered_set>

namespace mortise::semantics {

void Query::forEachMod(const Index& index, std::span<const ModIndex> mods,
                       const std::function<void(Query&, ModIndex)>& work)
{
    std::atomic_size_t next = 0;
    parallelFor(std::min(mods.size(), size_t(QThread::idealThreadCount())), [&](size_t) {
        Query query(index);
        for (size_t at = next++; at < mods.size(); at = next++)
            work(query, mods[at]);
    });
}

std::vector<std::vector<Reference>> Query::callersOf(const Index& index, std::span<const Symbol> functions)
{
    std::deque<std::string> lastNames;
    std::unordered_set<std::string_view> words;
    QMultiHash<QString, size_t> byText;
    for (size_t at = 0; at < functions.size(); ++at) {
        words.insert(lastNames.emplace_back(functions[at].text().section(u'.', -1).toStdString()));
        byText.insert(functions[at].text(), at);
    }
    const std::vector<ModIndex> mods = functions.empty() ? std::vector<ModIndex>() : modsWithInferredApis(index);

    // A global or a field that is given a function is one more name to look for.
    std::vector<std::vector<const ParsedFile*>> files(size_t(index.modCount()));
    std::vector<std::vector<std::pair<std::string_view, std::string_view>>> aliases(files.size());
    forEachMod(index, mods, [&](Query& query, ModIndex mod) {
        for (const FileFactsPtr& facts : index.facts(mod).files()) {
            query.m_mods.insert(facts->path, mod);
            const ParsedFile* file = isLuaFile(facts->path) ? query.file(facts->path) : nullptr;
            if (!file)
                continue;
            files[size_t(mod)].push_back(file);
            for (const Occurrence& one : file->occurrences()) {
                const auto value = one.value && !one.node->local ? file->aliases().pathOf(*one.value) : std::nullopt;
                if (value && value->size > 0)
                    aliases[size_t(mod)].emplace_back(value->last(), one.name);
            }
        }
    });
    constexpr int longestChain = 4;
    for (int step = 0; step < longestChain; ++step) {
        for (const auto& [name, alias] : aliases | std::views::join) {
            if (words.contains(name))
                words.insert(alias);
        }
    }

    std::vector<std::map<size_t, std::vector<Reference>>> byMod(files.size());
    forEachMod(index, mods, [&](Query& query, ModIndex mod) {
        for (const ParsedFile* file : files[size_t(mod)]) {
            query.m_mods.insert(file->path(), mod);
            for (const Occurrence& one : file->occurrences()) {
                const bool isUse = one.role == Reference::Role::Called || one.role == Reference::Role::HandedOn;
                if (!isUse || !words.contains(one.name))
                    continue;
                for (const Symbol& named : query.aliasChain(query.symbolOf(*file, one))) {
                    for (auto [known, end] = std::as_const(byText).equal_range(named.text()); known != end; ++known) {
                        if (functions[*known] == named)
                            query.addReference(*file, one, named, byMod[size_t(mod)][*known]);
                    }
                }
            }
        }
    });
    std::vector<std::vector<Reference>> callers(functions.size());
    for (auto& [function, found] : byMod | std::views::join)
        std::ranges::move(found, std::back_inserter(callers[function]));
    return callers;
}

} // namespace mortise::semantics
