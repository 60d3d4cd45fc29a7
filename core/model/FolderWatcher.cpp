#include "model/FolderWatcher.h"

#include "base/Limits.h"
#include "base/Tr.h"
#include "model/FolderWalk.h"
#include "platform/Disk.h"
#include "platform/FolderEvents.h"
#include "platform/Paths.h"
#include "platform/Reading.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QThread>
#include <QTimer>

namespace mortise {
namespace {

using namespace std::chrono_literals;

// An editor's save is several steps in quick succession.
constexpr auto settleAfterClose = 40ms;
// A writer that keeps its file open is not waited for without end.
constexpr auto settleWhileOpen = 2s;

// As many as Linux follows in one path.
constexpr int mostLinks = 40;

QString childOf(const QString& folder, const QString& name)
{
    return folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

/// Lives on the watcher's thread. The system tells of real paths, which have no links in them. An alias is a path that
/// stands for a real one: a link, or a path that the owner asked for.
class Watch {
public:
    Watch(FolderWatcher& owner, const QStringList& roots, const QStringList& shallowPaths) : m_owner(owner)
    {
        m_timer.setInterval(settleAfterClose / 2);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { reportSettled(); });
        for (const QString& path : roots + shallowPaths)
            m_unfollowed.append({platform::absolutePath(path), roots.contains(path) ? Alias::Root : Alias::Shallow});
        m_asked = m_unfollowed;
        followAll();
        post(&FolderWatcher::ready);
    }

private:
    struct Alias {
        enum Kind : uint8_t { Root, Shallow, Link };

        QString path;
        Kind kind = Link;
    };

    /// Emits on the owner's thread, so that whoever made it has had time to connect.
    template <class Signal, class... Arguments>
    void post(Signal signal, const Arguments&... arguments)
    {
        QMetaObject::invokeMethod(
            &m_owner, [owner = &m_owner, signal, arguments...] { (owner->*signal)(arguments...); },
            Qt::QueuedConnection);
    }

    void watchFolder(const QString& folder)
    {
        if (const auto watched = m_events.watch(folder); !watched && !std::exchange(m_hasFailed, true))
            post(&FolderWatcher::failed, Tr::tr("Changes in '%1' will go unseen: %2.").arg(folder, watched.error()));
    }

    /// The real path of an alias, whether or not anything is there. It watches each entry on the way.
    QString resolve(const Alias& alias)
    {
        QString real = alias.kind == Alias::Link ? parentFolder(alias.path) : platform::rootOf(alias.path);
        QStringList names = alias.path.sliced(real.size()).split(u'/', Qt::SkipEmptyParts);
        for (int links = 0; !names.isEmpty() && links <= mostLinks;) {
            const QString entry = QDir::cleanPath(childOf(real, names.takeFirst()));
            if (isWithin(entry, real)) {
                watchFolder(real);
                m_routes[entry].insert(alias.path, alias);
            }
            const bool isLink = disk::typeOf(entry) == disk::Type::symlink;
            const auto link = isLink ? disk::linkTarget(disk::native(entry)) : Failure();
            if (!link) {
                real = entry;
                continue;
            }
            ++links;
            QString target = disk::text(*link);
            if (platform::isAbsolute(target)) {
                real = platform::rootOf(target);
                target.remove(0, real.size());
            }
            names = target.split(u'/', Qt::SkipEmptyParts) + names;
        }
        return real;
    }

    void followAll()
    {
        while (!m_unfollowed.isEmpty()) {
            const Alias alias = m_unfollowed.takeLast();
            if (const QString old = m_targets.take(alias.path); !old.isEmpty())
                m_aliases[old].remove(alias.path);
            const QString real = resolve(alias);
            // Readers do not follow a link to a folder that holds it.
            if (alias.kind == Alias::Link && isWithin(alias.path, real))
                continue;
            m_targets.insert(alias.path, real);
            m_aliases[real].insert(alias.path, alias);
            alias.kind == Alias::Shallow ? watchFolder(real) : watchTree(real);
        }
        m_walked.clear();
    }

    /// Leaves the links that it finds to `followAll`.
    void watchTree(const QString& top)
    {
        m_events.expectTree(top);
        for (QStringList open{top}; !open.isEmpty() && !QThread::currentThread()->isInterruptionRequested();) {
            const QString folder = open.takeLast();
            if (m_walked.contains(folder) || QStringView(folder).sliced(top.size()).count(u'/') > limits::folderDepth)
                continue;
            m_walked.insert(folder);
            watchFolder(folder);
            const auto entries = platform::listFolder(folder);
            for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
                if (FolderWalk::skips(entry.name))
                    continue;
                if (entry.isLink)
                    m_unfollowed.append({childOf(folder, entry.name)});
                else if (entry.isFolder)
                    open.append(childOf(folder, entry.name));
            }
        }
    }

