#pragma once

#include "base/SourceText.h"

#include <QHash>
#include <QStringList>

namespace mortise {

/// A file as an editor holds it, and the way back to the same bytes: its encoding, its byte order mark and each line's
/// own line end. A byte that is not UTF-8, or that a text widget would take for a line break, stands as U+DC00 plus its
/// value.
class EditableText {
public:
    EditableText() = default;
    explicit EditableText(const SourceText& source);

    /// With `\n` between its lines.
    const QString& text() const { return m_text; }
    /// The bytes to save for a later state of `text()`. A new line ends as those around it do.
    QByteArray encode(const QString& text) const;
    /// "LF", "CRLF" or "CR".
    QString lineEndName() const;

private:
    QByteArray withMixedLineEnds(const QString& text) const;

    SourceText m_source;
    QString m_text;
    QByteArray m_lineEnd = "\n";
    /// How each line but the last ends; empty when all end alike.
    QByteArrayList m_mixedEnds;
};

} // namespace mortise
