#pragma once

#include "manage/profiles/Setup.h"

namespace mortise {

/// A search for the mods that cause a fault, by halving. Each trial holds all that its mods require.
/// The trial lies over the stored profile and never changes it, so ending the search restores the profile.
class Bisect {
public:
    enum class Verdict : uint8_t { Good, Bad };

    /// The first trial is every mod that loads. `target` is where each trial is to be applied, if anywhere.
    explicit Bisect(const Resolution& resolution, QString target = {});

    static bool isRunning(const QString& root);
    /// Nothing when no search is under way.
    static Result<std::optional<Bisect>> load(const QString& root);
    /// Stores the search, which puts its trial in force, and applies that to the target, or to a copy of a world.
    Result<> setUpTrial(const Setup& setup);
    /// Ends the stored search, and applies the profile to its target. A failure of the latter ends it all the same.
    static Result<> end(const Setup& setup);

    const QString& target() const { return m_target; }
    void record(Verdict verdict);
    /// Trial 0 is the one with every mod.
    int trialNumber() const { return int(m_verdicts.size()); }
    /// If one mod alone is to blame.
    int trialsLeft() const;
    /// In load order.
    QStringList trialMods() const;
    /// `profile`, with only the trial's mods enabled and the providers that the search began with.
    Profile trialProfile(Profile profile) const;

    bool isDone() const { return m_done; }
    /// The mods that show the fault when all of them are enabled, and not otherwise. Empty when no mod is to blame.
    QStringList culprits() const;
    /// What the finished search found, as a sentence.
    QString conclusion() const;

private:
    Bisect() = default;
    void begin();
    Result<> store(const QString& root);
    int trialSize() const;
    /// Which mods are on with the first `suspects`: those, the culprits, the given mods, and all that they need.
    std::vector<bool> enabledWith(int suspects) const;
    void addCulprit();

    // What is stored. Replaying the verdicts gives the rest.
    QString m_target;
    QStringList m_mods;
    std::vector<std::vector<int>> m_needs;
    /// In every trial: the game's own mods.
    std::vector<int> m_given;
    QStringList m_refused;
    QMap<QString, QString> m_providers;
    std::vector<Verdict> m_verdicts;
    std::optional<QByteArray> m_storedBytes;

    std::vector<int> m_culprits;
    std::vector<int> m_suspects;
    /// With the culprits, the first `m_good` suspects show no fault, and the first `m_bad` do. -1 for untried.
    int m_good = -1;
    int m_bad = 0;
    bool m_done = false;
};

} // namespace mortise
