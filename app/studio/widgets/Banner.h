#pragma once

#include "theme/Theme.h"

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mortise::studio {

/// A strip that says one thing and offers what to do about it. It is hidden until it has something to say.
class Banner : public QFrame {
public:
    /// Without `icon` it has the severity's own.
    Banner(const Theme& theme, Severity severity, const QString& icon = {});

    /// `name` is a fixed word for finding it.
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& clicked);
    /// An empty text hides the banner.
    void say(const QString& text);

private:
    QBoxLayout* m_row;
    QLabel* m_text;
};

} // namespace mortise::studio
