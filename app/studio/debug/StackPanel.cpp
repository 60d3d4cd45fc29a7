#include "debug/StackPanel.h"

#include "debug/BreakpointList.h"
#include "debug/SourceMarks.h"
#include "log/LogPanel.h"
#include "widgets/Controls.h"
#include "widgets/TwoLineDelegate.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

/// A step that ends sooner changes nothing but the values, so that the panel does not flicker.
constexpr std::chrono::milliseconds stepTime(250);

class StackPanel : public QWidget {
public:
    explicit StackPanel(Shell& shell);

private:
    using State = debug::DebugSession::State;

    void addButtons(QBoxLayout* bar);
    void buildStatus();
    void refresh();
    void showStatus();
    void showProgress(qint64 frame, qint64 frames);
    void fill(const debug::Stop& stop);
    void choose(int row);
    const debug::Cause* causeAt(int row) const;

    Shell& m_shell;
    const Theme& m_theme;
    RunController& m_run;
    debug::DebugSession& m_debugger;
    QFrame* m_status = new QFrame;
    QLabel* m_title = plainLabel({}, "heading");
    QLabel* m_detail = plainLabel({}, "muted");
    QProgressBar* m_progress = new QProgressBar;
    QToolButton* m_cancel = iconButton(m_theme.icon(u"close"_s), Tr::tr("Cancel the replay"));
    QListWidget* m_stack = new QListWidget;
    EmptyState* m_content = new EmptyState(m_theme, m_stack);
    QTimer m_settling;
};

StackPanel::StackPanel(Shell& shell)
    : m_shell(shell), m_theme(shell.studio().theme), m_run(shell.studio().run), m_debugger(m_run.debugger())
{
    m_stack->setAccessibleName(Tr::tr("Stack"));
    m_stack->setFrameShape(QFrame::NoFrame);
    m_stack->setItemDelegate(new TwoLineDelegate(m_theme, m_stack));
    m_stack->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_stack->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_stack->viewport()->setAttribute(Qt::WA_Hover);
    QSplitter* lists = sideBySide(m_content, makeBreakpointList(shell), 70);
    lists->setOrientation(Qt::Vertical);
    buildStatus();
    QBoxLayout* column = panelLayout(this);
    addButtons(addBar(column));
    column->addWidget(m_status);
    column->addWidget(lists, 1);
    setFocusProxy(m_stack);

    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &StackPanel::refresh);
    connect(&m_debugger, &debug::DebugSession::stateChanged, this, [this] {
        const bool isMoving = m_debugger.state() == State::Running || m_debugger.state() == State::Travelling;
        isMoving ? m_settling.start(stepTime) : refresh();
    });
    connect(&m_debugger, &debug::DebugSession::futureDropped, this, &StackPanel::showStatus);
    connect(&m_debugger, &debug::DebugSession::progressed, this, &StackPanel::showProgress);
    connect(m_cancel, &QToolButton::clicked, &m_debugger, &debug::DebugSession::pause);
    connect(m_stack, &QListWidget::currentRowChanged, this, &StackPanel::choose);
    connect(m_stack, &QListWidget::itemClicked, this, [this] { choose(m_stack->currentRow()); });
    connect(m_stack, &QListWidget::itemActivated, this, [this] {
        if (const debug::Cause* cause = causeAt(m_stack->currentRow()))
            m_shell.service<LogPanel>().debugMomentOf(cause->id);
    });
    refresh();
}

void StackPanel::addButtons(QBoxLayout* bar)
{
    bar->setSpacing(1);
    for (const char* id : {"debug.continue", "debug.pause", "debug.stepOver", "debug.stepIn", "debug.stepOut"})
        bar->addWidget(actionButton(m_shell.command(QLatin1StringView(id))));
    bar->addStretch();
    for (const char* id : {"debug.stepBack", "debug.reverse"})
        bar->addWidget(actionButton(m_shell.command(QLatin1StringView(id))));
}

