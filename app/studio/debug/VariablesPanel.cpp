#include "debug/VariablesPanel.h"

#include "debug/VariableTree.h"
#include "widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>

namespace mortise::studio {
namespace {

constexpr auto watchesKey = "debug/watches";
constexpr std::chrono::milliseconds fadeTime(250);

class VariablesPanel : public QWidget {
public:
    explicit VariablesPanel(Shell& shell);

private:
    void addActions();
    void loadWatches();
    void setWatches(const QStringList& watches);
    void showFrame();
    void showValues();
    void showWatches();
    void showCauses(const debug::Stop& stop);

    Studio& m_studio;
    debug::DebugSession& m_debugger;
    QLineEdit* m_newWatch = new QLineEdit;
    VariableTree* m_tree = new VariableTree(m_studio.theme, m_debugger);
    EmptyState* m_content = new EmptyState(m_studio.theme, m_tree);
    QTreeWidgetItem* m_watchRows = m_tree->addHeading(Tr::tr("Watches"));
    QMap<debug::Scope::Kind, QTreeWidgetItem*> m_scopeRows;
    QTreeWidgetItem* m_causeRows = nullptr;
    QStringList m_watches;
    /// The function whose variables are shown.
    QString m_function;
    QTimer m_fading;
};

VariablesPanel::VariablesPanel(Shell& shell) : m_studio(shell.studio()), m_debugger(m_studio.run.debugger())
{
    using Kind = debug::Scope::Kind;
    for (const Kind kind : {Kind::Locals, Kind::Upvalues, Kind::Hooks, Kind::Globals})
        m_scopeRows[kind] = m_tree->addHeading(debug::Scope{kind}.title());
    m_scopeRows[Kind::Globals]->setExpanded(false);
    m_causeRows = m_tree->addHeading(Tr::tr("Caused by, nearest first"));
    m_tree->setIndentation(14);
    m_newWatch->setAccessibleName(Tr::tr("New watch"));
    m_newWatch->setPlaceholderText(Tr::tr("Watch an expression"));
    m_newWatch->addAction(m_studio.theme.icon(u"plus"_s, Tone::Faint), QLineEdit::LeadingPosition);
    QBoxLayout* column = panelLayout(this);
    addBar(column)->addWidget(m_newWatch);
    column->addWidget(m_content, 1);
    setFocusProxy(m_newWatch);
    addActions();

    connect(m_newWatch, &QLineEdit::returnPressed, this, [this] {
        if (const QString code = m_newWatch->text().trimmed(); !code.isEmpty() && !m_watches.contains(code))
            setWatches(m_watches + QStringList{code});
        m_newWatch->clear();
    });
    connect(m_tree, &VariableTree::settingFailed, this,
            [&shell](const QString& message) { shell.notify({.text = message, .id = u"debug"_s}); });
    connect(&m_studio.session, &Session::rootChanged, this, &VariablesPanel::loadWatches);
    connect(&m_studio.run, &RunController::shownFrameChanged, this, &VariablesPanel::showFrame);
    connect(&m_studio.theme, &Theme::changed, this, &VariablesPanel::showFrame);
    connect(&m_debugger, &debug::DebugSession::valuesChanged, this, &VariablesPanel::showValues);
    m_fading.setSingleShot(true);
    connect(&m_debugger, &debug::DebugSession::stateChanged, this, [this] { m_fading.start(fadeTime); });
    connect(&m_fading, &QTimer::timeout, this, [this] {
        if (!m_debugger.stop())
            m_content->showMessage(u"variable"_s, Tr::tr("Not paused"), Tr::tr("Values appear when the mods pause."));
    });
}

void VariablesPanel::addActions()
{
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
        QAction* action = m_tree->addAction(text, keys, this, run);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        return action;
    };
    QAction* set = add(Tr::tr("Set the Value…"), {}, [this] { m_tree->startSetting(m_tree->currentItem()); });
    QAction* copy = add(Tr::tr("Copy the Value"), QKeySequence::Copy,
                        [this] { QApplication::clipboard()->setText(m_tree->currentItem()->text(1)); });
    QAction* remove = add(Tr::tr("Remove the Watch"), Qt::Key_Delete, [this] {
        QStringList rest = m_watches;
        rest.removeAt(m_watchRows->indexOfChild(m_tree->currentItem()));
        setWatches(rest);
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this, set, copy, remove](const QTreeWidgetItem* row) {
        set->setEnabled(m_tree->canSet(row));
        copy->setEnabled(row && row->parent());
        remove->setEnabled(row && row->parent() == m_watchRows);
    });
}

void VariablesPanel::loadWatches()
{
    setWatches(m_studio.settings.value(watchesKey).toMap().value(m_studio.session.root()).toStringList());
}

void VariablesPanel::setWatches(const QStringList& watches)
{
    QVariantMap folders = m_studio.settings.value(watchesKey).toMap();
    if (folders.value(m_studio.session.root()).toStringList() != watches) {
        folders.insert(m_studio.session.root(), watches);
        if (watches.isEmpty())
            folders.remove(m_studio.session.root());
        m_studio.settings.setValue(watchesKey, folders);
    }
    m_watches = watches;
    qDeleteAll(m_watchRows->takeChildren());
    for (const QString& code : watches)
        m_tree->addRow(m_watchRows, code, {});
    showWatches();
}

void VariablesPanel::showFrame()
{
    const debug::Stop* stop = m_debugger.stop();
    if (!stop)
        return;
    const debug::StackFrame frame = stop->frames.value(m_studio.run.shownFrame());
    m_tree->setMarksChanges(std::exchange(m_function, frame.file + frame.name) == frame.file + frame.name);
    showValues();
    showCauses(*stop);
    m_content->showContent();
}

void VariablesPanel::showValues()
{
    const debug::Stop* stop = m_debugger.stop();
    if (!stop)
        return;
    const QList<debug::Scope> scopes = stop->frames.value(m_studio.run.shownFrame()).scopes;
    for (const auto& [kind, row] : m_scopeRows.asKeyValueRange()) {
        const auto scope = std::ranges::find(scopes, kind, &debug::Scope::kind);
        if (scope == scopes.end() || !row->isExpanded())
            row->setHidden(scope == scopes.end());
        m_tree->showValue(row, {.reference = scope == scopes.end() ? 0 : scope->reference});
    }
    showWatches();
}

void VariablesPanel::showWatches()
{
    m_watchRows->setHidden(m_watches.isEmpty());
    if (!m_debugger.stop())
        return;
    for (const QString& code : std::as_const(m_watches)) {
        m_debugger.look(code, m_studio.run.shownFrame(), [this, code](const Result<debug::Variable>& found) {
            if (QTreeWidgetItem* row = m_watchRows->child(int(m_watches.indexOf(code))))
                m_tree->showValue(row, found ? *found : debug::Variable{.value = found.error(), .type = u"error"_s});
        });
    }
}

void VariablesPanel::showCauses(const debug::Stop& stop)
{
    qDeleteAll(m_causeRows->takeChildren());
    for (const debug::Cause& cause : stop.causes) {
        // A delivery has the value of its publish, which is the next link.
        if (cause.kind != u"deliver")
            m_tree->addValue(m_causeRows, cause.name, cause.value);
    }
    m_causeRows->setHidden(m_causeRows->childCount() == 0);
}

} // namespace

QWidget* makeVariablesPanel(Shell& shell)
{
    return new VariablesPanel(shell);
}

} // namespace mortise::studio
