#include "editor/EditorTabs.h"

#include "editor/FileModel.h"
#include "widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace mortise::studio {

EditorTabs::EditorTabs(Shell& shell)
    : m_shell(shell), m_documents(shell), m_tabs(new QTabBar), m_pages(new QStackedWidget)
{
    m_tabs->setObjectName(u"editor.tabs"_s);
    m_tabs->setAccessibleName(Tr::tr("Open files"));
    setRole(m_tabs, "files");
    m_tabs->setMovable(true);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setIconSize({14, 14});
    m_tabs->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tabs->installEventFilter(this);
    auto* strip = new QFrame;
    setRole(strip, "top");
    panelLayout(strip)->addWidget(m_tabs);
    auto* open = new QWidget;
    QBoxLayout* column = panelLayout(open);
    column->addWidget(strip);
    column->addWidget(m_pages, 1);
    panelLayout(this)->addWidget(m_content = new EmptyState(shell.studio().theme, open));

    connect(m_tabs, &QTabBar::currentChanged, this, &EditorTabs::showCurrent);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this] { setFocus(); }, Qt::QueuedConnection);
    connect(m_tabs, &QTabBar::customContextMenuRequested, this, &EditorTabs::showTabMenu);
    connect(&m_documents, &Documents::opened, this, &EditorTabs::addPage);
    connect(&m_documents, &Documents::closing, this, &EditorTabs::removePage);
    connect(&shell.studio().session, &Session::rootChanged, this, [this] {
        m_back.clear();
        m_forward.clear();
        showCurrent();
        m_toReopen = KnownFolders(m_shell.studio().settings).openFiles(m_shell.studio().session.root());
        m_reopening.start();
    });
    connect(&m_reopening, &QTimer::timeout, this, &EditorTabs::reopenNext);
    connect(&shell.studio().selection, &Selection::showRequested, this, [this](const Location& location) {
        const std::optional<Location> from = here();
        for (OpenFile& file : m_toReopen)
            file.isInFront = false;
        if (jumpTo(location) && from && from != here()) {
            m_back += *from;
            m_forward.clear();
        }
    });
    // Logging out ends the program without closing its window.
    m_remembering.setSingleShot(true);
    m_remembering.setInterval(1000);
    connect(this, &EditorTabs::currentChanged, &m_remembering, qOverload<>(&QTimer::start));
    connect(&m_remembering, &QTimer::timeout, this, &EditorTabs::rememberOpenFiles);
    shell.addCloseGuard([this] {
        rememberOpenFiles();
        const bool closed = close(m_documents.modified());
        m_remembering.stop();
        return closed;
    });
}

EditorTabs::~EditorTabs()
{
    // The pages go before the documents that they show.
    m_tabs->disconnect(this);
    setFocusProxy(nullptr);
    delete m_content;
}

EditorPage* EditorTabs::pageAt(int tab) const
{
    return static_cast<EditorPage*>(m_tabs->tabData(tab).value<QWidget*>());
}

EditorPage* EditorTabs::current() const
{
    return pageAt(m_tabs->currentIndex());
}

QList<Document*> EditorTabs::allDocuments() const
{
    QList<Document*> all;
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        all += &pageAt(tab)->document();
    return all;
}

int EditorTabs::tabOf(const Document* document) const
{
    return int(allDocuments().indexOf(document));
}

void EditorTabs::addPage(Document* document)
{
    auto* page = new EditorPage(m_shell, m_documents, *document);
    m_pages->addWidget(page);
    QToolButton* button = iconButton({}, Tr::tr("Close %1").arg(fileName(document->path())));
    setRole(button, "close");
    button->setIconSize({12, 12});
    button->setFixedSize(18, 18);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, document, [this, document] { close({document}); }, Qt::QueuedConnection);
    {
        const QSignalBlocker quiet(m_tabs);
        const int tab =
            m_tabs->insertTab(m_tabs->currentIndex() + 1, fileIcon(m_shell.studio().theme, document->path()), {});
        m_tabs->setTabData(tab, QVariant::fromValue<QWidget*>(page));
        m_tabs->setTabButton(tab, QTabBar::RightSide, button);
    }
    connect(document, &Document::stateChanged, page, [this] { nameTabs(); });
    emit pageAdded(page);
    nameTabs();
    showCurrent();
}

