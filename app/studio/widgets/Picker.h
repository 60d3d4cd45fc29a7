#pragma once

#include <QComboBox>

#include <functional>

namespace mortise::studio {

/// A choice among names that are many or keep changing, so that it fetches them only when it is about to be used.
class Picker : public QComboBox {
public:
    /// `anyText`, such as "All mods", heads the list and stands for the empty name. It may be left empty.
    Picker(const QString& accessibleName, QString anyText, std::function<QStringList()> names);

    QString chosen() const;
    void choose(const QString& name);
    /// Fetches the names now. The choice stays, even if it is no longer among them.
    void refill();

    void showPopup() override;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void fill(QStringList names, const QString& current);

    QString m_anyText;
    std::function<QStringList()> m_names;
};

} // namespace mortise::studio
