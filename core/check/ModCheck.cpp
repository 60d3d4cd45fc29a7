#include "check/ModCheck.h"

#include "semantics/CodeHost.h"
#include "semantics/LoadGraph.h"
#include "semantics/flow/ModTypes.h"

namespace mortise::check {

namespace {

std::vector<ModUse> worstUses(const Index& index, ModIndex user)
{
    const auto rank = [](const Link& link) {
        return std::tuple(link.guarded, link.declared, !link.needsOrder, !link.atLoad, link.location.file,
                          link.location.range.start);
    };
    std::map<QString, const Link*> worst;
    for (const Link& link : index.hostLinks(user)) {
        const QString other = index.otherMod(link);
        if (other.isEmpty() || other == index.mod(user).id)
            continue;
        const Link*& known = worst[other];
        if (!known || rank(link) < rank(*known))
            known = &link;
    }
    std::vector<ModUse> uses;
    for (const auto& [mod, link] : worst)
        uses.push_back({mod, link});
    return uses;
}

Diagnostic faultOf(const ModFacts& facts, const FileFacts& file)
{
    Diagnostic fault = file.fault.value_or(Diagnostic());
    if (fault.rule != u"syntax-error" || !facts.host().hostTraits().runsOnlyLoadedFiles)
        return fault;
    if (facts.loadGraph().mayBeRewritten(file)) {
        fault.severity = Severity::Note;
        fault.message += u' ' + Tr::tr("The mod may rewrite this file before it runs it.");
    } else if (facts.loadGraph().isSetAside(file)) {
        fault.severity = Severity::Note;
        fault.message += u' ' + Tr::tr("The mod never runs this file.");
    }
    return fault;
}

/// What a contract promises: its events, or its functions.
QStringList promisedNames(const Contract* contract, BusUse::Kind offer)
{
    QStringList names;
    const auto add = [&](const auto& members) {
        for (const auto& member : members)
            names << member.name;
    };
    if (contract && offer == BusUse::Kind::Publish)
        add(contract->events);
    else if (contract)
        add(contract->functions);
    return names;
}

} // namespace

ModCheck::ModCheck(const Index& index, ModIndex self)
    : index(index),
      resolution(index.resolution()),
      self(self),
      mod(index.mod(self)),
      facts(index.facts(self)),
      calls(index, self),
      m_modUses(worstUses(index, self))
{
}

std::vector<Diagnostic> ModCheck::run(std::span<const RuleInfo> rules) &&
{
    m_findings = mod.diagnostics;
    for (const FileFactsPtr& file : facts.files()) {
        if (file->fault)
            m_findings.push_back(faultOf(facts, *file));
        for (const auto& [finding, unlessSource] : file->findings) {
            if (!facts.file(unlessSource))
                m_findings.push_back(finding);
        }
    }
    for (const RuleInfo& rule : rules) {
        m_rule = &rule;
        if (rule.check)
            rule.check(*this);
    }
    facts.host().checkMod(index, self, m_findings);
    std::erase_if(m_findings, [&](const Diagnostic& found) { return facts.silences(found, *index.workspace().files); });
    for (Diagnostic& finding : m_findings)
        finding.mod = mod.id;
    return std::move(m_findings);
}

Diagnostic& ModCheck::report(Location location, QString message)
{
    return m_findings.emplace_back(Diagnostic{.rule = m_rule->id,
                                              .severity = m_rule->severity,
                                              .location = std::move(location),
                                              .message = std::move(message)});
}

Diagnostic& ModCheck::reportMismatch(ModIndex other, Location location, const QString& message)
{
    Diagnostic& finding = report(std::move(location), message);
    if (other >= 0 && index.mod(other).origin == Mod::Origin::Bundled) {
        finding.severity = Severity::Note;
        finding.message +=
            u' ' + Tr::tr("This '%1' is only a stand-in, and the game's own may differ.").arg(index.mod(other).id);
    }
    return finding;
}

void ModCheck::reportRefusals(Refusal::Kind kind)
{
    const ModStatus& status = resolution.status[size_t(self)];
    if (!status.refusal)
        return;
    const auto reportIfOfKind = [&](const Refusal& refusal) {
        if (refusal.kind != kind)
            return;
        Diagnostic& finding = report(refusal.location, Tr::tr("'%1' is refused. %2").arg(mod.id, refusal.reason));
        if (refusal.dependency)
            finding.fix = renameFix(refusal.location, refusal.dependency->name, refusal.nearMatch);
    };
    reportIfOfKind(*status.refusal);
    std::ranges::for_each(status.furtherFaults, reportIfOfKind);
}

void ModCheck::reportUnoffered(const InFile<BusUse>& use, BusUse::Kind offer, QString (*message)())
{
    const ModIndex owner = use->isComputed ? -1 : index.ownerOf(use->name);
    if (owner < 0 || index.facts(owner).mayOffer(offer, use->name))
        return;
    const Contract* contract = index.mod(owner).contract(rootOf(use->name));
    const QString prefix = rootOf(use->name).toString() + u'.';
    const QString member = use->name.sliced(prefix.size());
    const bool isEvent = offer == BusUse::Kind::Publish;
    if (contract && (!contract->usable || (isEvent ? !!contract->event(member) : !!contract->function(member))))
        return;
    // The owner's prefix is right, so only what follows it may count towards a near match.
    const QString rest = suggest(member, [&] {
        QStringList members = promisedNames(contract, offer);
        for (const QString& name : index.facts(owner).offeredNames(offer)) {
            if (name.startsWith(prefix))
                members << name.sliced(prefix.size());
        }
        return members;
    });
    const QString match = rest.isEmpty() ? rest : prefix + rest;
    reportMismatch(owner, use.location(), message().arg(index.mod(owner).id, use->name) + didYouMean(match)).fix =
        renameFix(use.location(), use->name, match);
}

QString ModCheck::suggest(const QString& name, const std::function<QStringList()>& candidates)
{
    return m_suggestionsLeft-- > 0 ? nearMatch(name, candidates()) : QString();
}

std::optional<Fix> ModCheck::renameFix(const Location& location, const QString& wrong, const QString& right)
{
    Span span = location.range.span;
    if (right.isEmpty() || span.size() == 0 || locate(location.file, span).range.span != span)
        return {};
    if (const char first = m_lastSource.text()[span.begin]; span.size() >= 2 && (first == '"' || first == '\''))
        span = {span.begin + 1, span.end - 1};
    // Anything else in a name could end the string that it is put into, or the name itself.
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'.' || c == u'-'; };
    const bool isBare = span == location.range.span && facts.file(location.file);
    if (toQString(m_lastSource.text(span)) != wrong || !std::ranges::all_of(right, isPlain) ||
        (isBare && right.contains(u'-')))
        return {};
    return Fix{Tr::tr("Change '%1' to '%2'").arg(wrong, right), {{location.file, span, right.toUtf8()}}};
}

