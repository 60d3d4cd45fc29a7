#include "testing/TestsPanel.h"

#include "run/RunControls.h"
#include "runner/ChildProcess.h"
#include "state/RunArguments.h"
#include "testing/TestLog.h"
#include "widgets/Controls.h"
#include "widgets/RowModel.h"

#include <QBoxLayout>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

constexpr auto panelId = "tests"_L1;

QString keyOfTest(const QJsonObject& row)
{
    return QStringList{row[u"mod"].toString(), row[u"file"].toString(), row[u"name"].toString()}.join(u'\n');
}

bool hasFailed(const QJsonObject& row)
{
    return !row[u"ok"].toBool();
}

/// Each row is a line of `mortise test --format json`.
class VerdictModel final : public RowModel<QJsonObject> {
public:
    VerdictModel(const Theme& theme, QObject* parent)
        : RowModel({Tr::tr("Test"), Tr::tr("Mod"), Tr::tr("Result")}, parent), m_theme(theme)
    {
    }

protected:
    QString key(const QJsonObject& row) const override { return keyOfTest(row); }

    QVariant cell(const QJsonObject& row, int column, int role) const override
    {
        const bool passed = row[u"ok"].toBool();
        const QString name = row[u"name"].toString();
        if (role == Qt::DecorationRole && column == 0)
            return passed ? m_theme.icon(u"success"_s, Tone::Success) : m_theme.icon(Severity::Error);
        if (role == Qt::ToolTipRole && !passed)
            return plainToolTip(
                (QStringList{row[u"message"].toString()} + row[u"printed"].toVariant().toStringList()).join(u'\n'));
        if (role != Qt::DisplayRole)
            return {};
        if (column == 2)
            return passed ? Tr::tr("Passed") : row[u"message"].toString().simplified();
        return column == 1 ? row[u"mod"].toString() : name.isEmpty() ? row[u"file"].toString() : name;
    }

private:
    const Theme& m_theme;
};

class TestsPanel final : public QWidget {
public:
    explicit TestsPanel(Shell& shell) : m_shell(shell), m_studio(shell.studio())
    {
        m_run = shell.addCommand(Shell::Menu::Run,
                                 {u"tests.run"_s, Tr::tr("Run the Mods' &Tests"), u"check"_s, Qt::CTRL | Qt::Key_T,
                                  true, Audience::BusRunners},
                                 [this] { start({}); });
        QBoxLayout* column = panelLayout(this);
        QBoxLayout* bar = addBar(column);
        bar->addWidget(actionButton(m_run, true));
        bar->addWidget(m_stop);
        bar->addWidget(m_summary, 1);
        addActionsForOne(bar);
        column->addWidget(sideBySide(m_content, m_log, 45), 1);
        m_list->setModel(m_model);
        m_list->setHeaderHidden(false);
        m_list->setColumnWidth(0, 380);
        m_list->setColumnWidth(1, 130);
        setFocusProxy(m_list);

        connect(m_list, &QTreeView::activated, this, [this](const QModelIndex& index) {
            const QJsonObject& row = *m_model->rowAt(index);
            showRunSource(m_studio, row[u"file"].toString(), row[u"line"].toInt());
        });
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TestsPanel::followSelection);
        connect(m_stop, &QToolButton::clicked, this, [this] { end(Tr::tr("Stopped.")); });
        connect(&m_studio.session, &Session::rootChanged, this, &TestsPanel::clear);
        shell.addSubjectActions([this](QMenu& menu, const Subject& subject) {
            const ResolutionPtr& resolution = m_studio.session.resolution();
            const ModIndex mod = resolution && subject.kind == Subject::Kind::Mod ? resolution->find(subject.id) : -1;
            if (mod >= 0 && resolution->mod(mod).origin == Mod::Origin::Workspace &&
                !resolution->mod(mod).tests.isEmpty())
                menu.addAction(Tr::tr("Run Its Tests"), this, [this, subject] { start({u"--mod="_s + subject.id}); });
        });
        clear();
    }

