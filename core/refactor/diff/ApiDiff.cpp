#include "refactor/diff/ApiDiff.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/InferredApi.h"
#include "semantics/Query.h"

namespace mortise::refactor {
namespace {

using namespace semantics;

/// The functions that each mod offers, by the mod's id and their paths.
using Apis = QMap<QString, QMap<QString, InferredFunction>>;

bool hasSameCode(const ModFacts& a, const ModFacts& b)
{
    const auto contents = [](const ModFacts& facts) {
        return [size = facts.mod()->folder.size()](const FileFactsPtr& file) {
            return std::pair(QStringView(file->path).sliced(size), file->contentHash);
        };
    };
    return std::ranges::equal(a.files(), b.files(), {}, contents(a), contents(b));
}

bool isInScope(const Mod& mod, ApiScope scope)
{
    return scope == ApiScope::AllMods || mod.origin == Mod::Origin::Workspace;
}

/// Those of the mods whose code is not the same in `other`.
Apis changedApis(const Index& index, const Index& other, ApiScope scope)
{
    std::vector<ModIndex> mods = modsWithInferredApis(index);
    std::erase_if(mods, [&](ModIndex mod) {
        const ModIndex twin = other.resolution().find(index.mod(mod).id);
        return !isInScope(index.mod(mod), scope) || (twin >= 0 && hasSameCode(index.facts(mod), other.facts(twin)));
    });
    auto inferred = inferApis(index, mods);
    Apis apis;
    for (const ModIndex mod : mods) {
        auto& api = apis[index.mod(mod).id];
        // An interface also lists functions that are made elsewhere, whose parameters are unknown.
        for (const CodeService* service : index.facts(mod).codeServices()) {
            for (const ContractFunction& function : service->contract.functions) {
                const Symbol symbol{Symbol::Kind::Function, service->contract.id, function.name};
                api.insert(symbol.text(), {{.path = symbol.text()}, symbol});
            }
        }
        for (const InferredFunction& function : inferred[size_t(mod)])
            api.insert(function.entry.path, function);
    }
    return apis;
}

QStringList parameterNames(const ApiEntry& entry)
{
    QStringList names = entry.isMethod ? QStringList{u"self"_s} : QStringList();
    for (const ApiEntry::Parameter& parameter : entry.parameters)
        names += QString(parameter.name).remove(u'?');
    return names;
}

/// The first position that no longer means what it did, as a parameter has changed places; -1 if there is none.
qsizetype firstMoved(const QStringList& before, const QStringList& after)
{
    qsizetype first = -1;
    for (qsizetype at = 0; at < before.size(); ++at) {
        const qsizetype now = after.indexOf(before[at]);
        if (now >= 0 && after.value(at) != before[at] && before[at] != u"_" && before[at] != u"...")
            first = std::min({at, now, first < 0 ? at : first});
    }
    return first;
}

/// The innermost call around a name.
const syntax::Node* callAround(const syntax::Node& root, Span name)
{
    const syntax::Node* call = nullptr;
    for (const syntax::Node* node = &root; node;) {
        call = node->isCall() ? node : call;
        for (node = node->first; node && (name.begin < node->span.begin || node->span.end < name.end);)
            node = node->next;
    }
    return call;
}

/// Whether the call gives the named function a value at `position`. In `pcall(f, a)` and `remote.call("i", "f", a)`,
/// its arguments follow the name.
bool givesArgument(const syntax::Node& call, Span name, qsizetype position)
{
    const syntax::Node& arguments = *call.lastChild();
    qsizetype count = call.kind == syntax::Kind::MethodCall ? 1 : 0;
    for (const syntax::Node& argument : arguments) {
        count += int(argument.span.begin >= name.end);
        if (!argument.next && givesManyValues(argument))
            return true;
    }
    return count > position;
}

class ApiComparison {
public:
    ApiComparison(const Index& before, const Index& after, const Index& callers)
        : m_before(before), m_after(after), m_callers(callers)
    {
    }

