#include "content/ContentPanel.h"

#include "content/ContentModel.h"
#include "content/EntryHistory.h"
#include "content/Loading.h"
#include "widgets/Banner.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

class ContentPanel : public QWidget {
public:
    explicit ContentPanel(Shell& shell);

private:
    void buildBar(QBoxLayout* bar);
    void buildList();
    void load(bool loadsEach);
    void reportLoad(const content::Survey& survey);
    void followFolder();
    void followNames();
    void refresh();
    void showListing(const ContentModel::Listing& listing);
    void showSelected();

    Shell& m_shell;
    Studio& m_studio;
    Session& m_session = m_studio.session;
    ContentModel* m_model = new ContentModel(m_studio.theme, this);
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Search by name or mod"));
    QComboBox* m_kind = new QComboBox;
    QToolButton* m_contested = new QToolButton;
    QLabel* m_count = plainLabel({}, "muted");
    Banner* m_outdated = new Banner(m_studio.theme, Severity::Note);
    QTreeView* m_list = listView(Tr::tr("Content list"));
    EntryHistory* m_history = new EntryHistory(m_studio);
    EmptyState* m_selected = new EmptyState(m_studio.theme, m_history);
    EmptyState* m_content = new EmptyState(m_studio.theme, sideBySide(m_list, m_selected, 64));
    QAction* m_load = m_shell.addCommand(
        Shell::Menu::Run, {u"content.load"_s, Tr::tr("&Load the Mods"), u"refresh"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_L},
        [this] { load(false); });
    QAction* m_loadEach = m_shell.addCommand(
        Shell::Menu::Run, {.id = u"content.loadEach"_s, .text = Tr::tr("Load Each Mod with Only What It Requires")},
        [this] { load(true); });
    /// The one that is listed, or about to be.
    content::SurveyPtr m_survey;
    Job m_filtering{m_studio.jobs};
};

ContentPanel::ContentPanel(Shell& shell) : m_shell(shell), m_studio(shell.studio())
{
    QBoxLayout* column = panelLayout(this);
    buildBar(addBar(column));
    column->addWidget(m_outdated);
    column->addWidget(m_content, 1);
    m_outdated->setObjectName(u"content.outdated"_s);
    m_outdated->addButton(u"content.loadAgain"_s, Tr::tr("Load Again"), [this] { load(false); });
    buildList();
    setFocusProxy(m_search);
    connect(&m_session, &Session::resolutionChanged, this, &ContentPanel::followFolder);
    connect(&m_session, &Session::indexChanged, this, &ContentPanel::followNames);
    showListing({});
}

void ContentPanel::buildBar(QBoxLayout* bar)
{
    m_search->setMaximumWidth(280);
    m_kind->setAccessibleName(Tr::tr("Kind"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMinimumContentsLength(14);
    m_contested->setObjectName(u"content.contested"_s);
    m_contested->setIcon(m_studio.theme.icon(Severity::Warning));
    m_contested->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_contested->setToolTip(Tr::tr("Show only the content in which two mods change the same field"));
    m_contested->setCheckable(true);
    connect(m_search, &QLineEdit::textChanged, this, &ContentPanel::refresh);
    connect(m_kind, &QComboBox::activated, this, &ContentPanel::refresh);
    connect(m_contested, &QToolButton::toggled, this, &ContentPanel::refresh);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_kind);
    bar->addWidget(m_contested);
    bar->addStretch();
    bar->addWidget(m_count);
    bar->addWidget(actionButton(m_load, true));
}

void ContentPanel::buildList()
{
    m_list->setModel(m_model);
    m_list->setHeaderHidden(false);
    QHeaderView* header = m_list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(ContentModel::Name, QHeaderView::Stretch);
    header->resizeSection(ContentModel::Kind, 100);
    header->resizeSection(ContentModel::Mods, 170);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ContentPanel::showSelected);
}

void ContentPanel::load(bool loadsEach)
{
    m_shell.dismiss(u"content"_s);
    m_shell.service<Manager>().run(
        Tr::tr("Loading the mods"), [this, loadsEach](const Setup& setup, Progress& progress) -> Result<Manager::Then> {
            const Result<content::SurveyPtr> survey = loadAndKeep(setup, progress, loadsEach);
            if (!survey)
                return survey.failure();
            return Manager::Then([this, survey = *survey] {
                recallLoad(m_session);
                reportLoad(*survey);
            });
        });
}

