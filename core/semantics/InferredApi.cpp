#include "semantics/InferredApi.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/Query.h"

namespace mortise::semantics {
namespace {

std::vector<InferredFunction> inferApi(Query& query, ModIndex mod)
{
    std::vector<InferredFunction> functions;
    for (ApiEntry& entry : query.apiOf(mod)) {
        const QString path = entry.location.file;
        const QString file = path.sliced(query.index().mod(mod).folder.size() + 1);
        Symbol symbol = query.symbolAt(path, entry.location.range.span.begin);
        const bool isGlobal = symbol.kind == Symbol::Kind::Global;
        if (!symbol || (isGlobal && query.environmentOf(path).find(symbol.name)))
            continue;
        const bool isOfModule = symbol.kind == Symbol::Kind::Field && entry.path == file.chopped(3) + entry.name();
        functions.push_back({std::move(entry), std::move(symbol), isOfModule ? file : QString()});
    }
    return functions;
}

} // namespace

bool hasInferredApi(const Mod& mod)
{
    return !hostOf(mod).hostTraits().hasContracts;
}

std::vector<ModIndex> modsWithInferredApis(const Index& index)
{
    std::vector<ModIndex> mods;
    for (ModIndex mod = 0; mod < index.modCount(); ++mod) {
        if (!index.facts(mod).host().hostTraits().hasContracts &&
            index.resolution().state(mod) != ModStatus::State::Shadowed)
            mods.push_back(mod);
    }
    return mods;
}

std::vector<std::vector<InferredFunction>> inferApis(const Index& index, std::span<const ModIndex> mods)
{
    std::vector<std::vector<InferredFunction>> apis(size_t(index.modCount()));
    Query::forEachMod(index, mods, [&](Query& query, ModIndex mod) { apis[size_t(mod)] = inferApi(query, mod); });
    return apis;
}

Symbol counterpartOf(const InferredFunction& function, const QString& mod, Query& other)
{
    if (function.isRemote())
        return function.symbol;
    if (function.module.isEmpty())
        return other.globalNamed({}, function.entry.path);
    const ModIndex holder = other.index().resolution().find(mod);
    const QString path = holder < 0 ? QString() : other.index().mod(holder).folder + u'/' + function.module;
    return holder >= 0 && other.index().facts(holder).file(path)
               ? other.fieldOf({Symbol::Kind::File, path}, function.entry.name())
               : Symbol();
}

} // namespace mortise::semantics