private:
    void addActionsForOne(QBoxLayout* bar)
    {
        const auto add = [&](const QString& id, const QString& text, const QString& icon, void (TestsPanel::*run)()) {
            QAction* action = m_list->addAction(m_studio.theme.icon(icon), text, this, run);
            action->setObjectName(id);
            bar->addWidget(actionButton(action, true));
        };
        add(u"tests.rerun"_s, Tr::tr("Run It Again"), u"restart"_s, &TestsPanel::rerunSelected);
        add(u"tests.debug"_s, Tr::tr("Debug It"), u"bug"_s, &TestsPanel::debugSelected);
        m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    }

    /// Empty for none, and for a row that stands for a whole file.
    QJsonObject selectedTest() const
    {
        const QJsonObject* row = m_model->rowAt(m_list->selectionModel()->selectedRows().value(0));
        return row && !(*row)[u"name"].toString().isEmpty() ? *row : QJsonObject();
    }

    void followSelection()
    {
        const QJsonObject test = selectedTest();
        for (QAction* action : m_list->actions())
            action->setEnabled(!test.isEmpty());
        if (test.isEmpty() || test[u"ok"].toBool())
            m_log->forget();
        else
            m_log->showTest(test[u"mod"].toString(), test[u"name"].toString());
        m_list->setColumnWidth(0, m_log->isHidden() ? 380 : 230);
        m_list->setColumnWidth(1, m_log->isHidden() ? 130 : 96);
    }

    void rerunSelected()
    {
        const QJsonObject test = selectedTest();
        stopChild();
        launch({u"--mod="_s + test[u"mod"].toString(), u"--name="_s + test[u"name"].toString()});
    }

    /// A test that has failed pauses at the line of its failure.
    void debugSelected()
    {
        const QJsonObject test = selectedTest();
        const QString file = QDir::cleanPath(QDir(m_studio.session.root()).filePath(test[u"file"].toString()));
        m_studio.run.debugTest(test[u"mod"].toString(), test[u"name"].toString(),
                               {test[u"ok"].toBool() ? QString() : file, test[u"line"].toInt()});
    }

    void start(const QStringList& options)
    {
        clear();
        launch(options);
    }

    /// Its results replace those of the same tests.
    void launch(const QStringList& options)
    {
        const ResolutionPtr resolution = m_studio.session.resolution();
        if (!resolution)
            return;
        m_hasNewFailure = false;
        m_earlier.clear();
        for (const QJsonObject& row : m_model->rows())
            m_earlier.insert(keyOfTest(row));
        m_child = new ChildProcess(this);
        connect(m_child, &QProcess::readyReadStandardOutput, this, &TestsPanel::read);
        connect(m_child, &QProcess::errorOccurred, this, [this] { end(lastWords(m_child->errorString())); });
        connect(m_child, &QProcess::finished, this, [this](int status) {
            end(status == (m_hasNewFailure ? 1 : 0) ? QString() : lastWords(Tr::tr("The tests ended early.")));
        });
        m_stop->show();
        m_summary->setText(Tr::tr("Running…"));
        m_content->showContent();
        m_shell.showPanel(panelId);
        m_child->startMortise(QStringList{u"test"_s, u"--format=json"_s} + options + runArguments(*resolution));
    }

    QString lastWords(const QString& otherwise)
    {
        const QString said = m_child->errors().section(u'\n', -1);
        return said.isEmpty() ? otherwise : said;
    }

    /// Failures stand first.
    void read()
    {
        std::vector<QJsonObject> rows = m_model->rows();
        while (m_child->canReadLine()) {
            const QJsonObject row = QJsonDocument::fromJson(m_child->readLine()).object();
            m_hasNewFailure |= hasFailed(row);
            if (m_earlier.remove(keyOfTest(row)))
                *std::ranges::find(rows, keyOfTest(row), keyOfTest) = row;
            else
                rows.push_back(row);
        }
        m_failed = int(std::ranges::stable_partition(rows, hasFailed).begin() - rows.begin());
        m_model->setRows(std::move(rows));
        m_shell.setBadge(panelId, m_failed > 0 ? QString::number(m_failed) : QString(), Tone::Error);
    }

    void end(const QString& trouble)
    {
        stopChild();
        QString text =
            Tr::tr("Passed: %1. Failed: %2.").arg(m_model->rowCount() - m_failed).arg(m_failed) + u' ' + trouble;
        if (!m_studio.session.buffers().isEmpty())
            text += u' ' + Tr::tr("Unsaved edits were not tested.");
        m_summary->setText(text.simplified());
        if (m_failed > 0 && !m_list->selectionModel()->hasSelection())
            m_list->setCurrentIndex(m_model->index(0, 0));
        else
            followSelection();
        if (m_model->rowCount() == 0 && trouble.isEmpty())
            m_content->showMessage(u"check"_s, Tr::tr("No tests"),
                                   Tr::tr("There are no tests. A mod keeps them in Tests/*.lua."));
    }

    void stopChild()
    {
        m_stop->hide();
        if (ChildProcess* child = std::exchange(m_child, nullptr)) {
            child->end();
            child->deleteLater();
        }
    }

    void clear()
    {
        stopChild();
        m_failed = 0;
        m_model->setRows({});
        followSelection();
        m_summary->clear();
        m_shell.setBadge(panelId, {});
        m_content->showMessage(
            u"check"_s, Tr::tr("No tests have run"),
            Tr::tr("Each test in a mod's Tests folder runs alone, with fakes for the services it names."), m_run);
    }

    Shell& m_shell;
    Studio& m_studio;
    VerdictModel* m_model = new VerdictModel(m_studio.theme, this);
    QTreeView* m_list = listView(Tr::tr("Test results"));
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    TestLog* m_log = new TestLog(m_shell);
    QToolButton* m_stop = iconButton(m_studio.theme.icon(u"stop"_s), Tr::tr("Stop the tests"));
    QLabel* m_summary = plainLabel({}, "muted");
    QAction* m_run = nullptr;
    ChildProcess* m_child = nullptr;
    int m_failed = 0;
    bool m_hasNewFailure = false;
    /// The keys of the rows from before this launch.
    QSet<QString> m_earlier;
};

} // namespace

void addTestsPanel(Shell& shell)
{
    shell.addPanel(
        {panelId, Tr::tr("Tests"), u"check"_s, Panel::Place::Bottom, new TestsPanel(shell), {}, Audience::BusRunners});
}

} // namespace mortise::studio