void EditorTabs::removePage(Document* document)
{
    const int tab = tabOf(document);
    const EditorPage* page = pageAt(tab);
    const bool hadFocus = page->isAncestorOf(window()->focusWidget());
    m_tabs->removeTab(tab);
    showCurrent();
    if (hadFocus)
        setFocus();
    delete page;
    nameTabs();
}

/// Files with one name are told apart by their mods' folders.
void EditorTabs::nameTabs()
{
    const Theme& theme = m_shell.studio().theme;
    const QList<Document*> all = allDocuments();
    for (int tab = 0; tab < all.size(); ++tab) {
        const QString& path = all[tab]->path();
        const auto namesakes =
            std::ranges::count(all, fileName(path), [](const Document* one) { return fileName(one->path()); });
        const QString folder = path.section(u'/', -2, -2).toLower() == u"services" ? path.section(u'/', -3, -3)
                                                                                   : path.section(u'/', -2, -2);
        m_tabs->setTabText(tab, plainMenuText(namesakes > 1 ? fileName(path) + u" · "_s + folder : fileName(path)));
        m_tabs->setTabToolTip(tab, plainToolTip(path));
        m_tabs->setAccessibleTabName(tab, all[tab]->isModified() ? Tr::tr("%1, unsaved").arg(fileName(path))
                                                                 : fileName(path));
        static_cast<QToolButton*>(m_tabs->tabButton(tab, QTabBar::RightSide))
            ->setIcon(all[tab]->isModified() ? theme.icon(u"dot"_s, Tone::Accent)
                                             : theme.icon(u"close"_s, Tone::Faint));
    }
    const int unsaved = int(std::ranges::count_if(all, &Document::isModified));
    m_shell.setBadge(objectName(), unsaved == 0 ? QString() : Tr::tr("%n unsaved", nullptr, unsaved), Tone::Accent);
}

void EditorTabs::showCurrent()
{
    if (EditorPage* page = current()) {
        m_pages->setCurrentWidget(page);
        m_content->showContent();
    } else {
        m_content->showMessage(u"code"_s, Tr::tr("No file is open"),
                               Tr::tr("Choose one under Files, or press Ctrl+P and type its name."),
                               m_shell.command(u"file.newMod"_s));
    }
    setFocusProxy(current());
    m_shell.studio().selection.setOpenFile(current() ? current()->document().path() : QString());
    emit currentChanged();
}

bool EditorTabs::event(QEvent* event)
{
    // Undo here means the text, also where nothing can be typed. It must not reach the workspace's history.
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !current() || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return QWidget::event(event);
    event->accept();
    return true;
}

bool EditorTabs::eventFilter(QObject*, QEvent* event)
{
    const auto* click = event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
    EditorPage* page =
        click && click->button() == Qt::MiddleButton ? pageAt(m_tabs->tabAt(click->position().toPoint())) : nullptr;
    return page && close({&page->document()});
}

