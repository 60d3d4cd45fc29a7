#include "log/LogView.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/RecordFormat.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace mortise::studio {

namespace {

/// Lets a topic's or a function's name stand out from the values after it.
class LeadDelegate : public QStyledItemDelegate {
public:
    LeadDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, m_theme.colour(Tone::Selected));
        const QString text = index.data().toString();
        const QString lead = index.data(LogModel::LeadRole).toString();
        const int alignment = index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine;
        QRect room = option.rect.adjusted(6, 0, -6, 0);
        const auto draw = [&](const QString& part, const QColor& colour) {
            QRect used;
            painter->setPen(colour);
            painter->drawText(room, alignment, option.fontMetrics.elidedText(part, Qt::ElideRight, room.width()),
                              &used);
            room.setLeft(used.right() + 4);
        };
        draw(lead.isEmpty() ? text : lead, index.data(Qt::ForegroundRole).value<QColor>());
        if (!lead.isEmpty())
            draw(text.mid(lead.size()), m_theme.colour(Tone::Muted));
    }

private:
    const Theme& m_theme;
};

} // namespace

LogView::LogView(const Theme& theme, LogModel& model) : m_model(model)
{
    // Before the view's own connections, which move the selection off rows that go.
    connect(&model, &LogModel::rowsAboutToBeRemoved, this, [this] { m_adjusting = true; });
    setModel(&model);
    setItemDelegate(new LeadDelegate(theme, this));
    setAccessibleName(Tr::tr("Records"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    setColumnWidth(LogModel::Frame, 66);
    setColumnWidth(LogModel::Kind, 76);
    setColumnWidth(LogModel::Mod, 124);

    connect(&model, &LogModel::advanced, this, &LogView::advance);
    connect(&model, &LogModel::modelReset, this, [this] { m_markIsStale = true; });
    connect(&model, &LogModel::trimmed, this, [this](int removedRows) {
        m_adjusting = false;
        m_markIsStale = true;
        verticalScrollBar()->setValue(verticalScrollBar()->value() - removedRows);
    });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        setFollowing(verticalScrollBar()->sliderPosition() == verticalScrollBar()->maximum() && !m_chosen);
    });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int most) {
        if (m_following)
            verticalScrollBar()->setValue(most);
    });
}

void LogView::setFollowing(bool following)
{
    if (std::exchange(m_following, following) == following)
        return;
    if (following)
        scrollToBottom();
    emit followingChanged(following);
}

void LogView::advance()
{
    if (m_model.isCaughtUp() && std::exchange(m_markIsStale, false))
        markChosen();
    if (m_following)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void LogView::choose(std::optional<EventStore::Ref> ref)
{
    m_chosen = ref;
    if (ref)
        setFollowing(false);
    markChosen();
    emit chosenChanged();
}

void LogView::markChosen()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const QModelIndex row = m_model.index(m_chosen ? m_model.rowOf(*m_chosen) : -1, LogModel::What);
    if (selectionModel()->selectedRows(LogModel::What).value(0) == row)
        return;
    selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!m_following)
        scrollTo(row);
}

void LogView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_adjusting || selected.isEmpty())
        return;
    m_chosen = m_model.refAt(selected.first().top());
    setFollowing(false);
    scrollTo(selected.first().topLeft());
    emit chosenChanged();
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy) && m_chosen && m_model.store()->holds(*m_chosen)) {
        std::string json;
        appendRecordJson(json, m_model.store()->at(*m_chosen));
        QApplication::clipboard()->setText(toQString(json));
    } else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_End) {
        choose({});
        setFollowing(true);
    } else if (event->key() == Qt::Key_Up && !selectionModel()->hasSelection()) {
        selectRow(m_model.rowCount() - 1);
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace mortise::studio