void ContentPanel::reportLoad(const content::Survey& survey)
{
    const auto failed =
        std::ranges::count(survey.alone, false, [](const auto& alone) { return alone.report.starts(); });
    if (survey.report.starts() && failed == 0)
        return m_shell.notify(
            {.text = Tr::tr("Loaded %n mod(s).", nullptr, int(survey.mods.size())), .id = u"content"_s});
    m_shell.notify({Severity::Warning,
                    survey.report.starts()
                        ? Tr::tr("%n mod(s) cannot start with only what they require.", nullptr, int(failed))
                        : Tr::tr("The game would not start with these mods."),
                    Tr::tr("Show Problems"), [this] { m_shell.showPanel(u"problems"_s); }, u"content"_s});
}

void ContentPanel::followFolder()
{
    const bool canLoad = m_session.workspace() && content::canLoad(*m_session.workspace());
    m_shell.setPanelAvailable(u"content"_s, canLoad);
    for (QAction* action : {m_load, m_loadEach}) {
        action->setVisible(canLoad);
        action->setEnabled(canLoad);
    }
    if (!m_session.workspace())
        m_shell.dismiss(u"content"_s);
}

void ContentPanel::followNames()
{
    const std::shared_ptr<const content::KnownNames>& names = m_session.names();
    const content::SurveyPtr survey = names ? names->survey() : nullptr;
    const bool hasEntries = survey && !survey->report.entries.empty();
    m_outdated->say(!hasEntries           ? QString()
                    : !names->isCurrent() ? Tr::tr("The mods or settings have changed since this was loaded.")
                    : survey->tracking < content::Tracking::Changes
                        ? Tr::tr("The last load did not track who changed what.")
                        : QString());
    if (std::exchange(m_survey, survey) != survey)
        refresh();
}

void ContentPanel::refresh()
{
    const ContentModel::Filter filter{m_search->text().trimmed(), m_kind->currentData().toString(),
                                      m_contested->isChecked()};
    m_filtering.start(
        {}, [survey = m_survey, filter](Progress&) { return ContentModel::select(survey, filter); },
        [this](const ContentModel::Listing& listing) { showListing(listing); });
}

void ContentPanel::showListing(const ContentModel::Listing& listing)
{
    content::SurveyPtr old = m_model->survey();
    const QVariant kind = m_kind->currentData();
    if (old != listing.survey || !old) {
        m_kind->clear();
        m_kind->addItem(Tr::tr("All kinds"));
        for (const QString& known : listing.kinds)
            m_kind->addItem(known, known);
        m_kind->setCurrentIndex(std::max(0, m_kind->findData(kind)));
    }
    m_model->show(listing);
    m_studio.jobs.discard(std::move(old));
    m_contested->setText(Tr::tr("%n overlap(s)", nullptr, listing.contestedCount));
    m_contested->setVisible(listing.contestedCount > 0 || m_contested->isChecked());
    m_count->setText(listing.rows.empty() ? QString() : Tr::tr("%Ln shown", nullptr, int(listing.rows.size())));
    showSelected();
    // The chosen kind is gone, and its rows with it.
    if (kind != m_kind->currentData())
        refresh();

    if (!listing.survey)
        m_content->showMessage(
            u"layers"_s, Tr::tr("See what the mods put into the game"),
            Tr::tr("Loading runs the mods' code as the game does at its start. Your worlds are not touched."), m_load);
    else if (const auto& errors = listing.survey->report.errors; !errors.empty())
        m_content->showMessage(u"error"_s, errors.front().headline(), errors.front().summary(), m_load);
    else if (listing.rows.empty())
        m_content->showMessage(u"search"_s, Tr::tr("Nothing matches"), Tr::tr("Change the filter to see more."));
    else
        m_content->showContent();
}

void ContentPanel::showSelected()
{
    const ContentRow* row = m_model->rowAt(m_list->selectionModel()->selectedRows().value(0));
    m_history->showEntry(row ? row->entry : nullptr);
    if (row)
        m_selected->showContent();
    else
        m_selected->showMessage(u"info"_s, Tr::tr("Who changed what"), Tr::tr("Select a row to see its history."));
}

} // namespace

void addContentPanel(Shell& shell)
{
    shell.addPanel({u"content"_s, Tr::tr("Content"), u"layers"_s, Panel::Place::Centre, new ContentPanel(shell),
                    Qt::CTRL | Qt::Key_6, Audience::Everyone, Panel::roomyWidth});
    shell.setPanelAvailable(u"content"_s, false);
}

} // namespace mortise::studio
