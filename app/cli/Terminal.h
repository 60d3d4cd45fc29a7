#pragma once

#include <QJsonObject>
#include <QString>

#include <cstdio>

namespace mortise::cli {

/// Standard output or standard error.
class Terminal {
public:
    enum class Style : uint8_t { Plain, Bold, Dim, Red, Yellow, Green, Blue };

    explicit Terminal(std::FILE* stream);

    bool isInteractive() const { return m_interactive; }

    /// Control characters other than tab and newline are shown as pictures, so a mod's text cannot steer the terminal.
    Terminal& write(const QString& text, Style style = Style::Plain);
    Terminal& line(const QString& text = {}, Style style = Style::Plain);
    /// Adds to `shown` what `write` would send, for `writeBytes` to send later.
    void append(QString& shown, QStringView text, Style style) const;
    void writeJson(const QJsonObject& document);
    void writeBytes(std::string_view bytes);
    void flush();

private:
    std::FILE* m_stream;
    bool m_interactive;
    bool m_colour;
};

} // namespace mortise::cli
