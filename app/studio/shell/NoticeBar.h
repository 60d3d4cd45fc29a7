#pragma once

#include "shell/Shell.h"

#include <QWidget>

namespace mortise::studio {

/// A few strips of messages. Notes go away by themselves.
class NoticeBar : public QWidget {
public:
    explicit NoticeBar(const Theme& theme);

    void post(const Notice& notice);
    void dismiss(const QString& id);
    void dismissAll();

private:
    QList<QWidget*> strips() const;
    void remove(QWidget* strip);

    const Theme& m_theme;
};

} // namespace mortise::studio
