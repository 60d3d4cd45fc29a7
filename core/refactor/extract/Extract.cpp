#include "refactor/extract/Extract.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"
#include "refactor/extract/CallerMod.h"
#include "ulmod/ManifestText.h"

#include <QRegularExpression>

namespace mortise::refactor {
namespace {

bool definesFunctionsIn(const semantics::ModFacts& mod, const QString& table)
{
    return std::ranges::any_of(mod.functionPaths(),
                               [&](const QString& path) { return semantics::parentOf(path) == table; });
}

Result<ModIndex> findProvider(const semantics::Index& index, const ExtractRequest& request)
{
    std::vector<ModIndex> found;
    QStringList ids;
    for (const ModIndex mod : index.modsDefining(semantics::rootOf(request.global).toString())) {
        const QString& id = index.mod(mod).id;
        if ((request.mod.isEmpty() || id == request.mod) && definesFunctionsIn(index.facts(mod), request.global)) {
            found.push_back(mod);
            ids += id;
        }
    }
    if (found.empty() && !request.mod.isEmpty())
        return Failure{Tr::tr("'%1' defines no functions in a global table '%2'.").arg(request.mod, request.global)};
    if (found.empty()) {
        for (const ExtractRequest& table : extractableTables(index))
            ids += table.global;
        return Failure{Tr::tr("No mod defines functions in a global table '%1'.").arg(request.global) +
                       didYouMean(nearMatch(request.global, ids))};
    }
    if (found.size() > 1)
        return Failure{Tr::tr("Several mods define functions in '%1': %2. Name the one to extract from.")
                           .arg(request.global, listOfNames(ids))};
    const Mod& mod = index.mod(found.front());
    if (mod.origin != Mod::Origin::Workspace || !mod.manifest.endsWith(u".ulmod", Qt::CaseInsensitive))
        return Failure{
            Tr::tr("'%1' belongs to '%2', which is read-only or has no .ulmod manifest.").arg(request.global, mod.id)};
    if (!index.facts(found.front()).faults().empty())
        return Failure{Tr::tr("'%1' has a file that cannot be read as Lua. Mend that first.").arg(mod.id)};
    return found.front();
}

Result<> checkIdIsFree(const semantics::Index& index, const QString& service, ModIndex provider)
{
    if (Result<> valid = checkServiceId(service); !valid)
        return valid;
    if (index.contract(service).contract || index.mod(provider).contract(service))
        return Failure{Tr::tr("There is already a service '%1'.").arg(service)};
    if (const ModIndex namesake = index.resolution().find(service); namesake >= 0 && namesake != provider)
        return Failure{Tr::tr("A service '%1' would take over the topics of the mod with that id.").arg(service)};
    return {};
}

/// A mod that makes a table of that name for itself calls its own.
bool mayCall(const semantics::ModFacts& mod, const QString& table)
{
    const QStringView root = semantics::rootOf(table);
    // A mod that sets globals by computed names has no `outsideGlobals`, yet its calls are meant for the table.
    const auto usesIt = [root](const semantics::FileFactsPtr& file) {
        return std::ranges::any_of(file->globals,
                                   [root](const auto& use) { return semantics::rootOf(use.path) == root; });
    };
    if (!mod.ownGlobals().contains(root))
        return std::ranges::any_of(mod.files(), usesIt);
    return !definesFunctionsIn(mod, table) &&
           std::ranges::all_of(mod.definitionsOf(root), [](const auto& one) { return one->isFallback; });
}

bool hasCoroutines(const Workspace& workspace)
{
    QStringList paths{workspace.gameStubs};
    for (const ModPtr& mod : workspace.mods)
        paths += mod->sources;
    std::atomic<bool> hasLibrary = false, hasYield = false;
    parallelFor(size_t(paths.size()), [&](size_t at) {
        const Result<SourceText> source = workspace.files->readText(paths.at(qsizetype(at)));
        const std::string_view text = source ? source->text() : std::string_view();
        if (text.find("coroutine") != std::string_view::npos)
            hasLibrary = true;
        if (text.find("yield") != std::string_view::npos)
            hasYield = true;
    });
    return hasLibrary && hasYield;
}

QSet<QString> modsLoadedFor(const Resolution& resolution, ModIndex mod)
{
    QSet<QString> ids;
    for (std::vector<ModIndex> pending{mod}; !pending.empty();) {
        const Mod& next = resolution.mod(pending.back());
        pending.pop_back();
        for (const Dependency& dependency : next.dependencies) {
            const ModIndex needed = dependency.target == Dependency::Target::Mod ? resolution.find(dependency.name)
                                                                                 : resolution.provider(dependency.name);
            if (needed < 0 || dependency.need == Dependency::Need::Conflict || ids.contains(resolution.mod(needed).id))
                continue;
            ids.insert(resolution.mod(needed).id);
            pending.push_back(needed);
        }
    }
    return ids;
}

QString adapterText(const Contract& contract, const Extraction& extraction)
{
    // Not translated: a generated file is the same in every language.
    QString text =
        u"-- Provides the '%1' service with %2.\n%3 = {}\n"_s.arg(contract.id, extraction.global, contract.impl);
    for (const ContractFunction& function : contract.functions) {
        const SharedFunction& shared = extraction.table.functions.at(function.name);
        QStringList names;
        for (size_t at = 0; at < shared.declared.args.size(); ++at)
            names += function.args[at].name;
        if (shared.takesMore)
            names += u"..."_s;
        const QString parameters = names.join(u", ");
        const QString own = luaField(contract.impl, function.name);
        QString callee = luaField(extraction.global, function.name);
        if (shared.takesSelf && own.endsWith(u']'))
            names.prepend(extraction.global);
        else if (shared.takesSelf)
            callee = extraction.global + u':' + function.name;
        text += u"\n%1(%2)\n  return %3(%4)\nend\n"_s.arg(
            own.endsWith(u']') ? own + u" = function"_s : u"function "_s + own, parameters, callee, names.join(u", "));
    }
    return text;
}

class Extractor {
public:
    Extractor(const semantics::Index& index, ModIndex provider, Extraction extraction)
        : m_index(index), m_provider(provider), m_files(*index.workspace().files), m_extraction(std::move(extraction))
    {
        m_result.change = Change(Tr::tr("Extract the service %1").arg(m_extraction.service));
    }

