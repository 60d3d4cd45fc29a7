#pragma once

#include "theme/Theme.h"
#include "widgets/TwoLineDelegate.h"

namespace mortise::studio {

/// Draws a row as a switch, a picture, a title with a remark and a tag, and a second line; or as a heading.
/// It reads the roles of TwoLineDelegate, the check state, and a QPixmap of `pictureSize` as the decoration.
class CardDelegate : public QStyledItemDelegate {
public:
    enum Role : uint16_t {
        /// True for a row that only names the rows below it.
        HeadingRole = Qt::UserRole + 200,
        /// Quiet text after the title.
        RemarkRole,
        /// The name of an icon to show in place of the switch.
        SwitchIconRole,
        /// Set for a group: whether its members show.
        UnfoldedRole,
        /// True for a member of a group.
        IndentedRole,
        /// True to show the check state as a tick box.
        TickBoxRole,
        /// The tag's Tone, as an int; Muted if unset.
        TagToneRole,
        /// The text of a button at the row's end. A click on it sets this role.
        ButtonRole,
    };

    static constexpr QSize pictureSize{66, 44};

    CardDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    /// The part of a row in which a click works its switch.
    static QRect switchArea(const QRect& row, const QModelIndex& index);
    /// Empty for a row without a button.
    static QRect buttonArea(const QRect& row, const QFont& font, const QModelIndex& index);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    /// A click on a group, beside its switch, sets `UnfoldedRole`.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    void paintSwitch(QPainter& painter, const QRect& area, const QModelIndex& index) const;
    void paintTickBox(QPainter& painter, const QRect& area, const QModelIndex& index) const;
    void paintPicture(QPainter& painter, const QRect& frame, const QModelIndex& index) const;
    void paintText(QPainter& painter, const QRect& area, const QFont& font, const QModelIndex& index) const;
    /// Returns the width that it used.
    int paintLine(QPainter& painter, const QRect& rect, const QVariant& text, const QFont& font, Tone tone,
                  Qt::Alignment side = Qt::AlignLeft) const;

    const Theme& m_theme;
};

} // namespace mortise::studio
