#include "manage/Banner.h"

#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mortise::studio {

Banner::Banner(const Theme& theme, const QString& icon, Severity severity)
    : m_row(new QHBoxLayout(this)), m_text(plainLabel())
{
    setRole(this, severity == Severity::Error ? "fault" : severity == Severity::Warning ? "warning" : "note");
    m_row->setContentsMargins(12, 7, 8, 7);
    m_row->setSpacing(8);
    m_text->setWordWrap(true);
    m_row->addWidget(picture(theme.icon(icon, severityTone(severity))));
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
