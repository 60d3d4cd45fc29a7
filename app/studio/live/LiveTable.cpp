#include "live/LiveTable.h"

#include "widgets/Controls.h"
#include "widgets/RowModel.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mortise::studio {
namespace {

constexpr int barsRole = Qt::UserRole;

class BarsDelegate : public QStyledItemDelegate {
public:
    BarsDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const auto bars = index.data(barsRole).value<std::vector<double>>();
        const QRectF area = option.rect.adjusted(8, 5, -8, -5);
        const QColor colour = m_theme.colour(Tone::Accent);
        if (bars.size() == 1) {
            const QRectF track(area.left(), area.center().y() - 2, area.width(), 4);
            painter->fillRect(track, m_theme.wash(Tone::Muted));
            painter->fillRect(QRectF(track.topLeft(), QSizeF(track.width() * bars.front(), track.height())), colour);
            return;
        }
        const double tallest = bars.empty() ? 0 : std::ranges::max(bars);
        for (size_t bar = 0; bar < bars.size(); ++bar) {
            const double width = area.width() / double(std::max<size_t>(bars.size(), 60));
            const double height = std::max(1.0, tallest > 0 ? area.height() * bars[bar] / tallest : 0);
            painter->fillRect(QRectF(area.left() + double(bar) * width, area.bottom() - height, width, height), colour);
        }
    }

private:
    const Theme& m_theme;
};

void arrange(std::vector<LiveRow>& rows, const QString& filter, int column, Qt::SortOrder order)
{
    const auto matches = [&](const LiveCell& cell) { return cell.text.contains(filter, Qt::CaseInsensitive); };
    std::erase_if(rows, [&](const LiveRow& row) { return std::ranges::none_of(row.cells, matches); });
    if (column < 0)
        return;
    std::ranges::stable_sort(rows, [&](const LiveRow& first, const LiveRow& second) {
        const LiveCell& a = (order == Qt::AscendingOrder ? first : second).cells[size_t(column)];
        const LiveCell& b = (order == Qt::AscendingOrder ? second : first).cells[size_t(column)];
        return a.number != b.number ? a.number < b.number : a.text.compare(b.text, Qt::CaseInsensitive) < 0;
    });
}

} // namespace

LiveCell LiveCell::count(ValueView value)
{
    return {QLocale().toString(qlonglong(value.toInt())), value.toInt() == 0 ? Tone::Faint : Tone::Text,
            value.toDouble()};
}

LiveCell LiveCell::milliseconds(double time)
{
    return {Tr::tr("%1 ms").arg(QLocale().toString(time, 'f', 3)), time == 0 ? Tone::Faint : Tone::Text, time};
}

class LiveTable::Model : public RowModel<LiveRow> {
public:
    Model(LiveTable& table, const QStringList& titles, std::vector<Column> columns)
        : RowModel(titles, &table), m_table(table), m_columns(std::move(columns))
    {
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const bool ticks = index.column() == 0 && rowAt(index)->ticked;
        return RowModel::flags(index) | (ticks ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    }

    bool setData(const QModelIndex& index, const QVariant&, int role) override
    {
        if (role == Qt::CheckStateRole)
            emit m_table.tickToggled(*rowAt(index));
        return role == Qt::CheckStateRole;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::TextAlignmentRole ? alignment(section) : RowModel::headerData(section, orientation, role);
    }

protected:
    QString key(const LiveRow& row) const override { return row.key; }

    QVariant cell(const LiveRow& row, int column, int role) const override
    {
        const LiveCell& cell = row.cells[size_t(column)];
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::ToolTipRole:
            return cell.number ? QString() : plainToolTip(cell.text);
        case Qt::ForegroundRole:
            return m_table.m_studio.theme.colour(cell.tone);
        case Qt::TextAlignmentRole:
            return alignment(column);
        case Qt::CheckStateRole:
            return column == 0 && row.ticked ? QVariant(*row.ticked ? Qt::Checked : Qt::Unchecked) : QVariant();
        case barsRole:
            return QVariant::fromValue(cell.bars);
        default:
            return {};
        }
    }

private:
    QVariant alignment(int column) const
    {
        return int(Qt::AlignVCenter | (m_columns[size_t(column)].numeric ? Qt::AlignRight : Qt::AlignLeft));
    }

    LiveTable& m_table;
    std::vector<Column> m_columns;
};

LiveTable::LiveTable(Shell& shell, const QString& accessibleName, const std::vector<Column>& columns, MakeRows makeRows)
    : m_studio(shell.studio()), m_makeRows(makeRows), m_making(m_studio.jobs)
{
    QStringList titles;
    std::ranges::transform(columns, std::back_inserter(titles), &Column::title);
    m_model = new Model(*this, titles, columns);
    setModel(m_model);
    setItemDelegate(new BarsDelegate(m_studio.theme, this));
    setUpList(*this, accessibleName);
    setHeaderHidden(false);
    header()->setStretchLastSection(false);
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    for (int column = 0; column < titles.size(); ++column) {
        if (const int width = columns[size_t(column)].width; width > 0)
            header()->resizeSection(column, std::max(width, header()->sectionSizeHint(column)));
        else
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
    }

    connect(header(), &QHeaderView::sortIndicatorChanged, this, &LiveTable::refresh);
    connect(&m_studio.inspector, &Inspector::updated, this, &LiveTable::refresh);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const LiveRow* row = selected())
            m_studio.selection.select(row->subject);
        emit selectedChanged();
    });
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this, &shell](const QPoint& position) {
        if (const LiveRow* row = selected())
            shell.showSubjectMenu(row->subject, viewport()->mapToGlobal(position));
    });
}

void LiveTable::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    refresh();
}

const LiveRow* LiveTable::selected() const
{
    return m_model->rowAt(selectionModel()->selectedRows().value(0));
}

void LiveTable::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    refresh();
}

void LiveTable::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!m_model->rows().empty() || !m_shown)
        return;
    QPainter painter(viewport());
    painter.setPen(m_studio.theme.colour(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), int(Qt::AlignCenter) | Qt::TextWordWrap,
                     m_filter.isEmpty() ? m_emptyText : Tr::tr("Nothing matches the filter."));
}

void LiveTable::refresh()
{
    const std::shared_ptr<const Value> inspection = m_studio.inspector.current();
    if (inspection && !isVisible())
        return;
    m_making.start(
        {},
        [inspection, makeRows = m_makeRows, filter = m_filter, column = header()->sortIndicatorSection(),
         order = header()->sortIndicatorOrder()](Progress&) {
            std::vector<LiveRow> rows = inspection ? makeRows(inspection->view()) : std::vector<LiveRow>();
            arrange(rows, filter, column, order);
            return rows;
        },
        [this, inspection](std::vector<LiveRow> rows) {
            m_model->setRows(std::move(rows));
            m_shown = inspection;
            emit selectedChanged();
        });
}

} // namespace mortise::studio
