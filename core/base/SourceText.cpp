#include "base/SourceText.h"

namespace mortise {
namespace {

bool startsCharacter(char byte)
{
    return (uint8_t(byte) & 0xC0) != 0x80;
}

} // namespace

SourceText::SourceText(QString path, const QByteArray& savedBytes)
    : m_path(std::move(path)), m_markedEncoding(QStringConverter::encodingForData(savedBytes))
{
    // UTF-8 stays as bytes, so that an edit leaves text in a legacy encoding as it was.
    if (!m_markedEncoding)
        m_text = savedBytes;
    else if (m_markedEncoding == QStringConverter::Utf8)
        m_text = savedBytes.sliced(3);
    else
        m_text = QString(QStringDecoder(*m_markedEncoding)(savedBytes)).toUtf8();
}

QByteArray SourceText::encode(std::string_view utf8) const
{
    const QByteArray bytes(utf8.data(), qsizetype(utf8.size()));
    if (!m_markedEncoding)
        return bytes;
    if (m_markedEncoding == QStringConverter::Utf8)
        return "\xEF\xBB\xBF" + bytes;
    return QStringEncoder(*m_markedEncoding)(QString(QChar::ByteOrderMark + QString::fromUtf8(bytes)));
}

std::string_view SourceText::lineEnd() const
{
    const size_t end = text().find('\n');
    if (end == std::string_view::npos)
        return m_text.contains('\r') ? "\r" : "\n";
    return end > 0 && text()[end - 1] == '\r' ? "\r\n" : "\n";
}

QByteArray SourceText::withOwnLineEnds(QByteArray utf8) const
{
    const std::string_view ending = utf8.contains('\n') ? lineEnd() : "\n";
    return ending == "\n" ? utf8 : utf8.replace("\r\n", "\n").replace("\n", QByteArrayView(ending));
}

TextEdit SourceText::appendLine(const QByteArray& line) const
{
    const QByteArray ending(lineEnd().data(), qsizetype(lineEnd().size()));
    const bool endsLine = m_text.isEmpty() || m_text.endsWith('\n') || m_text.endsWith('\r');
    return {m_path, spanOf(text().substr(text().size())), endsLine ? line + ending : ending + line};
}

const std::vector<uint32_t>& SourceText::lineStarts() const
{
    if (m_lineStarts.empty()) {
        const char ending = m_text.contains('\n') ? '\n' : '\r';
        m_lineStarts.push_back(0);
        for (size_t at = text().find(ending); at != std::string_view::npos; at = text().find(ending, at + 1))
            m_lineStarts.push_back(uint32_t(at + 1));
    }
    return m_lineStarts;
}

int SourceText::lineCount() const
{
    return int(lineStarts().size());
}

Span SourceText::line(int number) const
{
    const auto index = size_t(std::clamp(number, 1, lineCount()));
    Span span{m_lineStarts[index - 1], index < m_lineStarts.size() ? m_lineStarts[index] - 1 : uint32_t(m_text.size())};
    if (text(span).ends_with('\r'))
        --span.end;
    return span;
}

int SourceText::lineAt(uint32_t offset) const
{
    const auto& starts = lineStarts();
    return int(std::ranges::upper_bound(starts, offset) - starts.begin());
}

Position SourceText::position(uint32_t offset) const
{
    offset = std::min(offset, uint32_t(m_text.size()));
    const int number = lineAt(offset);
    if (number != m_lastPosition.line) {
        m_lastOffset = m_lineStarts[size_t(number - 1)];
        m_lastPosition = {number, 1};
    }
    const Span between{std::min(offset, m_lastOffset), std::max(offset, m_lastOffset)};
    const auto characters = int(std::ranges::count_if(text(between), startsCharacter));
    m_lastPosition.column += offset < m_lastOffset ? -characters : characters;
    m_lastOffset = offset;
    return m_lastPosition;
}

uint32_t SourceText::offset(Position position) const
{
    const Span span = line(position.line);
    int column = 0;
    for (uint32_t at = span.begin; at < span.end; ++at) {
        if (startsCharacter(m_text[at]) && ++column >= position.column)
            return at;
    }
    return span.end;
}

Span SourceText::spanOf(std::string_view part) const
{
    const auto begin = uint32_t(part.data() - m_text.constData());
    return {begin, begin + uint32_t(part.size())};
}

} // namespace mortise
