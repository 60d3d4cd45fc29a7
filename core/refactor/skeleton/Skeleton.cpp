#include "refactor/skeleton/Skeleton.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractEdit.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"
#include "edit/ManifestEdit.h"
#include "edit/TableLayout.h"
#include "ide/Symbol.h"
#include "model/ModTemplate.h"
#include "semantics/ArgumentType.h"
#include "syntax/Parser.h"
#include "ulmod/ContractReader.h"
#include "ulmod/UlmodFormat.h"

namespace mortise::refactor {
namespace {

using semantics::Index;
using ulmod::Key;

constexpr qsizetype longestId = 100;

Result<> checkId(const QString& id)
{
    if (!ulmod::isId(id))
        return Failure{Tr::tr("'%1' is not an id. Use only letters, digits, '_' and '-'.").arg(id)};
    if (id.toUtf8().size() > longestId || id == u"__MACOSX")
        return Failure{Tr::tr("'%1' cannot name a file here. Choose a shorter or plainer id.").arg(id)};
    return {};
}

/// The entry of a folder with this name in any letter case, as it is spelt; empty when there is none.
QString entryLike(const Files& files, const QString& folder, const QString& name)
{
    const auto entries = files.list(folder);
    for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
        if (entry.name.compare(name, Qt::CaseInsensitive) == 0)
            return entry.name;
    }
    return {};
}

Contract firstContract(const QString& id, const QString& impl)
{
    const Type text = Type::parse(u"string");
    return {.id = id,
            .doc = Tr::tr("What this service is for. This text is **Markdown**."),
            .impl = impl,
            .functions = {{.name = u"greet"_s,
                           .args = {{u"name"_s, text, Tr::tr("Whom to greet.")}},
                           .returns = text,
                           .doc = Tr::tr("An example, to replace with your own functions.")}}};
}

/// The text of the contract in force with another `impl`, or else of a first contract.
Result<QByteArray> contractFor(const Index& index, const QString& id, const QString& impl)
{
    const Contract* known = index.contract(id).contract;
    if (!known || !known->usable)
        return contractText(firstContract(id, impl)).toUtf8();
    const Result<SourceText> source = index.workspace().files->readText(known->file);
    return source ? editContract(*source, {ContractEdit::Action::SetImpl, {}, impl}) : source.failure();
}

QString implementationText(const Contract& contract, const TypeScope& scope)
{
    QString text = u"-- %1\n\n%2 = {}\n"_s.arg(
        Tr::tr("Provides the service '%1'. The runtime checks each call against the contract.").arg(contract.id),
        contract.impl);
    for (const ContractFunction& function : contract.functions)
        text += u'\n' + implementationStub(contract, function, scope);
    if (!contract.events.empty())
        text += u"\n-- %1\n"_s.arg(Tr::tr("The contract promises these events:"));
    for (const ContractEvent& event : contract.events)
        text += u"-- publish(%1, %2)\n"_s.arg(quotedString(contract.id + u'.' + event.name),
                                              event.payload ? sampleValue(scope, *event.payload) : u"nil"_s);
    return text;
}

/// Adds the contract and its code, and returns the name of the code's file.
Result<QString> addServiceFiles(const Index& index, const QString& folder, const QString& id, Skeleton& skeleton)
{
    const Files& files = *index.workspace().files;
    QString impl = globalName(id) + u"Service"_s;
    const auto definitions = ide::definitionsIn(index, ide::modOf(index, folder));
    // LuaLS sees one set of globals, so a rival's table of the same name would get warnings there.
    while (std::ranges::any_of(definitions, [&](const auto& found) { return found.second->path == impl; }) ||
           std::ranges::any_of(index.contracts(id), [&](const auto& rival) { return rival.contract->impl == impl; }))
        impl += u'_';
    QString script = id + u".lua"_s;
    while (script == u"main.lua" || !entryLike(files, folder, script).isEmpty())
        script.insert(script.size() - 4, u"_service");

    const QString existing = entryLike(files, folder, u"Services"_s);
    const QString services = folder + u'/' + (existing.isEmpty() ? u"Services"_s : existing);
    const QString path = services + u'/' + id + u".ulservice"_s;
    if (!entryLike(files, services, fileName(path)).isEmpty())
        return Failure{Tr::tr("%1 exists already.").arg(index.workspace().relativePath(path))};
    const Result<QByteArray> text = contractFor(index, id, impl);
    if (!text)
        return text.failure();
    std::vector<Diagnostic> faults;
    const Contract contract = ulmod::readContract(SourceText(path, *text), faults);
    if (!contract.usable)
        return Failure{faults.back().message};

    const QString code = folder + u'/' + script;
    skeleton.contested = index.contract(id).contract ? id : QString();
    // A rival starts from its code, and a new service from its contract.
    skeleton.files = skeleton.contested.isEmpty() ? QStringList{path, code} : QStringList{code, path};
    Result<> added = skeleton.change.write(path, std::nullopt, *text);
    if (added)
        added =
            skeleton.change.write(code, std::nullopt, implementationText(contract, scopeOf(contract, index)).toUtf8());
    return added ? Result<QString>(script) : added.failure();
}

ModTemplate::Contents newUlmod(const QString& id, const QString& name, const QString& service)
{
    const QString script = u"-- %1\n\nfunction init()\n  print(%2)\nend\n\nfunction reload()\n  print(%3)\nend\n"_s.arg(
        Tr::tr("The runtime calls init, loaded, frame(t, dt), reload and unload, where a mod defines them."),
        quotedString(Tr::tr("%1 has started.").arg(name)), quotedString(Tr::tr("%1 was reloaded.").arg(name)));
    const QString provides = service.isEmpty() ? QString() : u"MODULE_PROVIDES: %1\n"_s.arg(service);
    return {
        {u"main.lua"_s, script},
        {id + u".ulmod"_s, u"MODULE_UNIQUEID: %1\nMODULE_NAME: %2\nMODULE_VERSION: 0.1\n"_s.arg(id, name) + provides}};
}

/// Empty unless the root's own files show that it is the game's.
QString gamesOwnFolder(const Workspace& workspace, const ModFormat& format)
{
    const auto* game = dynamic_cast<const ModTemplate*>(&format);
    const auto entries = workspace.files->list(workspace.root);
    return game && entries ? game->newModsFolder({*workspace.files, workspace.root, *entries, workspace.root})
                           : QString();
}

/// The folder that gets the new mod's folder.
QString homeFor(const Workspace& workspace, const ModFormat& format)
{
    if (QString own = gamesOwnFolder(workspace, format); !own.isEmpty())
        return own;
    const QString mods = workspace.root + u'/' + entryLike(*workspace.files, workspace.root, u"mods"_s);
    const bool holdsModsItself = std::ranges::any_of(
        workspace.mods, [&](const ModPtr& mod) { return parentFolder(mod->folder) == workspace.root; });
    return takesServices(format) || holdsModsItself || mods.endsWith(u'/') || !workspace.files->list(mods)
               ? workspace.root
               : mods;
}

qsizetype countMods(const Workspace& workspace, const ModFormat& format, Mod::Origin origin)
{
    return std::ranges::count_if(workspace.mods,
                                 [&](const ModPtr& mod) { return mod->format == &format && mod->origin == origin; });
}

/// Only a `.ulmod` mod can provide a service, and a game of another format would not load one.
Result<const ModFormat*> formatOf(const Workspace& workspace, const NewMod& mod)
{
    const std::vector<const ModFormat*> formats = newModFormats(workspace);
    const ModFormat* format = mod.format ? mod.format : formats.front();
    if (mod.service.isEmpty() || takesServices(*format))
        return format;
    for (const ModFormat* other : formats) {
        if (!mod.format && takesServices(*other) && countMods(workspace, *other, Mod::Origin::Workspace) > 0)
            return other;
    }
    return Failure{
        Tr::tr("Only a .ulmod mod can be given a service, and this one is for %1.").arg(format->traits().name)};
}

} // namespace