void EditorTabs::showTabMenu(const QPoint& point)
{
    const EditorPage* page = pageAt(m_tabs->tabAt(point));
    if (!page)
        return;
    Document* document = &page->document();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Close"), document, [this, document] { close({document}); });
    menu->addAction(Tr::tr("Close the Others"), document, [this, document] {
        QList<Document*> others = allDocuments();
        others.removeOne(document);
        close(others);
    });
    menu->addAction(Tr::tr("Close All"), this, [this] { close(allDocuments()); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Copy the Path"), [path = document->path()] { QApplication::clipboard()->setText(path); });
    menu->addAction(Tr::tr("Open Its Folder"),
                    [path = document->path()] { QDesktopServices::openUrl(QUrl::fromLocalFile(parentFolder(path))); });
    menu->popup(m_tabs->mapToGlobal(point));
}

void EditorTabs::stepTab(int step)
{
    if (m_tabs->count() > 0)
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
    setFocus();
}

std::optional<Location> EditorTabs::here() const
{
    if (!current())
        return {};
    const Position position = Document::positionOf(current()->code().textCursor());
    return Location{current()->document().path(), {{}, position, position}};
}

bool EditorTabs::jumpTo(const Location& location)
{
    const Result<Document*> document = m_documents.open(location.file);
    if (!document) {
        m_shell.notify({.severity = Severity::Warning, .text = document.error(), .id = u"editor"_s});
        return false;
    }
    m_tabs->setCurrentIndex(tabOf(*document));
    m_shell.showPanel(objectName(), false);
    // The very start stands for the file as a whole, which is shown as it was left.
    if (location.range.end != Position() || location.range.start != Position()) {
        current()->showCode();
        current()->code().goTo(location.range);
    }
    current()->focusProxy()->setFocus();
    return true;
}

void EditorTabs::retrace(QList<Location>& from, QList<Location>& to)
{
    const std::optional<Location> left = here();
    if (!from.isEmpty() && jumpTo(from.takeLast()) && left)
        to += *left;
}

void EditorTabs::goBack()
{
    retrace(m_back, m_forward);
}

void EditorTabs::goForward()
{
    retrace(m_forward, m_back);
}

bool EditorTabs::save(const QList<Document*>& documents)
{
    m_shell.dismiss(u"editor"_s);
    bool allSaved = true;
    for (Document* document : documents) {
        if (const Result<> saved = document->isReadOnly() ? Result<>() : m_documents.save(document); !saved) {
            jumpTo({document->path()});
            m_shell.notify({.severity = Severity::Error, .text = saved.error(), .id = u"editor"_s});
            allSaved = false;
        }
    }
    return allSaved;
}

bool EditorTabs::mayDiscard(QList<Document*> documents)
{
    documents.removeIf([](const Document* document) { return !document->isModified(); });
    if (documents.isEmpty())
        return true;
    QStringList names;
    for (const Document* document : std::as_const(documents))
        names += document->path().section(u'/', -2);
    QMessageBox box(QMessageBox::Question, Tr::tr("Unsaved Changes"),
                    Tr::tr("Save the changes to %1?").arg(listOfNames(names)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    setRole(box.button(QMessageBox::Save), "primary");
    const QList<Document*> open = allDocuments();
    const int answer = box.exec();
    // The folder may have gone away meanwhile.
    return open == allDocuments() &&
           (answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(documents)));
}

void EditorTabs::rememberOpenFiles()
{
    QList<OpenFile> files;
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        files += {pageAt(tab)->document().path(), pageAt(tab)->code().textCursor().blockNumber() + 1,
                  tab == m_tabs->currentIndex()};
    KnownFolders(m_shell.studio().settings).setOpenFiles(m_shell.studio().session.root(), files + m_toReopen);
}

void EditorTabs::reopenNext()
{
    if (m_toReopen.isEmpty())
        return m_reopening.stop();
    const OpenFile file = m_toReopen.takeFirst();
    if (m_documents.find(file.path))
        return;
    const Result<Document*> document = m_documents.open(file.path);
    if (!document)
        return;
    const int last = m_tabs->count() - 1;
    m_tabs->moveTab(tabOf(*document), last);
    pageAt(last)->code().goTo({.start = {file.line, 1}});
    if (file.isInFront)
        m_tabs->setCurrentIndex(last);
}

bool EditorTabs::close(const QList<Document*>& documents)
{
    if (!mayDiscard(documents))
        return false;
    for (Document* document : documents)
        m_documents.close(document);
    return true;
}

} // namespace mortise::studio
