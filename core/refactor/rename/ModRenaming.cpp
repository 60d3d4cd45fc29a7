#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Installed.h"
#include "platform/Disk.h"
#include "refactor/rename/CodeRenaming.h"
#include "refactor/rename/ModNaming.h"
#include "refactor/rename/ProfileRenaming.h"
#include "refactor/rename/Renamings.h"
#include "ulmod/ManifestText.h"

namespace mortise::refactor {
namespace {

/// Shows one folder under another path.
class MovedFiles final : public Files {
public:
    MovedFiles(FilesPtr files, QString from, QString to)
        : m_files(std::move(files)), m_from(std::move(from)), m_to(std::move(to))
    {
    }

    Result<QByteArray> read(const QString& path) const override { return m_files->read(oldPath(path)); }
    Result<std::vector<FolderEntry>> list(const QString& path) const override { return m_files->list(oldPath(path)); }

private:
    QString oldPath(const QString& path) const
    {
        return isWithin(path, m_to) ? QString(m_from + path.sliced(m_to.size())) : path;
    }

    FilesPtr m_files;
    QString m_from;
    QString m_to;
};

std::vector<Span> spansOf(const QString& word, const SourceText& source, Span within)
{
    const QByteArray bytes = word.toUtf8();
    const std::string_view text = source.text(within);
    std::vector<Span> spans;
    for (size_t at = text.find(toView(bytes)); at != std::string_view::npos; at = text.find(toView(bytes), at + 1))
        spans.push_back(source.spanOf(text.substr(at, size_t(bytes.size()))));
    return spans;
}

class ModRenamer {
public:
    ModRenamer(const semantics::Index& index, const RenameRequest& request)
        : m_index(index), m_workspace(index.workspace()), m_request(request), m_edits(m_workspace)
    {
    }

    Result<Refactoring> run(const Mod& mod)
    {
        for (const ModPtr& copy : m_workspace.mods) {
            const Result<> renamed = copy->id == m_request.from ? renameCopy(*copy) : Result<>();
            if (!renamed)
                return renamed.failure();
            renameInDependencies(*copy);
        }
        const auto* naming = dynamic_cast<const ModNaming*>(mod.format);
        const ModNaming::Rules rules = naming ? naming->modNaming() : ModNaming::Rules();
        if (!rules.storedData.isEmpty())
            m_result.left.push_back(leftAlone(mod.id, mod.location(), rules.storedData.arg(mod.id, m_request.to)));
        renameInCode(m_index, codeRenaming(mod, rules), m_edits);
        if (const QStringList named = filesNamedAfter(mod, mod.folder); !named.isEmpty())
            m_result.left.push_back(
                leftAlone(mod.id, {named.front()},
                          Tr::tr("%n file(s) such as this keep the old id in their name, and may hold it too.", nullptr,
                                 int(named.size()))));

        Result<Refactoring> edited = m_edits.renaming(mod.id, m_request.to);
        if (!edited)
            return edited;
        edited->left.insert(edited->left.begin(), m_result.left.begin(), m_result.left.end());
        m_result = std::move(*edited);
        Result<> done = renameInGameList(mod);
        done = done ? renameModInProfiles(m_workspace, mod.id, m_request.to, m_newFolders, m_result) : done;
        if (const QString receipt = receiptPath(m_workspace, mod); disk::exists(receipt))
            m_moves.emplace_back(receipt, receiptPath(m_workspace, {.id = m_request.to, .folder = mod.folder}));
        for (const auto& [from, to] : m_moves)
            done = done ? m_result.change.move(from, to) : done;
        if (!done)
            return done.failure();
        return std::move(m_result);
    }

private:
    CodeRenaming codeRenaming(const Mod& mod, const ModNaming::Rules& rules) const
    {
        CodeRenaming code{.symbols = {{.kind = semantics::Symbol::Kind::Mod, .name = mod.id}},
                          .from = mod.id,
                          .to = m_request.to,
                          // The names below a service's id stay with the service.
                          .ownsBusNames = !mod.providesService(mod.id),
                          .nameGiver = rules.ownIdFunction,
                          .owner = mod.id};
        for (const QString& table : rules.tablesOfMods)
            code.symbols.push_back({.kind = semantics::Symbol::Kind::Global, .name = table + u'.' + mod.id});
        if (!rules.idInStrings.isEmpty())
            code.inStrings.emplace(rules.idInStrings.arg(QRegularExpression::escape(mod.id)));
        return code;
    }

