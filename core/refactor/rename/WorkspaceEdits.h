#pragma once

#include "model/Workspace.h"
#include "refactor/Refactoring.h"

#include <map>

namespace mortise::refactor {

/// Whether a refactoring may change the file: it lies neither in a library nor in an archive.
bool isWritable(const Workspace& workspace, const QString& path);

/// What a rename does to any number of files.
class WorkspaceEdits {
public:
    explicit WorkspaceEdits(const Workspace& workspace) : m_workspace(workspace) {}

    /// Reads the file at the first call. If that fails, so does `renaming`.
    FileEdits& of(const QString& path);
    void add(FileEdits file);

    /// The edits as one change, with its title and summary. Those to read-only files are listed instead.
    Result<Refactoring> renaming(const QString& from, const QString& to);

private:
    const Workspace& m_workspace;
    std::map<QString, FileEdits> m_files;
    Result<> m_read;
};

} // namespace mortise::refactor
