#pragma once

#include "base/Text.h"
#include "base/Tr.h"
#include "check/Rules.h"
#include "semantics/Chains.h"
#include "semantics/ServiceCalls.h"

namespace mortise::semantics {
class ModTypes;
}

namespace mortise::check {

using namespace semantics;

/// A mod's direct uses of one other mod.
struct ModUse {
    QString mod;
    /// Unguarded before guarded, at load time before later, and then the first.
    const Link* worst = nullptr;

    /// What is used, for a message.
    QString subject() const { return worst->target == Link::Target::Mod ? worst->member : worst->name; }
};

/// What a rule is given: one mod, the index around it, and a place for its findings.
class ModCheck {
public:
    ModCheck(const Index& index, ModIndex self);

    const Index& index;
    const Resolution& resolution;
    const ModIndex self;
    const Mod& mod;
    const ModFacts& facts;
    ServiceCalls calls;

    std::vector<Diagnostic> run(std::span<const RuleInfo> rules) &&;

    /// Adds a finding of the running rule. The reference lasts until the next one.
    Diagnostic& report(Location location, QString message);
    /// For what does not match a mod's contract or code. Against a stand-in it is only a note, which says so.
    Diagnostic& reportMismatch(ModIndex other, Location location, const QString& message);
    /// Reports each declaration that refuses the mod in this way.
    void reportRefusals(Refusal::Kind kind);
    /// Reports a name whose owner is present and plainly never offers it. `message` takes the owner and the name.
    void reportUnoffered(const InFile<BusUse>& use, BusUse::Kind offer, QString (*message)());

    /// `nearMatch`, for a mod's first findings only, since each look-up reads every candidate.
    QString suggest(const QString& name, const std::function<QStringList()>& candidates);
    /// Nothing unless the text at `location` is `wrong`, with or without quotes, and there is a `right`.
    std::optional<Fix> renameFix(const Location& location, const QString& wrong, const QString& right);
    std::optional<Fix> declareFix(Dependency::Target target, Dependency::Need need, const QString& name) const;
    /// Nothing where the other mod is absent, or declaring it would make a cycle or a contradiction.
    std::optional<Fix> declareFix(const ModUse& use) const;
    bool wouldMakeCycle(const ModUse& use) const;
    /// Whether it is unguarded, and every chain of dependencies to the other mod has an optional link.
    bool restsOnOptionalChain(const ModUse& use);
    /// Whether both mods are part of one game, which never loads the one without the other.
    bool comesTogether(const ModUse& use) const;

    const std::vector<ModUse>& modUses() const { return m_modUses; }
    const Chains& chains();
    ModTypes& types();
    /// With its lines and columns, for which the file is read.
    Location locate(const QString& file, Span span);

private:
    const RuleInfo* m_rule = nullptr;
    std::vector<Diagnostic> m_findings;
    std::vector<ModUse> m_modUses;
    std::optional<Chains> m_chains;
    std::shared_ptr<ModTypes> m_types;
    int m_suggestionsLeft = 200;
    SourceText m_lastSource;
};

} // namespace mortise::check
