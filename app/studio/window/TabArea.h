#pragma once

#include "theme/Theme.h"

#include <QTabWidget>

namespace mortise::studio {

/// One area of the window: flat tabs, each with an icon, a title and perhaps a badge.
class TabArea : public QTabWidget {
public:
    TabArea(const Theme& theme, const QString& accessibleName);

    void setBadge(int index, const QString& text, Tone tone);

protected:
    void tabInserted(int index) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOutTabs();
};

} // namespace mortise::studio
