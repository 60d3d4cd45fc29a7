#include "debug/BreakpointMenu.h"

#include "debug/BreakpointStore.h"
#include "widgets/Controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace mortise::studio {
namespace {

void addBusSwitch(Shell& shell, QMenu& menu, const QString& text, const debug::BusBreakpoint& wanted)
{
    auto& store = shell.service<BreakpointStore>();
    const auto isSame = [wanted](const debug::BusBreakpoint& one) {
        return std::tie(one.on, one.name, one.mod) == std::tie(wanted.on, wanted.name, wanted.mod);
    };
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(std::ranges::any_of(store.all().enabled().bus, isSame));
    QObject::connect(action, &QAction::triggered, &store, [&store, isSame, wanted](bool on) {
        debug::Breakpoints next = store.all();
        next.bus.removeIf(isSame);
        if (on)
            next.bus += wanted;
        store.set(next);
    });
}

} // namespace

void editBreakpoint(Shell& shell, const QString& file, int line)
{
    auto& store = shell.service<BreakpointStore>();
    const debug::LineBreakpoint old = store.at(file, line).value_or(debug::LineBreakpoint{.file = file, .line = line});
    auto* dialog = new QDialog(shell.widget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Breakpoint at %1:%2").arg(fileName(file), QString::number(line)));
    dialog->setMinimumWidth(480);
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(16, 16, 16, 12);
    const auto addField = [&](const QString& label, const QString& text, const QString& hint) {
        auto* field = new QLineEdit(text);
        field->setPlaceholderText(hint);
        field->setFont(shell.studio().theme.codeFont());
        form->addRow(label, field);
        return field;
    };
    QLineEdit* condition = addField(Tr::tr("Only &if"), old.condition, Tr::tr("tide > 3"));
    auto* hits = new QSpinBox;
    hits->setRange(1, std::numeric_limits<int>::max());
    hits->setValue(old.hits);
    form->addRow(Tr::tr("From &hit"), hits);
    QLineEdit* log = addField(Tr::tr("&Log, and go on"), old.log, Tr::tr("the tide is {tide}"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(primaryButton(Tr::tr("Set")), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &store, [&store, file, line, condition, hits, log] {
        store.put({file, line, condition->text().trimmed(), hits->value(), log->text()});
    });
    dialog->open();
}

void fillBreakpointMenu(Shell& shell, QMenu& menu, const QString& file, int line)
{
    auto& store = shell.service<BreakpointStore>();
    const std::optional<debug::LineBreakpoint> there = store.at(file, line);
    menu.addAction(there ? Tr::tr("Remove the Breakpoint") : Tr::tr("Add a Breakpoint"), &store,
                   [&store, file, line] { store.toggle(file, line); });
    menu.addAction(Tr::tr("Condition, Hit Count or Log Message…"), &store,
                   [&shell, file, line] { editBreakpoint(shell, file, line); });
    if (there) {
        menu.addAction(there->enabled ? Tr::tr("Switch It Off") : Tr::tr("Switch It On"), &store,
                       [&store, switched = *there]() mutable {
                           switched.enabled = !switched.enabled;
                           store.put(switched);
                       });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Run to This Line"), &store,
                   [&shell, &store, file, line] { shell.studio().run.runTo({file, store.savedLine(file, line)}); });
}

void fillBreakpointMenu(Shell& shell, QMenu& menu, const Subject& subject)
{
    if (subject.kind == Subject::Kind::Topic) {
        addBusSwitch(shell, menu, Tr::tr("Pause When It Is Published"), {.on = u"publish"_s, .name = subject.id});
        addBusSwitch(shell, menu, Tr::tr("Pause When It Is Delivered"), {.on = u"deliver"_s, .name = subject.id});
    } else if (subject.kind == Subject::Kind::Service) {
        addBusSwitch(shell, menu, Tr::tr("Pause When It Is Called"), {.on = u"call"_s, .name = subject.id});
    } else {
        addBusSwitch(shell, menu, Tr::tr("Pause on Its Events and Calls"), {.mod = subject.id});
    }
}

} // namespace mortise::studio
