#include "console/ConsolePanel.h"

#include "console/Form.h"
#include "run/RunControls.h"
#include "runner/RunBackend.h"
#include "runtime/RecordFormat.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

namespace mortise::studio {
namespace {

constexpr int mostLines = 2000;
constexpr int mostPrintsOfCommand = 100;
constexpr int mostFieldsShown = 20;
constexpr size_t longestLine = 4000;

class ConsolePanel : public QWidget {
public:
    explicit ConsolePanel(Studio& studio);

private:
    void addMode(const QString& id, const QString& title, const QString& icon, Form* form);
    Form* form() const { return m_forms[size_t(m_modes->checkedId())]; }
    void send();
    void evaluateInFrame(const QString& code);
    void echo(const std::vector<Record>& records);
    void write(const QString& line, Tone tone);
    void colour(const QTextBlock& line);

    Studio& m_studio;
    QPlainTextEdit* m_transcript = new QPlainTextEdit;
    QButtonGroup* m_modes = new QButtonGroup(this);
    QBoxLayout* m_bar = nullptr;
    QBoxLayout* m_foot = nullptr;
    std::vector<Form*> m_forms;
    /// How many more prints to show of the command that is running.
    int m_printsToEcho = 0;
};

ConsolePanel::ConsolePanel(Studio& studio) : m_studio(studio)
{
    m_transcript->setAccessibleName(Tr::tr("Console output"));
    m_transcript->setFrameShape(QFrame::NoFrame);
    m_transcript->setReadOnly(true);
    m_transcript->setFont(studio.theme.codeFont());
    m_transcript->setMaximumBlockCount(mostLines);
    m_transcript->document()->setDocumentMargin(8);
    m_transcript->setPlaceholderText(Tr::tr("Answers appear here. What a command sets off is in the event log."));
    auto* foot = new QFrame;
    setRole(foot, "foot");
    m_foot = new QHBoxLayout(foot);
    m_foot->setContentsMargins(8, 6, 8, 6);
    QBoxLayout* column = panelLayout(this);
    m_bar = addBar(column);
    column->addWidget(m_transcript, 1);
    column->addWidget(foot);

    addMode(u"console.lua"_s, Tr::tr("Evaluate Lua"), u"code"_s, makeLuaForm(studio));
    addMode(u"console.call"_s, Tr::tr("Call a Service"), u"service"_s, makeCallForm(studio));
    addMode(u"console.publish"_s, Tr::tr("Publish"), u"topic"_s, makePublishForm(studio));
    addMode(u"console.scene"_s, Tr::tr("Play a Scene"), u"user"_s, makeSceneForm(studio));
    m_modes->button(0)->setChecked(true);

    QToolButton* clear = iconButton(studio.theme.icon(u"clear"_s), Tr::tr("Clear the console"));
    m_bar->addStretch();
    m_bar->addWidget(clear);
    QPushButton* submit = primaryButton(Tr::tr("Send"));
    submit->setObjectName(u"console.send"_s);
    m_foot->addWidget(submit, 0, Qt::AlignBottom);

    connect(clear, &QToolButton::clicked, m_transcript, &QPlainTextEdit::clear);
    connect(submit, &QPushButton::clicked, this, &ConsolePanel::send);
    connect(&studio.run, &RunController::received, this, &ConsolePanel::echo);
    connect(&studio.run, &RunController::launched, this, [this] { m_printsToEcho = 0; });
    connect(&studio.inspector, &Inspector::updated, this, [this] { form()->refresh(); });
    connect(&studio.run, &RunController::launched, this, [this] {
        const bool hasBus = m_studio.run.traits().hasBus;
        for (QAbstractButton* mode : m_modes->buttons().mid(1))
            mode->setVisible(hasBus);
        if (!hasBus)
            m_modes->button(0)->setChecked(true);
    });
    connect(&studio.session, &Session::rootChanged, m_transcript, &QPlainTextEdit::clear);
    connect(&studio.theme, &Theme::changed, this, [this] {
        for (QTextBlock line = m_transcript->document()->begin(); line.isValid(); line = line.next())
            colour(line);
    });
}

void ConsolePanel::addMode(const QString& id, const QString& title, const QString& icon, Form* form)
{
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setText(title);
    button->setIcon(m_studio.theme.icon(icon));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    m_modes->addButton(button, int(m_forms.size()));
    m_bar->addWidget(button);
    m_forms.push_back(form);
    m_foot->addWidget(form, 1);
    form->hide();
    connect(form, &Form::submitted, this, &ConsolePanel::send);
    connect(button, &QToolButton::clicked, form, qOverload<>(&QWidget::setFocus));
    connect(button, &QToolButton::toggled, this, [this, form](bool chosen) {
        form->setVisible(chosen);
        if (!chosen)
            return;
        form->refresh();
        setFocusProxy(form);
    });
}

void ConsolePanel::send()
{
    const Result<Request> request = form()->take();
    if (!request)
        return write(request.error(), Tone::Error);
    write(request->shown, Tone::Muted);
    if (!request->codeForFrame.isEmpty())
        return evaluateInFrame(request->codeForFrame);
    if (m_studio.run.debugger().stop())
        write(Tr::tr("This waits until the mods go on."), Tone::Faint);
    // Commands are answered in order, so whatever is printed between these two replies comes from the second.
    m_studio.run.send(QJsonObject{{u"do"_s, u"step"_s}, {u"frames"_s, 0}}, this,
                      [this](const Record&) { m_printsToEcho = mostPrintsOfCommand; });
    m_studio.run.send(request->json, this, [this](const Record& reply) {
        m_printsToEcho = 0;
        if (!reply.ok)
            write(toQString(reply.text), Tone::Error);
        else
            write(u"→ "_s + (reply.value.isNull() ? Tr::tr("done") : recordSummary(reply, longestLine)), Tone::Success);
    });
}

void ConsolePanel::evaluateInFrame(const QString& code)
{
    m_printsToEcho = mostPrintsOfCommand;
    debug::DebugSession& debugger = m_studio.run.debugger();
    debugger.evaluate(code, m_studio.run.shownFrame(), [this, &debugger](const Result<debug::Variable>& result) {
        m_printsToEcho = 0;
        if (!result)
            return write(result.error(), Tone::Error);
        write(u"→ "_s + result->value, Tone::Success);
        if (result->reference == 0)
            return;
        debugger.children(result->reference, 0, mostFieldsShown,
                          [this, count = result->childCount](const Result<QList<debug::Variable>>& fields) {
                              for (const debug::Variable& field : fields ? *fields : QList<debug::Variable>())
                                  write(u"    %1 = %2"_s.arg(field.name, field.value), Tone::Text);
                              if (count > mostFieldsShown)
                                  write(u"    "_s + Tr::tr("and %n more", nullptr, count - mostFieldsShown),
                                        Tone::Muted);
                          });
    });
}

void ConsolePanel::echo(const std::vector<Record>& records)
{
    for (auto record = records.begin(); record != records.end() && m_printsToEcho > 0; ++record) {
        if (record->kind != Record::Kind::Print)
            continue;
        write(toQString(record->text), Tone::Text);
        if (--m_printsToEcho == 0)
            write(Tr::tr("Any further prints are in the event log."), Tone::Muted);
    }
}

void ConsolePanel::write(const QString& line, Tone tone)
{
    // One block for each call, so that it has one tone.
    m_transcript->appendPlainText(line.left(longestLine).replace(u'\n', QChar::LineSeparator));
    m_transcript->document()->lastBlock().setUserState(int(tone));
    colour(m_transcript->document()->lastBlock());
    m_transcript->verticalScrollBar()->setValue(m_transcript->verticalScrollBar()->maximum());
}

void ConsolePanel::colour(const QTextBlock& line)
{
    QTextCursor cursor(line);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat format;
    format.setForeground(m_studio.theme.colour(line.userState() < 0 ? Tone::Text : Tone(line.userState())));
    cursor.setCharFormat(format);
}

} // namespace

void addConsolePanel(Shell& shell)
{
    QWidget* panel = whileRunning(shell, new ConsolePanel(shell.studio()), u"console"_s,
                                  Tr::tr("During a run you can evaluate Lua and try things out here."));
    shell.addPanel({u"console"_s, Tr::tr("Console"), u"console"_s, Panel::Place::Bottom, panel, Qt::ALT | Qt::Key_8,
                    Audience::Runners});
}

} // namespace mortise::studio
