#pragma once

#include "debug/BreakpointStore.h"
#include "editor/EditorTabs.h"
#include "platform/ScratchFolder.h"

namespace mortise::studio {

/// The debugger in the editor: breakpoints in the gutter, the line where the run stands or a mod has stopped, and
/// values under the pointer.
class SourceMarks : public QObject {
public:
    explicit SourceMarks(Shell& shell);

    /// Opens a line of the run. If its file is gone, or was another at that time, it opens a copy of the text that ran.
    void showLine(const QString& file, int line);
    bool takesBreakpoints(const QString& file) const;
    /// The cursor's line as the run knows it; nothing outside a script.
    std::optional<RunController::FileLine> cursorLine() const;

private:
    /// A file as the stopped run has it.
    struct Running {
        SourceText text;
        /// The file itself, or its copy.
        QString shownAs;
    };

    void adopt(EditorPage* page);
    void refresh();
    void mark(CodeEditor& code) const;
    void addStack(const Document& document, std::vector<CodeEditor::LineMark>& marks) const;
    Running placeToShow(const QString& file, const Result<QByteArray>& text, bool isPast);
    int shownLine(const QString& file, int line) const;
    void describeValue(const Document& document, const QTextCursor& place,
                       const std::function<void(const Html&)>& show);

    Shell& m_shell;
    RunController& m_run;
    debug::DebugSession& m_debugger;
    EditorTabs& m_tabs;
    BreakpointStore& m_breakpoints;
    /// For the files that have been shown at this stop.
    QHash<QString, Running> m_running;
    std::unique_ptr<ScratchFolder> m_copies;
    /// The file that each copy stands for.
    QHash<QString, QString> m_originals;
};

} // namespace mortise::studio