    Result<> checkCanMove(const Mod& mod) const
    {
        if (mod.origin != Mod::Origin::Workspace || storedPath(mod) != mod.folder)
            return Failure{Tr::tr("%1 is read-only or in an archive.").arg(m_workspace.relativePath(mod.folder))};
        if (const Diagnostic* fault = mod.manifestFault())
            return Failure{Tr::tr("'%1' has an error. Mend that first. %2").arg(mod.id, fault->message)};
        for (const QString& path : mod.sources + QStringList{mod.manifest}) {
            const Result<QByteArray> seen = m_workspace.files->read(path), saved = diskFiles()->read(path);
            if (seen && saved && *seen != *saved)
                return Failure{Tr::tr("Save %1 first, as it will move.").arg(m_workspace.relativePath(path))};
        }
        return {};
    }

    /// What the format reads from the mod once it lies in `folder` and its manifest has the new id at `id`.
    Mod readRenamed(const Mod& mod, const QString& folder, const SourceText& manifest, std::optional<Span> id) const
    {
        QHash<QString, QByteArray> buffers;
        if (id) {
            const TextEdit edit{mod.manifest, *id, m_request.to.toUtf8()};
            buffers.insert(mod.manifest, manifest.encode(toView(*applyEdits(manifest, {&edit, 1}))));
        }
        const MovedFiles files(withBuffers(m_workspace.files, buffers), mod.folder, folder);
        Mod renamed{.format = mod.format, .folder = folder, .pack = mod.pack};
        if (const Result<std::vector<FolderEntry>> entries = files.list(folder))
            mod.format->read({files, folder, *entries, m_workspace.root}, renamed);
        return renamed;
    }

    // The format's own reader tells whether the id comes from the folder or the manifest, and whether it is valid.
    Result<> renameCopy(const Mod& mod)
    {
        if (Result<> movable = checkCanMove(mod); !movable)
            return movable;
        const Result<SourceText> read = m_workspace.files->readText(mod.manifest);
        const SourceText manifest = read ? *read : SourceText();
        std::vector<std::optional<Span>> places{std::nullopt};
        std::ranges::copy(spansOf(mod.id, manifest, manifest.spanOf(manifest.text())), std::back_inserter(places));

        const QString name = fileName(mod.folder), beside = parentFolder(mod.folder) + u'/' + m_request.to;
        const bool isNamedAfterId = name == mod.id || name == mod.id + u'_' + mod.version.text();
        QStringList folders{mod.folder};
        if (mod.folder != m_workspace.root)
            folders = {isNamedAfterId ? QString(beside + name.sliced(mod.id.size())) : mod.folder, beside};
        for (const QString& folder : std::as_const(folders)) {
            for (const std::optional<Span>& place : places) {
                const Mod renamed = readRenamed(mod, folder, manifest, place);
                if (renamed.id != m_request.to)
                    continue;
                if (const Diagnostic* fault = renamed.manifestFault())
                    return Failure{fault->message};
                if (place)
                    m_edits.of(mod.manifest).edits.push_back({mod.manifest, *place, m_request.to.toUtf8()});
                noteMoves(mod, folder);
                return {};
            }
        }
        return Failure{Tr::tr("'%1' has its id from the folder that is open. Open the folder above it.").arg(mod.id)};
    }

    void noteMoves(const Mod& mod, const QString& folder)
    {
        if (fileName(mod.manifest) == mod.id + u".ulmod"_s)
            m_moves.emplace_back(mod.manifest, u"%1/%2.ulmod"_s.arg(mod.folder, m_request.to));
        if (folder == mod.folder)
            return;
        m_moves.emplace_back(mod.folder, folder);
        m_newFolders.insert(m_workspace.relativePath(mod.folder), m_workspace.relativePath(folder));
    }

