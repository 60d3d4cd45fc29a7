#pragma once

#include "base/SourceText.h"

#include <QJsonObject>

namespace mortise::lsp {

/// What the protocol counts along a line.
enum class Encoding : uint8_t { Utf16, Utf8 };

/// Converts between the byte offsets of one text and the protocol's positions.
class Positions {
public:
    Positions(SourceText source, Encoding encoding);

    const SourceText& source() const { return m_source; }
    QJsonObject position(uint32_t offset) const;
    QJsonObject range(Span span) const;
    /// A position past the end of its line, or of the text, gives that end.
    uint32_t offset(const QJsonValue& position) const;
    Span span(const QJsonValue& range) const;

private:
    SourceText m_source;
    /// Also in a legacy encoding, which an editor reads as one character for each byte.
    bool m_countsBytes = true;
    /// Where the characters start that take two units of UTF-16.
    std::vector<uint32_t> m_wideCharacters;
};

} // namespace mortise::lsp
