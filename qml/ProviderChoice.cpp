#include "ProviderChoice.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "docs/Search.h"

namespace mortise {
namespace {

/// A card has room for a few lines.
constexpr qsizetype longestDescription = 600;

QStringList subjectsOf(const Proposal& proposal, Effect::Kind kind)
{
    QStringList subjects;
    for (const Effect& effect : proposal.effects) {
        if (effect.kind == kind)
            subjects.append(effect.subject);
    }
    return subjects;
}

} // namespace

ProviderCard::ProviderCard(const ProviderCandidate& candidate, QObject* parent)
    : QObject(parent),
      m_id(candidate.mod->id),
      m_name(candidate.mod->name.isEmpty() ? m_id : candidate.mod->name),
      m_description(candidate.mod->description.left(longestDescription)),
      m_doc(candidate.contract ? docs::plainSummary(candidate.contract->doc.simplified()) : QString()),
      m_bound(candidate.isBound),
      m_possible(!candidate.isPlanned || candidate.proposal.isPossible()),
      m_has(candidate.has),
      m_breaks(candidate.proposal.clash + candidate.breaks)
{
    const Mod& mod = *candidate.mod;
    QStringList byline{(m_id + u' ' + mod.version.text()).trimmed()};
    if (!mod.author.isEmpty())
        byline.append(Tr::tr("by %1").arg(mod.author));
    if (candidate.contract)
        byline.append(Tr::tr("provides version %1").arg(candidate.contract->version.text()));
    m_byline = byline.join(u" · ");

    if (!candidate.isPlanned)
        m_losses.append(Tr::tr("Pick it to see what would change."));
    const auto tell = [&](QStringList& lines, Effect::Kind kind, const QString& sentence) {
        if (const QStringList ids = subjectsOf(candidate.proposal, kind); !ids.isEmpty())
            lines.append(sentence.arg(listOfNames(ids)));
    };
    tell(m_gains, Effect::Kind::Enable, Tr::tr("Turns on %1."));
    tell(m_gains, Effect::Kind::Mend, Tr::tr("Lets %1 load."));
    tell(m_losses, Effect::Kind::Disable, Tr::tr("Turns off %1."));
    tell(m_losses, Effect::Kind::UseCopy, Tr::tr("Switches to another copy of %1."));
    tell(m_breaks, Effect::Kind::Stuck, Tr::tr("Leaves %1 unable to load."));
}

ProviderChoice::ProviderChoice(const ProviderComparison& comparison, QObject* parent)
    : QObject(parent), m_service(comparison.service)
{
    for (const CalledFunction& function : comparison.functions) {
        m_functions.append(function.name);
        m_callers.append(listOfNames(function.callers, 3));
    }
    for (const ProviderCandidate& candidate : comparison.candidates)
        m_cards.append(QVariant::fromValue(new ProviderCard(candidate, this)));
}

} // namespace mortise