    void renameInDependencies(const Mod& mod)
    {
        for (const Dependency& dependency : mod.dependencies) {
            if (dependency.target != Dependency::Target::Mod || dependency.name != m_request.from)
                continue;
            FileEdits& file = m_edits.of(dependency.location.file);
            const std::vector<Span> spans = spansOf(dependency.name, file.source, dependency.location.range.span);
            if (spans.empty())
                file.leave(dependency.location.range.span, Tr::tr("This depends on the mod without spelling its id."));
            else
                file.edits.push_back({file.source.path(), spans.front(), m_request.to.toUtf8()});
        }
        if (mod.id == m_request.from && mod.placement != Mod::Placement::Normal)
            m_result.left.push_back(leftAlone(
                mod.id, mod.location(), Tr::tr("The game's own settings load this mod first or last, by its old id.")));
    }

    /// Such as translations, which a game finds by the mod's id.
    QStringList filesNamedAfter(const Mod& mod, const QString& folder) const
    {
        QStringList paths;
        const Result<std::vector<FolderEntry>> entries = m_workspace.files->list(folder);
        for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
            const QString path = folder + u'/' + entry.name;
            if (entry.isFolder && !entry.isLink && isPlainName(entry.name))
                paths += filesNamedAfter(mod, path);
            else if (entry.name.startsWith(mod.id + u'.') && path != mod.manifest && !mod.sources.contains(path) &&
                     !mod.contract(mod.id))
                paths += path;
        }
        return paths;
    }

    /// The list lies in the workspace, or beside the folder that holds the mod. The old id stays in it, turned off.
    Result<> renameInGameList(const Mod& mod)
    {
        const QString& name = mod.format->traits().gameListName;
        for (const QString& folder : {m_workspace.root, parentFolder(parentFolder(mod.folder))}) {
            const Result<SourceText> list = m_workspace.files->readText(folder + u'/' + name);
            if (name.isEmpty() || !list || spansOf(mod.id, *list, list->spanOf(list->text())).empty())
                continue;
            const Profile& listed = m_workspace.gameList;
            const auto isListedCopy = [&](const ModPtr& copy) {
                return m_workspace.relativePath(copy->folder) == listed.copies.value(mod.id);
            };
            const auto copy = std::ranges::find_if(m_workspace.mods, isListedCopy);
            Mod renamed = copy == m_workspace.mods.end() ? mod : **copy;
            renamed.id = m_request.to;
            if (const auto move = std::ranges::find(m_moves, renamed.folder, &Move::first); move != m_moves.end())
                renamed.folder = move->second;
            const Result<QByteArray> text = mod.format->writeGameList(
                *list, {{&mod, false}, {&renamed, !listed.disabled.contains(mod.id), listed.copies.contains(mod.id)}});
            if (!text)
                return text.failure();
            return m_result.change.write(list->path(), list->encode(list->text()), list->encode(toView(*text)));
        }
        return {};
    }

    using Move = std::pair<QString, QString>;

    const semantics::Index& m_index;
    const Workspace& m_workspace;
    const RenameRequest& m_request;
    WorkspaceEdits m_edits;
    /// What lies in a folder moves before the folder does.
    std::vector<Move> m_moves;
    QMap<QString, QString> m_newFolders;
    Refactoring m_result;
};

} // namespace

Result<Refactoring> renameMod(const semantics::Index& index, const RenameRequest& request)
{
    const Resolution& resolution = index.resolution();
    const ModIndex found = resolution.find(request.from);
    if (found < 0)
        return noSuchName(request.from, resolution.copyInUse.keys());
    const Mod& mod = index.mod(found);
    if (!ulmod::isId(request.to))
        return Failure{Tr::tr("'%1' is not an id. Use only letters, digits, '_' and '-'.").arg(request.to)};
    if (resolution.find(request.to) >= 0 || mod.format->traits().load.builtInMods.contains(request.to))
        return nameInUse(request.to);
    for (const QString& id : {request.from, request.to}) {
        if (index.contract(id).contract && !mod.providesService(id))
            return Failure{Tr::tr("Another mod's service '%1' has the topics that start with that id.").arg(id)};
    }
    for (const ModPtr& other : index.workspace().mods) {
        if (std::ranges::any_of(other->dependencies, [&](const Dependency& one) {
                return one.target == Dependency::Target::Mod && one.name == request.to;
            }))
            return Failure{
                Tr::tr("'%1' already names a mod '%2', and would take this one for it.").arg(other->id, request.to)};
    }
    return ModRenamer(index, request).run(mod);
}

} // namespace mortise::refactor
