#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractEdit.h"
#include "refactor/rename/CodeRenaming.h"
#include "refactor/rename/ProfileRenaming.h"
#include "refactor/rename/Renamings.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "testing/Suites.h"
#include "ulmod/ManifestText.h"

namespace mortise::refactor {
namespace {

QString serviceOf(const QString& name)
{
    return name.section(u'.', 0, 0);
}

QString memberOf(const QString& name)
{
    return name.section(u'.', 1);
}

/// The mod's contract that has the renamed thing, or null.
const Contract* contractWith(const Mod& mod, const RenameRequest& request)
{
    const Contract* contract = mod.contract(serviceOf(request.from));
    if (!contract || request.kind == RenameRequest::Kind::Service || !contract->usable)
        return contract;
    const QString member = memberOf(request.from);
    const bool hasIt =
        request.kind == RenameRequest::Kind::Function ? !!contract->function(member) : !!contract->event(member);
    return hasIt ? contract : nullptr;
}

Result<> checkNames(const semantics::Index& index, const RenameRequest& request)
{
    const QStringList names = namesOnBus(index, request.kind, true);
    if (!names.contains(request.from))
        return noSuchName(request.from, names);
    if (names.contains(request.to))
        return nameInUse(request.to);
    if (request.kind == RenameRequest::Kind::Service) {
        const ModIndex namesake = index.resolution().find(request.to);
        if (namesake >= 0 && !index.mod(namesake).providesService(request.from))
            return Failure{
                Tr::tr("A service '%1' would take over the topics of the mod with that id.").arg(request.to)};
        return checkServiceId(request.to);
    }
    if (!std::ranges::all_of(request.to.split(u'.'), [](const QString& part) { return ulmod::isId(part); }))
        return Failure{
            Tr::tr("'%1' is not a name. Use only letters, digits, '_' and '-' between its dots.").arg(request.to)};
    return {};
}

/// Whether the mod that defines or offers the old name can take the new one.
Result<> checkOwner(const semantics::Index& index, ModIndex owner, const RenameRequest& request)
{
    const Mod& mod = index.mod(owner);
    const Contract* contract = contractWith(mod, request);
    const auto offer = request.kind == RenameRequest::Kind::Topic ? semantics::BusUse::Kind::Publish
                                                                  : semantics::BusUse::Kind::Provide;
    const bool offersIt =
        request.kind != RenameRequest::Kind::Service && std::ranges::any_of(index.facts(owner).bus(), [&](auto use) {
            return use->kind == offer && !use->isComputed && use->name == request.from;
        });
    if (!contract && !offersIt)
        return {};
    if (mod.origin != Mod::Origin::Workspace)
        return Failure{Tr::tr("'%1' belongs to '%2', which is read-only.").arg(request.from, mod.id)};
    if (contract && !contract->usable)
        return Failure{Tr::tr("%1 has an error. Mend that first.").arg(index.workspace().relativePath(contract->file))};
    if (request.kind == RenameRequest::Kind::Service)
        return {};
    if (!contract && index.mayOffer(owner, request.from) && !index.mayOffer(owner, request.to))
        return Failure{Tr::tr("'%1' would not own the name '%2'.").arg(mod.id, request.to)};
    if (contract && serviceOf(request.to) != contract->id)
        return Failure{
            Tr::tr("'%1' is in a contract, so its new name must start with '%2.'.").arg(request.from, contract->id)};
    if (!contract || request.kind != RenameRequest::Kind::Function)
        return {};
    const QString name = memberOf(request.to);
    if (Result<> valid = checkLuaName(name); !valid)
        return valid;
    if (const QString path = contract->impl + u'.' + name; !index.facts(owner).definitionsOf(path).empty())
        return Failure{Tr::tr("'%1' already defines '%2'.").arg(mod.id, path)};
    return {};
}

bool isNamedAfterService(const QString& path, const RenameRequest& request)
{
    return request.kind == RenameRequest::Kind::Service && fileName(path).section(u'.', 0, -2) == request.from;
}

/// The tests of a contract are found by the name of their file.
bool isContractTest(const Mod& mod, const QString& path, const RenameRequest& request)
{
    return isNamedAfterService(path, request) && mod.origin == Mod::Origin::Workspace &&
           testing::serviceTestedBy(mod, path) == request.from;
}

QString renamedPath(const QString& path, const RenameRequest& request)
{
    return parentFolder(path) + u'/' + request.to + fileName(path).mid(request.from.size());
}

void renameInManifest(const RenameRequest& request, FileEdits& manifest)
{
    using ulmod::Key;
    for (const ulmod::ManifestLine& line : ulmod::manifestLines(manifest.source)) {
        if (line.key != Key::Provides && line.key != Key::Services && line.key != Key::Uses)
            continue;
        for (const Span word : ulmod::listWords(manifest.source, line.value)) {
            if (toQString(manifest.source.text(word)) == request.from)
                manifest.edits.push_back({manifest.source.path(), word, request.to.toUtf8()});
        }
    }
}

Result<> renameInContract(const RenameRequest& request, FileEdits& file)
{
    const bool isService = request.kind == RenameRequest::Kind::Service;
    const ContractPart part{isService                                       ? ContractPart::Kind::Service
                            : request.kind == RenameRequest::Kind::Function ? ContractPart::Kind::Function
                                                                            : ContractPart::Kind::Event,
                            memberOf(request.from)};
    return file.replaceAll(
        editContract(file.source, {ContractEdit::Action::Rename, part, isService ? request.to : memberOf(request.to)}));
}

/// A contract may name another service's type, as `bank.Receipt`.
void renameInTypes(const RenameRequest& request, const Contract& contract, WorkspaceEdits& edits)
{
    const QByteArray start = QString(request.from + u'.').toUtf8();
    for (const Range& range : typesTakenFrom(contract, request.from)) {
        FileEdits& file = edits.of(contract.file);
        const uint32_t at = range.span.begin;
        if (file.source.text(range.span).starts_with(toView(start)))
            file.edits.push_back({contract.file, {at, at + uint32_t(start.size()) - 1}, request.to.toUtf8()});
        else
            file.leave(range.span, Tr::tr("This type is of the service, and is not written in one piece."));
    }
}

/// Contracts with one `impl` table share its functions, so a function that one of them renames changes in all.
std::vector<RenameRequest> withSharers(const semantics::Index& index, const RenameRequest& request)
{
    std::vector<RenameRequest> requests{request};
    const QString function = memberOf(request.from);
    for (size_t at = 0; request.kind == RenameRequest::Kind::Function && at < requests.size(); ++at) {
        for (const ModPtr& mod : index.workspace().mods) {
            const Contract* own = contractWith(*mod, requests[at]);
            for (const Contract& other : mod->contracts) {
                const QString from = other.id + u'.' + function;
                if (own && !own->impl.isEmpty() && other.impl == own->impl && other.function(function) &&
                    !std::ranges::count(requests, from, &RenameRequest::from))
                    requests.push_back({RenameRequest::Kind::Function, from, other.id + u'.' + memberOf(request.to)});
            }
        }
    }
    return requests;
}

/// Adds one request to what changes in code.
void describe(const semantics::Index& index, const RenameRequest& request, CodeRenaming& code)
{
    using semantics::Symbol;
    const Symbol service{.kind = Symbol::Kind::Service, .name = serviceOf(request.from)};
    code.from = request.kind == RenameRequest::Kind::Service ? request.from : request.from.section(u'.', -1);
    code.to = request.kind == RenameRequest::Kind::Service ? request.to : memberOf(request.to);
    if (request.kind == RenameRequest::Kind::Service) {
        code.symbols.push_back(service);
        code.ownsBusNames = true;
        return;
    }
    (request.kind == RenameRequest::Kind::Topic ? code.topics : code.namedServices).insert(request.from, request.to);
    const size_t known = code.holders.size();
    for (ModIndex mod = 0; request.kind == RenameRequest::Kind::Function && mod < index.modCount(); ++mod) {
        const Contract* contract = contractWith(index.mod(mod), request);
        if (contract && code.holders.size() == known) {
            code.symbols.push_back({.kind = Symbol::Kind::Function, .name = service.name, .member = code.from});
            code.holders.push_back(service);
        }
        if (contract && !contract->impl.isEmpty()) {
            semantics::Query query(index);
            // The table may be a module, whose function is a field.
            code.symbols.push_back(query.globalNamed(contract->file, contract->impl + u'.' + code.from));
            const Symbol table = query.globalNamed(contract->file, contract->impl);
            code.holders.push_back(query.target(table));
            std::ranges::move(holdersOf(query, table), std::back_inserter(code.holders));
        }
    }
}

bool mayConcern(const semantics::ModFacts& facts, const RenameRequest& request)
{
    const QString service = serviceOf(request.from);
    const Mod& mod = *facts.mod();
    return facts.host().hostTraits().hasContracts &&
           (mod.contract(service) || mod.providesService(service) ||
            mod.dependency(Dependency::Target::Service, service) || facts.mayMention(service));
}

bool isDefinedInModule(const semantics::Index& index, const Contract& contract, const QString& function)
{
    semantics::Query query(index);
    const semantics::Symbol field = query.globalNamed(contract.file, contract.impl + u'.' + function);
    return field.kind == semantics::Symbol::Kind::Field && !query.definitions(field).empty();
}

/// Edits a mod's manifest and contracts, and lists the code that renaming cannot see.
Result<> renameInDeclarations(const semantics::Index& index, ModIndex at, const RenameRequest& request,
                              WorkspaceEdits& edits)
{
    const Mod& mod = index.mod(at);
    if (!mayConcern(index.facts(at), request))
        return {};
    if (request.kind == RenameRequest::Kind::Service && mod.manifest.endsWith(u".ulmod", Qt::CaseInsensitive))
        renameInManifest(request, edits.of(mod.manifest));
    for (const Contract& any :
         request.kind == RenameRequest::Kind::Service ? std::span(mod.contracts) : std::span<const Contract>())
        renameInTypes(request, any, edits);
    const Contract* contract = contractWith(mod, request);
    const QString function = memberOf(request.from);
    if (!mod.nativeLibrary.isEmpty()) {
        edits.of(mod.manifest).leave({}, Tr::tr("This mod's native library may use the old name."));
    } else if (contract && request.kind == RenameRequest::Kind::Function &&
               !index.implementation(at, *contract, function) && !isDefinedInModule(index, *contract, function)) {
        edits.of(contract->file)
            .leave(contract->function(function)->range.span,
                   Tr::tr("The code does not plainly show where '%1' is defined. Rename it there too.").arg(function));
    }
    return contract ? renameInContract(request, edits.of(contract->file)) : Result<>();
}

/// The files that are named after a service, and the profiles that choose its provider.
Result<> followService(const Workspace& workspace, const RenameRequest& request, Refactoring& result)
{
    Result<> done = renameServiceInProfiles(workspace, request.from, request.to, result);
    for (const ModPtr& mod : workspace.mods) {
        const Contract* contract = contractWith(*mod, request);
        if (done && contract && isNamedAfterService(contract->file, request) &&
            !workspace.files->read(renamedPath(contract->file, request)))
            done = result.change.move(contract->file, renamedPath(contract->file, request));
        for (const QString& test : mod->tests) {
            if (done && isContractTest(*mod, test, request))
                done = result.change.move(test, renamedPath(test, request));
        }
    }
    return done;
}

} // namespace

QStringList namesOnBus(const semantics::Index& index, RenameRequest::Kind kind, bool withReadOnly)
{
    QStringList names;
    for (ModIndex mod = 0; mod < index.modCount(); ++mod) {
        if (!withReadOnly && index.mod(mod).origin != Mod::Origin::Workspace)
            continue;
        for (const Contract& contract : index.mod(mod).contracts) {
            if (kind == RenameRequest::Kind::Service)
                names += contract.id;
            for (const ContractFunction& function : contract.functions) {
                if (kind == RenameRequest::Kind::Function)
                    names += contract.id + u'.' + function.name;
            }
            for (const ContractEvent& event : contract.events) {
                if (kind == RenameRequest::Kind::Topic)
                    names += contract.id + u'.' + event.name;
            }
        }
        const auto offer =
            kind == RenameRequest::Kind::Topic ? semantics::BusUse::Kind::Publish : semantics::BusUse::Kind::Provide;
        for (const auto& use : index.facts(mod).bus()) {
            if (kind != RenameRequest::Kind::Service && use->kind == offer && !use->isComputed)
                names += use->name;
        }
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

Result<Refactoring> renameOnBus(const semantics::Index& index, RenameRequest request)
{
    if (request.kind != RenameRequest::Kind::Service && !request.to.contains(u'.'))
        request.to.prepend(serviceOf(request.from) + u'.');
    const std::vector<RenameRequest> requests = withSharers(index, request);
    WorkspaceEdits edits(index.workspace());
    CodeRenaming code{.concerns = [&requests](const semantics::ModFacts& mod) {
        return std::ranges::any_of(requests, [&](const RenameRequest& one) { return mayConcern(mod, one); });
    }};
    for (const RenameRequest& one : requests) {
        Result<> done = checkNames(index, one);
        for (ModIndex mod = 0; done && mod < index.modCount(); ++mod)
            done = checkOwner(index, mod, one);
        for (ModIndex mod = 0; done && mod < index.modCount(); ++mod)
            done = renameInDeclarations(index, mod, one, edits);
        if (!done)
            return done.failure();
        describe(index, one, code);
    }
    renameInCode(index, code, edits);

    Result<Refactoring> result = edits.renaming(request.from, request.to);
    if (!result)
        return result;
    for (const RenameRequest& other : std::span(requests).subspan(1))
        result->summary += Tr::tr("'%1' becomes '%2' too, as one function implements both.").arg(other.from, other.to);
    const Result<> followed =
        request.kind == RenameRequest::Kind::Service ? followService(index.workspace(), request, *result) : Result<>();
    return followed ? result : followed.failure();
}

} // namespace mortise::refactor
