#include "platform/FolderEvents.h"

#include "base/Files.h"
#include "platform/windows/Win32.h"

#include <QWinEventNotifier>

namespace mortise {
namespace {

/// One open folder, and the system's pending answer about it.
class OpenFolder {
public:
    OpenFolder(QString path, bool isTree) : m_path(std::move(path)), m_isTree(isTree)
    {
        m_request.hEvent = m_answered.get();
        m_isAsking = m_folder && ask();
    }

    ~OpenFolder()
    {
        DWORD size = 0;
        if (m_isAsking && ::CancelIoEx(m_folder.get(), &m_request))
            ::GetOverlappedResult(m_folder.get(), &m_request, &size, TRUE);
    }

    Q_DISABLE_COPY_MOVE(OpenFolder)

    bool isTree() const { return m_isTree; }
    /// False once the folder has been deleted or moved.
    bool isInPlace() const { return m_isAsking && win32::pathOf(m_folder.get()) == m_realPath; }
    QWinEventNotifier& notifier() { return m_notifier; }

    /// The paths that have changed. Nothing if there were too many to tell.
    std::optional<QStringList> takeChanges()
    {
        DWORD size = 0;
        const bool succeeded = ::GetOverlappedResult(m_folder.get(), &m_request, &size, FALSE);
        const bool overflowed = succeeded ? size == 0 : ::GetLastError() == ERROR_NOTIFY_ENUM_DIR;
        QStringList paths;
        for (DWORD at = 0, step = succeeded ? size : 0; step != 0; at += step) {
            const auto* const notice = reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(m_buffer.data() + at);
            const QString name = QString::fromWCharArray(notice->FileName, notice->FileNameLength / sizeof(wchar_t));
            const QString path = QDir::cleanPath(m_path + u'/' + name);
            // A folder counts as modified whenever one of its entries is, which has a notice of its own.
            if (notice->Action != FILE_ACTION_MODIFIED || !QFileInfo(path).isDir())
                paths.append(path);
            step = notice->NextEntryOffset;
        }
        ::ResetEvent(m_answered.get());
        m_isAsking = (succeeded || overflowed) && isInPlace() && ask();
        return overflowed ? std::nullopt : std::optional(paths);
    }

private:
    bool ask()
    {
        constexpr DWORD kinds = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                                FILE_NOTIFY_CHANGE_LAST_WRITE;
        return ::ReadDirectoryChangesW(m_folder.get(), m_buffer.data(), DWORD(m_buffer.size()), m_isTree, kinds,
                                       nullptr, &m_request, nullptr);
    }

    const QString m_path;
    const bool m_isTree;
    const win32::Handle m_folder = win32::open(m_path, FILE_LIST_DIRECTORY, FILE_FLAG_OVERLAPPED);
    const QString m_realPath = win32::pathOf(m_folder.get());
    const win32::Handle m_answered{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    QWinEventNotifier m_notifier{m_answered.get()};
    OVERLAPPED m_request{};
    bool m_isAsking = false;
    /// The most that a network drive accepts.
    alignas(DWORD) std::array<char, 65536> m_buffer{};
};

} // namespace

class FolderEvents::Queue {
public:
    explicit Queue(Handler handler) : m_handler(std::move(handler)) {}

    void watch(const QString& folder)
    {
        m_wanted.insert(folder);
        open(folder, false);
    }

    void open(const QString& folder, bool isTree)
    {
        for (const auto& [path, known] : m_open) {
            if ((known->isTree() ? isWithin(folder, path) : !isTree && path == folder) && known->isInPlace())
                return;
        }
        if (isTree)
            std::erase_if(m_open, [&](const auto& known) { return isWithin(known.first, folder); });
        OpenFolder& opened = *(m_open[folder] = std::make_unique<OpenFolder>(folder, isTree));
        QObject::connect(&opened.notifier(), &QWinEventNotifier::activated, [this, &opened] { report(opened); });
    }

private:
    // Windows does not tell when a writer is done. Each of its writes has a notice, the last one too.
    void report(OpenFolder& folder)
    {
        const std::optional<QStringList> paths = folder.takeChanges();
        if (!paths)
            return m_handler({}, Event::Overflow);
        for (const QString& path : *paths) {
            if (m_wanted.contains(parentFolder(path)))
                m_handler(path, Event::Done);
        }
    }

    Handler m_handler;
    QSet<QString> m_wanted;
    std::map<QString, std::unique_ptr<OpenFolder>> m_open;
};

FolderEvents::FolderEvents(Handler handler) : m_queue(std::make_unique<Queue>(std::move(handler))) {}

FolderEvents::~FolderEvents() = default;

Result<> FolderEvents::watch(const QString& folder)
{
    m_queue->watch(folder);
    return {};
}

void FolderEvents::expectTree(const QString& top)
{
    m_queue->open(top, true);
}

} // namespace mortise
