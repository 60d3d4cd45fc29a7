#pragma once

#include "manage/profiles/GameList.h"
#include "manage/profiles/StoredProfile.h"

namespace mortise {

/// The profiles in a workspace's `.mortise/`. What would change them gives a Change, for History to apply.
class Profiles {
public:
    /// The workspace must outlive it.
    explicit Profiles(const Workspace& workspace) : m_workspace(workspace) {}

    const Workspace& workspace() const { return m_workspace; }
    /// Sorted. It always holds the active one.
    QStringList names() const;
    QString activeName() const;
    /// The folders in which a change to the profiles shows.
    static QStringList folders(const QString& root);

    /// The active one by default. In a playable workspace, and elsewhere until it is saved, that is the game's list.
    /// A damaged one comes from its last good copy, and one from a newer version is a failure.
    Result<StoredProfile> load(const QString& name = {}) const;
    /// As it was saved, and made ready to be put in use.
    Result<StoredProfile> loadToUse(const QString& name) const;
    /// Sets a damaged file aside and restores the last good copy. Gives the sentence that says so.
    Result<QString> repair(const StoredProfile& damaged) const;

    /// Adds the writes that store it. They are refused if another program has saved it since it was loaded.
    /// `before` is the workspace as it was, where the change also brings or takes mods.
    Result<> save(const StoredProfile& profile, Change& change, const Workspace* before = nullptr) const;
    /// Adds the write that makes a profile the active one.
    Result<> activate(const QString& name, Change& change) const;

    /// `profile` under a name that is free and fit for a file, not yet saved.
    Result<StoredProfile> named(const QString& name, StoredProfile profile) const;
    /// An exported profile, not yet saved. Installed mods that it does not mention are disabled.
    Result<StoredProfile> import(const QString& name, const QString& file) const;

    /// With none of the workspace's mods enabled.
    Result<Change> create(const QString& name) const;
    Result<Change> copy(const QString& from, const QString& to) const;
    Result<Change> rename(const QString& from, const QString& to) const;
    Result<Change> remove(const QString& name) const;
    Result<Change> switchTo(const QString& name) const;
    Result<Change> exportTo(const QString& name, const QString& file) const;
    /// An export is worth a step of the history only when it overwrites a file.
    static History::Undo undoForExport(const QString& file);

private:
    Result<StoredProfile> read(const QString& name) const;
    Result<> keepUnappliedSet(const StoredProfile& profile, Change& change) const;
    void disableUnnamed(StoredProfile& profile) const;
    QString pathOf(const QString& name) const;
    QString lastGoodPathOf(const QString& name) const;
    StateFile settings() const;
    Result<Change> adding(const QString& title, const QString& name, const StoredProfile& profile) const;
    Result<> setActiveName(const QString& name, Change& change) const;
    Result<> erase(const QString& name, Change& change) const;

    const Workspace& m_workspace;
};

} // namespace mortise
