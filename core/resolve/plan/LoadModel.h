#pragma once

#include "resolve/Resolution.h"
#include "resolve/plan/Constraints.h"

namespace mortise {

/// The rules of resolving, as constraints on a state in which every enabled mod loads.
/// A copy's variable is its ModIndex. Each rule remembers the fact behind it, to explain a clash.
class LoadModel {
public:
    using Variable = Constraints::Variable;
    using Variables = Constraints::Variables;

    explicit LoadModel(const Resolution& before);

    /// Each of these gives a variable that holds only if the statement is true.
    Variable loads(const QString& id);
    Variable copyLoads(const QString& id, const QString& folder);
    Variable isOff(const QString& id);
    Variable isOff(Variable copy);
    Variable isBound(const QString& service, const QString& id);

    /// Cycles are too many to list, so each is ruled out when resolving meets it. False if the engine allows it.
    bool forbid(const Resolution& resolution, const Cycle& cycle);

    const Constraints& constraints() const { return m_constraints; }
    /// The copies that could count, the one in use first.
    std::vector<ModIndex> copiesOf(const QString& id) const;
    /// The game's own mods that something names, each with the variable for its being enabled.
    const QMap<QString, Variable>& builtIns() const { return m_builtIns; }
    /// For the services that have several providers and need one.
    QMap<QString, ModIndex> bindings(const Constraints::Outcome& outcome) const;
    QStringList explain(const std::vector<Constraints::Rule>& clash) const;

private:
    struct Fact {
        enum class Kind : uint8_t {
            Silent,
            Missing,
            NoProvider,
            TurnedOff,
            Chosen,
            Declared,
            OneCopy,
            OneProvider,
            Unusable,
            Cycle
        };

        Kind kind = Kind::Silent;
        ModIndex mod = -1;
        const Dependency* dependency = nullptr;
        QString text;
        QString service;
    };
    struct Provider {
        ModIndex mod = -1;
        Variable bound = 0;
    };

    void addServices();
    void addMod(ModIndex index);
    void addModDependency(ModIndex index, const Dependency& dependency);
    /// One variable for all the mods that ask for a service within the same bounds.
    Variable isProvided(const Dependency& service);
    Variable builtIn(const QString& id);
    Variables variablesOf(const QString& id);
    void require(Variable subject, Variables options, Fact fact);
    void exclude(Variable subject, Variables others, Fact fact);
    QString sentence(const Fact& fact) const;
    QString declaration(const Mod& mod, const Dependency& dependency) const;

    const Resolution& m_before;
    Constraints m_constraints;
    std::vector<Fact> m_facts;
    std::vector<ModIndex> m_usable;
    QHash<QString, std::vector<ModIndex>> m_otherCopies;
    QHash<QString, std::vector<Provider>> m_providers;
    QMap<QString, Variable> m_builtIns;
    QHash<QString, Variable> m_provided;
};

} // namespace mortise
