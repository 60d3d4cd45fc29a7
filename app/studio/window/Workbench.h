#pragma once

#include "shell/Shell.h"
#include "window/TabArea.h"

#include <QSplitter>

#include <array>

namespace mortise::studio {

/// The four areas of tabs, and how the user has arranged them.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    using Panel = studio::Panel; // rather than the frame shape

    explicit Workbench(const Theme& theme);

    void add(const Panel& panel);
    const Panel* panel(const QString& id) const;
    void bringForward(const QString& id, bool focus);
    void setBadge(const QString& id, const QString& text, Tone tone);
    void setAudience(Audience audience);
    void setAvailable(const QString& id, bool available);
    /// Whether it has a tab now.
    bool offers(const Panel& panel) const;

    TabArea* area(Panel::Place place) const { return m_areas[size_t(place)]; }
    bool isOpen(Panel::Place place) const;
    void setOpen(Panel::Place place, bool open);
    /// Moves the keyboard to the next area that shows.
    void focusNextArea();

    void toggleTallBottom();
    /// Gives the page the whole window, or brings the panels back.
    void toggleWholePage();
    void resetLayout();
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    void areasChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateTabs();
    void updateAreas();
    void shareOutSpace();
    void setBottomHeight(int pixels);
    int usualBottomHeight() const;
    bool detailsMakeWay() const;

    const Theme& m_theme;
    std::vector<Panel> m_panels;
    std::array<TabArea*, 4> m_areas{};
    std::array<bool, 4> m_open{true, true, true, true};
    QSplitter* m_aboveAndBelow;
    QSplitter* m_centreAndRight;
    Audience m_audience = Audience::BusRunners;
    QSet<QString> m_unavailable;
    /// The user has opened the right panels beside the present page.
    bool m_rightIsWanted = false;
    /// Until the user drags a divider, the areas keep their shares of the window.
    bool m_sized = false;
};

inline bool isFor(Audience meant, Audience present)
{
    // Each audience after `Authors` is a part of the one before it.
    return meant == Audience::Everyone || meant == present || (meant >= Audience::Authors && meant < present);
}

} // namespace mortise::studio
