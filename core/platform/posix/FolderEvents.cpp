#include "platform/FolderEvents.h"

#include "base/Tr.h"

#include <QFile>
#include <QHash>
#include <QSocketNotifier>

#include <sys/inotify.h>
#include <unistd.h>

namespace mortise {

class FolderEvents::Queue {
public:
    explicit Queue(Handler handler);
    ~Queue();
    Q_DISABLE_COPY_MOVE(Queue)

    Result<> watch(const QString& folder);

private:
    void drain();

    Handler m_handler;
    int m_queue;
    QString m_startFault;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QHash<int, QString> m_folders;
};

FolderEvents::Queue::Queue(Handler handler)
    : m_handler(std::move(handler)), m_queue(inotify_init1(IN_NONBLOCK | IN_CLOEXEC))
{
    if (m_queue < 0) {
        m_startFault = qt_error_string();
        return;
    }
    m_notifier.setSocket(m_queue);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] { drain(); });
}

FolderEvents::Queue::~Queue()
{
    m_notifier.setEnabled(false);
    if (m_queue >= 0)
        ::close(m_queue);
}

Result<> FolderEvents::Queue::watch(const QString& folder)
{
    if (m_queue < 0)
        return Failure{m_startFault};
    constexpr uint32_t mask = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE | IN_DELETE | IN_ONLYDIR;
    const int watch = inotify_add_watch(m_queue, QFile::encodeName(folder).constData(), mask);
    if (watch >= 0)
        m_folders.insert(watch, folder.endsWith(u'/') ? folder.chopped(1) : folder);
    else if (errno == ENOSPC)
        return Failure{Tr::tr("the system's limit fs.inotify.max_user_watches is reached")};
    return {};
}

void FolderEvents::Queue::drain()
{
    alignas(inotify_event) std::array<char, 65536> buffer{};
    const ssize_t size = ::read(m_queue, buffer.data(), buffer.size());
    for (ssize_t at = 0; at < size;) {
        const auto* const notice = reinterpret_cast<const inotify_event*>(buffer.data() + at);
        at += ssize_t(sizeof(inotify_event) + notice->len);
        if (notice->mask & IN_Q_OVERFLOW) {
            m_handler({}, Event::Overflow);
        } else if (notice->mask & IN_IGNORED) {
            m_folders.remove(notice->wd);
        } else if (notice->len > 0 && m_folders.contains(notice->wd)) {
            const bool isWriting = notice->mask & (IN_CREATE | IN_MODIFY) && !(notice->mask & IN_ISDIR);
            m_handler(m_folders.value(notice->wd) + u'/' + QFile::decodeName(notice->name),
                      isWriting ? Event::Writing : Event::Done);
        }
    }
}

FolderEvents::FolderEvents(Handler handler) : m_queue(std::make_unique<Queue>(std::move(handler))) {}

FolderEvents::~FolderEvents() = default;

Result<> FolderEvents::watch(const QString& folder)
{
    return m_queue->watch(folder);
}

void FolderEvents::expectTree(const QString&) {}

} // namespace mortise