void StackPanel::buildStatus()
{
    m_status->setObjectName(u"debug.status"_s);
    m_progress->setAccessibleName(Tr::tr("Progress of the replay"));
    m_progress->setTextVisible(false);
    auto* grid = new QGridLayout(m_status);
    grid->setContentsMargins(12, 6, 8, 8);
    grid->setSpacing(3);
    for (QLabel* label : {m_title, m_detail}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_cancel, 0, 1);
    grid->addWidget(m_detail, 1, 0, 1, 2);
    grid->addWidget(m_progress, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
}

void StackPanel::refresh()
{
    m_settling.stop();
    showStatus();
    if (const debug::Stop* stop = m_debugger.stop())
        fill(*stop);
    else if (m_debugger.state() == State::Travelling)
        m_content->showMessage(u"history"_s, {}, Tr::tr("The mods run again from their start, up to that moment."));
    else
        m_content->showMessage(u"bug"_s, Tr::tr("Not paused in any code"),
                               Tr::tr("Click beside a line's number to set a breakpoint, or choose a record of the "
                                      "event log and Debug This Moment."));
}

void StackPanel::showStatus()
{
    constexpr qsizetype longestMessage = 300;
    const debug::Stop* stop = m_debugger.stop();
    const bool travels = m_debugger.state() == State::Travelling;
    m_status->setVisible(stop || travels);
    m_progress->setVisible(travels);
    m_cancel->setVisible(travels);
    if (!stop) {
        setRole(m_status, "note");
        m_title->setText(Tr::tr("Replaying…"));
        m_detail->clear();
        m_progress->setRange(0, 0);
        return;
    }
    const bool isBad = stop->reason == debug::Stop::Reason::Error || stop->reason == debug::Stop::Reason::Departed;
    setRole(m_status, isBad ? "fault" : stop->isPast ? "note" : "warning");
    m_title->setText(stop->title());
    const QString when = (stop->isPast ? Tr::tr("Frame %L1, in the past") : Tr::tr("Frame %L1")).arg(stop->frame);
    m_detail->setText((when + u'\n' + stop->message.left(longestMessage)).trimmed());
}

void StackPanel::showProgress(qint64 frame, qint64 frames)
{
    constexpr int steps = 1000;
    if (m_settling.isActive())
        refresh();
    m_shell.showPanel(objectName(), false);
    m_detail->setText(Tr::tr("Frame %L1 of %L2").arg(frame).arg(frames));
    m_progress->setRange(0, steps);
    m_progress->setValue(int(steps * frame / std::max<qint64>(frames, 1)));
}

void StackPanel::fill(const debug::Stop& stop)
{
    const QSignalBlocker quiet(m_stack);
    m_stack->clear();
    const auto add = [&](const QIcon& icon, const QString& title, const QString& tag, const QString& subtitle) {
        auto* item = new QListWidgetItem(icon, title, m_stack);
        item->setData(TwoLineDelegate::TagRole, tag);
        item->setData(TwoLineDelegate::SubtitleRole, subtitle);
        return item;
    };
    for (const debug::StackFrame& frame : stop.frames) {
        const QString place =
            frame.file.isEmpty() ? QString() : u"%1:%2"_s.arg(fileName(frame.file), QString::number(frame.line));
        add(m_stack->count() == 0 ? m_theme.icon(u"here"_s, Tone::Warning) : m_theme.icon(u"function"_s), frame.name,
            {}, u"%1 · %2"_s.arg(frame.mod, place))
            ->setToolTip(plainToolTip(frame.file));
    }
    for (const debug::Cause& cause : stop.causes) {
        const bool isCall = cause.kind == u"call";
        const QString by = isCall                     ? Tr::tr("called by %1")
                           : cause.kind == u"publish" ? Tr::tr("published by %1")
                                                      : Tr::tr("delivered to %1");
        const QString what = by.arg(cause.mod.isEmpty() ? Tr::tr("the console") : cause.mod);
        add(isCall ? m_theme.icon(u"service"_s, Tone::Service) : m_theme.icon(u"topic"_s, Tone::Topic), cause.name,
            cause.frame == stop.frame ? QString() : Tr::tr("frame %L1").arg(cause.frame), what)
            ->setToolTip(plainToolTip(what + u'\n' + toQString(cause.value.view().toJson()).left(500) + u'\n' +
                                      (isCall ? QString() : Tr::tr("Double-click to go back to that moment."))));
    }
    m_stack->setCurrentRow(stop.frames.isEmpty() ? -1 : 0);
    if (m_stack->count() > 0)
        m_content->showContent();
    else
        m_content->showMessage(u"bug"_s, Tr::tr("No script runs here"), Tr::tr("Step to reach the next line of code."));
}

const debug::Cause* StackPanel::causeAt(int row) const
{
    const debug::Stop* stop = m_debugger.stop();
    const qsizetype index = stop ? row - stop->frames.size() : -1;
    return index >= 0 && index < stop->causes.size() ? &stop->causes[index] : nullptr;
}

void StackPanel::choose(int row)
{
    if (const debug::Cause* cause = causeAt(row))
        m_shell.service<SourceMarks>().showLine(cause->file, cause->line);
    else if (m_debugger.stop() && row >= 0)
        m_run.showFrame(row);
}

} // namespace

QWidget* makeStackPanel(Shell& shell)
{
    return new StackPanel(shell);
}

} // namespace mortise::studio
