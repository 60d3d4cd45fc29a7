#include "shell/NoticeBar.h"

#include "widgets/Controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace mortise::studio {
namespace {

constexpr int mostStrips = 3;
constexpr int longestText = 600;
constexpr std::chrono::seconds noteTime(8);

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

    auto* strip = new QFrame;
    strip->setObjectName(id);
    strip->setAccessibleName(notice.text);
    setRole(strip, notice.severity == Severity::Error  ? "fault"
                   : notice.severity == Severity::Note ? "note"
                                                       : "warning");
    QLabel* text = plainLabel(notice.text.size() > longestText ? notice.text.left(longestText) + u'…' : notice.text);
    text->setWordWrap(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 5, 8, 5);
    row->addWidget(picture(m_theme.icon(notice.severity)));
    row->addWidget(text, 1);
    if (notice.action) {
        auto* button = new QPushButton(notice.button);
        button->setAccessibleName(notice.button);
        connect(button, &QPushButton::clicked, this, [this, strip, action = notice.action] {
            remove(strip);
            action();
        });
        row->addWidget(button);
    }
    QToolButton* close = iconButton(m_theme.icon(u"close"_s), Tr::tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, strip] { remove(strip); });
    row->addWidget(close);
    layout()->addWidget(strip);
    strip->show();

    if (notice.id.isEmpty() && notice.severity == Severity::Note)
        QTimer::singleShot(noteTime, strip, [this, strip] { remove(strip); });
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
