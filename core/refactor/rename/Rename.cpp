#include "refactor/rename/Rename.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractEdit.h"
#include "refactor/rename/CodeRenaming.h"
#include "refactor/rename/ProfileRenaming.h"
#include "semantics/CodeHost.h"
#include "semantics/FactReader.h"
#include "semantics/ModFacts.h"
#include "syntax/Literals.h"
#include "testing/Suites.h"
#include "ulmod/ManifestText.h"

namespace mortise::refactor {
namespace {

using Kind = RenameRequest::Kind;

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
    if (!contract || request.kind == Kind::Service || !contract->usable)
        return contract;
    const QString member = memberOf(request.from);
    const bool hasIt = request.kind == Kind::Function ? !!contract->function(member) : !!contract->event(member);
    return hasIt ? contract : nullptr;
}

QStringList knownNames(const semantics::Index& index, Kind kind, bool withReadOnly)
{
    QStringList names;
    for (ModIndex mod = 0; mod < index.modCount(); ++mod) {
        if (!withReadOnly && index.mod(mod).origin != Mod::Origin::Workspace)
            continue;
        for (const Contract& contract : index.mod(mod).contracts) {
            if (kind == Kind::Service)
                names += contract.id;
            for (const ContractFunction& function : contract.functions) {
                if (kind == Kind::Function)
                    names += contract.id + u'.' + function.name;
            }
            for (const ContractEvent& event : contract.events) {
                if (kind == Kind::Topic)
                    names += contract.id + u'.' + event.name;
            }
        }
        const auto offer = kind == Kind::Topic ? semantics::BusUse::Kind::Publish : semantics::BusUse::Kind::Provide;
        for (const auto& use : index.facts(mod).bus()) {
            if (kind != Kind::Service && use->kind == offer && !use->isComputed)
                names += use->name;
        }
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

Result<> checkNames(const semantics::Index& index, const RenameRequest& request)
{
    const QStringList names = knownNames(index, request.kind, true);
    if (!names.contains(request.from))
        return Failure{Tr::tr("There is no '%1' to rename.").arg(request.from) +
                       didYouMean(nearMatch(request.from, names))};
    if (names.contains(request.to))
        return Failure{Tr::tr("The name '%1' is already in use.").arg(request.to)};
    if (request.kind == Kind::Service) {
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
    const auto offer =
        request.kind == Kind::Topic ? semantics::BusUse::Kind::Publish : semantics::BusUse::Kind::Provide;
    const bool offersIt = request.kind != Kind::Service && std::ranges::any_of(index.facts(owner).bus(), [&](auto use) {
                              return use->kind == offer && !use->isComputed && use->name == request.from;
                          });
    if (!contract && !offersIt)
        return {};
    if (mod.origin != Mod::Origin::Workspace)
        return Failure{Tr::tr("'%1' belongs to '%2', which is read-only.").arg(request.from, mod.id)};
    if (contract && !contract->usable)
        return Failure{Tr::tr("%1 has an error. Mend that first.").arg(index.workspace().relativePath(contract->file))};
    if (request.kind == Kind::Service)
        return {};
    if (!contract && index.mayOffer(owner, request.from) && !index.mayOffer(owner, request.to))
        return Failure{Tr::tr("'%1' would not own the name '%2'.").arg(mod.id, request.to)};
    if (contract && serviceOf(request.to) != contract->id)
        return Failure{
            Tr::tr("'%1' is in a contract, so its new name must start with '%2.'.").arg(request.from, contract->id)};
    if (!contract || request.kind != Kind::Function)
        return {};
    const QString name = memberOf(request.to);
    if (!syntax::isName(toView(name.toUtf8())))
        return Failure{Tr::tr("'%1' cannot name a Lua function.").arg(name)};
    if (const QString path = contract->impl + u'.' + name; !index.facts(owner).definitionsOf(path).empty())
        return Failure{Tr::tr("'%1' already defines '%2'.").arg(mod.id, path)};
    return {};
}

bool mayConcern(const semantics::ModFacts& facts, const RenameRequest& request)
{
    const QString service = serviceOf(request.from);
    const Mod& mod = *facts.mod();
    return facts.host().hostTraits().hasContracts &&
           (mod.contract(service) || mod.providesService(service) ||
            mod.dependency(Dependency::Target::Service, service) || facts.mayMention(service));
}

bool isNamedAfterService(const QString& path, const RenameRequest& request)
{
    return request.kind == Kind::Service && fileName(path).section(u'.', 0, -2) == request.from;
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

Result<std::vector<FileEdits>> editsToFiles(const semantics::ModFacts& facts, const RenameRequest& request,
                                            const Workspace& workspace)
{
    const Mod& mod = *facts.mod();
    const Files& files = *workspace.files;
    const Contract* contract = request.kind == Kind::Function ? contractWith(mod, request) : nullptr;
    const QByteArray service = serviceOf(request.from).toUtf8(), member = memberOf(request.from).toUtf8();
    const bool isConcerned = mayConcern(facts, request);
    std::vector<FileEdits> edited;
    for (const semantics::FileFactsPtr& file : facts.files()) {
        // A test may fake or watch what its mod never names.
        const bool isTest = mod.tests.contains(file->path);
        if (!isConcerned && !(isTest && mod.origin == Mod::Origin::Workspace))
            continue;
        const Result<SourceText> source = files.readText(file->path);
        if (!source)
            return Failure{workspace.relativePath(file->path) + u": "_s + source.error()};
        const auto has = [&](const QByteArray& word) { return source->text().find(toView(word)) != std::string::npos; };
        const bool mayComputeIt = isConcerned && (!file->bus.empty() || !file->services.empty());
        if (!has(service) && !(contract && has(member)) && !mayComputeIt && !isContractTest(mod, file->path, request))
            continue;
        FileEdits& edits = edited.emplace_back(FileEdits{*source});
        if (semantics::isLuaFile(file->path))
            renameInLua(request, contract ? contract->impl : QString(), isTest, edits);
        else
            renameBusNames(request, *file, edits);
    }
    if (isConcerned && request.kind == Kind::Service && mod.manifest.endsWith(u".ulmod", Qt::CaseInsensitive)) {
        const Result<SourceText> manifest = files.readText(mod.manifest);
        if (!manifest)
            return manifest.failure();
        renameInManifest(request, edited.emplace_back(FileEdits{*manifest}));
    }
    for (FileEdits& file : edited) {
        for (const TextEdit& edit :
             mod.origin == Mod::Origin::Workspace ? std::vector<TextEdit>() : std::exchange(file.edits, {}))
            file.leave(edit.span, Tr::tr("This mod is read-only."));
    }
    return edited;
}

Result<> renameInContract(const Contract& contract, const RenameRequest& request, const Files& files, Change& change)
{
    const Result<QByteArray> bytes = files.read(contract.file);
    if (!bytes)
        return bytes.failure();
    const SourceText source(contract.file, *bytes);
    const bool isService = request.kind == Kind::Service;
    const ContractPart part{isService                        ? ContractPart::Kind::Service
                            : request.kind == Kind::Function ? ContractPart::Kind::Function
                                                             : ContractPart::Kind::Event,
                            memberOf(request.from)};
    const Result<QByteArray> text =
        editContract(source, {ContractEdit::Action::Rename, part, isService ? request.to : memberOf(request.to)});
    if (!text)
        return text.failure();
    const QString moved = renamedPath(contract.file, request);
    const Result<> written = change.write(contract.file, *bytes, source.encode(toView(*text)));
    const bool moves = written && isNamedAfterService(contract.file, request) && !files.read(moved);
    return moves ? change.move(contract.file, moved) : written;
}

/// Lists the code of a mod that renaming cannot see.
void listHiddenCode(const semantics::Index& index, ModIndex at, const RenameRequest& request, Refactoring& result)
{
    const Mod& mod = index.mod(at);
    const Contract* contract = request.kind == Kind::Function ? contractWith(mod, request) : nullptr;
    const QString function = memberOf(request.from);
    if (!mod.nativeLibrary.isEmpty() && mayConcern(index.facts(at), request)) {
        result.left.push_back(
            leftAlone(mod.id, mod.location(), Tr::tr("This mod's native library may use the old name.")));
    } else if (contract && !index.implementation(at, *contract, function)) {
        result.left.push_back(leftAlone(
            mod.id, {contract->file, contract->function(function)->range},
            Tr::tr("The code does not plainly show where '%1' is defined. Rename it there too.").arg(function)));
    }
}

Result<Refactoring> renameInMod(const semantics::Index& index, ModIndex at, const RenameRequest& request)
{
    const Mod& mod = index.mod(at);
    const Files& files = *index.workspace().files;
    Result<std::vector<FileEdits>> edited = editsToFiles(index.facts(at), request, index.workspace());
    if (!edited)
        return edited.failure();
    Refactoring part;
    Result<> done;
    if (const Contract* contract = contractWith(mod, request))
        done = renameInContract(*contract, request, files, part.change);
    for (FileEdits& file : *edited) {
        const QString& path = file.source.path();
        done = done ? file.addTo(part, mod.id) : done;
        if (done && isContractTest(mod, path, request))
            done = part.change.move(path, renamedPath(path, request));
    }
    if (!done)
        return done.failure();
    listHiddenCode(index, at, request, part);
    return part;
}

} // namespace

Result<Refactoring> rename(const semantics::Index& index, RenameRequest request)
{
    if (request.kind != Kind::Service && !request.to.contains(u'.'))
        request.to.prepend(serviceOf(request.from) + u'.');
    Result<> done = checkNames(index, request);
    for (ModIndex mod = 0; done && mod < index.modCount(); ++mod)
        done = checkOwner(index, mod, request);
    if (!done)
        return done.failure();

    std::vector<Result<Refactoring>> parts(size_t(index.modCount()));
    parallelFor(parts.size(), [&](size_t at) { parts[at] = renameInMod(index, ModIndex(at), request); });

    Refactoring result{Change(Tr::tr("Rename %1 to %2").arg(request.from, request.to))};
    int modCount = 0;
    for (Result<Refactoring>& part : parts) {
        if (!part)
            return part.failure();
        modCount += !part->change.isEmpty();
        result.append(std::move(*part));
    }
    result.summary += Tr::tr("'%1' becomes '%2' in %n mod(s).", nullptr, modCount).arg(request.from, request.to);
    if (request.kind == Kind::Service)
        done = renameServiceInProfiles(index.workspace(), request.from, request.to, result);
    if (!done)
        return done.failure();
    return result;
}

QStringList renameableNames(const semantics::Index& index, Kind kind)
{
    return knownNames(index, kind, false);
}

} // namespace mortise::refactor
