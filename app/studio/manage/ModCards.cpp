#include "manage/ModCards.h"

#include "resolve/Explanation.h"
#include "state/KnownFolders.h"
#include "widgets/CardDelegate.h"
#include "widgets/Controls.h"

namespace mortise::studio {
namespace {

using Kind = ModCard::Kind;
using State = ModStatus::State;

/// A larger group starts folded, so that it does not bury the rest.
constexpr size_t mostUnfolded = 12;

bool isOn(const Resolution& resolution, ModIndex index)
{
    return resolution.loads(index) || resolution.state(index) == State::Refused;
}

QString groupKey(const Mod& mod, ModOwner owner)
{
    return owner == ModOwner::Game ? u"game"_s : mod.package;
}

void sortByTitle(std::vector<ModCard>& cards)
{
    std::vector<std::pair<QString, ModCard>> keyed;
    for (ModCard& card : cards) {
        QString key = card.title.toCaseFolded();
        keyed.emplace_back(std::move(key), std::move(card));
    }
    std::ranges::stable_sort(keyed, [](const auto& a, const auto& b) { return naturalLess(a.first, b.first); });
    std::ranges::transform(keyed, cards.begin(), [](auto& entry) { return std::move(entry.second); });
}

QString headingFor(ModOwner owner)
{
    const std::array titles{Tr::tr("Your mods"), Tr::tr("Comes with the game"), Tr::tr("From other folders"),
                            Tr::tr("Stand-ins for the game's own")};
    return titles.at(size_t(owner));
}

QStringList refusedIn(const ModCard& card)
{
    QStringList ids;
    for (const ModIndex index : card.mods) {
        if (card.resolution->state(index) == State::Refused)
            ids.append(card.resolution->mod(index).id);
    }
    return ids;
}

QString subtitle(const ModCard& card)
{
    const QStringList refused = refusedIn(card);
    if (card.kind == Kind::Mod && (!refused.isEmpty() || card.resolution->state(card.mods.front()) == State::Shadowed))
        return explainState(*card.resolution, card.mods.front());
    if (!refused.isEmpty())
        return Tr::tr("%n mod(s) cannot load: %1.", nullptr, int(refused.size())).arg(listOfNames(refused, 4));
    if (!card.description.isEmpty())
        return card.description;
    QStringList ids;
    if (card.kind == Kind::Mod) {
        for (const Dependency& dependency : card.mod().dependencies) {
            if (dependency.need == Dependency::Need::Required)
                ids.append(dependency.name);
        }
        return ids.isEmpty() ? QString() : Tr::tr("Needs %1.").arg(listOfNames(ids, 6));
    }
    for (const ModIndex index : card.mods)
        ids.append(card.resolution->mod(index).id);
    return listOfNames(ids, 6);
}

QString remark(const ModCard& card)
{
    if (card.mods.empty())
        return {};
    if (card.kind == Kind::Heading)
        return card.owner == ModOwner::Game ? QString()
                                            : Tr::tr("%1 of %2 on").arg(card.countOn()).arg(card.mods.size());
    if (card.kind == Kind::Group)
        return card.owner == ModOwner::Game ? QString() : Tr::tr("pack");
    const Mod& mod = card.mod();
    QStringList parts{mod.id.compare(card.title, Qt::CaseInsensitive) == 0 ? QString() : mod.id, mod.version.text(),
                      mod.author.isEmpty() ? QString() : Tr::tr("by %1").arg(mod.author)};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

Qt::CheckState checkState(const ModCard& card)
{
    // A member whose other copy counts instead does not keep a pack from being wholly on.
    const auto isOff = [&](ModIndex index) { return card.resolution->state(index) == State::Disabled; };
    return card.countOn() == 0                     ? Qt::Unchecked
           : std::ranges::any_of(card.mods, isOff) ? Qt::PartiallyChecked
                                                   : Qt::Checked;
}

bool hasSwitch(const ModCard& card)
{
    return card.kind != Kind::Heading && !(card.kind == Kind::Group && card.owner == ModOwner::Game) &&
           !card.switchable().isEmpty();
}

} // namespace

QStringList ModCard::switchable() const
{
    QStringList ids;
    for (const ModIndex index : mods) {
        if (whyNotSwitchable(*resolution->workspace, resolution->mod(index)).isEmpty())
            ids.append(resolution->mod(index).id);
    }
    return ids;
}

int ModCard::countOn() const
{
    return int(std::ranges::count_if(mods, [this](ModIndex index) { return isOn(*resolution, index); }));
}

ModCards::ModCards(Shell& shell, Toggle toggle, Get get, QObject* parent)
    : RowModel({Tr::tr("Mod")}, parent),
      m_pictures(shell.service<Pictures>()),
      m_catalogue(shell.service<CatalogueState>()),
      m_toggle(std::move(toggle)),
      m_get(std::move(get))
{
}

void ModCards::show(Setup setup, Filter filter, const QString& search)
{
    if (!setup.resolution || !m_setup.resolution || setup.resolution->workspace != m_setup.resolution->workspace)
        m_packages.clear();
    const QStringList words = search.split(u' ', Qt::SkipEmptyParts);
    if (!setup.resolution || words != m_words || filter != m_filter)
        m_unfolded.clear();
    m_setup = std::move(setup);
    m_filter = filter;
    m_words = words;
    arrange();
}

bool ModCards::passes(ModIndex index, const QString& groupTitle) const
{
    const Mod& mod = m_setup.resolution->mod(index);
    const bool on = isOn(*m_setup.resolution, index);
    const std::array fits{true,
                          on,
                          !on,
                          m_setup.resolution->state(index) == State::Refused,
                          on && !m_setup.isChosen(index),
                          !mod.provides.empty()};
    return fits.at(size_t(m_filter)) && std::ranges::all_of(m_words, [&](const QString& word) {
               const auto has = [&](const QString& field) { return field.contains(word, Qt::CaseInsensitive); };
               return has(mod.id) || has(mod.name) || has(mod.author) || has(mod.description) || has(groupTitle) ||
                      std::ranges::any_of(mod.provides, has, &ProvidedService::name);
           });
}

void ModCards::arrange()
{
    std::map<ModOwner, std::vector<ModIndex>> owned;
    for (ModIndex index = 0; m_setup.resolution && index < ModIndex(m_setup.resolution->status.size()); ++index) {
        const ModOwner owner = ownerOf(m_setup.workspace(), m_setup.resolution->mod(index));
        const State state = m_setup.resolution->state(index);
        if (owner != ModOwner::StandIn || (state != State::Unused && state != State::Shadowed))
            owned[owner].push_back(index);
    }
    std::vector<ModCard> rows;
    addMissing(rows);
    for (const ModOwner owner : {ModOwner::Player, ModOwner::Library, ModOwner::Game, ModOwner::StandIn}) {
        const auto mods = owned.find(owner);
        if (mods == owned.end())
            continue;
        const size_t start = rows.size();
        addSection(owner, mods->second, rows);
        if (rows.size() > start && (start > 0 || owned.size() > 1 || owner != ModOwner::Player))
            rows.insert(rows.begin() + qsizetype(start), {.kind = Kind::Heading,
                                                          .key = QString::number(int(owner)),
                                                          .title = headingFor(owner),
                                                          .owner = owner,
                                                          .mods = mods->second,
                                                          .resolution = m_setup.resolution});
    }
    setRows(std::move(rows));
}

void ModCards::addMissing(std::vector<ModCard>& rows) const
{
    if (!m_setup.resolution || !m_catalogue.exists() || (m_filter != Filter::All && m_filter != Filter::Refused))
        return;
    QHash<QString, QStringList> neededBy;
    for (const ModIndex index : m_setup.resolution->refused()) {
        const Mod& mod = m_setup.resolution->mod(index);
        for (const Dependency& dependency : mod.dependencies) {
            if (dependency.need == Dependency::Need::Required)
                neededBy[dependency.name] += mod.id;
        }
    }
    for (const QString& id : catalogue::missingMods(m_setup)) {
        if (!std::ranges::all_of(m_words, [&](const QString& word) { return id.contains(word, Qt::CaseInsensitive); }))
            continue;
        if (rows.empty())
            rows.push_back({.kind = Kind::Heading, .key = u"missing"_s, .title = Tr::tr("Missing")});
        rows.push_back({.kind = Kind::Missing,
                        .key = id,
                        .title = id,
                        .description = neededBy.contains(id) ? Tr::tr("Needed by %1.").arg(listOfNames(neededBy[id], 6))
                                                             : Tr::tr("The profile names it, but it is not installed."),
                        .resolution = m_setup.resolution});
    }
}

void ModCards::addSection(ModOwner owner, const std::vector<ModIndex>& mods, std::vector<ModCard>& rows) const
{
    std::vector<ModCard> cards;
    QHash<QString, size_t> groups;
    for (const ModIndex index : mods) {
        const Mod& mod = m_setup.resolution->mod(index);
        const QString group = groupKey(mod, owner);
        if (owner != ModOwner::Game && !isInPackage(m_setup.workspace(), mod)) {
            if (passes(index))
                cards.push_back(modCard(index, owner));
            continue;
        }
        if (!groups.contains(group)) {
            groups.insert(group, cards.size());
            cards.push_back(groupCard(mod, owner));
        }
        cards[groups[group]].mods.push_back(index);
    }
    sortByTitle(cards);
    for (ModCard& card : cards) {
        if (card.kind == Kind::Group)
            addGroup(std::move(card), rows);
        else
            rows.push_back(std::move(card));
    }
}

void ModCards::addGroup(ModCard group, std::vector<ModCard>& rows) const
{
    std::vector<ModCard> members;
    for (const ModIndex index : group.mods) {
        if (group.picture.isEmpty() && group.owner != ModOwner::Game)
            group.picture = m_setup.resolution->mod(index).picture;
        if (passes(index, group.owner == ModOwner::Game ? QString() : group.title))
            members.emplace_back(modCard(index, group.owner)).isInGroup = true;
    }
    if (members.empty())
        return;
    const bool isSought = !m_words.isEmpty() || m_filter == Filter::Refused;
    group.isUnfolded = m_unfolded.value(group.key, isSought || group.mods.size() <= mostUnfolded);
    rows.push_back(std::move(group));
    if (!rows.back().isUnfolded)
        return;
    sortByTitle(members);
    std::ranges::move(members, std::back_inserter(rows));
}

ModCard ModCards::modCard(ModIndex index, ModOwner owner) const
{
    const Mod& mod = m_setup.resolution->mod(index);
    return {.key = mod.folder,
            .title = mod.name.isEmpty() ? mod.id : mod.name,
            .description = mod.description,
            .picture = mod.picture,
            .owner = owner,
            .mods = {index},
            .resolution = m_setup.resolution};
}

ModCard ModCards::groupCard(const Mod& member, ModOwner owner) const
{
    const QString key = groupKey(member, owner);
    if (!m_packages.contains(key)) {
        const TargetPtr& target = m_setup.workspace().target;
        const Game* game = owner == ModOwner::Game && target ? gameOf(target->format) : nullptr;
        const Package unknown{.title = owner == ModOwner::Game ? member.format->traits().name : fileName(key)};
        m_packages.insert(key, (game ? game->packageAt(target->gameFolder) : packageOf(member)).value_or(unknown));
    }
    const Package& package = m_packages[key];
    return {.kind = Kind::Group,
            .key = key,
            .title = package.title.isEmpty() ? package.id : package.title,
            .description = package.description == package.title ? QString() : package.description,
            .picture = package.picture,
            .owner = owner,
            .resolution = m_setup.resolution};
}

QModelIndex ModCards::reveal(const QString& id)
{
    const ModIndex wanted = m_setup.resolution ? m_setup.resolution->find(id) : -1;
    const auto find = [&](Kind kind) {
        return std::ranges::find_if(
            rows(), [&](const ModCard& card) { return card.kind == kind && std::ranges::count(card.mods, wanted); });
    };
    if (const auto group = find(Kind::Group); group != rows().end() && !group->isUnfolded) {
        m_unfolded.insert(group->key, true);
        arrange();
    }
    return index(int(find(Kind::Mod) - rows().begin()), 0);
}

bool ModCards::isOutdated(const ModCard& card) const
{
    return !card.isInGroup && !card.mods.empty() && m_catalogue.outdated(card.mod());
}

QString ModCards::tag(const ModCard& card) const
{
    if (card.kind == Kind::Missing)
        return {};
    if (isOutdated(card))
        return Tr::tr("out of date");
    if (card.kind == Kind::Group)
        return Tr::tr("%1 of %2 on").arg(card.countOn()).arg(card.mods.size());
    const State state = card.resolution->state(card.mods.front());
    if (state == State::Refused)
        return Tr::tr("cannot load");
    if (state == State::Shadowed)
        return Tr::tr("other copy");
    return state == State::Loads && m_setup.profile.dependencies.contains(card.mod().id) ? Tr::tr("needed by others")
                                                                                         : QString();
}

QVariant ModCards::cell(const ModCard& card, int, int role) const
{
    if (role == Qt::DisplayRole)
        return card.title;
    if (role == CardDelegate::RemarkRole)
        return remark(card);
    if (card.kind == Kind::Heading)
        return role == CardDelegate::HeadingRole ? QVariant(true) : QVariant();
    switch (role) {
    case Qt::DecorationRole:
        return m_pictures.get(card.picture, CardDelegate::pictureSize);
    case Qt::CheckStateRole:
        return hasSwitch(card) ? QVariant(checkState(card)) : QVariant();
    case Qt::ToolTipRole:
        if (card.kind == Kind::Mod && !hasSwitch(card))
            return plainToolTip(whyNotSwitchable(*card.resolution->workspace, card.mod()));
        return card.kind == Kind::Missing || (card.kind == Kind::Group && card.owner == ModOwner::Game)
                   ? QString()
                   : plainToolTip(friendlyPath(card.key));
    case Qt::AccessibleDescriptionRole:
    case TwoLineDelegate::SubtitleRole:
        return subtitle(card);
    case TwoLineDelegate::SubtitleToneRole:
        return int(refusedIn(card).isEmpty() ? Tone::Muted : Tone::Error);
    case TwoLineDelegate::TagRole:
        return tag(card);
    case CardDelegate::TagToneRole:
        return int(isOutdated(card) ? Tone::Warning : Tone::Muted);
    case CardDelegate::ButtonRole:
        return card.kind == Kind::Missing ? Tr::tr("Get It") : isOutdated(card) ? Tr::tr("Update") : QString();
    case TwoLineDelegate::DimmedRole:
        return card.kind != Kind::Missing && card.countOn() == 0;
    case CardDelegate::SwitchIconRole:
        return card.kind == Kind::Missing ? u"warning"_s : hasSwitch(card) ? QString() : u"lock"_s;
    case CardDelegate::UnfoldedRole:
        return card.kind == Kind::Group ? QVariant(card.isUnfolded) : QVariant();
    case CardDelegate::IndentedRole:
        return card.isInGroup;
    default:
        return {};
    }
}

Qt::ItemFlags ModCards::flags(const QModelIndex& index) const
{
    const ModCard* card = rowAt(index);
    if (!card || card->kind == Kind::Heading)
        return {};
    return RowModel::flags(index).setFlag(Qt::ItemIsUserCheckable, hasSwitch(*card));
}

bool ModCards::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const ModCard* card = rowAt(index);
    if (card && role == Qt::CheckStateRole)
        m_toggle(*card, value.toInt() == Qt::Checked);
    if (card && role == CardDelegate::ButtonRole && (card->kind == Kind::Missing || isOutdated(*card)))
        m_get(*card);
    if (!card || card->kind != Kind::Group || role != CardDelegate::UnfoldedRole)
        return false;
    m_unfolded.insert(card->key, value.toBool());
    arrange();
    return true;
}

} // namespace mortise::studio
