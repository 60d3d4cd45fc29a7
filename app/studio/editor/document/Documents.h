#pragma once

#include "edit/Drafts.h"
#include "editor/document/Document.h"

namespace KSyntaxHighlighting {
class Repository;
}

namespace mortise::studio {

/// The open files. It shows their unsaved text to the checks, keeps it safe from a crash, and follows the disk.
class Documents : public QObject {
    Q_OBJECT

public:
    explicit Documents(Shell& shell);
    ~Documents() override;

    /// The one that is open already, if there is one.
    Result<Document*> open(const QString& path);
    Document* find(const QString& path) const;
    QList<Document*> modified() const;
    /// Discards its unsaved text.
    void close(Document* document);
    Result<> save(Document* document);
    /// Has the open files, with their unsaved text, open again once the session opens the folder at its new path.
    void carryOver(const QString& newRoot);

    /// Calls `then` once the session's analysis reflects every edit so far. A later call replaces one that waits.
    void whenChecked(std::function<void()> then);
    /// Whether the checks have been shown every edit, and each has been written to the drafts.
    bool isSettled() const;

signals:
    void opened(mortise::studio::Document* document);
    void closing(mortise::studio::Document* document);

private:
    struct Entry {
        std::unique_ptr<Document> document;
        /// The unsaved text that the session has.
        std::optional<QByteArray> shared;
    };

    Document* add(const QString& path, std::optional<QByteArray> stored);
    void share();
    void keepDrafts();
    void restoreDrafts();
    Document* restore(const Draft& draft);
    void followDisk(const QStringList& paths);
    void markFindings(Document& document) const;
    void runWaiting();

    Shell& m_shell;
    Session& m_session;
    /// The folder that the open files belong to.
    QString m_root;
    std::unique_ptr<KSyntaxHighlighting::Repository> m_languages;
    std::map<QString, Entry> m_open;
    std::function<void()> m_waiting;
    std::vector<Draft> m_carried;
    QTimer m_sharing;
    QSet<QString> m_undrafted;
    QTimer m_drafting;
    Drafts m_drafts;
    /// One thread, so that drafts are written and dropped in order.
    QThreadPool m_draftWriter;
};

} // namespace mortise::studio
