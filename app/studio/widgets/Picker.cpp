#include "widgets/Picker.h"

#include <QFocusEvent>
#include <QListView>
#include <QStringListModel>

namespace mortise::studio {

Picker::Picker(const QString& accessibleName, QString anyText, std::function<QStringList()> names)
    : m_anyText(std::move(anyText)), m_names(std::move(names))
{
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    list->setMinimumWidth(240);
    setView(list);
    setModel(new QStringListModel(this));
    setAccessibleName(accessibleName);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    setMaxVisibleItems(16);
    fill({}, {});
}

QString Picker::chosen() const
{
    return currentIndex() == 0 && !m_anyText.isEmpty() ? QString() : currentText();
}

void Picker::choose(const QString& name)
{
    const bool differs = name != chosen();
    fill(m_names(), name);
    if (differs)
        emit currentIndexChanged(currentIndex());
}

void Picker::refill()
{
    fill(m_names(), chosen());
}

void Picker::fill(QStringList names, const QString& current)
{
    if (!current.isEmpty() && !names.contains(current))
        names.prepend(current);
    if (!m_anyText.isEmpty())
        names.prepend(m_anyText);
    const QSignalBlocker quiet(this);
    static_cast<QStringListModel*>(model())->setStringList(names);
    setCurrentIndex(current.isEmpty() ? 0 : int(names.lastIndexOf(current)));
    update();
}

void Picker::showPopup()
{
    refill();
    QComboBox::showPopup();
}

void Picker::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason)
        refill();
    QComboBox::focusInEvent(event);
}

} // namespace mortise::studio
