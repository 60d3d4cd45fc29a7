#pragma once

#include "base/Diagnostic.h"

#include <QColor>
#include <QFont>
#include <QHash>
#include <QIcon>
#include <QObject>

#include <memory>

namespace mortise::studio {

/// A colour, named by what it is for.
enum class Tone : uint8_t {
    /// Behind the bars and tabs.
    Window,
    /// Behind lists, text and the graph.
    Surface,
    /// Cards, fields, menus and graph nodes.
    Raised,
    Hover,
    /// Behind a selected row.
    Selected,
    Border,
    Text,
    Muted,
    Faint,
    Accent,
    OnAccent,
    Success,
    Warning,
    Error,
    Mod,
    Service,
    Topic,
};

Tone severityTone(Severity severity);

/// The colours, fonts and icons of the whole program, and its style sheet.
///
/// theme/studio.qss gives a widget its look by its `role` property, such as "muted", "primary" or "card".
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Mode : uint8_t { System, Light, Dark };

    explicit Theme(Mode mode);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool isDark() const { return *m_dark; }

    QColor colour(Tone tone) const;
    /// `tone` thinned with the surface, to stand behind text of that tone.
    QColor wash(Tone tone) const;
    QFont codeFont() const;
    /// A style sheet with each "@Accent" or "@AccentWash", for any Tone, and each "@CodeFont" filled in.
    QString fillIn(QString sheet) const;

    /// `icons/NAME.svg`, drawn in `tone`. The icon follows the theme by itself, and is sharp at any scale.
    QIcon icon(const QString& name, Tone tone = Tone::Muted) const;
    QIcon icon(Severity severity) const;

signals:
    void changed();

protected:
    /// Restyles a widget that was hidden when the theme changed, as it is shown.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();

    Mode m_mode;
    bool m_systemIsDark;
    /// Shared with the icons, which may outlive the theme.
    std::shared_ptr<bool> m_dark = std::make_shared<bool>(false);
    mutable QHash<std::pair<QString, int>, QIcon> m_icons;
};

} // namespace mortise::studio
