#include "content/EntryHistory.h"

#include "widgets/Controls.h"
#include "widgets/TwoLineDelegate.h"

namespace mortise::studio {
namespace {

enum HistoryRole : uint16_t { FileRole = Qt::UserRole, LineRole };
constexpr qsizetype mostFieldRows = 500;
constexpr qsizetype mostOpenFieldRows = 12;

/// A row without a second line takes the room of one.
class HistoryDelegate : public TwoLineDelegate {
public:
    using TwoLineDelegate::TwoLineDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        hasTwoLines(index) ? TwoLineDelegate::paint(painter, option, index) : m_oneLine.paint(painter, option, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return hasTwoLines(index) ? TwoLineDelegate::sizeHint(option, index) : m_oneLine.sizeHint(option, index);
    }

private:
    static bool hasTwoLines(const QModelIndex& index) { return !index.data(SubtitleRole).toString().isEmpty(); }

    QStyledItemDelegate m_oneLine;
};

} // namespace

EntryHistory::EntryHistory(Studio& studio) : m_studio(studio)
{
    setUpList(*this, Tr::tr("Who changed what"));
    setUniformRowHeights(false);
    setItemDelegate(new HistoryDelegate(studio.theme, this));
    setRootIsDecorated(true);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const QTreeWidgetItem* change = item->parent() ? item->parent() : item;
        if (const QString file = change->data(0, FileRole).toString(); !file.isEmpty())
            m_studio.selection.show(file, std::max(1, change->data(0, LineRole).toInt()));
    });
    setExpandsOnDoubleClick(false);
}

void EntryHistory::showEntry(const content::Entry* entry)
{
    clear();
    if (!entry)
        return;
    if (!entry->aliasOf.isEmpty())
        addRow(invisibleRootItem(), Tr::tr("Another name for"), entry->aliasOf)
            ->setIcon(0, m_studio.theme.icon(u"link"_s, Tone::Muted));
    if (const QMap<QString, QStringList> contested = content::contestedFields(*entry); !contested.isEmpty()) {
        QTreeWidgetItem* group =
            addRow(invisibleRootItem(), Tr::tr("Changed by several mods"), Tr::tr("The last one counts"));
        group->setIcon(0, m_studio.theme.icon(Severity::Warning));
        for (const QString& field : contested.keys().mid(0, mostFieldRows))
            addRow(group, field, contested[field].join(u" → "));
        group->setExpanded(true);
    }
    for (const content::EntryChange& change : entry->changes)
        addChange(change);
}

QTreeWidgetItem* EntryHistory::addRow(QTreeWidgetItem* parent, const QString& text, const QString& detail)
{
    auto* row = new QTreeWidgetItem(parent, {text});
    row->setData(0, TwoLineDelegate::SubtitleRole, detail);
    row->setToolTip(0, plainToolTip(u"%1\n%2"_s.arg(text, detail).trimmed()));
    return row;
}

void EntryHistory::addChange(const content::EntryChange& change)
{
    const QStringList titles{Tr::tr("Made by %1"), Tr::tr("Changed by %1"), Tr::tr("Removed by %1")};
    const QStringList icons{u"plus"_s, u"wrench"_s, u"trash"_s};
    const StackFrame& place = change.place;
    const QString file = place.mod.isEmpty() ? QString() : place.file;
    QTreeWidgetItem* row =
        addRow(invisibleRootItem(), titles.value(int(change.what)).arg(change.mod),
               fileName(file) + (file.isEmpty() || place.line < 1 ? QString() : u':' + QString::number(place.line)));
    row->setIcon(0, m_studio.theme.icon(icons.value(int(change.what)), Tone::Accent));
    row->setData(0, FileRole, file);
    row->setData(0, LineRole, place.line);
    for (const QString& field : change.fields.mid(0, mostFieldRows))
        addRow(row, field);
    if (const int more = int(change.fields.size() - mostFieldRows); more > 0)
        addRow(row, Tr::tr("%n more", nullptr, more));
    row->setExpanded(change.fields.size() <= mostOpenFieldRows);
}

} // namespace mortise::studio
