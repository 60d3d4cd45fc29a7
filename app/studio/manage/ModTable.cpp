#include "manage/ModTable.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "resolve/Explanation.h"
#include "widgets/Controls.h"

namespace mortise::studio {
namespace {

using ModState = ModStatus::State;

constexpr int rowHeight = 30;

} // namespace

ModTable::ModTable(const Theme& theme, Toggle toggle, QObject* parent)
    : RowModel({Tr::tr("Mod"), Tr::tr("Id"), Tr::tr("Version"), Tr::tr("Author"), Tr::tr("State"), Tr::tr("About")},
               parent),
      m_theme(theme),
      m_toggle(std::move(toggle))
{
}

bool ModTable::passes(ModIndex index, Filter filter, const QStringList& words) const
{
    const Mod& mod = m_setup.resolution->mod(index);
    const ModState state = m_setup.resolution->state(index);
    if (mod.origin == Mod::Origin::Bundled && (state == ModState::Unused || state == ModState::Shadowed))
        return false;
    const bool isOn = state == ModState::Loads || state == ModState::Refused;
    const std::array fits{
        true, isOn, !isOn, state == ModState::Refused, isOn && !m_setup.isChosen(index), !mod.provides.empty()};
    return fits.at(size_t(filter)) && std::ranges::all_of(words, [&](const QString& word) {
               const auto has = [&](const QString& field) { return field.contains(word, Qt::CaseInsensitive); };
               return has(mod.id) || has(mod.name) || has(mod.author) || has(mod.description) ||
                      std::ranges::any_of(mod.provides, has, &ProvidedService::name);
           });
}

void ModTable::show(Setup setup, Filter filter, const QString& search)
{
    m_setup = std::move(setup);
    const QStringList words = search.split(u' ', Qt::SkipEmptyParts);
    std::vector<ManagedRow> rows;
    for (ModIndex index = 0; m_setup.resolution && index < ModIndex(m_setup.resolution->status.size()); ++index) {
        if (passes(index, filter, words))
            rows.push_back({m_setup.workspace().mods[size_t(index)], index});
    }
    arrange(std::move(rows));
}

void ModTable::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    arrange(rows());
}

void ModTable::arrange(std::vector<ManagedRow> rows)
{
    std::vector<std::pair<QString, ManagedRow>> keyed;
    for (ManagedRow& row : rows) {
        QString key = (m_sortColumn == Name ? QString() : text(row, m_sortColumn) + u'\n') + text(row, Name);
        keyed.emplace_back(std::move(key).toCaseFolded(), std::move(row));
    }
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        return m_sortOrder == Qt::AscendingOrder ? naturalLess(a.first, b.first) : naturalLess(b.first, a.first);
    });
    std::ranges::transform(keyed, rows.begin(), [](auto& entry) { return std::move(entry.second); });
    setRows(std::move(rows));
}

bool ModTable::isEnabled(const ManagedRow& row) const
{
    return m_setup.resolution->loads(row.index) || m_setup.resolution->state(row.index) == ModState::Refused;
}

QString ModTable::text(const ManagedRow& row, int column) const
{
    const Mod& mod = *row.mod;
    const ModState state = m_setup.resolution->state(row.index);
    switch (column) {
    case Name:
        return mod.name.isEmpty() ? mod.id : mod.name;
    case Id:
        return mod.id;
    case Version:
        return mod.version.text();
    case Author:
        return mod.author;
    case State:
        return m_setup.stateText(row.index);
    default:
        return state == ModState::Refused || state == ModState::Shadowed ? explainState(*m_setup.resolution, row.index)
                                                                         : mod.description.left(400).simplified();
    }
}

Tone ModTable::tone(const ManagedRow& row, int column) const
{
    if (m_setup.resolution->state(row.index) == ModState::Refused && column >= State)
        return Tone::Error;
    if (!isEnabled(row))
        return column == Name ? Tone::Muted : Tone::Faint;
    if (column == State && m_setup.isChosen(row.index))
        return Tone::Success;
    return column == Name ? Tone::Text : Tone::Muted;
}

QVariant ModTable::cell(const ManagedRow& row, int column, int role) const
{
    // While the rows are being replaced, a view may still ask about one of the last snapshot.
    if (!m_setup.resolution || size_t(row.index) >= m_setup.resolution->status.size())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        return plainToolTip(column == Name ? m_setup.workspace().relativePath(row.mod->folder) : text(row, column));
    case Qt::ForegroundRole:
        return m_theme.colour(tone(row, column));
    case Qt::CheckStateRole:
        return column == Name ? QVariant(isEnabled(row) ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::SizeHintRole:
        return QSize(0, rowHeight);
    default:
        return {};
    }
}

Qt::ItemFlags ModTable::flags(const QModelIndex& index) const
{
    return RowModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Name);
}

bool ModTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (index.isValid() && role == Qt::CheckStateRole)
        m_toggle(*rowAt(index), value.toInt() == Qt::Checked);
    return false;
}

} // namespace mortise::studio