std::optional<Fix> ModCheck::declareFix(Dependency::Target target, Dependency::Need need, const QString& name) const
{
    const std::optional<TextEdit> edit =
        mod.format->declare(*index.workspace().files, mod, {.target = target, .need = need, .name = name});
    if (!edit)
        return {};
    const QString title =
        need == Dependency::Need::Required ? Tr::tr("Declare '%1' as required") : Tr::tr("Declare '%1' as optional");
    return Fix{title.arg(name), {*edit}, true};
}

std::optional<Fix> ModCheck::declareFix(const ModUse& use) const
{
    const bool isNamed = std::ranges::find(mod.dependencies, use.mod, &Dependency::name) != mod.dependencies.end();
    if (isNamed || wouldMakeCycle(use) || (use.worst->owner < 0 && !use.worst->guarded))
        return {};
    const auto need = use.worst->guarded ? Dependency::Need::Optional : Dependency::Need::Required;
    std::optional<Fix> fix = declareFix(Dependency::Target::Mod, need, use.mod);
    // A use inside a function may never be reached without the other mod, and requiring it would refuse this one there.
    if (fix && !use.worst->guarded && !use.worst->atLoad)
        fix->isSafe = false;
    return fix;
}

bool ModCheck::restsOnOptionalChain(const ModUse& use)
{
    return !use.worst->declared && !use.worst->guarded && chains().leadsTo(use.mod) &&
           !chains().alwaysBrings(use.mod) && !chains().lacksRequired() && !comesTogether(use);
}

bool ModCheck::comesTogether(const ModUse& use) const
{
    return mod.isAlwaysOn && use.worst->owner >= 0 && index.mod(use.worst->owner).isAlwaysOn;
}

bool ModCheck::wouldMakeCycle(const ModUse& use) const
{
    return use.worst->owner >= 0 && Chains(resolution, use.worst->owner).leadsTo(mod.id);
}

ModTypes& ModCheck::types()
{
    if (!m_types)
        m_types = std::make_shared<ModTypes>(index, self);
    return *m_types;
}

Location ModCheck::locate(const QString& file, Span span)
{
    if (m_lastSource.path() != file) {
        const Result<SourceText> source = index.workspace().files->readText(file);
        m_lastSource = source ? *source : SourceText();
    }
    // The file may have changed since its facts were read.
    return span.end <= m_lastSource.text().size() ? Location{file, m_lastSource.range(span)} : Location{file};
}

const Chains& ModCheck::chains()
{
    return m_chains ? *m_chains : m_chains.emplace(resolution, self);
}

} // namespace mortise::check
