#include "window/FloatingNotes.h"

#include <QCoreApplication>
#include <QLayout>

namespace mortise::studio {
namespace {

constexpr int mostWidth = 440;
constexpr int sideMargin = 16;
/// Clear of the buttons at the foot of the graph and of the manager.
constexpr int bottomMargin = 72;

} // namespace

FloatingNotes::FloatingNotes(const Theme& theme, QWidget* parent, QWidget* page) : NoticeBar(theme), m_page(page)
{
    setObjectName(u"notes"_s);
    setParent(parent);
    layout()->setSpacing(6);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    parent->installEventFilter(this);
    page->installEventFilter(this);
    place();
}

bool FloatingNotes::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        place();
    return NoticeBar::event(event);
}

bool FloatingNotes::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::Hide)
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
    return false;
}

void FloatingNotes::place()
{
    const QRect room =
        m_page->isVisible() ? QRect(m_page->mapTo(parentWidget(), QPoint()), m_page->size()) : parentWidget()->rect();
    const int width = std::min(mostWidth, room.width() - 2 * sideMargin);
    const int height = layout()->isEmpty() ? 0 : std::max(0, layout()->heightForWidth(width));
    setGeometry(room.right() - sideMargin - width, std::max(0, room.bottom() - bottomMargin - height), width, height);
    raise();
}

} // namespace mortise::studio
