#include "debug/BreakpointList.h"

#include "debug/BreakpointMenu.h"
#include "debug/BreakpointStore.h"
#include "state/BusBreakpoints.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace mortise::studio {
namespace {

/// The first row is for errors. Then come the lines, and then the bus.
class BreakpointList : public QListWidget {
public:
    explicit BreakpointList(Shell& shell) : m_shell(shell), m_store(shell.service<BreakpointStore>())
    {
        setAccessibleName(Tr::tr("Breakpoints"));
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setIconSize({11, 11});
        setSpacing(1);
        setViewportMargins(6, 2, 6, 0);
        connect(&m_store, &BreakpointStore::changed, this, &BreakpointList::refresh);
        connect(this, &QListWidget::itemChanged, this, &BreakpointList::switchRow);
        connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) { reveal(row(item)); });
        refresh();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        event->key() == Qt::Key_Delete ? removeRow(currentRow()) : QListWidget::keyPressEvent(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        if (currentRow() < 1)
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (const debug::LineBreakpoint* line = lineAt(currentRow()))
            fillBreakpointMenu(m_shell, *menu, line->file, line->line);
        else
            menu->addAction(Tr::tr("Remove the Breakpoint"), this, [this] { removeRow(currentRow()); });
        menu->popup(event->globalPos());
    }

private:
    const debug::LineBreakpoint* lineAt(int number) const
    {
        return number >= 1 && number <= m_store.all().lines.size() ? &m_store.all().lines[number - 1] : nullptr;
    }

    qsizetype busIndex(int number) const { return number - 1 - m_store.all().lines.size(); }

    /// Rows are reused, so that the current one stays, and so does one whose box has just been clicked.
    void refresh()
    {
        const QSignalBlocker quiet(this);
        const Theme& theme = m_shell.studio().theme;
        int used = 0;
        const auto show = [&](const QString& text, const QString& icon, bool enabled, const QString& tip) {
            QListWidgetItem* shown = used < count() ? item(used) : new QListWidgetItem(this);
            ++used;
            shown->setText(text);
            shown->setIcon(theme.icon(icon, enabled ? Tone::Error : Tone::Faint));
            shown->setCheckState(enabled ? Qt::Checked : Qt::Unchecked);
            shown->setToolTip(plainToolTip(tip.trimmed()));
        };
        show(Tr::tr("Errors that stop a mod"), u"error"_s, m_store.all().errors, {});
        for (const debug::LineBreakpoint& one : m_store.all().lines) {
            const QString place = u"%1:%2"_s.arg(one.file.section(u'/', -2), QString::number(one.line));
            show(place, iconOf(one), one.enabled, place + u'\n' + describeTerms(one));
        }
        for (const debug::BusBreakpoint& one : m_store.all().bus) {
            const QString text = one.name.isEmpty() ? Tr::tr("%1 on the bus").arg(one.mod) : one.on + u' ' + one.name;
            show(text,
                 one.name.isEmpty()  ? u"mod"_s
                 : one.on == u"call" ? u"service"_s
                                     : u"topic"_s,
                 one.enabled, text);
        }
        while (count() > used)
            delete item(used);
    }

    void switchRow(const QListWidgetItem* switched)
    {
        const int number = row(switched);
        debug::Breakpoints next = m_store.all();
        bool& enabled = number == 0      ? next.errors
                        : lineAt(number) ? next.lines[number - 1].enabled
                                         : next.bus[busIndex(number)].enabled;
        enabled = switched->checkState() == Qt::Checked;
        m_store.set(next);
    }

    void removeRow(int number)
    {
        if (number < 1)
            return;
        debug::Breakpoints next = m_store.all();
        lineAt(number) ? next.lines.removeAt(number - 1) : next.bus.removeAt(busIndex(number));
        m_store.set(next);
    }

    void reveal(int number)
    {
        Selection& selection = m_shell.studio().selection;
        if (const debug::LineBreakpoint* line = lineAt(number))
            selection.show(QString(line->file), line->line);
        else if (number > 0)
            selection.reveal(subjectOf(m_store.all().bus[busIndex(number)]));
    }

    Shell& m_shell;
    BreakpointStore& m_store;
};

} // namespace

QWidget* makeBreakpointList(Shell& shell)
{
    auto* panel = new QWidget;
    QBoxLayout* column = panelLayout(panel);
    QBoxLayout* bar = addBar(column);
    bar->setContentsMargins(12, 1, 6, 1);
    bar->addWidget(plainLabel(Tr::tr("Breakpoints"), "heading"), 1);
    bar->addWidget(actionButton(shell.command(u"debug.removeAll"_s)));
    column->addWidget(new BreakpointList(shell));
    return panel;
}

} // namespace mortise::studio
