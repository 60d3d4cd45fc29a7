#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace mortise {

/// Reports files that change below some folders, whether an editor saves by rename, by truncating, or slowly.
/// It works on a thread of its own, so watching thousands of folders does not stall the caller's.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    explicit FolderWatcher(const QStringList& roots, QObject* parent = nullptr);
    ~FolderWatcher() override;

signals:
    /// Changes from now on are seen.
    void ready();
    /// Files and folders that were written, made or removed, once writing has settled. Hidden names are left out.
    void changed(const QStringList& paths);
    /// The system refused to watch some of it, so changes there go unseen.
    void failed(const QString& message);

private:
    struct Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace mortise
