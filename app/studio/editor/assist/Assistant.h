#pragma once

#include "editor/assist/Popups.h"

namespace mortise::studio {

/// Completion, the signature of the call being typed, and docs under the pointer. All are worked out off the UI thread.
class Assistant : public QObject {
public:
    Assistant(CodeEditor& editor, Studio& studio);

    /// As Ctrl+Space asks for it: also when nothing has been typed.
    void complete();
    /// What the pointer would show at the cursor.
    void explain();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void followKey(const QString& typed);
    void suggest();
    void showSuggestions(const ide::Completion& completion);
    void accept();
    void followCall();
    void explainAt(const QTextCursor& place);
    void closeList();
    void closeAll();

    CodeEditor& m_editor;
    Document& m_document;
    Session& m_session;
    SuggestionList* m_list;
    Card* m_signature;
    Card* m_hover;
    /// What the listed suggestions replace.
    QString m_typed;
    bool m_wasAsked = false;
    /// The revision and cursor position that the list was made for.
    std::pair<int, int> m_listedFor;
    Job m_suggesting;
    Job m_signing;
    Job m_explaining;
};

} // namespace mortise::studio
