#include "log/LogModel.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/RecordFormat.h"

#include <QDeadlineTimer>

namespace mortise::studio {
namespace {

using namespace std::chrono_literals;

constexpr auto sliceTime = 8ms;
/// How long new records gather before they are shown.
constexpr auto gatherTime = 50ms;
constexpr size_t mostRowsASlice = 100'000;

int alignmentOf(int column)
{
    return int(Qt::AlignVCenter | (column == LogModel::Frame ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

QString kindName(Record::Kind kind)
{
    static constexpr const char* names[Record::kindCount] = {
        QT_TRANSLATE_NOOP("mortise::Tr", "start"),   QT_TRANSLATE_NOOP("mortise::Tr", "reload"),
        QT_TRANSLATE_NOOP("mortise::Tr", "refused"), QT_TRANSLATE_NOOP("mortise::Tr", "stop"),
        QT_TRANSLATE_NOOP("mortise::Tr", "error"),   QT_TRANSLATE_NOOP("mortise::Tr", "print"),
        QT_TRANSLATE_NOOP("mortise::Tr", "publish"), QT_TRANSLATE_NOOP("mortise::Tr", "deliver"),
        QT_TRANSLATE_NOOP("mortise::Tr", "call"),    QT_TRANSLATE_NOOP("mortise::Tr", "reply")};
    return Tr::tr(names[size_t(kind)]);
}

Tone kindTone(const Record& record)
{
    static constexpr Tone tones[Record::kindCount] = {Tone::Success, Tone::Success, Tone::Error, Tone::Error,
                                                      Tone::Error,   Tone::Mod,     Tone::Topic, Tone::Muted,
                                                      Tone::Service, Tone::Muted};
    return record.ok ? tones[size_t(record.kind)] : Tone::Error;
}

QString describeRecord(const Record& record)
{
    if (record.kind == Record::Kind::Start)
        return Tr::tr("started");
    return record.kind == Record::Kind::Reload ? Tr::tr("reloaded") : recordSummary(record);
}

LogModel::LogModel(const Theme& theme, QObject* parent) : QAbstractTableModel(parent), m_theme(theme)
{
    m_slice.setSingleShot(true);
    connect(&m_slice, &QTimer::timeout, this, &LogModel::runSlice);
}

void LogModel::setStore(std::shared_ptr<EventStore> store)
{
    m_store.swap(store);
    startOver();
}

void LogModel::setFilter(LogFilter filter)
{
    m_filter = std::move(filter);
    startOver();
}

void LogModel::setRecordsSoFar(std::optional<uint64_t> count)
{
    if (std::exchange(m_recordsSoFar, count) != count && !m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, What));
}

void LogModel::startOver()
{
    beginResetModel();
    m_rows.clear();
    m_cursor = {};
    endResetModel();
    runSlice();
}

void LogModel::storeGrew()
{
    if (!m_slice.isActive())
        m_slice.start(gatherTime);
}

void LogModel::runSlice()
{
    if (m_store->isOverCap())
        trim();
    const QDeadlineTimer deadline(sliceTime);
    const bool all = m_filter.passesAll();
    std::vector<Ref> found;
    std::optional<Ref> ref;
    for (size_t seen = 1; (ref = m_store->next(m_cursor)); ++seen) {
        if (all || m_filter.passes(m_store->at(*ref)))
            found.push_back(*ref);
        if (found.size() == mostRowsASlice || (seen % 32 == 0 && deadline.hasExpired()))
            break;
    }
    if (!found.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(found.size()) - 1);
        m_rows.insert(m_rows.end(), found.begin(), found.end());
        endInsertRows();
    }
    if (ref)
        m_slice.start(0);
    else
        m_slice.stop();
    emit advanced();
}

void LogModel::trim()
{
    m_store->trim();
    // What is gone lies before the first row of its lane that is still held.
    const auto isHeld = [this](Ref ref) { return m_store->holds(ref); };
    const auto end = std::find_if_not(m_rows.rbegin(), m_rows.rend(), isHeld).base();
    const auto kept = std::stable_partition(m_rows.begin(), end, std::not_fn(isHeld));
    const int gone = int(kept - m_rows.begin());
    const int moved = int(end - kept);
    if (gone == 0)
        return;
    beginRemoveRows({}, 0, gone - 1);
    m_rows.erase(m_rows.begin(), kept);
    endRemoveRows();
    if (moved > 0)
        emit dataChanged(index(0, 0), index(moved - 1, What));
    emit trimmed(gone);
}

int LogModel::rowOf(Ref ref) const
{
    const auto found = std::find(m_rows.rbegin(), m_rows.rend(), ref);
    return int(m_rows.rend() - found) - 1;
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || !m_store->holds(refAt(index.row())))
        return {};
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != LeadRole)
        return {};

    const Ref ref = refAt(index.row());
    const Record record = m_store->at(ref);
    const bool liesAhead = m_recordsSoFar && m_store->numberOf(ref) > *m_recordsSoFar;
    if (role == LeadRole)
        return column == What && record.ok && !liesAhead ? toQString(record.name.substr(0, 400)) : QString();
    if (role == Qt::ForegroundRole) {
        const Tone tone = kindTone(record);
        const bool ordinary =
            column == Mod || (column == What && tone != Tone::Error && tone != Tone::Muted && tone != Tone::Success);
        return m_theme.colour(column == Frame || liesAhead ? Tone::Faint : ordinary ? Tone::Text : tone);
    }
    switch (column) {
    case Frame:
        return QString::number(record.frame);
    case Kind:
        return m_store->isNote(ref) ? Tr::tr("log point") : kindName(record.kind);
    case Mod:
        return record.mod.empty() ? u"—"_s : toQString(record.mod);
    default:
        return describeRecord(record);
    }
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Frame"), Tr::tr("Kind"), Tr::tr("Mod"), Tr::tr("What happened")}.value(section);
}

} // namespace mortise::studio
