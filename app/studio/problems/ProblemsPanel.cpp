#include "problems/ProblemsPanel.h"

#include "check/FixAll.h"
#include "history/Writing.h"
#include "problems/Fixing.h"
#include "problems/ProblemModel.h"
#include "runner/RunBackend.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

constexpr Severity severities[] = {Severity::Error, Severity::Warning, Severity::Note};

QString countText(Severity severity, int count)
{
    return severity == Severity::Error     ? Tr::tr("%n error(s)", nullptr, count)
           : severity == Severity::Warning ? Tr::tr("%n warning(s)", nullptr, count)
                                           : Tr::tr("%n note(s)", nullptr, count);
}

/// A long path loses its beginning, since the file and line matter most.
class PathDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Shell& shell);

private:
    void buildBar(QBoxLayout* bar);
    void buildList();
    QWidget* buildFoot();
    void refresh();
    void showCounts();
    void showWhyEmpty();
    void showSelected();
    const Diagnostic* selected() const;
    /// Without a finding, all that have a safe fix.
    void fix(const std::optional<Diagnostic>& only);
    void preview(const Change& change, const QString& diff);

    Shell& m_shell;
    Studio& m_studio;
    ProblemModel* m_model = new ProblemModel(m_studio.theme, this);
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Filter problems"));
    std::array<QToolButton*, 3> m_toggles{};
    QPushButton* m_fixAll = new QPushButton(Tr::tr("Fix All…"));
    QTreeView* m_list = listView(Tr::tr("Problem list"));
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    QLabel* m_message = plainLabel();
    QPushButton* m_fix = primaryButton({});
    QAction* m_fixAction = nullptr;
    QAction* m_fixAllAction = nullptr;
    Job m_filtering{m_studio.jobs};
    Job m_fixing{m_studio.jobs};
};

ProblemsPanel::ProblemsPanel(Shell& shell) : m_shell(shell), m_studio(shell.studio())
{
    QBoxLayout* column = panelLayout(this);
    buildBar(addBar(column));
    column->addWidget(m_content, 1);
    column->addWidget(buildFoot());
    buildList();
    setFocusProxy(m_list);
    m_fixAction = shell.addCommand(Shell::Menu::Edit,
                                   {u"problems.fix"_s, Tr::tr("&Fix the Selected Problem"), u"wrench"_s,
                                    Qt::CTRL | Qt::Key_Period, false, Audience::Authors},
                                   [this] { fix(*selected()); });
    m_fixAllAction = shell.addCommand(
        Shell::Menu::Edit,
        {.id = u"problems.fixAll"_s, .text = Tr::tr("Fix &All Problems…"), .audience = Audience::Authors},
        [this] { fix({}); });
    m_fixAllAction->setEnabled(false);
    connect(m_fixAll, &QPushButton::clicked, m_fixAllAction, &QAction::trigger);
    connect(m_fix, &QPushButton::clicked, m_fixAction, &QAction::trigger);
    connect(&m_studio.session, &Session::analysisChanged, this, &ProblemsPanel::refresh);
    connect(&shell.service<RunFaults>(), &RunFaults::changed, this, &ProblemsPanel::refresh);
    connect(&m_studio.session, &Session::rootChanged, &m_fixing, &Job::cancel);
    showSelected();
}

void ProblemsPanel::buildBar(QBoxLayout* bar)
{
    m_search->setMaximumWidth(260);
    connect(m_search, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    bar->addWidget(m_search, 1);
    for (const Severity severity : severities) {
        auto* toggle = m_toggles[size_t(severity)] = new QToolButton;
        toggle->setObjectName(u"problems."_s + severityId(severity));
        toggle->setIcon(m_studio.theme.icon(severity));
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toggle->setCheckable(true);
        toggle->setChecked(severity != Severity::Note);
        connect(toggle, &QToolButton::toggled, this, &ProblemsPanel::refresh);
        bar->addWidget(toggle);
    }
    bar->addStretch();
    m_fixAll->setObjectName(u"problems.fixAll"_s);
    m_fixAll->setIcon(m_studio.theme.icon(u"wrench"_s, Tone::Accent));
    bar->addWidget(m_fixAll);
}

void ProblemsPanel::buildList()
{
    m_list->setModel(m_model);
    m_list->setHeaderHidden(false);
    m_list->setItemDelegateForColumn(ProblemModel::Place, new PathDelegate(this));
    QHeaderView* header = m_list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(ProblemModel::Message, QHeaderView::Stretch);
    header->resizeSection(ProblemModel::Place, 230);
    header->resizeSection(ProblemModel::Rule, 200);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProblemsPanel::showSelected);

    const auto jump = [this](const QModelIndex& index) {
        if (const auto* finding = m_model->rowAt(index); finding && !QFileInfo((*finding)->location.file).isDir())
            m_studio.selection.show((*finding)->location);
    };
    connect(m_list, &QTreeView::clicked, this, jump);
    connect(m_list, &QTreeView::activated, this, jump);
}

QWidget* ProblemsPanel::buildFoot()
{
    auto* foot = new QFrame;
    setRole(foot, "foot");
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setMaximumHeight(4 * fontMetrics().height());
    m_fix->setObjectName(u"problems.fix"_s);
    auto* row = new QHBoxLayout(foot);
    row->setContentsMargins(10, 6, 8, 6);
    row->addWidget(m_message, 1);
    row->addWidget(m_fix);
    return foot;
}