    /// Calls `found(alias, path)` with the path by which each alias reaches `real`.
    template <class Found>
    void forEachAlias(const QString& real, Found found) const
    {
        for (QString above = real; above != parentFolder(above); above = parentFolder(above)) {
            const QStringView below = QStringView(real).sliced(above.size());
            for (const Alias& alias : m_aliases.value(above)) {
                if (alias.kind != Alias::Shallow || below.count(u'/') <= 1)
                    found(alias, alias.path + below.toString());
            }
            if (FolderWalk::skips(fileName(above)))
                break;
        }
    }

    /// The paths that the owner knows a real one by.
    QStringList namesOf(const QString& real) const
    {
        QStringList names;
        QSet<QString> seen;
        QSet<QString> usedLinks;
        for (QStringList open{real}; !open.isEmpty();) {
            const auto add = [&](const Alias& alias, const QString& path) {
                if (alias.kind != Alias::Link)
                    return names.append(path);
                // Links can lead round in a circle, so one that is met again counts as changed as a whole.
                const QString& next = usedLinks.contains(alias.path) ? alias.path : path;
                usedLinks.insert(alias.path);
                if (!seen.contains(next))
                    open.append(*seen.insert(next));
            };
            const QString path = open.takeLast();
            forEachAlias(path, add);
            for (const Alias& alias : m_routes.value(path))
                add(alias, alias.path);
        }
        return names;
    }

    void notice(const QString& real, FolderEvents::Event event)
    {
        if (event == FolderEvents::Event::Overflow) {
            for (const Alias& alias : std::as_const(m_asked))
                notice(m_targets.value(alias.path), FolderEvents::Event::Done);
            return;
        }
        if (!m_pending.contains(real) && namesOf(real).isEmpty())
            return;
        const bool isOpen = event == FolderEvents::Event::Writing && !QFileInfo(real).isSymLink();
        m_pending.insert(real, isOpen ? QDeadlineTimer(settleWhileOpen) : QDeadlineTimer(settleAfterClose));
        if (!m_timer.isActive())
            m_timer.start();
    }

    void reportSettled()
    {
        QStringList names;
        // What is new is watched before it is reported, so nothing in it falls between reading and watching.
        for (const QString& real : m_pending.keys()) {
            if (!m_pending[real].hasExpired())
                continue;
            m_pending.remove(real);
            names += namesOf(real);
            m_unfollowed += m_routes.take(real).values();
            bool isInTree = false;
            forEachAlias(real, [&](const Alias& alias, const QString&) { isInTree |= alias.kind != Alias::Shallow; });
            if (const QFileInfo file(real); isInTree && file.isSymLink())
                m_unfollowed.append({real});
            else if (isInTree && file.isDir())
                watchTree(real);
        }
        followAll();
        if (m_pending.isEmpty())
            m_timer.stop();
        names.removeDuplicates();
        if (!names.isEmpty())
            post(&FolderWatcher::changed, names);
    }

    FolderWatcher& m_owner;
    QList<Alias> m_asked;
    QList<Alias> m_unfollowed;
    /// The real folders that this round of `watchTree` has seen.
    QSet<QString> m_walked;
    /// The real path of each alias, and the aliases of each real path.
    QHash<QString, QString> m_targets;
    QHash<QString, QHash<QString, Alias>> m_aliases;
    /// For a real path, the aliases that lead through it, and so change when it is replaced.
    QHash<QString, QHash<QString, Alias>> m_routes;
    FolderEvents m_events{[this](const QString& path, FolderEvents::Event event) { notice(path, event); }};
    QMap<QString, QDeadlineTimer> m_pending;
    QTimer m_timer;
    bool m_hasFailed = false;
};

} // namespace

FolderWatcher::FolderWatcher(const QStringList& roots, const QStringList& shallowPaths)
    : m_worker(QThread::create([this, roots, shallowPaths] {
          Watch watch(*this, roots, shallowPaths);
          QEventLoop().exec();
      }))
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
