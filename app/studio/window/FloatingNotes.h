#pragma once

#include "shell/NoticeBar.h"

namespace mortise::studio {

/// Notices as cards over the lower right of a page, where they move nothing.
class FloatingNotes : public NoticeBar {
public:
    /// They stand over `page` while that shows, and otherwise over `parent`.
    FloatingNotes(const Theme& theme, QWidget* parent, QWidget* page);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* m_page;
};

} // namespace mortise::studio
