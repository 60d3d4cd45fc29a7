#pragma once

#include "platform/DiskFiles.h"

#include <span>

namespace mortise {

class Staging;

/// A hash of a file's bytes, a link's text, or all that a folder holds. Empty where there is nothing.
using Fingerprint = QByteArray;

/// A change to files, as a value. Making one writes nothing; History applies it.
/// It remembers what it was made from, and is refused over anything else.
class Change {
public:
    struct Step {
        enum class Kind : uint8_t {
            /// Sets a file's bytes, through any link to it.
            Write,
            /// Puts a copy of `source` in place of whatever is there.
            Place,
            /// Takes away a file, a folder or a link, but never what a link leads to.
            Remove,
        };

        Kind kind = Kind::Write;
        QString path;
        /// What the disk held when the step was made.
        Fingerprint found;
        /// For Write: the bytes that it was made from, which may be an unsaved buffer's; nothing for a new file.
        std::optional<QByteArray> before;
        QByteArray after;
        /// For Place: what is copied, or moved if it lies in `staging`. For Write: see `restrictLike`.
        QString source;
        std::shared_ptr<const Staging> staging;
        /// For the Place and the Remove that make up a move.
        bool isMove = false;
        /// For the Place of a move: what is done to the copy, with paths below `source`.
        std::vector<Step> inside;
    };

    Change() = default;
    /// The title names it in the history, such as "Install tides".
    explicit Change(QString title) : m_title(std::move(title)) {}

    const QString& title() const { return m_title; }
    /// Writes that would change nothing are left out.
    const std::vector<Step>& steps() const { return m_steps; }
    bool isEmpty() const { return m_steps.empty(); }
    /// For `refreshWorkspace`, and for reloading buffers.
    QStringList paths() const;

    /// Edits to any number of files, as `files` gives them now; see `applyEdits`. A missing file is created.
    /// Each file can be named by one call only.
    Result<> edit(const Files& files, std::span<const TextEdit> edits);
    /// Edits to the text that their spans were taken from, which is the safer choice when time has passed since.
    Result<> edit(const SourceText& seen, std::span<const TextEdit> edits);

    /// Sets a whole file, whatever `files` gives for it now. Missing folders are made.
    Result<> write(const Files& files, const QString& path, const QByteArray& bytes);
    /// Sets a whole file that held `seen` (nothing if it did not exist), as an editor's save does.
    Result<> write(const QString& path, std::optional<QByteArray> seen, const QByteArray& bytes);

    /// The files that it writes hold data from `original`, so nobody may read them who cannot read that.
    void restrictLike(const QString& original);

    Result<> place(const QString& path, const QString& source, std::shared_ptr<const Staging> staging = {});
    Result<> remove(const QString& path);
    /// Moves a file or a folder, as the earlier writes and moves of this change leave it. Fails if `to` exists.
    Result<> move(const QString& from, const QString& to);
    /// Takes over another change's steps, so that parts can be made on several threads.
    void append(Change other);

    /// A unified diff with paths relative to `root`, and a line for each thing placed or removed.
    QString preview(const QString& root) const;

private:
    friend class History;
    Result<> add(Step step);

    QString m_title;
    std::vector<Step> m_steps;
};

/// The UTF-8 text of `source` after `edits`, whose `file` is ignored. Newlines in replacements become the text's own.
/// Equal edits count once, insertions at one place keep their order, and edits that overlap are a failure.
Result<QByteArray> applyEdits(const SourceText& source, std::span<const TextEdit> edits);

} // namespace mortise
