#include "mods/ModList.h"

#include "mods/ModModel.h"
#include "widgets/Controls.h"
#include "widgets/TwoLineDelegate.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

using View = ModModel::View;

class ModList : public QWidget {
public:
    explicit ModList(Shell& shell);

private:
    QToolButton* makeViewButton();
    void connectList();
    Subject subjectAt(const QModelIndex& index) const;
    void refresh();
    void showWhyEmpty();
    void followSelection();

    Shell& m_shell;
    Studio& m_studio;
    View m_view = View::ByName;
    ModModel* m_model = new ModModel(m_studio, this);
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Filter mods"));
    QTreeView* m_list = listView(Tr::tr("Mod list"));
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    bool m_following = false;
};

ModList::ModList(Shell& shell) : m_shell(shell), m_studio(shell.studio())
{
    QBoxLayout* column = panelLayout(this);
    QBoxLayout* bar = addBar(column);
    bar->addWidget(m_search);
    bar->addWidget(makeViewButton());
    column->addWidget(m_content);
    setFocusProxy(m_list);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new TwoLineDelegate(m_studio.theme, this));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    connectList();

    connect(m_search, &QLineEdit::textChanged, this, &ModList::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_list->setFocus();
        m_list->setCurrentIndex(m_model->index(0, 0));
    });
    connect(&m_studio.session, &Session::rootChanged, m_search, &QLineEdit::clear);
    connect(&m_studio.session, &Session::resolutionChanged, this, &ModList::refresh);
    connect(&m_studio.session, &Session::analysisChanged, this, [this] {
        m_model->countFindings();
        refresh();
    });
    connect(&m_studio.run, &RunController::faultsChanged, this, &ModList::refresh);
    connect(&m_studio.selection, &Selection::changed, this, &ModList::followSelection);
}

QToolButton* ModList::makeViewButton()
{
    QToolButton* button = iconButton(m_studio.theme.icon(u"filter"_s), Tr::tr("Choose which mods are listed"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* group = new QActionGroup(button);
    for (const auto& [view, text] :
         {std::pair(View::ByName, Tr::tr("All, by Name")), std::pair(View::InLoadOrder, Tr::tr("In Load Order")),
          std::pair(View::WithProblems, Tr::tr("With Problems")), std::pair(View::NotLoading, Tr::tr("Not Loading"))}) {
        QAction* action = group->addAction(text);
        action->setCheckable(true);
        action->setChecked(view == m_view);
        connect(action, &QAction::triggered, this, [this, button, chosen = view] {
            m_view = chosen;
            button->setIcon(m_studio.theme.icon(u"filter"_s, chosen == View::ByName ? Tone::Muted : Tone::Accent));
            refresh();
        });
    }
    button->addActions(group->actions());
    return button;
}

Subject ModList::subjectAt(const QModelIndex& index) const
{
    return index.isValid() ? Subject::mod(m_model->rowAt(index)->mod().id) : Subject();
}

void ModList::connectList()
{
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& added) {
                if (!m_following && !added.isEmpty())
                    m_studio.selection.select(subjectAt(added.first().topLeft()));
            });
    connect(m_list, &QTreeView::activated, this,
            [this](const QModelIndex& index) { m_studio.selection.reveal(subjectAt(index)); });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QTreeView::customContextMenuRequested, this, [this](const QPoint& position) {
        m_shell.showSubjectMenu(subjectAt(m_list->currentIndex()), m_list->viewport()->mapToGlobal(position));
    });
}

void ModList::refresh()
{
    m_model->refresh(m_view, m_search->text().trimmed());
    m_shell.setBadge(u"mods"_s, m_model->rows().empty() ? QString() : QLocale().toString(m_model->rowCount()));
    if (m_model->rows().empty())
        return showWhyEmpty();
    m_content->showContent();
    if (!m_list->selectionModel()->hasSelection())
        followSelection();
}

void ModList::showWhyEmpty()
{
    const WorkspacePtr workspace = m_studio.session.workspace();
    if (!workspace)
        m_content->showMessage(u"folder"_s, Tr::tr("Reading the folder…"), {});
    else if (m_view != View::ByName || !m_search->text().isEmpty())
        m_content->showMessage(u"search"_s, Tr::tr("No mod matches"), Tr::tr("Change the filter to see more."));
    else
        m_content->showMessage(
            u"mod"_s, Tr::tr("No mods here"),
            workspace->diagnostics.empty() ? QString() : workspace->diagnostics.front().message,
            m_shell.command(m_shell.audience() == Audience::Authors ? u"file.newMod"_s : u"file.open"_s));
}

void ModList::followSelection()
{
    const Subject& subject = m_studio.selection.current();
    if (subjectAt(m_list->selectionModel()->selectedRows().value(0)) == subject && subject)
        return;
    const QScopedValueRollback following(m_following, true);
    m_list->setCurrentIndex(subject.kind == Subject::Kind::Mod ? m_model->find(subject.id) : QModelIndex());
}

void addBasicActions(Shell& shell, QMenu& menu, const Subject& subject)
{
    Studio& studio = shell.studio();
    const ResolutionPtr resolution = studio.session.resolution();
    const ModIndex index = resolution && subject.kind == Subject::Kind::Mod ? resolution->find(subject.id) : -1;
    menu.addAction(studio.theme.icon(u"graph"_s), Tr::tr("Show in the Graph"),
                   [&studio, subject] { studio.selection.reveal(subject); });
    if (index >= 0) {
        const Mod& mod = resolution->mod(index);
        if (shell.audience() == Audience::Authors)
            menu.addAction(studio.theme.icon(u"code"_s), Tr::tr("Show the Source"),
                           [&studio, location = mod.location()] { studio.selection.show(location); });
        menu.addAction(studio.theme.icon(u"folder"_s), Tr::tr("Open Its Folder"),
                       [folder = mod.folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); })
            ->setEnabled(QFileInfo(mod.folder).isDir());
    }
    menu.addAction(studio.theme.icon(u"copy"_s), Tr::tr("Copy the Name"),
                   [subject] { QApplication::clipboard()->setText(subject.id); });
}

QString summary(const Resolution& resolution)
{
    QStringList parts{Tr::tr("%n mod(s) load", nullptr, int(resolution.order.size()))};
    if (const auto refused = std::ranges::count(resolution.status, ModStatus::State::Refused, &ModStatus::state))
        parts += Tr::tr("%n cannot load", nullptr, int(refused));
    if (!resolution.bindings.isEmpty())
        parts += Tr::tr("%n service(s)", nullptr, int(resolution.bindings.size()));
    return parts.join(u"  ·  "_s);
}

} // namespace

void addModList(Shell& shell)
{
    shell.addPanel({u"mods"_s, Tr::tr("Mods"), u"mod"_s, Panel::Place::Left, new ModList(shell), Qt::ALT | Qt::Key_1,
                    Audience::Authors});
    shell.addSubjectActions([&shell](QMenu& menu, const Subject& subject) { addBasicActions(shell, menu, subject); });

    QLabel* status = plainLabel({}, "muted");
    status->setContentsMargins(8, 0, 8, 0);
    shell.addToStatusBar(status);
    const Session& session = shell.studio().session;
    QObject::connect(&session, &Session::resolutionChanged, status, [status, &session] {
        status->setText(session.resolution() ? summary(*session.resolution()) : QString());
    });
}

} // namespace mortise::studio
