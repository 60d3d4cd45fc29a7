#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace mortise {

/// Reports files that change below some folders, whether an editor saves by rename, by truncating, or slowly.
/// It follows links, and reports a file under each path that leads to it. A folder may be missing, or be replaced.
/// It works on a thread of its own, so watching thousands of folders does not stall the caller's.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    /// Of `shallowPaths`, which may be files or hidden, only they and their own entries are watched.
    explicit FolderWatcher(const QStringList& roots, const QStringList& shallowPaths = {});
    ~FolderWatcher() override;

signals:
    /// Changes from now on are seen.
    void ready();
    /// Files and folders that were written, made or removed, once writing has settled. Hidden names are left out.
    void changed(const QStringList& paths);
    /// The system refused to watch some of it, so changes there go unseen.
    void failed(const QString& message);

private:
    std::unique_ptr<QThread> m_worker;
};

} // namespace mortise