void ProblemsPanel::refresh()
{
    const check::AnalysisPtr analysis = m_studio.session.analysis();
    const RunFaults::Findings ofRun = m_shell.service<RunFaults>().findings();
    ProblemModel::Filter filter{.text = m_search->text().trimmed()};
    std::ranges::transform(m_toggles, filter.shown.begin(), &QToolButton::isChecked);
    m_filtering.start(
        {},
        [analysis, ofRun, filter](Progress&) {
            return analysis ? ProblemModel::select(*analysis, *ofRun, filter) : std::vector<const Diagnostic*>();
        },
        [this, analysis, ofRun](std::vector<const Diagnostic*> findings) {
            check::AnalysisPtr old = m_model->analysis();
            m_model->setFindings(analysis, ofRun, std::move(findings));
            m_studio.jobs.discard(std::move(old));
            showCounts();
            showSelected();
            if (m_model->rows().empty())
                showWhyEmpty();
            else
                m_content->showContent();
        });
}

void ProblemsPanel::showCounts()
{
    const auto count = [this](Severity severity) { return m_model->count(severity); };
    for (const Severity severity : severities)
        m_toggles[size_t(severity)]->setText(countText(severity, count(severity)));
    const int grave = count(Severity::Error) + count(Severity::Warning);
    m_shell.setBadge(u"problems"_s, grave > 0 ? QLocale().toString(grave) : QString(),
                     count(Severity::Error) > 0 ? Tone::Error : Tone::Warning);

    const auto fixes = std::ranges::count_if(m_model->rows(),
                                             [](const Diagnostic* finding) { return check::isFixedUnasked(*finding); });
    m_fixAll->setVisible(fixes > 1);
    m_fixAllAction->setEnabled(fixes > 0);
}

void ProblemsPanel::showWhyEmpty()
{
    const check::AnalysisPtr& analysis = m_model->analysis();
    if (!analysis)
        m_content->showMessage(u"search"_s, Tr::tr("Checking…"), {});
    else if (m_model->count(Severity::Error) + m_model->count(Severity::Warning) > 0 || !m_search->text().isEmpty())
        m_content->showMessage(u"search"_s, Tr::tr("No problem matches"), Tr::tr("Change the filter to see more."));
    else if (analysis->fileCount == 0)
        m_content->showMessage(u"search"_s, Tr::tr("No code to check here"),
                               Tr::tr("To check a game's mods or its add-ons, open the folder that holds them."));
    else
        m_content->showMessage(
            u"success"_s, Tr::tr("No errors or warnings"),
            Tr::tr("%n file(s) checked. The list follows what you save, in any editor.", nullptr, analysis->fileCount));
}

const Diagnostic* ProblemsPanel::selected() const
{
    const auto* row = m_model->rowAt(m_list->selectionModel()->selectedRows().value(0));
    return row ? *row : nullptr;
}

void ProblemsPanel::showSelected()
{
    const Diagnostic* finding = selected();
    const bool fixable = finding && finding->fix;
    m_message->parentWidget()->setVisible(finding != nullptr);
    m_message->setText(finding ? finding->message : QString());
    m_fixAction->setEnabled(fixable);
    m_fix->setVisible(fixable);
    if (fixable)
        m_fix->setText(plainMenuText(fontMetrics().elidedText(finding->fix->title, Qt::ElideRight, 360)));
}

void ProblemsPanel::preview(const Change& change, const QString& diff)
{
    auto* dialog = new PreviewDialog(m_studio.theme, m_shell.widget(), Tr::tr("Fix Problems"));
    dialog->addParagraph(Tr::tr("This changes %n file(s). You can undo it.", nullptr, int(change.steps().size())));
    dialog->addDiff(diff);
    connect(dialog, &QDialog::accepted, this, [this, change] { applyInBackground(m_shell, change); });
    connect(&m_studio.session, &Session::rootChanged, dialog, &QDialog::reject);
    dialog->present(Tr::tr("Go Ahead"));
}

void ProblemsPanel::fix(const std::optional<Diagnostic>& only)
{
    m_fixing.start(
        Tr::tr("Preparing the fixes"),
        [analysis = m_model->analysis(), only, files = m_studio.session.files(),
         readers = m_studio.extensions.all<semantics::FactReader>()](Progress&) {
            Result<Change> change = planFixes(*analysis, only, files, {readers});
            QString diff = change && !only ? change->preview(analysis->index.workspace().root) : QString();
            return std::pair(std::move(change), std::move(diff));
        },
        [this, many = !only](const std::pair<Result<Change>, QString>& planned) {
            const auto& [change, diff] = planned;
            if (!change)
                return m_shell.notify({Severity::Error, change.error()});
            if (change->isEmpty())
                return m_shell.notify({Severity::Note, Tr::tr("None of these fixes is safe to make unseen.")});
            many ? preview(*change, diff) : applyInBackground(m_shell, *change);
        });
}

} // namespace

void addProblemsPanel(Shell& shell)
{
    shell.addPanel({u"problems"_s, Tr::tr("Problems"), u"warning"_s, Panel::Place::Bottom, new ProblemsPanel(shell),
                    Qt::ALT | Qt::Key_4, Audience::Authors});

    // With a game's mods, or none that can run, the problems say more at first than the event log.
    Studio& studio = shell.studio();
    QObject::connect(&studio.session, &Session::resolutionChanged, shell.widget(),
                     [&shell, &studio, read = false]() mutable {
                         const bool first = !std::exchange(read, studio.session.resolution() != nullptr);
                         if (first && shell.audience() == Audience::Authors &&
                             (!studio.run.obstacle().isEmpty() || !studio.run.traits().hasBus))
                             shell.showPanel(u"problems"_s, false);
                     });
}

} // namespace mortise::studio
