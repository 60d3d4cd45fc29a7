#include "widgets/Banner.h"

#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mortise::studio {

Banner::Banner(const Theme& theme, Severity severity, const QString& icon)
    : m_row(new QHBoxLayout(this)), m_text(plainLabel())
{
    setRole(this, severity == Severity::Error ? "fault" : severity == Severity::Warning ? "warning" : "note");
    m_row->setContentsMargins(12, 6, 8, 6);
    m_row->setSpacing(8);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_row->addWidget(picture(icon.isEmpty() ? theme.icon(severity) : theme.icon(icon, severityTone(severity))));
    m_row->addWidget(m_text, 1);
    hide();
}

QPushButton* Banner::addButton(const QString& name, const QString& text, const std::function<void()>& clicked)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, clicked);
    m_row->addWidget(button);
    return button;
}

void Banner::say(const QString& text)
{
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

} // namespace mortise::studio
