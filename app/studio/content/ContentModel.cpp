#include "content/ContentModel.h"

#include "base/Match.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "widgets/Controls.h"

#include <QFont>

#include <set>

namespace mortise::studio {

ContentModel::ContentModel(const Theme& theme, QObject* parent)
    : RowModel({Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Made → changed by")}, parent), m_theme(theme)
{
}

ContentModel::Listing ContentModel::select(content::SurveyPtr survey, const Filter& filter)
{
    Listing listing{std::move(survey)};
    if (!listing.survey)
        return listing;
    const auto isByMod = [&](const content::EntryChange& change) {
        return change.mod.contains(filter.text, Qt::CaseInsensitive);
    };
    std::set<QString> kinds;
    std::map<Match, std::vector<ContentRow>> byMatch;
    for (const content::Entry& entry : listing.survey->report.entries) {
        const ContentRow row{&entry, !content::contestedFields(entry).isEmpty()};
        kinds.insert(entry.kind);
        listing.contestedCount += row.isContested;
        const Match match = filter.text.isEmpty() ? Match::Whole : matchName(entry.name, filter.text);
        if ((match != Match::None || std::ranges::any_of(entry.changes, isByMod)) &&
            (filter.kind.isEmpty() || entry.kind == filter.kind) && (row.isContested || !filter.onlyContested))
            byMatch[match].push_back(row);
    }
    for (const auto& [match, rows] : byMatch)
        listing.rows.insert(listing.rows.end(), rows.begin(), rows.end());
    listing.kinds = {kinds.begin(), kinds.end()};
    return listing;
}

void ContentModel::show(const Listing& listing)
{
    // Until they are replaced, the old rows point into the old survey.
    setRows(listing.rows);
    m_survey = listing.survey;
}

QString ContentModel::key(const ContentRow& row) const
{
    return row.entry->kind + u'/' + row.entry->name;
}

QVariant ContentModel::cell(const ContentRow& row, int column, int role) const
{
    const content::Entry& entry = *row.entry;
    const auto text = [&] {
        if (column != Mods)
            return column == Name ? entry.name : entry.kind;
        QStringList mods = QStringList{entry.maker()} + entry.changers();
        mods.removeDuplicates();
        return mods.join(u" → ");
    };
    if (role == Qt::DisplayRole)
        return text();
    if (role == Qt::ToolTipRole)
        return plainToolTip(text());
    if (role == Qt::DecorationRole && column == Mods && row.isContested)
        return m_theme.icon(Severity::Warning);
    if (role == Qt::ForegroundRole && (column != Name || !entry.exists()))
        return m_theme.colour(Tone::Muted);
    if (role == Qt::FontRole && column == Name && !entry.exists()) {
        QFont struck;
        struck.setStrikeOut(true);
        return struck;
    }
    return {};
}

} // namespace mortise::studio
