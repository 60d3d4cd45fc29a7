#pragma once

#include "manage/CatalogueState.h"
#include "manage/profiles/ModPlace.h"
#include "manage/profiles/Setup.h"
#include "shell/Pictures.h"
#include "widgets/RowModel.h"

namespace mortise::studio {

/// One row of the list of mods.
struct ModCard {
    enum class Kind : uint8_t {
        Mod,
        /// A pack, or all of the game's own mods.
        Group,
        Heading,
        /// A mod that is needed and not installed. Its key is its id, and it has no `mods`.
        Missing,
    };

    Kind kind = Kind::Mod;
    /// A mod's or a pack's folder, or else a fixed word.
    QString key;
    QString title;
    QString description;
    QString picture;
    ModOwner owner = ModOwner::Player;
    /// The mod, or all that belong to the group or heading, whether they show or not.
    std::vector<ModIndex> mods;
    /// The resolution that `mods` are of.
    ResolutionPtr resolution;
    bool isInGroup = false;
    bool isUnfolded = false;

    const Mod& mod() const { return resolution->mod(mods.front()); }
    /// The ids of those of `mods` that the player can turn on and off.
    QStringList switchable() const;
    int countOn() const;
};

/// Every copy of every mod, under a heading for its owner and grouped by pack.
class ModCards : public RowModel<ModCard> {
public:
    enum class Filter : uint8_t { All, On, Off, Refused, Dependencies, Providers };
    using Toggle = std::function<void(const ModCard&, bool on)>;

    /// Gets what is missing, or updates what is out of date.
    using Get = std::function<void(const ModCard&)>;

    ModCards(Shell& shell, Toggle toggle, Get get, QObject* parent);

    void show(Setup setup, Filter filter, const QString& search);
    const Setup& setup() const { return m_setup; }
    /// The row of the copy in use, after unfolding its group.
    QModelIndex reveal(const QString& id);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// For the check state it only asks. The switch follows when the change is made.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QString key(const ModCard& card) const override { return QString::number(int(card.kind)) + card.key; }
    QVariant cell(const ModCard& card, int column, int role) const override;

private:
    void arrange();
    void addMissing(std::vector<ModCard>& rows) const;
    void addSection(ModOwner owner, const std::vector<ModIndex>& mods, std::vector<ModCard>& rows) const;
    void addGroup(ModCard group, std::vector<ModCard>& rows) const;
    ModCard modCard(ModIndex index, ModOwner owner) const;
    ModCard groupCard(const Mod& member, ModOwner owner) const;
    bool passes(ModIndex index, const QString& groupTitle = {}) const;
    QString tag(const ModCard& card) const;
    bool isOutdated(const ModCard& card) const;

    Pictures& m_pictures;
    const CatalogueState& m_catalogue;
    Toggle m_toggle;
    Get m_get;
    Setup m_setup;
    Filter m_filter = Filter::All;
    QStringList m_words;
    /// The groups that the player has folded or unfolded, by key.
    QHash<QString, bool> m_unfolded;
    /// By folder, for the workspace of `m_setup`.
    mutable QHash<QString, Package> m_packages;
};

} // namespace mortise::studio