    Result<Refactoring> run()
    {
        std::vector<Result<CallerMod>> callers(size_t(m_index.modCount()));
        do {
            parallelFor(callers.size(), [&](size_t at) { callers[at] = rewrite(m_index.facts(ModIndex(at))); });
            m_calls.clear();
            m_callCount = m_guardCount = m_modCount = 0;
            for (const Result<CallerMod>& caller : callers) {
                if (!caller)
                    return caller.failure();
                count(*caller);
            }
        } while (settleExtraCounts());
        if (m_calls.empty())
            return nothingToRewrite(callers);

        if (const Result<> provided = provide(); !provided)
            return provided.failure();
        for (Result<CallerMod>& caller : callers)
            m_result.append(std::move(caller->edits));
        m_result.summary = {
            Tr::tr("'%1' provides '%2', with %n function(s).", nullptr, int(m_calls.size()))
                .arg(m_extraction.mod, m_extraction.service),
            Tr::tr("Calls rewritten: %1. Guards rewritten: %2. Mods that now declare it: %3.")
                .arg(QString::number(m_callCount), QString::number(m_guardCount), QString::number(m_modCount))};
        if (!m_unproven.isEmpty())
            m_result.summary += Tr::tr("The code does not prove these annotations, so the contract says 'any': %1.")
                                    .arg(listOfNames(m_unproven));
        return std::move(m_result);
    }

private:
    /// Gives each `...` the number of values that most calls pass. Returns whether other calls now have to be left.
    bool settleExtraCounts()
    {
        bool hasOthers = false;
        for (auto& [name, function] : m_extraction.table.functions) {
            if (!function.takesMore || function.extraCount || !m_calls.contains(&function))
                continue;
            const size_t named = function.declared.args.size();
            std::map<size_t, int> votes;
            for (const GivenArguments& call : m_calls[&function])
                ++votes[std::max(call.size(), named) - named];
            const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
            function.extraCount = votes.empty() ? 0 : most->first;
            hasOthers |= votes.size() > 1;
        }
        return hasOthers;
    }

    Result<CallerMod> rewrite(const semantics::ModFacts& mod) const
    {
        if (mod.mod()->id == m_extraction.mod || mod.mod()->format != m_index.mod(m_provider).format)
            return {};
        Result<CallerMod> caller =
            mayCall(mod, m_extraction.global) ? rewriteCallerMod(mod, m_extraction, m_files) : CallerMod();
        if (caller)
            listUnreadFiles(mod, caller->edits.left);
        return caller;
    }

    void listUnreadFiles(const semantics::ModFacts& mod, std::vector<Diagnostic>& left) const
    {
        const QByteArray root = semantics::rootOf(m_extraction.global).toUtf8();
        for (const Diagnostic* fault : mod.faults()) {
            const Result<SourceText> source = m_files.readText(fault->location.file);
            const auto isOfFile = [fault](const Diagnostic& one) { return one.location.file == fault->location.file; };
            if ((!source || source->text().find(toView(root)) != std::string_view::npos) &&
                std::ranges::none_of(left, isOfFile))
                left.push_back(leftAlone(mod.mod()->id, fault->location,
                                         Tr::tr("This file cannot be read as Lua, so a call in it may be missed.")));
        }
    }

    Failure nothingToRewrite(const std::vector<Result<CallerMod>>& callers) const
    {
        const QString message =
            Tr::tr("No other mod has a call into '%1' that can be rewritten.").arg(m_extraction.global);
        for (const Result<CallerMod>& caller : callers) {
            if (caller->edits.left.empty())
                continue;
            const Diagnostic& first = caller->edits.left.front();
            return {message + u" %1:%2: %3"_s.arg(m_index.workspace().relativePath(first.location.file),
                                                  QString::number(first.location.range.start.line), first.message)};
        }
        return {message};
    }

