#include "Terminal.h"

#include "base/Text.h"
#include "platform/Console.h"

#include <QJsonDocument>

#include <span>

namespace mortise::cli {

Terminal::Terminal(std::FILE* stream)
    : m_stream(stream),
      m_interactive(platform::isTerminal(stream)),
      m_colour(m_interactive && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb")
{
}

void Terminal::append(QString& shown, QStringView text, Style style) const
{
    static constexpr std::array<QStringView, 7> codes{u"",           u"\x1B[1m",  u"\x1B[2m",   u"\x1B[1;31m",
                                                      u"\x1B[1;33m", u"\x1B[32m", u"\x1B[1;34m"};
    constexpr char16_t firstControlPicture = 0x2400;
    const bool isStyled = m_colour && style != Style::Plain;
    if (isStyled)
        shown += codes.at(size_t(style));
    shown += text;
    for (QChar& character : std::span(shown.end() - text.size(), shown.end())) {
        const char16_t code = character.unicode();
        if (code < u' ' && code != u'\n' && code != u'\t')
            character = QChar(firstControlPicture + code);
        else if (code >= 0x7F && code < 0xA0)
            character = QChar::ReplacementCharacter;
    }
    if (isStyled)
        shown += u"\x1B[0m";
}

Terminal& Terminal::write(const QString& text, Style style)
{
    QString shown;
    append(shown, text, style);
    writeBytes(toView(shown.toUtf8()));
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
