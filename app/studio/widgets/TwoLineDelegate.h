#pragma once

#include "theme/Theme.h"

#include <QStyledItemDelegate>

namespace mortise::studio {

/// Draws a row as an icon, a title with a tag at its right, and a quieter second line.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    enum Role : uint16_t {
        SubtitleRole = Qt::UserRole + 100,
        /// The second line's Tone, as an int; Muted if unset.
        SubtitleToneRole,
        TagRole,
        /// True to fade the title.
        DimmedRole,
    };

    TwoLineDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Theme& m_theme;
};

} // namespace mortise::studio
