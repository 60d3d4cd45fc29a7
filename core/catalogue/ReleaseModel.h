#pragma once

#include "catalogue/Getting.h"
#include "resolve/plan/Constraints.h"

#include <deque>

namespace mortise::catalogue {

/// What a catalogue has been asked so far.
struct Knowledge {
    /// By `Client::key`, the newest first.
    QHash<QString, std::vector<Release>> releases;
    /// A mod's id to the packages that hold it.
    QHash<QString, QStringList> holders;
};

/// Installed mods and a catalogue's releases, as constraints. What has not been asked yet is taken to fit anything, so
/// a clash is certain, and only what a solution uses has to be asked for. A copy's variable is its ModIndex.
class ReleaseModel {
public:
    using Variable = Constraints::Variable;
    using Variables = Constraints::Variables;

    struct Candidate {
        Variable variable = 0;
        const Release* release = nullptr;
        /// Than the installed release.
        bool isOlder = false;
    };
    struct Package {
        QString id;
        const InstalledPackage* installed = nullptr;
        /// The newest first, without the installed one.
        std::vector<Candidate> candidates;
        /// Stands for its releases until they are known.
        std::optional<Variable> unknown;
        /// Its best place among the holders of a needed mod.
        qsizetype rank = 0;
        /// Those whose bounds rule out the installed release. Only they make it go back to an older one.
        Variables wantOlder;

        /// Any of them replaces what is installed.
        Variables all() const;
        Variables newer() const;
    };
    /// A required mod that is not installed.
    struct Use {
        Variable subject = 0;
        /// The name of what requires it; empty where the player asked for it.
        QString user;
        QString mod;
        QStringList packages;
    };

    /// All arguments must outlive it.
    ReleaseModel(const Client& client, const Resolution& now, const std::vector<InstalledPackage>& installed,
                 const Knowledge& knowledge, const QMap<QString, QString>& picks);

    /// Each of these gives a variable that holds only if the statement is true.
    Variable anyOf(const Variables& options, const QString& fact = {});
    Variable noneOf(const Variables& options);
    Variable keepsLoading(ModIndex mod);
    /// In a version that the enabled mods take.
    Variable hasMod(const QString& id);
    /// The installed release stays, and its mods have what they require.
    Variable staysUsable(const InstalledPackage& package);

    Package& package(const QString& id);
    /// Adds the rules of all that has been reached. Call it once, before solving.
    void finish();

    const Constraints& constraints() const { return m_constraints; }
    /// In the order in which they were reached.
    const std::deque<Package>& packages() const { return m_packages; }
    const std::vector<Use>& uses() const { return m_uses; }
    /// The mods whose holders are not known yet, each with the variable that stands for them.
    const QMap<QString, Variable>& lookups() const { return m_lookups; }
    QStringList explain(std::vector<Constraints::Rule> clash) const;

private:
    /// A copy or a release, and what it says about other mods.
    struct Subject {
        Variable variable = 0;
        QString name;
        QString version;
        std::vector<Need> needs;

        QString title() const;
    };
    struct Fact {
        QString about;
        QString sentence;
    };

    void reach(ModIndex copy);
    bool isUsable(ModIndex copy) const;
    Package* packageOf(ModIndex copy);
    Variables optionsFor(const Subject& subject, const Need& need);
    void addRequirement(const Subject& subject, const Need& need);
    void addExclusion(const Subject& subject, const Need& need);
    void addOneVersionRule(const Package& package);
    void require(Variable subject, Variables options, Fact fact = {});
    void exclude(Variable subject, Variables others, Fact fact = {});

    const Client& m_client;
    const Resolution& m_now;
    const Knowledge& m_knowledge;
    const QMap<QString, QString>& m_picks;
    QHash<QString, std::vector<ModIndex>> m_copies;
    QHash<QString, const InstalledPackage*> m_installedByKey;
    QHash<ModIndex, const InstalledPackage*> m_installedByCopy;

    Constraints m_constraints;
    /// One for each rule.
    std::vector<Fact> m_facts;
    std::deque<Subject> m_subjects;
    QSet<ModIndex> m_reached;
    std::deque<Package> m_packages;
    QHash<QString, Package*> m_packagesByKey;
    std::vector<Use> m_uses;
    QMap<QString, Variable> m_lookups;
};

} // namespace mortise::catalogue
