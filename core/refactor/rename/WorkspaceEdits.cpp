#include "refactor/rename/WorkspaceEdits.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Installed.h"

namespace mortise::refactor {
namespace {

bool isWritable(const Mod* mod)
{
    return !mod || (mod->origin == Mod::Origin::Workspace &&
                    (!mod->format->traits().readsArchives || storedPath(*mod) == mod->folder));
}

const Mod* modAt(const Workspace& workspace, const QString& path)
{
    const int at = workspace.modAt(path);
    return at < 0 ? nullptr : workspace.mods[size_t(at)].get();
}

} // namespace

bool isWritable(const Workspace& workspace, const QString& path)
{
    return isWritable(modAt(workspace, path));
}

FileEdits& WorkspaceEdits::of(const QString& path)
{
    if (const auto known = m_files.find(path); known != m_files.end())
        return known->second;
    const Result<SourceText> source = m_workspace.files->readText(path);
    if (!source)
        m_read = Failure{m_workspace.relativePath(path) + u": "_s + source.error()};
    return m_files.emplace(path, FileEdits{source ? *source : SourceText(path, {})}).first->second;
}

void WorkspaceEdits::add(FileEdits file)
{
    FileEdits& known = m_files.try_emplace(file.source.path(), FileEdits{file.source}).first->second;
    std::ranges::move(file.edits, std::back_inserter(known.edits));
    std::ranges::move(file.left, std::back_inserter(known.left));
}

Result<Refactoring> WorkspaceEdits::renaming(const QString& from, const QString& to)
{
    if (!m_read)
        return m_read.failure();
    std::vector<FileEdits*> files;
    for (auto& [path, file] : m_files)
        files.push_back(&file);
    std::vector<Refactoring> parts(files.size());
    std::vector<Result<>> outcomes(files.size());
    parallelFor(files.size(), [&](size_t at) {
        FileEdits& file = *files[at];
        const Mod* mod = modAt(m_workspace, file.source.path());
        for (const TextEdit& edit : isWritable(mod) ? std::vector<TextEdit>() : std::exchange(file.edits, {}))
            file.leave(edit.span, Tr::tr("This mod is read-only."));
        outcomes[at] = file.addTo(parts[at], mod ? mod->id : QString());
    });

    Refactoring result{Change(Tr::tr("Rename %1 to %2").arg(from, to))};
    for (size_t at = 0; at < files.size(); ++at) {
        if (!outcomes[at])
            return outcomes[at].failure();
        result.append(std::move(parts[at]));
    }
    result.summary +=
        Tr::tr("'%1' becomes '%2' in %n file(s).", nullptr, int(result.change.steps().size())).arg(from, to);
    return result;
}

} // namespace mortise::refactor
