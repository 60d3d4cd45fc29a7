#include "editor/document/Documents.h"

#include "check/Analysis.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>

#include <QFileInfo>
#include <QWidget>

namespace mortise::studio {
namespace {

/// The checks wait for a pause in the typing. Drafts do not, so that steady typing is kept too.
constexpr std::chrono::milliseconds typingPause(200);
constexpr std::chrono::milliseconds draftInterval(400);

} // namespace

Documents::Documents(Shell& shell) : m_shell(shell), m_session(shell.studio().session)
{
    m_draftWriter.setMaxThreadCount(1);
    m_sharing.setSingleShot(true);
    m_drafting.setSingleShot(true);
    connect(&m_sharing, &QTimer::timeout, this, &Documents::share);
    connect(&m_drafting, &QTimer::timeout, this, &Documents::keepDrafts);
    connect(&m_session, &Session::filesChanged, this, &Documents::followDisk);
    connect(&m_session, &Session::analysisChanged, this, [this] {
        for (const auto& [path, entry] : m_open)
            markFindings(*entry.document);
        QTimer::singleShot(0, this, &Documents::runWaiting);
    });
    connect(&m_session, &Session::rootChanged, this, [this] {
        // The close guard has settled what is unsaved, unless the folder has gone away. Then the drafts stay.
        keepDrafts();
        m_root = m_session.root();
        m_waiting = {};
        for (const auto& [path, entry] : std::exchange(m_open, {}))
            emit closing(entry.document.get());
        if (!m_carried.empty())
            m_shell.dismiss(u"editor"_s);
        for (const Draft& draft : std::exchange(m_carried, {})) {
            if (draft.bytes != draft.base)
                restore(draft);
            m_shell.studio().selection.show({draft.path});
            // The draft under the new path is written first.
            keepDrafts();
            m_draftWriter.start([this, old = draft.root + draft.path.sliced(m_root.size())] { m_drafts.drop(old); });
        }
        QTimer::singleShot(0, this, &Documents::restoreDrafts);
    });
}

Documents::~Documents()
{
    keepDrafts();
    m_draftWriter.waitForDone();
}

Document* Documents::find(const QString& path) const
{
    const auto found = m_open.find(path);
    return found == m_open.end() ? nullptr : found->second.document.get();
}

QList<Document*> Documents::modified() const
{
    QList<Document*> found;
    for (const auto& [path, entry] : m_open) {
        if (entry.document->isModified())
            found += entry.document.get();
    }
    return found;
}

Result<Document*> Documents::open(const QString& path)
{
    if (Document* known = find(path))
        return known;
    const Result<QByteArray> bytes = diskFiles()->read(path);
    if (!bytes)
        return bytes.failure();
    if (SourceText(path, *bytes).text().find('\0') != std::string_view::npos)
        return Failure{Tr::tr("%1 is not a text file.").arg(fileName(path))};
    return add(path, *bytes);
}

Document* Documents::add(const QString& path, std::optional<QByteArray> stored)
{
    if (!m_languages)
        m_languages = std::make_unique<KSyntaxHighlighting::Repository>();
    const auto holds = [&](const QString& folder) { return isWithin(path, folder); };
    const bool isReadOnly = !holds(m_session.root()) || std::ranges::any_of(m_session.libraries(), holds) ||
                            (stored && !QFileInfo(path).isWritable());
    KSyntaxHighlighting::Definition language = m_languages->definitionForFileName(fileName(path));
    if (!language.isValid())
        language = m_languages->definitionForFileName(fileName(path).toLower());
    Document* document = (m_open[path].document = std::make_unique<Document>(path, std::move(stored), isReadOnly,
                                                                             language, m_shell.studio().theme))
                             .get();

    const auto noteChange = [this, path] {
        m_sharing.start(typingPause);
        m_undrafted.insert(path);
        if (!m_drafting.isActive())
            m_drafting.start(draftInterval);
    };
    connect(document, &Document::edited, this, noteChange);
    connect(document, &Document::stateChanged, this, noteChange);
    markFindings(*document);
    emit opened(document);
    return document;
}

void Documents::close(Document* document)
{
    const QString path = document->path();
    emit closing(document);
    m_open.erase(path);
    m_session.dropBuffer(path);
    m_undrafted.insert(path);
    keepDrafts();
}

Result<> Documents::save(Document* document)
{
    if (const QString newRoot = m_session.movedRoot(); !newRoot.isEmpty())
        return Failure{Tr::tr("The folder has just moved to %1. Save again once it is open there.").arg(newRoot)};
    const Result<> saved = document->save(m_session.root());
    if (saved) {
        m_session.wrote({document->path()});
        if (modified().isEmpty())
            m_shell.dismiss(u"drafts"_s);
        keepDrafts();
    }
    return saved;
}

void Documents::carryOver(const QString& newRoot)
{
    for (const auto& [path, entry] : m_open) {
        // The one in front comes last, and so is in front again.
        if (isWithin(path, m_root))
            m_carried.insert(
                path == m_shell.studio().selection.openFile() ? m_carried.end() : m_carried.begin(),
                {m_root, newRoot + path.sliced(m_root.size()), entry.document->stored(), entry.document->bytes()});
    }
}

void Documents::share()
{
    m_sharing.stop();
    for (auto& [path, entry] : m_open) {
        const auto unsaved = entry.document->isModified() ? std::optional(entry.document->bytes()) : std::nullopt;
        if (std::exchange(entry.shared, unsaved) != unsaved)
            unsaved ? m_session.setBuffer(path, *unsaved) : m_session.dropBuffer(path);
    }
}

void Documents::keepDrafts()
{
    m_drafting.stop();
    for (const QString& path : std::exchange(m_undrafted, {})) {
        const Document* document = find(path);
        if (!document || !document->isModified()) {
            m_draftWriter.start([this, path] { m_drafts.drop(path); });
            continue;
        }
        m_draftWriter.start([this, draft = Draft{m_root, path, document->stored(), document->bytes()}] {
            if (const Result<> kept = m_drafts.keep(draft); !kept)
                QMetaObject::invokeMethod(this, [this, kept] {
                    m_shell.notify({.severity = Severity::Warning, .text = kept.error(), .id = u"drafts"_s});
                });
        });
    }
}

Document* Documents::restore(const Draft& draft)
{
    const Result<Document*> opened = open(draft.path);
    Document* document = opened ? *opened : add(draft.path, {});
    document->restore(draft.base, draft.bytes);
    return document;
}

void Documents::restoreDrafts()
{
    m_draftWriter.waitForDone();
    QStringList names;
    for (const Draft& draft : m_root.isEmpty() ? std::vector<Draft>() : m_drafts.adopt(m_root)) {
        if (restore(draft)->isModified())
            names += fileName(draft.path);
        m_shell.studio().selection.show(draft.path, 1);
    }
    if (!names.isEmpty())
        m_shell.notify(
            {.severity = Severity::Note,
             .text = Tr::tr("The studio did not close properly. Your unsaved text in %1 is back, and still unsaved.")
                         .arg(listOfNames(names)),
             .id = u"drafts"_s});
}

void Documents::followDisk(const QStringList& paths)
{
    for (auto& [path, entry] : m_open) {
        if (std::ranges::none_of(paths,
                                 [&](const QString& changed) { return isWithin(entry.document->path(), changed); }))
            continue;
        // The session drops a buffer when it has written the file from it, as a fix does.
        const bool wasWritten = entry.shared && !m_session.buffers().contains(path);
        entry.document->followDisk(wasWritten ? std::exchange(entry.shared, {}) : std::nullopt);
        m_sharing.start(typingPause);
    }
}

void Documents::markFindings(Document& document) const
{
    const check::AnalysisPtr& analysis = m_session.analysis();
    if (!analysis)
        return;
    // Findings for an older text would stand in the wrong places. The last ones move along with the edits instead.
    if (const Result<QByteArray> checked = analysis->index.workspace().files->read(document.path());
        !checked || *checked != document.bytes())
        return;
    std::vector<Diagnostic> own;
    std::ranges::copy_if(analysis->diagnostics, std::back_inserter(own),
                         [&](const Diagnostic& finding) { return finding.location.file == document.path(); });
    document.setFindings(own);
}

void Documents::whenChecked(std::function<void()> then)
{
    m_waiting = std::move(then);
    runWaiting();
}

void Documents::runWaiting()
{
    if (!m_waiting)
        return;
    share();
    if (m_session.isSettled() && m_session.analysis())
        std::exchange(m_waiting, {})();
}

bool Documents::isSettled() const
{
    return !m_sharing.isActive() && !m_drafting.isActive() && m_draftWriter.activeThreadCount() == 0;
}

} // namespace mortise::studio
