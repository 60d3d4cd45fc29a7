#pragma once

#include "base/Result.h"

#include <QLockFile>

#include <optional>
#include <vector>

namespace mortise {

/// The unsaved text of one file.
struct Draft {
    /// The workspace that it was edited in.
    QString root;
    QString path;
    /// What the file held when the editing began; nothing if it was missing.
    std::optional<QByteArray> base;
    /// As it would be saved.
    QByteArray bytes;

    bool operator==(const Draft&) const = default;
};

/// Keeps unsaved text in the user's own data, so that it outlives a crash. Each running program has a shelf of its
/// own, and takes over only those of programs that have ended. Use it from one thread at a time.
class Drafts {
public:
    static QString defaultFolder();

    explicit Drafts(const QString& folder = defaultFolder());
    ~Drafts();

    Result<> keep(const Draft& draft);
    void drop(const QString& path);
    /// Moves what ended programs left for this workspace to this shelf, one draft for each file. Any others, and those
    /// of a newer version, stay where they are.
    std::vector<Draft> adopt(const QString& root);

private:
    QString m_folder;
    QString m_shelf;
    QLockFile m_claim;
};

} // namespace mortise
