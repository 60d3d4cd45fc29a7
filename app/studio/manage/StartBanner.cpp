#include "manage/StartBanner.h"

#include "manage/CatalogueState.h"
#include "manage/Downloads.h"
#include "manage/profiles/ModPlace.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QPushButton>

namespace mortise::studio {

StartBanner::StartBanner(Manager& manager)
    : Banner(manager.shell().studio().theme, Severity::Error),
      m_manager(manager),
      m_get(addButton(u"problems.get"_s, {}, [this] { getMods(m_manager, m_missing); })),
      m_mend(addButton(u"start.fix"_s, Tr::tr("Fix It…"), [this] { applyFix(); })),
      m_plan(addButton(u"problems.fix"_s, Tr::tr("Fix My Setup…"), [this] { m_manager.fix(); })),
      m_turnOff(addButton(u"problems.turnOff"_s, {}, [this] { m_manager.setEnabled(m_stuck, false); }))
{
    setObjectName(u"start"_s);
}

void StartBanner::follow(const Setup& setup)
{
    if (!setup.resolution || m_manager.session().profile().bisect) {
        m_manager.shell().setBadge(u"manage"_s, {});
        return say({});
    }
    const Resolution& resolution = *setup.resolution;
    QStringList refused;
    m_stuck.clear();
    for (const ModIndex index : resolution.refused()) {
        refused.append(resolution.mod(index).id);
        if (setup.workspace().isPlayable() && whyNotSwitchable(setup.workspace(), resolution.mod(index)).isEmpty())
            m_stuck.append(refused.last());
    }
    const std::vector<Diagnostic>& faults = resolution.startFaults;
    const auto fixable = std::ranges::find_if(faults, [](const Diagnostic& fault) { return fault.fix.has_value(); });
    m_fix = fixable == faults.end() ? std::nullopt : fixable->fix;
    for (const ModIndex index : resolution.refused()) {
        const Location& cause = resolution.status[size_t(index)].refusal->location;
        for (const Diagnostic& fault : resolution.mod(index).diagnostics) {
            if (!m_fix && fault.location.file == cause.file && QFileInfo(cause.file).isWritable())
                m_fix = fault.fix;
        }
    }
    m_mend->setVisible(m_fix.has_value());
    m_missing = m_manager.shell().service<CatalogueState>().exists() ? catalogue::missingMods(setup) : QStringList();
    m_get->setVisible(!m_missing.isEmpty());
    m_get->setText(m_missing.size() == 1 ? plainMenuText(Tr::tr("Get %1…").arg(m_missing.first()))
                                         : Tr::tr("Get What Is Missing…"));
    m_plan->setVisible(!m_fix && !refused.isEmpty());
    m_turnOff->setVisible(!m_stuck.isEmpty());
    m_turnOff->setText(m_stuck.size() == 1 ? plainMenuText(Tr::tr("Turn Off %1").arg(m_stuck.first()))
                                           : Tr::tr("Turn Them Off"));
    m_manager.shell().setBadge(u"manage"_s, refused.isEmpty() ? QString() : QLocale().toString(refused.size()),
                               Tone::Error);

    if (faults.empty())
        return say(
            refused.isEmpty()
                ? QString()
                : Tr::tr("%n mod(s) cannot load: %1.", nullptr, int(refused.size())).arg(listOfNames(refused, 4)));
    QString text = Tr::tr("The game would not start. %1")
                       .arg((fixable != faults.end() ? *fixable : faults.front()).message.left(400));
    if (faults.size() > 1)
        text += u' ' + Tr::tr("There are %n more reason(s).", nullptr, int(faults.size()) - 1);
    say(text);
}

void StartBanner::applyFix()
{
    if (!m_fix)
        return;
    Change change(m_fix->title);
    if (const Result<> made = change.edit(*diskFiles(), m_fix->edits); !made)
        return m_manager.shell().notify({Severity::Error, made.error()});
    auto* dialog = new PreviewDialog(m_manager.shell().studio().theme, m_manager.shell().widget(), change.title());
    for (const QString& path : change.paths())
        dialog->addParagraph(Tr::tr("This changes %1. You can undo it.").arg(friendlyPath(path)));
    connect(dialog, &QDialog::accepted, this, [this, change] { m_manager.commit(change); });
    connect(&m_manager.session(), &Session::resolutionChanged, dialog, &QDialog::reject);
    dialog->present(Tr::tr("Go Ahead"));
}

} // namespace mortise::studio
