#pragma once

#include "editor/document/Documents.h"

namespace mortise::studio {

/// The open folder's breakpoints, kept in the user's settings. Their lines are those of the editor's text, and follow
/// its edits. The run is given the lines of the saved text.
class BreakpointStore : public QObject {
    Q_OBJECT

public:
    explicit BreakpointStore(Shell& shell);

    const debug::Breakpoints& all() const { return m_all; }
    void set(debug::Breakpoints breakpoints);

    std::optional<debug::LineBreakpoint> at(const QString& file, int line) const;
    /// In place of any other on its line.
    void put(const debug::LineBreakpoint& breakpoint);
    void remove(const QString& file, int line);
    void toggle(const QString& file, int line);

    /// What the run has made of one of `all().lines`.
    std::optional<debug::Placement> placement(const debug::LineBreakpoint& breakpoint) const;
    /// From a line of the editor's text to that of the saved text, and back.
    int savedLine(const QString& file, int line) const;
    int editedLine(const QString& file, int line) const;

signals:
    void changed();

private:
    void load();
    void track(Document* document);
    void followEdit(const Document& document);
    void moveLines(const QString& file, const std::function<int(int)>& move);
    void publish();

    Studio& m_studio;
    Documents& m_documents;
    QString m_root;
    debug::Breakpoints m_all;
    /// The text that the lines count in, for each open file that has breakpoints.
    QHash<QString, SourceText> m_texts;
};

/// Such as "if x > 1, from hit 3"; empty for a breakpoint that always stops.
QString describeTerms(const debug::LineBreakpoint& breakpoint);
QString iconOf(const debug::LineBreakpoint& breakpoint);

} // namespace mortise::studio