    std::vector<ServiceDiff> diffs(ApiScope scope)
    {
        const Apis olds = changedApis(m_before.index(), m_after.index(), scope);
        const Apis news = changedApis(m_after.index(), m_before.index(), scope);
        for (const auto& [mod, api] : olds.asKeyValueRange()) {
            const auto now = news.value(mod);
            QSet<QString> goneModules;
            for (const InferredFunction& old : api) {
                if (now.contains(old.entry.path))
                    compare(mod, old, now[old.entry.path].entry);
                else if (counterpartOf(old, mod, m_after))
                    compare(mod, old, elsewhere(mod, old));
                else if (!old.module.isEmpty() && !goneModules.contains(old.module))
                    addGoneModule(mod, *goneModules.insert(old.module));
            }
        }
        for (const auto& [mod, api] : news.asKeyValueRange()) {
            const auto old = olds.value(mod);
            for (const InferredFunction& now : api) {
                if (!old.contains(now.entry.path) && !m_before.describe(counterpartOf(now, mod, m_before)))
                    m_changes[mod].push_back({.message = Tr::tr("The function '%1' is new.").arg(now.entry.spelling()),
                                              .member = now.entry.path});
            }
        }
        findSites();

        std::vector<ServiceDiff> diffs;
        for (auto& [mod, changes] : m_changes) {
            // Another workspace may hold the old version, whose own calls go with it.
            const auto isReplaced = [&](const Link& site) {
                return &m_callers.index() != &m_after.index() && olds.contains(m_callers.index().mod(site.mod).id);
            };
            for (ContractChange& change : changes)
                std::erase_if(change.sites, isReplaced);
            std::ranges::stable_sort(changes, {}, [](const ContractChange& change) {
                return std::pair(change.sites.empty(), !change.breaksCallers);
            });
            diffs.push_back({.id = mod,
                             .mod = mod,
                             .before = versionOf(mod, m_before.index()),
                             .after = versionOf(mod, m_after.index()),
                             .changes = std::move(changes),
                             .isInferred = true});
        }
        return diffs;
    }

private:
    /// A change in `m_changes` that may break calls.
    struct Breaking {
        QString mod;
        size_t change = 0;
        const InferredFunction* function = nullptr;
        /// The calls that give an argument there break. Nothing when the function is gone.
        std::optional<qsizetype> movedFrom;
    };

    static std::optional<Version> versionOf(const QString& id, const Index& index)
    {
        const ModIndex mod = index.resolution().find(id);
        return mod < 0 ? std::nullopt : std::optional(index.mod(mod).version);
    }

    /// What still has the name of a function that its mod no longer defines.
    std::optional<ApiEntry> elsewhere(const QString& mod, const InferredFunction& old)
    {
        const auto isOpen = [](const ProvidedInCode& made) { return made.service->isOpen; };
        if (old.isRemote() && std::ranges::any_of(m_after.index().codeServicesNamed(old.symbol.name), isOpen))
            return ApiEntry();
        return m_after.describe(counterpartOf(old, mod, m_after));
    }

    void compare(const QString& mod, const InferredFunction& old, const std::optional<ApiEntry>& now)
    {
        const QString name = old.entry.spelling();
        const auto add = [&](const QString& message, bool breaks, std::optional<qsizetype> movedFrom = {}) {
            if (breaks)
                m_breaking.push_back({mod, m_changes[mod].size(), &old, movedFrom});
            m_changes[mod].push_back({.message = message, .breaksCallers = breaks, .member = old.entry.path});
        };
        if (!now)
            return add(Tr::tr("The function '%1' is gone.").arg(name), true);
        if (!old.entry.isFunction || !now->isFunction)
            return;
        const QStringList was = parameterNames(old.entry), is = parameterNames(*now);
        const QString wasText = was.join(u", "), isText = is.join(u", ");
        if (const qsizetype moved = firstMoved(was, is); moved >= 0)
            add(Tr::tr("The arguments of '%1' have moved: (%2) is now (%3).").arg(name, wasText, isText), true, moved);
        else if (was.size() != is.size())
            add(Tr::tr("The arguments of '%1' were (%2), and are now (%3).").arg(name, wasText, isText),
                !is.contains(u"...") && readsArgumentFrom(old.entry, is.size()), is.size());
        if (now->deprecated && !old.entry.deprecated)
            add(Tr::tr("The function '%1' is now deprecated.").arg(name), false);
    }

    /// Whether the old function did anything with an argument at that position or a later one.
    bool readsArgumentFrom(const ApiEntry& old, qsizetype position)
    {
        const ParsedFile* file = m_before.file(old.location.file);
        const Occurrence* name = file ? file->occurrenceAt(old.location.range.span.begin) : nullptr;
        const syntax::Node* function = name && name->value ? &valueOf(*name->value) : nullptr;
        if (!function || function->kind != syntax::Kind::Function)
            return parameterNames(old).size() > position;
        qsizetype at = old.isMethod ? 1 : 0;
        for (const syntax::Node& parameter : *function->first) {
            if (at++ >= position && (!parameter.local || parameter.local->useCount > 0))
                return true;
        }
        return false;
    }