bool takesServices(const ModFormat& format)
{
    return dynamic_cast<const UlmodFormat*>(&format) != nullptr;
}

bool takesServices(const Mod& mod)
{
    return mod.origin == Mod::Origin::Workspace && ide::fileKind(mod.manifest) == ide::FileKind::Manifest;
}

std::vector<const ModFormat*> newModFormats(const Workspace& workspace)
{
    std::vector<const ModFormat*> formats = workspace.formats;
    std::erase_if(formats,
                  [](const ModFormat* one) { return !takesServices(*one) && !dynamic_cast<const ModTemplate*>(one); });
    std::ranges::stable_sort(formats, std::greater(), [&](const ModFormat* format) {
        const bool isTheGame =
            (workspace.target && workspace.target->format == format) || !gamesOwnFolder(workspace, *format).isEmpty();
        return std::tuple(isTheGame, countMods(workspace, *format, Mod::Origin::Workspace),
                          countMods(workspace, *format, Mod::Origin::Library), takesServices(*format));
    });
    return formats;
}

Result<Skeleton> newMod(const Index& index, const NewMod& mod)
{
    const Workspace& workspace = index.workspace();
    if (const Result<> valid = checkId(mod.id); !valid)
        return valid.failure();
    if (const Result<> valid = mod.service.isEmpty() ? Result<>() : checkId(mod.service); !valid)
        return valid.failure();
    if (workspace.modAt(workspace.root) >= 0)
        return Failure{Tr::tr("This folder is a mod, and a mod cannot hold another. Use the folder above it.")};
    const Result<const ModFormat*> format = formatOf(workspace, mod);
    if (!format)
        return format.failure();
    if (const ModIndex taken = index.resolution().find(mod.id);
        (taken >= 0 && index.mod(taken).origin != Mod::Origin::Bundled) ||
        (*format)->traits().load.builtInMods.contains(mod.id))
        return Failure{Tr::tr("There is a mod '%1' already.").arg(mod.id)};
    const QString home = homeFor(workspace, **format);
    if (const QString taken = entryLike(*workspace.files, home, mod.id); !taken.isEmpty())
        return Failure{Tr::tr("%1 exists already.").arg(workspace.relativePath(home + u'/' + taken))};

    const QString folder = home + u'/' + mod.id;
    const QString name = mod.name.simplified().isEmpty() ? mod.id : mod.name.simplified();
    const auto* game = dynamic_cast<const ModTemplate*>(*format);
    const Result<ModTemplate::Contents> files =
        game ? game->newMod(workspace, mod.id, name) : newUlmod(mod.id, name, mod.service);
    if (!files)
        return files.failure();
    Skeleton skeleton{Change(Tr::tr("New mod %1").arg(mod.id))};
    if (!mod.service.isEmpty()) {
        if (const Result<QString> script = addServiceFiles(index, folder, mod.service, skeleton); !script)
            return script.failure();
    }
    skeleton.files += folder + u'/' + files->front().first;
    for (const auto& [file, text] : *files) {
        if (const Result<> added = skeleton.change.write(folder + u'/' + file, std::nullopt, text.toUtf8()); !added)
            return added.failure();
    }
    return skeleton;
}

