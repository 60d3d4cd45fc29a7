#include "edit/EditableText.h"

#include "base/Text.h"

#include <bit>

namespace mortise {
namespace {

constexpr char16_t firstEscape = 0xDC00;

/// What a text widget takes for a break or an object, and what stands for a decoding fault.
bool isSpecial(QChar character)
{
    const char16_t code = character.unicode();
    return code == u'\r' || code == 0x2028 || code == 0x2029 || code == 0xFDD0 || code == 0xFDD1 || code == 0xFEFF ||
           code == 0xFFFC || code == 0xFFFD;
}

size_t sequenceSize(char lead)
{
    return size_t(std::max(1, std::countl_one(uint8_t(lead))));
}

QString decode(std::string_view bytes)
{
    QString text = toQString(bytes);
    if (std::ranges::none_of(text, isSpecial) && !bytes.starts_with("\xEF\xBB\xBF"))
        return text;
    text.clear();
    while (!bytes.empty()) {
        const std::string_view sequence = bytes.substr(0, sequenceSize(bytes[0]));
        const QString character = toQString(sequence);
        const bool stays = toView(character.toUtf8()) == sequence &&
                           (!isSpecial(character[0]) || character[0] == QChar::ReplacementCharacter);
        text += stays ? character : QString(QChar(firstEscape + uint8_t(bytes[0])));
        bytes.remove_prefix(stays ? sequence.size() : 1);
    }
    return text;
}

QByteArray toBytes(QStringView text)
{
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if ((text[at].unicode() & 0xFF00) == firstEscape && (at == 0 || !text[at - 1].isHighSurrogate())) {
            bytes.append(text.sliced(start, at - start).toUtf8()).append(char(text[at].cell()));
            start = at + 1;
        }
    }
    return bytes + text.sliced(start).toUtf8();
}

} // namespace

EditableText::EditableText(const SourceText& source) : m_source(source)
{
    const auto endOf = [this](int line) {
        return m_source.text({m_source.line(line).end, m_source.line(line + 1).begin});
    };
    const int count = m_source.lineCount();
    if (count > 1)
        m_lineEnd = QByteArray(endOf(1).data(), qsizetype(endOf(1).size()));
    bool isMixed = false;
    m_text.reserve(qsizetype(source.text().size()));
    for (int line = 1; line < count; ++line) {
        m_text.append(decode(m_source.text(m_source.line(line)))).append(u'\n');
        isMixed = isMixed || endOf(line) != toView(m_lineEnd);
    }
    m_text += decode(m_source.text().substr(m_source.line(count).begin));
    for (int line = 1; isMixed && line < count; ++line)
        m_mixedEnds += QByteArray(endOf(line).data(), qsizetype(endOf(line).size()));
}

QByteArray EditableText::encode(const QString& text) const
{
    return m_source.encode(
        toView(m_mixedEnds.isEmpty() ? toBytes(text).replace('\n', m_lineEnd) : withMixedLineEnds(text)));
}

QByteArray EditableText::withMixedLineEnds(const QString& text) const
{
    const QList<QStringView> before = QStringView(m_text).split(u'\n');
    const QList<QStringView> after = QStringView(text).split(u'\n');
    QHash<QStringView, QList<qsizetype>> places;
    for (qsizetype line = 0; line < before.size(); ++line)
        places[before[line]] += line;

    // Follows the old lines while they match. Where they stop, it goes to the nearest old line with this text.
    QByteArray bytes;
    qsizetype old = 0;
    for (qsizetype line = 0; line + 1 < after.size(); ++line, ++old) {
        if (const auto same = places.constFind(after[line]); same != places.cend()) {
            const auto next = std::ranges::lower_bound(*same, old);
            const bool takesEarlier = next == same->end() || (next != same->begin() && old - next[-1] < *next - old);
            old = takesEarlier ? next[-1] : *next;
        }
        bytes.append(toBytes(after[line])).append(m_mixedEnds.value(old, m_lineEnd));
    }
    return bytes + toBytes(after.last());
}

QString EditableText::lineEndName() const
{
    return QString::fromLatin1(m_lineEnd).replace(u'\r', u"CR"_s).replace(u'\n', u"LF"_s);
}

} // namespace mortise
