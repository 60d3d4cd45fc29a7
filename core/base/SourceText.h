#pragma once

#include "base/Location.h"

#include <QByteArray>
#include <QStringConverter>

#include <optional>
#include <string_view>
#include <vector>

namespace mortise {

/// A text file as UTF-8 without its byte order mark. Line ends stay as they were saved.
/// It indexes its lines on first use, so give each thread its own copy; copies share the bytes.
class SourceText {
public:
    SourceText() = default;
    SourceText(QString path, const QByteArray& savedBytes);

    const QString& path() const { return m_path; }
    /// A NUL byte always follows the view's end.
    std::string_view text() const { return {m_text.constData(), size_t(m_text.size())}; }
    std::string_view text(Span span) const { return text().substr(span.begin, span.size()); }

    /// The bytes to save for `utf8`, in this file's encoding and with its byte order mark.
    QByteArray encode(std::string_view utf8) const;
    /// How the first line ends; "\n" when there is only one.
    std::string_view lineEnd() const;
    /// `utf8` with this file's line ends in place of LF or CRLF.
    QByteArray withOwnLineEnds(QByteArray utf8) const;
    /// The edit that adds a last line. A file without a last line end stays without one.
    TextEdit appendLine(const QByteArray& line) const;

    int lineCount() const;
    /// A line without its line end.
    Span line(int number) const;
    int lineAt(uint32_t offset) const;
    Position position(uint32_t offset) const;
    uint32_t offset(Position position) const;
    Range range(Span span) const { return {span, position(span.begin), position(span.end)}; }
    Location locate(Span span) const { return {m_path, range(span)}; }
    /// The span of a view into `text()`.
    Span spanOf(std::string_view part) const;

private:
    const std::vector<uint32_t>& lineStarts() const;

    QString m_path;
    QByteArray m_text;
    std::optional<QStringConverter::Encoding> m_markedEncoding;
    mutable std::vector<uint32_t> m_lineStarts;
    // The last answer of position(), which keeps a walk along one very long line linear.
    mutable uint32_t m_lastOffset = 0;
    mutable Position m_lastPosition;
};

} // namespace mortise
