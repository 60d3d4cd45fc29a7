#include "player/CrashDialog.h"

#include "manage/crash/Crash.h"
#include "manage/profiles/ModPlace.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QAction>

namespace mortise::studio {
namespace {

constexpr qsizetype longestMessage = 1200;

std::vector<QStringList> factsOf(const Crash& crash)
{
    const auto when = [](const QDateTime& time) { return QLocale().toString(time, QLocale::ShortFormat); };
    std::vector<QStringList> facts;
    if (crash.place)
        facts.push_back(
            {Tr::tr("Where"), Tr::tr("%1, line %2").arg(friendlyPath(crash.place->file)).arg(crash.place->line)});
    if (crash.modsOnStack.size() > 1)
        facts.push_back({Tr::tr("Mods involved"), listOfNames(crash.modsOnStack)});
    if (crash.time.isValid())
        facts.push_back({Tr::tr("When"), when(crash.time)});
    if (crash.lastGoodStart.isValid()) {
        QStringList changes = crash.changes;
        for (const Crash::ChangedMod& mod : crash.changedMods)
            changes.append(Tr::tr("%n file(s) of %1", nullptr, int(mod.files.size())).arg(mod.id));
        facts.push_back({Tr::tr("Last good start"), when(crash.lastGoodStart)});
        facts.push_back({Tr::tr("Changed since"),
                         changes.isEmpty() ? Tr::tr("Nothing that Mortise can see") : listOfNames(changes)});
    }
    facts.push_back({Tr::tr("The game's log"), friendlyPath(crash.log)});
    return facts;
}

void openDialog(Manager& manager, const Crash& crash, const Resolution& resolution)
{
    auto* dialog = new PreviewDialog(manager.shell().studio().theme, manager.shell().widget(), crash.headline());
    dialog->addParagraph(crash.message.left(longestMessage), Tone::Error);
    dialog->addFacts(factsOf(crash));
    if (crash.hasRunSince)
        dialog->addParagraph(Tr::tr("The game has run since then without a crash."), Tone::Success);
    QObject::connect(&manager.session(), &Session::rootChanged, dialog, &QDialog::reject);

    const ModIndex index = resolution.find(crash.mod);
    const QString obstacle = index < 0 ? QString() : whyNotSwitchable(*resolution.workspace, resolution.mod(index));
    if (!obstacle.isEmpty())
        dialog->addParagraph(obstacle, Tone::Muted);
    if (manager.session().profile().bisect || (index >= 0 && !resolution.loads(index)))
        return dialog->present({});
    if (index < 0 || !obstacle.isEmpty()) {
        QObject::connect(dialog, &QDialog::accepted, manager.shell().command(u"mods.bisect"_s), &QAction::trigger,
                         Qt::QueuedConnection);
        return dialog->present(Tr::tr("Find a Faulty Mod…"));
    }
    QObject::connect(dialog, &QDialog::accepted, &manager,
                     [&manager, id = crash.mod] { manager.setEnabled({id}, false); });
    dialog->present(plainMenuText(Tr::tr("Turn Off %1").arg(crash.mod)));
}

/// Shows the last crash if it `counts`, and else `otherwise`, unless that has no text.
void explain(Manager& manager, const std::function<bool(const Crash&)>& counts, const Notice& otherwise)
{
    manager.run(Tr::tr("Reading the game's log"),
                [=, &manager](const Setup& setup, Progress&) -> Result<Manager::Then> {
                    const Result<std::optional<Crash>> read = explainCrash(*setup.resolution);
                    if (const std::optional<Crash> crash = read ? *read : std::nullopt; crash && counts(*crash))
                        return Manager::Then(
                            [&manager, crash = *crash, setup] { openDialog(manager, crash, *setup.resolution); });
                    if (otherwise.text.isEmpty())
                        return Manager::Then();
                    Notice notice = otherwise;
                    if (!read)
                        notice.text += u' ' + read.error();
                    return Manager::Then([&manager, notice] { manager.shell().notify(notice); });
                });
}

} // namespace

void showLastCrash(Manager& manager)
{
    explain(manager, [](const Crash&) { return true; },
            {.text = Tr::tr("No crash was found in the game's log."), .id = u"crash"_s});
}

void reportOnSession(Manager& manager, const QDateTime& began, bool endedBadly)
{
    // A game may show the error itself and then end well, so its log decides. Logs count whole seconds.
    const auto isNew = [since = began.addMSecs(-began.time().msec()), endedBadly](const Crash& crash) {
        return !crash.hasRunSince && (crash.time.isValid() ? crash.time >= since : endedBadly);
    };
    const Notice unexplained{Severity::Warning, Tr::tr("The game ended badly, and its log names no mod."),
                             Tr::tr("Find a Faulty Mod…"),
                             [&manager] { manager.shell().command(u"mods.bisect"_s)->trigger(); }, u"crash"_s};
    explain(manager, isNew, endedBadly ? unexplained : Notice());
}

} // namespace mortise::studio
