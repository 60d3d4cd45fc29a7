#include "editor/FileTree.h"

#include "change/Change.h"
#include "editor/EditorTabs.h"
#include "editor/FileModel.h"
#include "editor/NewDialogs.h"
#include "history/Writing.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

class FileTree : public QWidget {
public:
    FileTree(Shell& shell, EditorTabs& editor);

protected:
    void showEvent(QShowEvent*) override { followEditor(); }

private:
    void followEditor();
    void showMenu(const QPoint& point);
    /// Closes the files at or below a path, unless the user objects.
    bool release(const QString& path);
    void remove(const QString& path);

    Shell& m_shell;
    EditorTabs& m_editor;
    Session& m_session;
    QTreeView* m_tree = listView(Tr::tr("File tree"));
    /// Made only when the tree is looked at.
    FileModel* m_model = nullptr;
};

FileTree::FileTree(Shell& shell, EditorTabs& editor)
    : m_shell(shell), m_editor(editor), m_session(shell.studio().session)
{
    QBoxLayout* column = panelLayout(this);
    QBoxLayout* bar = addBar(column);
    bar->setSpacing(2);
    bar->addWidget(actionButton(shell.command(u"file.newMod"_s), true));
    bar->addStretch();
    bar->addWidget(actionButton(shell.command(u"file.newService"_s)));
    bar->addWidget(actionButton(shell.command(u"file.new"_s)));
    column->addWidget(m_tree);
    setFocusProxy(m_tree);
    m_tree->setRootIsDecorated(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (FileModel::isFolder(index))
            return m_tree->setExpanded(index, !m_tree->isExpanded(index));
        emit m_tree->activated(index);
    });
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (!FileModel::isFolder(index))
            m_shell.studio().selection.show({m_model->filePath(index)});
    });
    connect(m_tree, &QTreeView::customContextMenuRequested, this, &FileTree::showMenu);
    connect(&editor, &EditorTabs::currentChanged, this, &FileTree::followEditor);
    connect(&m_session, &Session::filesChanged, this, [this](const QStringList& paths) {
        if (m_model)
            m_model->refresh(paths);
    });
    connect(&m_session, &Session::rootChanged, this, [this] {
        delete std::exchange(m_model, nullptr);
        followEditor();
    });
}

void FileTree::followEditor()
{
    if (!isVisible() || m_session.root().isEmpty())
        return;
    if (!m_model)
        m_tree->setModel(m_model = new FileModel(m_shell.studio().theme, m_session.root(), this));
    if (const EditorPage* page = m_editor.current(); page && isWithin(page->document().path(), m_session.root()))
        m_tree->setCurrentIndex(m_model->indexOf(page->document().path()));
}

bool FileTree::release(const QString& path)
{
    QList<Document*> inside = m_editor.allDocuments();
    inside.removeIf([&](const Document* document) { return !isWithin(document->path(), path); });
    return m_editor.close(inside);
}

void FileTree::remove(const QString& path)
{
    if (!release(path))
        return;
    Change change(Tr::tr("Delete %1").arg(fileName(path)));
    if (const Result<> added = change.remove(path); !added)
        return m_shell.notify({Severity::Error, added.error()});
    applyInBackground(m_shell, change);
}

void FileTree::showMenu(const QPoint& point)
{
    const QModelIndex index = m_tree->indexAt(point);
    const QString path = index.isValid() ? m_model->filePath(index) : m_session.root();
    const QString folder = FileModel::isFolder(index) ? path : parentFolder(path);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("New &File…"), this, [this, folder] { askForNewFile(m_shell, folder); });
    menu->addAction(Tr::tr("New &Service…"), this, [this, folder] { askForNewService(m_shell, folder); });
    if (index.isValid()) {
        menu->addSeparator();
        menu->addAction(Tr::tr("&Rename…"), this, [this, path] {
            if (const bool wasOpen = m_editor.documents().find(path); release(path))
                askForNewName(m_shell, path, wasOpen);
        });
        menu->addAction(m_shell.studio().theme.icon(u"trash"_s), Tr::tr("&Delete"), this,
                        [this, path] { remove(path); });
    }
    menu->popup(m_tree->viewport()->mapToGlobal(point));
}

} // namespace

void addFileTree(Shell& shell, EditorTabs& editor)
{
    shell.addPanel({u"files"_s, Tr::tr("Files"), u"folder"_s, Panel::Place::Left, new FileTree(shell, editor),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_E, Audience::Authors});
}

} // namespace mortise::studio
