#include "refactor/RefactorCommands.h"

#include "check/Analysis.h"
#include "editor/EditorTabs.h"
#include "refactor/ContractChanges.h"
#include "refactor/ContractWarnings.h"
#include "refactor/RefactorDialog.h"
#include "refactor/extract/Extract.h"
#include "refactor/rename/Rename.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace mortise::studio {
namespace {

using refactor::ExtractRequest;
using refactor::RenameRequest;

template <class Field>
Field* addField(RefactorDialog& dialog, const QString& name, const QString& label)
{
    auto* field = new Field;
    field->setObjectName(name);
    dialog.addField(label, field);
    return field;
}

/// It starts with a table of `mod`, if that has one.
void showExtract(Shell& shell, const QString& mod)
{
    const check::AnalysisPtr analysis = shell.analysisOrNotice();
    if (!analysis)
        return;
    const std::vector<ExtractRequest> tables = refactor::extractableTables(analysis->index);
    if (tables.empty())
        return shell.notify({Severity::Note, Tr::tr("No mod calls into another mod's global table.")});

    auto* dialog = new RefactorDialog(shell, Tr::tr("Extract a Service"), Tr::tr("Extract"));
    auto* table = addField<QComboBox>(*dialog, u"extract.table"_s, Tr::tr("&Table"));
    auto* service = addField<QLineEdit>(*dialog, u"extract.service"_s, Tr::tr("&Service id"));
    for (const ExtractRequest& one : tables)
        table->addItem(u"%1  (%2)"_s.arg(one.global, one.mod));
    const auto own = std::ranges::find(tables, mod, &ExtractRequest::mod);
    table->setCurrentIndex(own == tables.end() ? 0 : int(own - tables.begin()));

    const auto preview = [=] {
        ExtractRequest request = tables[size_t(table->currentIndex())];
        request.service = service->text().trimmed();
        if (request.service.isEmpty())
            return dialog->showHint(Tr::tr("Type an id for the new service."));
        dialog->preview([request](const semantics::Index& index) { return refactor::extractService(index, request); });
    };
    const auto offerId = [=] {
        service->setText(tables[size_t(table->currentIndex())].service);
        service->selectAll();
        preview();
    };
    QObject::connect(table, &QComboBox::currentIndexChanged, dialog, offerId);
    QObject::connect(service, &QLineEdit::textEdited, dialog, preview);
    service->setFocus();
    offerId();
}

/// It starts with `start`, or else with the first name below that.
void showRename(Shell& shell, RenameRequest::Kind startKind, const QString& start)
{
    const check::AnalysisPtr analysis = shell.analysisOrNotice();
    if (!analysis)
        return;
    auto* dialog = new RefactorDialog(shell, Tr::tr("Rename"), Tr::tr("Rename"));
    auto* kind = addField<QComboBox>(*dialog, u"rename.kind"_s, Tr::tr("&Kind"));
    auto* from = addField<QComboBox>(*dialog, u"rename.from"_s, Tr::tr("&Old name"));
    auto* to = addField<QLineEdit>(*dialog, u"rename.to"_s, Tr::tr("&New name"));
    kind->addItems(
        {Tr::tr("Service"), Tr::tr("Function"), Tr::tr("Topic"), Tr::tr("Field of a record"), Tr::tr("Mod")});
    kind->setCurrentIndex(int(startKind));
    from->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    const auto preview = [=] {
        const RenameRequest request{RenameRequest::Kind(kind->currentIndex()), from->currentText(),
                                    to->text().trimmed()};
        if (request.from.isEmpty())
            return dialog->showHint(Tr::tr("This folder has nothing of that kind."));
        if (request.to.isEmpty() || request.to.endsWith(u'.') || request.to == request.from)
            return dialog->showHint(Tr::tr("Type the new name to see what will change."));
        dialog->preview([request](const semantics::Index& index) { return refactor::rename(index, request); });
    };
    const auto offerName = [=] {
        const QString name = from->currentText();
        to->setText(name);
        to->setSelection(int(name.lastIndexOf(u'.')) + 1, int(name.size()));
        preview();
    };
    const auto listNames = [=] {
        const QSignalBlocker quiet(from);
        from->clear();
        from->addItems(refactor::renameableNames(analysis->index, RenameRequest::Kind(kind->currentIndex())));
        const int exact = from->findText(start);
        from->setCurrentIndex(std::max(0, exact >= 0 ? exact : from->findText(start + u'.', Qt::MatchStartsWith)));
        offerName();
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, listNames);
    QObject::connect(from, &QComboBox::currentIndexChanged, dialog, offerName);
    QObject::connect(to, &QLineEdit::textEdited, dialog, preview);
    to->setFocus();
    listNames();
}

RenameRequest::Kind kindOf(const Subject& subject)
{
    return subject.kind == Subject::Kind::Topic ? RenameRequest::Kind::Topic
           : subject.kind == Subject::Kind::Mod ? RenameRequest::Kind::Mod
                                                : RenameRequest::Kind::Service;
}

void renameSubject(Shell& shell, const Subject& subject)
{
    showRename(shell, kindOf(subject), subject.id);
}

void showRenameAt(Shell& shell, const refactor::NameAtCaret& old, Position caret)
{
    auto* dialog = new RefactorDialog(shell, Tr::tr("Rename %1").arg(old.description), Tr::tr("Rename"));
    auto* to = addField<QLineEdit>(*dialog, u"rename.to"_s, Tr::tr("&New name"));
    const auto preview = [=] {
        const QString name = to->text().trimmed();
        if (name.isEmpty() || name == old.name)
            return dialog->showHint(Tr::tr("Type the new name to see what will change."));
        dialog->preview([=](const semantics::Index& index) -> Result<refactor::Refactoring> {
            const Result<refactor::NameAtCaret> now = refactor::nameAt(index, old.location.file, caret);
            if (!now || now->description != old.description || now->location != old.location)
                return Failure{Tr::tr("The file has changed. Put the cursor on the name again.")};
            return refactor::renameAt(index, old.location.file, caret, name);
        });
    };
    QObject::connect(to, &QLineEdit::textEdited, dialog, preview);
    to->setText(old.name);
    to->selectAll();
    to->setFocus();
    preview();
}

/// Waits until the checks have seen the latest edit.
void renameAtCaret(Shell& shell, EditorTabs& tabs, Job& finding)
{
    tabs.documents().whenChecked([&] {
        const check::AnalysisPtr analysis = shell.analysisOrNotice();
        if (!analysis || !tabs.current())
            return;
        const Position caret = Document::positionOf(tabs.current()->code().textCursor());
        finding.start(
            {},
            [analysis, caret, path = tabs.current()->document().path()](const Progress&) {
                return refactor::nameAt(analysis->index, path, caret);
            },
            [&shell, caret](const Result<refactor::NameAtCaret>& name) {
                name ? showRenameAt(shell, *name, caret) : shell.notify({Severity::Note, name.error()});
            });
    });
}

void addRenameAtCaret(Shell& shell)
{
    auto& tabs = shell.service<EditorTabs>();
    QAction* action = shell.addCommand(
        Shell::Menu::Edit,
        {u"refactor.renameAtCaret"_s, Tr::tr("Rename What Is at the Cursor…"), {}, Qt::Key_F2, true, Audience::Authors},
        [&shell, &tabs, finding = std::make_shared<Job>(shell.studio().jobs)] {
            renameAtCaret(shell, tabs, *finding);
        });
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    tabs.addAction(action);
}

void chooseOlderCopy(Shell& shell)
{
    const QString folder =
        QFileDialog::getExistingDirectory(shell.widget(), Tr::tr("Choose an Older Copy of This Folder"));
    if (!folder.isEmpty())
        showContractChanges(shell, folder);
}

void addSubjectActions(Shell& shell, QMenu& menu, const Subject& subject)
{
    const check::AnalysisPtr& analysis = shell.studio().session.analysis();
    if (!analysis || shell.audience() != Audience::Authors)
        return;
    if (subject.kind == Subject::Kind::Mod) {
        if (std::ranges::count(refactor::extractableTables(analysis->index), subject.id, &ExtractRequest::mod))
            menu.addAction(Tr::tr("Extract a Service…"), [&shell, subject] { showExtract(shell, subject.id); });
    }
    if (!refactor::renameableNames(analysis->index, kindOf(subject)).contains(subject.id))
        return;
    menu.addAction(Tr::tr("Rename…"), [&shell, subject] { renameSubject(shell, subject); });
    if (subject.kind == Subject::Kind::Service)
        menu.addAction(Tr::tr("Rename a Function…"),
                       [&shell, subject] { showRename(shell, RenameRequest::Kind::Function, subject.id); });
}

} // namespace

void addRefactorings(Shell& shell)
{
    warnOfBreakingEdits(shell, shell.service<EditorTabs>().documents());
    const Selection& selection = shell.studio().selection;
    const auto add = [&shell](const QString& id, const QString& text, const QKeySequence& keys, auto run) {
        shell.addCommand(Shell::Menu::Edit, {id, text, {}, keys, true, Audience::Authors}, run);
    };
    shell.menu(Shell::Menu::Edit)->addSeparator();
    addRenameAtCaret(shell);
    add(u"refactor.rename"_s, Tr::tr("Rename a Service, Function, Topic, Field or Mod…"), Qt::SHIFT | Qt::Key_F2,
        [&shell, &selection] { renameSubject(shell, selection.current()); });
    add(u"refactor.extract"_s, Tr::tr("E&xtract a Service…"), {},
        [&shell, &selection] { showExtract(shell, selection.current().id); });
    add(u"refactor.compare"_s, Tr::tr("Compare Contracts with an Older Copy…"), {},
        [&shell] { chooseOlderCopy(shell); });
    shell.addSubjectActions([&shell](QMenu& menu, const Subject& subject) { addSubjectActions(shell, menu, subject); });
}

} // namespace mortise::studio
