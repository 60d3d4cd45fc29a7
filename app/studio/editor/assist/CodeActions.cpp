#include "editor/assist/CodeActions.h"

#include "change/Change.h"
#include "check/Analysis.h"
#include "docs/DocsPanel.h"
#include "editor/assist/SearchPanel.h"
#include "history/Undo.h"
#include "ide/Outline.h"
#include "ide/QuickFixes.h"
#include "widgets/Controls.h"

#include <QMenu>
#include <QPointer>

namespace mortise::studio {
namespace {

using ide::Symbol;

QMenu* newMenu(CodeEditor& editor)
{
    auto* menu = new QMenu(editor.window());
    menu->setObjectName(u"code.choices"_s);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void popUpAtCursor(QMenu* menu, CodeEditor& editor)
{
    menu->popup(editor.viewport()->mapToGlobal(editor.cursorRect().bottomLeft()));
    menu->setActiveAction(menu->actions().first());
}

void say(CodeEditor& editor, const QString& sentence)
{
    emit editor.file().noticePosted({Severity::Note, sentence});
}

} // namespace

CodeActions::CodeActions(Shell& shell, Documents& documents)
    : QObject(&documents), m_shell(shell), m_documents(documents), m_looking(shell.studio().jobs)
{
}

void CodeActions::lookUp(CodeEditor& editor, Lookup lookup, std::function<void(const Symbol&, Places)> show)
{
    m_documents.whenChecked([this, asker = QPointer(&editor), lookup = std::move(lookup), show = std::move(show)] {
        if (!asker)
            return;
        m_looking.start(
            {},
            [lookup, analysis = m_shell.studio().session.analysis(), source = asker->file().source(),
             position = Document::positionOf(asker->textCursor())](const Progress&) {
                const Symbol symbol = ide::symbolAt(analysis->index, source, source.offset(position));
                return std::pair(symbol, lookup(analysis->index, source, symbol));
            },
            [asker, show](std::pair<Symbol, Places> found) {
                if (asker)
                    show(found.first, std::move(found.second));
            });
    });
}

void CodeActions::goTo(CodeEditor& editor, const Symbol& symbol, const Places& places)
{
    constexpr size_t longestMenu = 12;
    Selection& selection = m_shell.studio().selection;
    if (places.empty())
        return say(editor, symbol ? Tr::tr("The workspace does not show where '%1' comes from.").arg(symbol.text())
                                  : Tr::tr("There is no name to follow at the cursor."));
    if (places.size() == 1)
        return selection.show(places.front().location);
    if (places.size() > longestMenu)
        return m_shell.service<SearchPanel>().showPlaces(symbol.text(), places);
    QMenu* menu = newMenu(editor);
    for (const ide::Place& place : places)
        menu->addAction(plainMenuText(u"%1 · %2:%3"_s.arg(place.mod, fileName(place.location.file),
                                                          QString::number(place.location.range.start.line))),
                        [&selection, location = place.location] { selection.show(location); });
    popUpAtCursor(menu, editor);
}

void CodeActions::goToDeclaration(CodeEditor& editor)
{
    lookUp(editor, ide::definitionsOf,
           [this, &editor](const Symbol& symbol, const Places& places) { goTo(editor, symbol, places); });
}

void CodeActions::goToImplementation(CodeEditor& editor)
{
    lookUp(editor, ide::implementationsOf,
           [this, &editor](const Symbol& symbol, const Places& places) { goTo(editor, symbol, places); });
}

void CodeActions::findUses(CodeEditor& editor)
{
    lookUp(editor, ide::usesOf, [this, &editor](const Symbol& symbol, Places places) {
        if (!symbol)
            return goTo(editor, symbol, {});
        const QString title = Tr::tr("%n use(s) of %1", nullptr, int(places.size())).arg(symbol.text());
        m_shell.service<SearchPanel>().showPlaces(title, std::move(places));
    });
}

void CodeActions::showOutline(CodeEditor& editor)
{
    const auto find = [](const semantics::Index& index, const SourceText& source, const Symbol&) {
        std::vector<Location> names;
        for (const ide::Declaration& declaration : ide::outlineOf(index, source))
            names.push_back(declaration.location);
        return ide::placesOf(index, source, names);
    };
    lookUp(editor, find, [this, &editor](const Symbol&, Places places) {
        m_shell.service<SearchPanel>().showPlaces(Tr::tr("Outline of %1").arg(fileName(editor.file().path())),
                                                  std::move(places));
    });
}

void CodeActions::showDocs(CodeEditor& editor)
{
    lookUp(
        editor, [](const semantics::Index&, const SourceText&, const Symbol&) { return Places(); },
        [this](const Symbol& symbol, const Places&) { studio::showDocs(m_shell, symbol.text()); });
}

void CodeActions::offerFixes(CodeEditor& editor)
{
    m_documents.whenChecked([this, asker = QPointer(&editor)] {
        if (asker)
            showFixes(*asker);
    });
}

void CodeActions::showFixes(CodeEditor& editor)
{
    Document& document = editor.file();
    const auto findings = editor.findingsOn(editor.textCursor().block());
    if (findings.empty() || document.isReadOnly())
        return say(editor, Tr::tr("There is nothing to fix on this line."));

    QMenu* menu = newMenu(editor);
    std::vector<Diagnostic> onLine;
    for (const Document::Finding* finding : findings)
        onLine.push_back(finding->diagnostic);
    for (const ide::QuickFix& offered : ide::quickFixes(document.source(), onLine)) {
        const QString icon = offered.silences ? QString() : u"wrench"_s;
        const Fix& fix = offered.fix;
        // Its spans hold only for the snapshot that it came from.
        menu->addAction(m_shell.studio().theme.icon(icon, Tone::Accent), plainMenuText(fix.title), &document,
                        [this, &document, fix, revision = document.revision()] {
                            if (document.revision() == revision)
                                applyFix(m_shell, document, fix);
                        });
    }
    if (menu->isEmpty())
        menu->addAction(Tr::tr("No fix is known"))->setEnabled(false);
    popUpAtCursor(menu, editor);
}

void applyFix(Shell& shell, Document& current, const Fix& fix)
{
    Session& session = shell.studio().session;
    const bool isLocal =
        std::ranges::all_of(fix.edits, [&](const TextEdit& edit) { return edit.file == current.path(); });
    Change change(fix.title);
    Result<> done = isLocal ? current.edit(fix.edits) : change.edit(*session.files(), fix.edits);
    if (done && !isLocal)
        done = session.apply(change);
    if (!done)
        shell.notify({Severity::Error, done.error()});
    else if (!isLocal)
        announceChange(shell, fix.title);
}

} // namespace mortise::studio