    void count(const CallerMod& caller)
    {
        m_guardCount += caller.guardCount;
        m_modCount += caller.isRewritten;
        for (const FunctionUse& use : caller.uses) {
            std::vector<GivenArguments>& calls = m_calls[use.function];
            if (use.calleeStart) {
                calls.push_back(use.arguments);
                ++m_callCount;
            }
        }
    }

    Result<> create(const QString& path, const QString& text)
    {
        if (m_files.read(path))
            return Failure{Tr::tr("%1 is already there.").arg(m_index.workspace().relativePath(path))};
        return m_result.change.write(path, std::nullopt, text.toUtf8());
    }

    Result<> provide()
    {
        std::vector<const SharedFunction*> functions;
        functions.reserve(m_calls.size());
        for (const auto& called : m_calls)
            functions.push_back(called.first);
        std::ranges::sort(functions, {}, [](const auto* one) { return std::tie(one->order, one->declared.name); });
        // A contract passes no `self`, and is bound before `init()`.
        const bool needsAdapter =
            std::ranges::any_of(functions, [](const auto* one) { return one->takesSelf || !one->isFixed; });

        Contract contract{.id = m_extraction.service, .doc = m_extraction.table.doc, .impl = m_extraction.global};
        for (const SharedFunction* function : functions)
            contract.functions.push_back(function->fittedTo(m_calls[function], m_unproven));
        if (needsAdapter) {
            contract.impl = globalName(contract.id) + u"Service"_s;
            while (m_index.facts(m_provider).ownGlobals().contains(contract.impl))
                contract.impl += u'_';
        }

        const Mod& mod = m_index.mod(m_provider);
        const QString folder =
            mod.contracts.empty() ? mod.folder + u"/Services"_s : parentFolder(mod.contracts[0].file);
        const QString script = contract.impl + u".lua"_s;
        Result<> done = create(folder + u'/' + contract.id + u".ulservice"_s, contractText(contract));
        if (done && needsAdapter)
            done = create(mod.folder + u'/' + script, adapterText(contract, m_extraction));
        return done ? editManifest(mod, needsAdapter ? script : QString()) : done;
    }

    Result<> editManifest(const Mod& mod, const QString& newScript)
    {
        const Result<SourceText> manifest = m_files.readText(mod.manifest);
        if (!manifest)
            return manifest.failure();
        std::vector<TextEdit> edits;
        const auto listsScripts = [](const auto& line) { return line.key == ulmod::Key::Scripts && line.value.size(); };
        if (!newScript.isEmpty() && std::ranges::any_of(ulmod::manifestLines(*manifest), listsScripts))
            edits.push_back(ulmod::addToList(*manifest, ulmod::Key::Scripts, newScript));
        if (!mod.providesService(m_extraction.service))
            edits.push_back(ulmod::addToList(*manifest, ulmod::Key::Provides, m_extraction.service));
        return m_result.change.edit(*manifest, edits);
    }

    const semantics::Index& m_index;
    ModIndex m_provider;
    const Files& m_files;
    Extraction m_extraction;
    std::map<const SharedFunction*, std::vector<GivenArguments>> m_calls;
    QStringList m_unproven;
    int m_callCount = 0;
    int m_guardCount = 0;
    int m_modCount = 0;
    Refactoring m_result;
};

} // namespace

Result<Refactoring> extractService(const semantics::Index& index, const ExtractRequest& request)
{
    const Result<ModIndex> provider = findProvider(index, request);
    if (!provider)
        return provider.failure();
    if (const Result<> free = checkIdIsFree(index, request.service, *provider); !free)
        return free.failure();
    Result<SharedTable> table = readSharedTable(index.facts(*provider), request.global, *index.workspace().files);
    if (!table)
        return table.failure();
    const QString& mod = index.mod(*provider).id;
    Extraction extraction{request.global,
                          request.service,
                          mod,
                          std::move(*table),
                          hasCoroutines(index.workspace()),
                          modsLoadedFor(index.resolution(), *provider)};
    return Extractor(index, *provider, std::move(extraction)).run();
}

std::vector<ExtractRequest> extractableTables(const semantics::Index& index)
{
    std::map<std::pair<QString, ModIndex>, int> counts;
    for (ModIndex user = 0; user < index.modCount(); ++user) {
        for (const semantics::Link& link : index.foreignGlobals(user)) {
            const bool isFunction =
                std::ranges::any_of(index.facts(link.owner).definitionsOf(link.member),
                                    [](auto one) { return one->value == semantics::Definition::Value::Function; });
            ++counts[{isFunction ? semantics::parentOf(link.member).toString() : link.member, link.owner}];
        }
    }
    std::vector<std::pair<std::pair<QString, ModIndex>, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });

    static const QRegularExpression wordStart(uR"((?<=[a-z0-9])(?=[A-Z])|\.)"_s);
    std::vector<ExtractRequest> tables;
    for (const auto& entry : ranked) {
        const auto& [table, owner] = entry.first;
        if (!table.isEmpty() && definesFunctionsIn(index.facts(owner), table))
            tables.push_back({table, QString(table).replace(wordStart, u"_"_s).toLower(), index.mod(owner).id});
    }
    return tables;
}

} // namespace mortise::refactor
