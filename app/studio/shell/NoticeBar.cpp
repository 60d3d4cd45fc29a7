#include "shell/NoticeBar.h"

#include "widgets/Banner.h"
#include "widgets/Controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace mortise::studio {
namespace {

constexpr int mostStrips = 3;
constexpr int longestText = 600;
constexpr std::chrono::seconds noteTime(12);

} // namespace

NoticeBar::NoticeBar(const Theme& theme) : m_theme(theme)
{
    setObjectName(u"notices"_s);
    panelLayout(this);
}

void NoticeBar::post(const Notice& notice)
{
    const QString id = notice.id.isEmpty() ? notice.text : notice.id;
    dismiss(id);
    if (const QList<QWidget*> shown = strips(); shown.size() >= mostStrips)
        remove(shown.first());

    auto* strip = new Banner(m_theme, notice.severity);
    strip->setObjectName(id);
    strip->setAccessibleName(notice.text);
    if (notice.action) {
        const auto act = [this, strip, action = notice.action] {
            remove(strip);
            action();
        };
        strip->addButton({}, notice.button, act)->setAccessibleName(notice.button);
    }
    QToolButton* close = iconButton(m_theme.icon(u"close"_s), Tr::tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, strip] { remove(strip); });
    strip->layout()->addWidget(close);
    layout()->addWidget(strip);
    strip->say(notice.text.size() > longestText ? notice.text.left(longestText) + u'…' : notice.text);

    if (notice.severity == Severity::Note) {
        auto* expiry = new QTimer(strip);
        connect(expiry, &QTimer::timeout, this, [this, strip] {
            if (!strip->underMouse() && !strip->isAncestorOf(window()->focusWidget()))
                remove(strip);
        });
        expiry->start(noteTime);
    }
    QAccessibleEvent alert(strip, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::dismiss(const QString& id)
{
    for (QWidget* strip : strips()) {
        if (strip->objectName() == id)
            remove(strip);
    }
}

void NoticeBar::dismissAll()
{
    for (QWidget* strip : strips())
        remove(strip);
}

QList<QWidget*> NoticeBar::strips() const
{
    QList<QWidget*> shown = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    shown.removeIf([](const QWidget* strip) { return strip->isHidden(); });
    return shown;
}

void NoticeBar::remove(QWidget* strip)
{
    strip->hide();
    strip->deleteLater();
}

} // namespace mortise::studio
