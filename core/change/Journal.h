#pragma once

#include "change/Change.h"

#include <QDateTime>

namespace mortise {

/// The stored record of a change, while it is applied and afterwards. CONTRIBUTING.md describes the format.
struct Journal {
    static constexpr int format = 1;

    struct Step {
        enum class Method : uint8_t {
            /// What is there moves to `outgoing`, then `incoming` moves there. Either may be nothing.
            Move,
            /// `incoming` moves over a file, of which `outgoing` is a copy.
            Replace,
            /// Like Replace, but the file itself is rewritten, as it has other names or another owner.
            Overwrite,
        };

        Method method = Method::Move;
        /// As the change named it.
        QString path;
        /// Where its links lead.
        QString target;
        QString incoming;
        QString outgoing;
        Fingerprint before;
        Fingerprint after;
    };

    QString title;
    QDateTime time;
    std::vector<Step> steps;
    /// The folders that it makes, outermost first.
    QStringList folders;
    /// The entry that it becomes; 0 for none. An undo becomes a negative one, and a redo undoes that.
    int becomes = 0;
    /// The entry that it undoes; 0 for none.
    int undoes = 0;
    int64_t keptBytes = 0;
    /// The creation time of the history folder that it was written in.
    QString origin;

    /// `isNewer` tells a later format from damage.
    static Result<Journal> read(const QString& file, const QString& root, bool* isNewer = nullptr);
    QByteArray toJson(const QString& root) const;

    /// Refuses a journal that came with a copied or downloaded workspace and names a path outside it.
    Result<> checkOrigin(const QString& root) const;
};

/// The places of a workspace's history.
struct HistoryFolder {
    QString root;

    QString path() const;
    QString pending() const;
    QString entry(int number) const;
    /// Newest first: the entries to undo, or with a negative `sign` those to redo.
    std::vector<int> numbers(int sign = 1) const;
    /// The number for a new entry of that sign.
    int next(int sign) const;

    static QString record(const QString& entryFolder);
    /// What a step replaced or removed.
    static QString kept(const QString& entryFolder, size_t step);

    /// Takes an entry away in one move, and then deletes it.
    Result<> drop(const QString& entryFolder) const;
    /// Like `drop`, but the user's files in the entry go to the system's trash. Gives a sentence if there were any.
    Result<QString> retire(int number) const;
    /// A free path in the folder for files that would otherwise be lost.
    Result<QString> rescuePath(const QString& name) const;
};

} // namespace mortise
