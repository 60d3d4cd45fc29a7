#include "editor/forms/TextForm.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace mortise::studio {

TextForm::TextForm(Shell& shell, Document& document)
    : m_shell(shell), m_document(document), m_area(new QScrollArea(this))
{
    m_area->setWidgetResizable(true);
    m_area->setBackgroundRole(QPalette::Base);
    const auto followIfSeen = [this] {
        if (isVisible())
            follow();
    };
    connect(&document, &Document::edited, this, followIfSeen);
    // What the user is typing may not be valid yet, and a new analysis must not take it away.
    connect(&shell.studio().session, &Session::analysisChanged, this, [this, followIfSeen] {
        if (auto* fields = static_cast<FormFields*>(m_area->widget()); !fields || !fields->showsFault())
            followIfSeen();
    });
}

QWidget* TextForm::fieldArea() const
{
    return m_area;
}

bool TextForm::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        follow();
    return routeUndo(m_document, event) || QWidget::event(event);
}

void TextForm::showFields(const QString& shape, const std::function<void(FormFields&)>& fill)
{
    if (std::exchange(m_shape, shape) == shape && m_area->widget())
        return static_cast<FormFields*>(m_area->widget())->refresh();
    const int scrolled = m_area->verticalScrollBar()->value();
    // One of the old controls may be what asked for this.
    if (auto* old = static_cast<FormFields*>(m_area->widget())) {
        old->retire();
        if (old->isAncestorOf(window()->focusWidget()))
            m_area->setFocus();
        m_area->takeWidget()->deleteLater();
    }
    auto* fields = new FormFields(m_document, m_shell.studio().theme);
    fill(*fields);
    m_area->setWidget(fields);
    m_area->verticalScrollBar()->setValue(scrolled);
}

void TextForm::focusOn(const QString& name)
{
    for (QWidget* control : m_area->widget()->findChildren<QWidget*>()) {
        if (control->accessibleName() != name)
            continue;
        control->setFocus();
        m_area->ensureWidgetVisible(control);
        if (auto* line = qobject_cast<QLineEdit*>(control))
            line->selectAll();
    }
}

} // namespace mortise::studio
