#include "manage/PlanDialog.h"

#include "manage/Chooser.h"
#include "manage/proposals/Waiting.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QCheckBox>

namespace mortise::studio {
namespace {

class PlanDialog : public PreviewDialog {
public:
    PlanDialog(Manager& manager, const Intent& intent, const Proposal& proposal,
               std::function<void(PreviewDialog&)> addOffers)
        : PreviewDialog(manager.shell().studio().theme, manager.shell().widget(), intent.files.title()),
          m_manager(manager),
          m_intent(intent),
          m_proposal(proposal),
          m_services(proposal.choices),
          m_unneeded(proposal.leftovers),
          m_waiting(proposal.isPossible() ? noLongerWaiting(*intent.before, *proposal.after.resolution)
                                          : QStringList()),
          m_addOffers(std::move(addOffers)),
          m_job(manager.shell().studio().jobs)
    {
        connect(this, &QDialog::accepted, &manager, [this] { m_manager.commit(m_proposal.change); });
        connect(&manager.shell().studio().session, &Session::rootChanged, this, &QDialog::reject);
        showProposal();
    }

private:
    void showProposal()
    {
        clear();
        if (!m_proposal.isPossible())
            addParagraph(Tr::tr("That cannot be done, as these facts clash:"), Tone::Error);
        for (const QString& fact : std::as_const(m_proposal.clash))
            addParagraph(fact);
        addEffects(m_proposal.effects);
        if (m_proposal.isPossible() && m_proposal.change.isEmpty())
            addParagraph(m_proposal.effects.empty() ? Tr::tr("There is nothing to change.")
                                                    : Tr::tr("Turning other mods on or off would not help."),
                         Tone::Muted);

        const ResolutionPtr& after = m_proposal.after.resolution;
        for (const QString& service : std::as_const(m_services)) {
            if (after && after->provider(service) >= 0)
                addOffer(Tr::tr("Several mods provide “%1”. This plan uses %2.")
                             .arg(service, after->mod(after->provider(service)).id),
                         Tr::tr("Compare…"), [this, service] { compare(service); });
        }
        if (m_addOffers)
            m_addOffers(*this);
        addOption(u"waiting"_s, Tr::tr("Also turn on what was waiting for this: %1"), m_waiting, m_enablesWaiting);
        addOption(u"leftovers"_s, Tr::tr("Also turn off what nothing needs any longer: %1"), m_unneeded,
                  m_clearsUnneeded);
        present(m_proposal.change.isEmpty() ? QString() : Tr::tr("Go Ahead"));
    }

    void addOption(const QString& name, const QString& text, const QStringList& ids, bool& isTaken)
    {
        if (ids.isEmpty())
            return;
        auto* box = new QCheckBox(plainMenuText(text.arg(listOfNames(ids, 3))));
        box->setObjectName(name);
        box->setChecked(isTaken);
        connect(box, &QCheckBox::toggled, this, [this, &isTaken](bool checked) {
            isTaken = checked;
            replan();
        });
        addOffer(box);
    }

    void compare(const QString& service)
    {
        showChooser(m_manager, this, m_intent, service, [this, service](const ProviderCandidate& picked) {
            m_intent = withProvider(m_intent, service, picked, false);
            m_unneeded = picked.proposal.leftovers + picked.idleRivals;
            m_unneeded.removeDuplicates();
            m_clearsUnneeded = false;
            replan();
        });
    }

    void replan()
    {
        Intent intent = m_intent;
        if (m_clearsUnneeded)
            intent.request.disable += m_unneeded;
        if (m_enablesWaiting)
            intent.request.load += m_waiting;
        setBusy();
        m_job.start(
            {}, [intent](const Progress& progress) { return propose(intent, progress.cancellation); },
            [this](const Result<Proposal>& proposal) {
                m_proposal = proposal ? *proposal : Proposal{.clash = {proposal.error()}};
                m_services += m_proposal.choices;
                m_services.removeDuplicates();
                showProposal();
            });
    }

    Manager& m_manager;
    Intent m_intent;
    Proposal m_proposal;
    /// Those that were open at any time, so that a pick can be changed again.
    QStringList m_services;
    QStringList m_unneeded;
    bool m_clearsUnneeded = false;
    /// Off for want of something that this plan brings.
    QStringList m_waiting;
    bool m_enablesWaiting = false;
    std::function<void(PreviewDialog&)> m_addOffers;
    Job m_job;
};

} // namespace

void showPlan(Manager& manager, const Intent& intent, const Proposal& proposal,
              const std::function<void(PreviewDialog&)>& addOffers)
{
    new PlanDialog(manager, intent, proposal, addOffers);
}

} // namespace mortise::studio