    void findSites()
    {
        std::vector<Symbol> symbols;
        for (const Breaking& one : m_breaking)
            symbols.push_back(counterpartOf(*one.function, one.mod, m_callers));
        const std::vector<std::vector<Reference>> uses = Query::callersOf(m_callers.index(), symbols);
        for (size_t at = 0; at < m_breaking.size(); ++at) {
            const Breaking& one = m_breaking[at];
            ContractChange& change = m_changes[one.mod][one.change];
            for (const Reference& use : uses[at]) {
                if (one.movedFrom ? givesOldArguments(use, *one.movedFrom) : !isTested(use, symbols[at]))
                    change.sites.push_back({.mod = use.mod, .member = change.member, .location = use.location});
            }
        }
    }

    bool givesOldArguments(const Reference& use, qsizetype movedFrom)
    {
        const ParsedFile* file = m_callers.file(use.location.file);
        const Span name = use.location.range.span;
        const syntax::Node* call = use.role == Reference::Role::Called ? callAround(*file->tree().root, name) : nullptr;
        if (!call || !givesArgument(*call, name, movedFrom))
            return false;
        const Mod& caller = m_callers.index().mod(use.mod);
        const ModIndex earlier = m_before.index().resolution().find(caller.id);
        if (earlier < 0 || &m_callers.index() != &m_after.index())
            return true;
        const ParsedFile* old =
            m_before.file(m_before.index().mod(earlier).folder + use.location.file.sliced(caller.folder.size()));
        return old && old->source().text().find(file->source().text(call->span)) != std::string_view::npos;
    }

    /// Whether the code makes sure that the function is there before it uses it.
    bool isTested(const Reference& use, const Symbol& function) const
    {
        const FileFacts& file = *m_callers.index().facts(use.mod).file(use.location.file);
        for (const GlobalUse& global : file.globals) {
            if (!touches(global.site.range.span, use.location.range.span.begin))
                continue;
            for (GuardId id = global.site.guard; id >= 0; id = file.guards[size_t(id)].outer) {
                if (file.guards[size_t(id)].kind == Guard::Kind::Global && file.guards[size_t(id)].name == global.path)
                    return true;
            }
        }
        return std::ranges::any_of(file.services, [&](const ServiceUse& one) {
            return one.kind == ServiceUse::Kind::Mention && one.service == function.name &&
                   one.function == function.member;
        });
    }

    /// What breaks is each path that leads to it from outside.
    void addGoneModule(const QString& owner, const QString& module)
    {
        const auto plain = [](const QString& path) -> QString {
            return path.chopped(path.endsWith(u".lua") ? 4 : 0).replace(u'.', u'/');
        };
        ContractChange change{
            .message = Tr::tr("The module '%1' is gone.").arg(module), .breaksCallers = true, .member = module};
        for (const ModIndex mod : modsWithInferredApis(m_callers.index())) {
            for (const InFile<ModMention>& mention : m_callers.index().facts(mod).mentions()) {
                if (mention->mod == owner && plain(mention->text).section(u'/', 1) == plain(module))
                    change.sites.push_back({.mod = mod, .location = mention.location()});
            }
        }
        m_changes[owner].push_back(std::move(change));
    }

    Query m_before;
    Query m_after;
    Query m_callers;
    std::map<QString, std::vector<ContractChange>> m_changes;
    std::vector<Breaking> m_breaking;
};

} // namespace

bool mayChangeApis(const Workspace& before, const Workspace& after, ApiScope scope)
{
    QSet<const Mod*> kept;
    for (const ModPtr& mod : after.mods)
        kept.insert(mod.get());
    return std::ranges::any_of(before.mods, [&](const ModPtr& mod) {
        return isInScope(*mod, scope) && !kept.contains(mod.get()) && hasInferredApi(*mod);
    });
}

std::vector<ServiceDiff> compareApis(const Index& before, const Index& after, const Index& callers, ApiScope scope)
{
    return ApiComparison(before, after, callers).diffs(scope);
}

} // namespace mortise::refactor
