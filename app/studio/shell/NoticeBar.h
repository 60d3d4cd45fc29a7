#pragma once

#include "shell/Shell.h"

#include <QWidget>

namespace mortise::studio {

/// The strips of messages above the panels.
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
