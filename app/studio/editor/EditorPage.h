#pragma once

#include "editor/assist/Assistant.h"
#include "editor/code/FindBar.h"
#include "editor/document/Documents.h"

class QBoxLayout;
class QButtonGroup;
class QSplitter;

namespace mortise::studio {

class Banner;

/// All that one tab shows: a document's code, its form if it has one, and what there is to say about it.
class EditorPage : public QWidget {
public:
    enum class View : uint8_t { Form, Both, Source };

    EditorPage(Shell& shell, Documents& documents, Document& document);

    Document& document() const { return m_document; }
    CodeEditor& code() const { return *m_code; }
    Assistant& assistant() const { return *m_assistant; }
    FindBar& findBar() const { return *m_findBar; }
    /// Leaves the form for the source, unless both are shown.
    void showCode();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addViewButtons(QBoxLayout* bar);
    Banner* makeConflictBar();
    void setView(View view);
    void showState();
    void showDifferences();

    Shell& m_shell;
    Document& m_document;
    CodeEditor* m_code;
    Assistant* m_assistant;
    FindBar* m_findBar;
    QWidget* m_form = nullptr;
    QSplitter* m_views;
    QButtonGroup* m_viewButtons;
    Banner* m_conflict = nullptr;
    QLabel* m_position;
};

} // namespace mortise::studio
