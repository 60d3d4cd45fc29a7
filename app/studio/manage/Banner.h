#pragma once

#include "theme/Theme.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mortise::studio {

/// A strip above the list that says one thing and offers what to do about it.
class Banner : public QFrame {
public:
    Banner(const Theme& theme, const QString& icon, Severity severity);

    /// `name` is a fixed word for finding it.
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& clicked);
    /// An empty text hides the banner.
    void say(const QString& text);

private:
    QBoxLayout* m_row;
    QLabel* m_text;
};

} // namespace mortise::studio
