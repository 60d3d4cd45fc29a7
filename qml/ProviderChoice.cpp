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

ProviderCard::ProviderCard(const catalogue::Rival& rival, bool isPlanned, QObject* parent)
    : QObject(parent),
      m_id(rival.package.id),
      m_name(rival.package.title),
      m_byline(rival.package.name + u" · "_s + Tr::tr("by %1").arg(rival.package.author)),
      m_description(rival.package.summary.left(longestDescription)),
      m_bound(isPlanned),
      m_possible(rival.faults.isEmpty()),
      m_has(rival.has),
      m_breaks(rival.faults)
{
    if (!rival.brings.isEmpty())
        m_losses.append(Tr::tr("Also installs %1.").arg(listOfNames(rival.brings)));
    if (const auto lacking = std::ranges::count(m_has, false); lacking > 0)
        m_breaks.append(Tr::tr("It lacks %n function(s) that your mods call.", nullptr, int(lacking)));
}

ProviderChoice::ProviderChoice(QString service, const std::vector<CalledFunction>& functions)
    : m_service(std::move(service))
{
    for (const CalledFunction& function : functions) {
        m_functions.append(function.name);
        m_callers.append(listOfNames(function.callers, 3));
    }
}

ProviderChoice::ProviderChoice(const ProviderComparison& comparison)
    : ProviderChoice(comparison.service, comparison.functions)
{
    for (const ProviderCandidate& candidate : comparison.candidates)
        m_cards.append(QVariant::fromValue(new ProviderCard(candidate, this)));
}

ProviderChoice::ProviderChoice(const catalogue::RivalComparison& comparison)
    : ProviderChoice(comparison.mod, comparison.functions)
{
    m_remote = true;
    for (const catalogue::Rival& rival : comparison.rivals)
        m_cards.append(QVariant::fromValue(new ProviderCard(rival, m_cards.isEmpty(), this)));
}

QSize ProviderChoice::wantedSize() const
{
    return {std::clamp(350 * int(m_cards.size()), 560, 1080),
            std::min((m_remote ? 420 : 490) + 22 * int(m_functions.size()), 680)};
}

} // namespace mortise