Result<Skeleton> newService(const Index& index, ModIndex provider, const QString& id)
{
    const Mod& mod = index.mod(provider);
    if (const Result<> valid = checkId(id); !valid)
        return valid.failure();
    if (!takesServices(mod))
        return Failure{
            Tr::tr("Only a .ulmod mod of this workspace can be given a service, and '%1' is none.").arg(mod.id)};
    if (mod.contract(id))
        return Failure{Tr::tr("'%1' has a contract for '%2' already.").arg(mod.id, id)};
    const Result<SourceText> manifest = index.workspace().files->readText(mod.manifest);
    if (!manifest)
        return manifest.failure();

    Skeleton skeleton{Change(Tr::tr("New service %1").arg(id))};
    const Result<QString> script = addServiceFiles(index, mod.folder, id, skeleton);
    if (!script)
        return script.failure();
    std::vector<TextEdit> edits;
    if (!manifestList(*manifest, Key::Scripts).empty())
        edits.push_back(ulmod::addToList(*manifest, Key::Scripts, *script));
    if (!mod.providesService(id))
        edits.push_back(ulmod::addToList(*manifest, Key::Provides, id));
    const Result<> added = skeleton.change.edit(*manifest, edits);
    return added ? Result<Skeleton>(skeleton) : added.failure();
}

Result<TextEdit> newImplementation(const Index& index, const Contract& contract, const ContractFunction& function)
{
    QString path;
    for (const auto& [file, definition] : ide::definitionsIn(index, ide::modOf(index, contract.file))) {
        if (definition->path == contract.impl && ide::fileKind(file->path) == ide::FileKind::Lua)
            path = file->path;
    }
    if (path.isEmpty())
        return Failure{
            Tr::tr("No Lua file of this mod makes the table '%1' that the contract's impl names.").arg(contract.impl)};
    const Result<SourceText> source = index.workspace().files->readText(path);
    if (!source)
        return source.failure();
    const syntax::Tree tree = syntax::parse(*source);
    QByteArray stub = implementationStub(contract, function, scopeOf(contract, index)).toUtf8();
    stub.replace("\n  return ", QByteArray('\n' + TableLayout(*source, tree).indentUnit() + "return "));
    if (const syntax::Node* last = tree.root->lastChild(); last && last->kind == syntax::Kind::Return)
        return TextEdit{path, {last->span.begin, last->span.begin}, stub + '\n'};
    return source->appendLine('\n' + stub.chopped(1));
}

} // namespace mortise::refactor
