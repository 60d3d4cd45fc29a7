#pragma once

#include "theme/Theme.h"

#include <KSyntaxHighlighting/AbstractHighlighter>

#include <QTextCursor>
#include <QTextLayout>
#include <QTimer>

namespace mortise::studio {

/// Colours a text in the theme's tones. It works in short slices, so that neither a long file nor an edit that changes
/// the meaning of all that follows holds up the keyboard.
class Highlighter : public QObject, private KSyntaxHighlighting::AbstractHighlighter {
public:
    Highlighter(QTextDocument& text, const KSyntaxHighlighting::Definition& definition, const Theme& theme);

    using AbstractHighlighter::definition;
    /// The text reports new colours as a change; this tells them from an edit.
    bool isApplying() const { return m_applying; }
    bool isDone() const { return !m_next.isActive(); }
    /// Call it from the text's `contentsChange`.
    void noteEdit(int begin, int end);

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;
    void runSlice();

    QTextDocument& m_text;
    const Theme& m_theme;
    /// What must be coloured again. The lines after it follow for as long as their state changes.
    QTextCursor m_staleFrom;
    QTextCursor m_staleTo;
    QList<QTextLayout::FormatRange> m_formats;
    bool m_applying = false;
    QTimer m_next;
};

} // namespace mortise::studio
