#include "model/FolderWatcher.h"

#include "base/Tr.h"
#include "model/FolderWalk.h"
#include "platform/FolderEvents.h"
#include "platform/Reading.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QTimer>

namespace mortise {
namespace {

using namespace std::chrono_literals;

// An editor's save is several steps in quick succession.
constexpr auto settleAfterClose = 40ms;
// A writer that keeps its file open is not waited for without end.
constexpr auto settleWhileOpen = 2s;

/// Lives on the watcher's thread.
class Watch {
public:
    Watch(FolderWatcher& owner, const QStringList& roots) : m_owner(owner)
    {
        for (const QString& root : roots)
            m_roots.append(QDir::cleanPath(QDir().absoluteFilePath(root)));
        m_timer.setInterval(settleAfterClose / 2);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { reportSettled(); });
        for (const QString& root : std::as_const(m_roots))
            watchTree(root);
        post(&FolderWatcher::ready);
    }

private:
    /// Emits on the owner's thread, so that whoever made it has had time to connect.
    template <class Signal, class... Arguments>
    void post(Signal signal, const Arguments&... arguments)
    {
        QMetaObject::invokeMethod(
            &m_owner, [owner = &m_owner, signal, arguments...] { (owner->*signal)(arguments...); },
            Qt::QueuedConnection);
    }

    void watchTree(const QString& root)
    {
        std::vector<Diagnostic> faultsThatDiscoveryReports;
        FolderWalk walk(root, faultsThatDiscoveryReports);
        for (QStringList open{root}; !open.isEmpty() && !QThread::currentThread()->isInterruptionRequested();) {
            const QString folder = open.takeLast();
            if (const auto watched = m_events.watch(folder); !watched)
                return post(&FolderWatcher::failed,
                            Tr::tr("Changes in '%1' will go unseen: %2.").arg(root, watched.error()));
            const auto entries = platform::listFolder(folder);
            for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
                if (entry.isFolder && walk.enters(folder + u'/' + entry.name, entry))
                    open.append(folder + u'/' + entry.name);
            }
        }
    }

    void notice(const QString& path, FolderEvents::Event event)
    {
        if (FolderWalk::skips(fileName(path)))
            return;
        const bool isOpen = event == FolderEvents::Event::Writing && !QFileInfo(path).isSymLink();
        for (const QString& changed : event == FolderEvents::Event::Overflow ? m_roots : QStringList{path})
            m_pending.insert(changed, isOpen ? QDeadlineTimer(settleWhileOpen) : QDeadlineTimer(settleAfterClose));
        if (!m_timer.isActive())
            m_timer.start();
    }

    void reportSettled()
    {
        QStringList settled;
        for (const auto& [path, deadline] : m_pending.asKeyValueRange()) {
            if (deadline.hasExpired())
                settled.append(path);
        }
        // A new folder is watched before it is reported, so nothing in it falls between reading and watching.
        for (const QString& path : std::as_const(settled)) {
            m_pending.remove(path);
            if (QFileInfo(path).isDir())
                watchTree(path);
        }
        if (m_pending.isEmpty())
            m_timer.stop();
        if (!settled.isEmpty())
            post(&FolderWatcher::changed, settled);
    }

    FolderWatcher& m_owner;
    QStringList m_roots;
    FolderEvents m_events{[this](const QString& path, FolderEvents::Event event) { notice(path, event); }};
    QMap<QString, QDeadlineTimer> m_pending;
    QTimer m_timer;
};

} // namespace

struct FolderWatcher::Worker : QThread {
    Worker(FolderWatcher& owner, QStringList roots) : owner(owner), roots(std::move(roots)) {}

    void run() override
    {
        Watch watch(owner, roots);
        exec();
    }

    FolderWatcher& owner;
    QStringList roots;
};

FolderWatcher::FolderWatcher(const QStringList& roots, QObject* parent)
    : QObject(parent), m_worker(std::make_unique<Worker>(*this, roots))
{
    m_worker->start();
}

FolderWatcher::~FolderWatcher()
{
    m_worker->requestInterruption();
    m_worker->quit();
    m_worker->wait();
}

} // namespace mortise
