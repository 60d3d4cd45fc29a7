#pragma once

#include "editor/code/CodeEditor.h"
#include "editor/document/Documents.h"
#include "ide/Navigation.h"

namespace mortise::studio {

/// What the user can ask about the code at the cursor. Each waits until the checks have seen the latest edit.
class CodeActions : public QObject {
public:
    CodeActions(Shell& shell, Documents& documents);

    void goToDeclaration(CodeEditor& editor);
    void goToImplementation(CodeEditor& editor);
    void findUses(CodeEditor& editor);
    void showOutline(CodeEditor& editor);
    void showDocs(CodeEditor& editor);
    /// A menu of the fixes for the cursor's line.
    void offerFixes(CodeEditor& editor);

private:
    using Places = std::vector<ide::Place>;
    using Lookup = std::function<Places(const semantics::Index&, const SourceText&, const ide::Symbol&)>;

    void lookUp(CodeEditor& editor, Lookup lookup, std::function<void(const ide::Symbol&, Places)> show);
    /// Goes to the only place, or lets the user choose.
    void goTo(CodeEditor& editor, const ide::Symbol& symbol, const Places& places);
    void showFixes(CodeEditor& editor);

    Shell& m_shell;
    Documents& m_documents;
    Job m_looking;
};

/// Edits to one open file go into its text, for Ctrl+Z. Any others are written at once, for Edit > Undo.
void applyFix(Shell& shell, Document& current, const Fix& fix);

} // namespace mortise::studio
