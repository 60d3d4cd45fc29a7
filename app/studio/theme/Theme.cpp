#include "theme/Theme.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "theme/FlatStyle.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QWidget>

namespace mortise::studio {
namespace {

struct SheetRole {
    Tone tone;
    QPalette::ColorRole role;
    const char* name;
};

/// The style sheet takes its colours from the palette, so it is the same for both themes. Replacing it would restyle
/// every widget, shown or not.
constexpr SheetRole sheetRoles[] = {{Tone::Window, QPalette::Window, "window"},
                                    {Tone::Surface, QPalette::Base, "base"},
                                    {Tone::Raised, QPalette::Button, "button"},
                                    {Tone::Hover, QPalette::Midlight, "midlight"},
                                    {Tone::Selected, QPalette::Highlight, "highlight"},
                                    {Tone::Border, QPalette::Mid, "mid"},
                                    {Tone::Text, QPalette::Text, "text"},
                                    {Tone::Muted, QPalette::Shadow, "shadow"},
                                    {Tone::Faint, QPalette::Dark, "dark"},
                                    {Tone::Accent, QPalette::Link, "link"},
                                    {Tone::OnAccent, QPalette::BrightText, "bright-text"},
                                    {Tone::Error, QPalette::LinkVisited, "link-visited"}};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.colour(Tone::Raised), theme.colour(Tone::Window));
    for (const SheetRole& one : sheetRoles)
        palette.setColor(one.role, theme.colour(one.tone));
    using Role = std::pair<QPalette::ColorRole, Tone>;
    for (const auto& [role, tone] :
         {Role{QPalette::AlternateBase, Tone::Window}, Role{QPalette::WindowText, Tone::Text},
          Role{QPalette::ButtonText, Tone::Text}, Role{QPalette::PlaceholderText, Tone::Faint},
          Role{QPalette::HighlightedText, Tone::Text}, Role{QPalette::ToolTipBase, Tone::Raised},
          Role{QPalette::ToolTipText, Tone::Text}})
        palette.setColor(role, theme.colour(tone));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.colour(Tone::Faint));
    return palette;
}

QString widgetStyleSheet()
{
    QFile file(u":/studio/theme/studio.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const SheetRole& one : sheetRoles)
        sheet.replace(u'@' + QString::fromLatin1(toneColours[size_t(one.tone)].name),
                      u"palette(%1)"_s.arg(QLatin1StringView(one.name)));
    return sheet;
}

void restyle(QWidget& widget)
{
    widget.style()->polish(&widget);
    QEvent change(QEvent::StyleChange);
    QApplication::sendEvent(&widget, &change);
    widget.update();
}

} // namespace

Tone severityTone(Severity severity)
{
    return severity == Severity::Error ? Tone::Error : severity == Severity::Warning ? Tone::Warning : Tone::Accent;
}

Theme::Theme(Mode mode)
    : m_mode(mode), m_systemIsDark(QApplication::palette().color(QPalette::Window).lightness() < 128)
{
    // A package brings the fonts where the system has none of ours, as the graph's boxes are sized for them.
    for (const QFileInfo& file : QDir(installation::dataPath(u"fonts"_s)).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
    // Not translated: a font's name.
    QFont font(u"Inter"_s);
    font.setStyleHint(QFont::SansSerif);
    font.setPointSizeF(9.75);
    QApplication::setStyle(new FlatStyle(m_dark));
    apply();
    qApp->setStyleSheet(widgetStyleSheet());
    // Last, as each new style brings back the desktop's own fonts for menus and lists.
    QApplication::setFont(font);
}

void Theme::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    apply();
    emit changed();
}

void Theme::apply()
{
    *m_dark = m_mode == Mode::System ? m_systemIsDark : m_mode == Mode::Dark;
    QApplication::setPalette(paletteOf(*this));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->isVisible())
            restyle(*widget);
        else
            widget->installEventFilter(this);
    }
}

bool Theme::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        watched->removeEventFilter(this);
        restyle(*static_cast<QWidget*>(watched));
    }
    return false;
}

QColor Theme::colour(Tone tone) const
{
    return toneColour(tone, isDark());
}

QColor Theme::wash(Tone tone) const
{
    const float share = tone == Tone::Faint ? 0.5F : isDark() ? 0.16F : 0.11F;
    const QColor front = colour(tone);
    const QColor back = colour(Tone::Surface);
    return QColor::fromRgbF(std::lerp(back.redF(), front.redF(), share),
                            std::lerp(back.greenF(), front.greenF(), share),
                            std::lerp(back.blueF(), front.blueF(), share));
}

QFont Theme::codeFont() const
{
    // Not translated: a font's name.
    QFont font(u"DejaVu Sans Mono"_s);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(9);
    return font;
}

QString Theme::fillIn(QString sheet) const
{
    for (size_t index = 0; index < std::size(toneColours); ++index) {
        const QString name = u'@' + QString::fromLatin1(toneColours[index].name);
        sheet.replace(name + u"Wash"_s, wash(Tone(index)).name());
        sheet.replace(name, colour(Tone(index)).name());
    }
    return sheet.replace(u"@CodeFont"_s, u"font-family: '%1';"_s.arg(codeFont().family()));
}

QIcon Theme::icon(const QString& name, Tone tone) const
{
    if (name.isEmpty())
        return {};
    QIcon& icon = m_icons[{name, int(tone)}];
    if (icon.isNull())
        icon = tintedIcon(name, tone, m_dark);
    return icon;
}

QIcon Theme::icon(Severity severity) const
{
    const bool note = severity == Severity::Note;
    return icon(note ? u"info"_s : severityId(severity), severityTone(severity));
}

} // namespace mortise::studio
