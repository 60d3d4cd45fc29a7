#pragma once

#include "editor/assist/Popups.h"

namespace mortise::studio {

/// Completion, the signature of the call being typed, and docs under the pointer. All are worked out off the UI thread.
class Assistant : public QObject {
public:
    /// Calls `show`, at once or later, if the name at `place` has a value.
    using ValueSource = std::function<void(const QTextCursor& place, const std::function<void(const Html&)>& show)>;

    Assistant(CodeEditor& editor, Studio& studio);

    /// As Ctrl+Space asks for it: also when nothing has been typed.
    void complete();
    /// What the pointer would show at the cursor.
    void explain();
    void setValueSource(ValueSource source) { m_valueSource = std::move(source); }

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
    void closeHover();
    void closeList();
    void closeAll();

    CodeEditor& m_editor;
    Document& m_document;
    Session& m_session;
    SuggestionList* m_list;
    Card* m_signature;
    Card* m_hover;
    ValueSource m_valueSource;
    /// Counts the cards that were closed, so that a late value does not bring one back.
    int m_hoversClosed = 0;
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
