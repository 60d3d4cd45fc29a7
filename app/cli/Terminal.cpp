#include "Terminal.h"

#include "base/Text.h"
#include "base/posix/Console.h"

#include <QJsonDocument>

namespace mortise::cli {

Terminal::Terminal(std::FILE* stream)
    : m_stream(stream),
      m_interactive(posix::isTerminal(stream)),
      m_colour(m_interactive && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb")
{
}

Terminal& Terminal::write(const QString& text, Style style)
{
    constexpr std::array codes{"", "\x1B[1m", "\x1B[2m", "\x1B[1;31m", "\x1B[1;33m", "\x1B[32m", "\x1B[1;34m"};
    constexpr char16_t firstControlPicture = 0x2400;
    QString shown = text;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t code = text[at].unicode();
        if (code < u' ' && code != u'\n' && code != u'\t')
            shown[at] = QChar(firstControlPicture + code);
        else if (code >= 0x7F && code < 0xA0)
            shown[at] = QChar::ReplacementCharacter;
    }
    const bool isStyled = m_colour && style != Style::Plain;
    writeBytes(toView(isStyled ? codes.at(size_t(style)) + shown.toUtf8() + "\x1B[0m" : shown.toUtf8()));
    return *this;
}

Terminal& Terminal::line(const QString& text, Style style)
{
    write(text, style).writeBytes("\n");
    return *this;
}

void Terminal::writeJson(const QJsonObject& document)
{
    writeBytes(toView(QJsonDocument(document).toJson()));
}

void Terminal::writeBytes(std::string_view bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), m_stream);
}

void Terminal::flush()
{
    std::fflush(m_stream);
}

} // namespace mortise::cli
