#include "manage/Manager.h"

#include "history/Undo.h"
#include "manage/Chooser.h"
#include "manage/PlanDialog.h"
#include "manage/install/Install.h"
#include "manage/profiles/ModPlace.h"
#include "manage/profiles/Profiles.h"
#include "refactor/diff/UpdateWarnings.h"
#include "semantics/FactReader.h"

namespace mortise::studio {
namespace {

Result<std::vector<ModIndex>> copiesIn(const Setup& setup, const QStringList& folders)
{
    std::vector<ModIndex> copies;
    for (const QString& folder : folders) {
        copies.push_back(setup.workspace().modAt(folder));
        if (copies.back() < 0)
            return Failure{Tr::tr("There is no longer a mod in %1.").arg(folder)};
    }
    return copies;
}

} // namespace

Manager::Manager(Shell& shell)
    : QObject(shell.widget()), m_shell(shell), m_session(shell.studio().session), m_job(shell.studio().jobs)
{
    connect(&m_job, &Job::abandoned, this, [this] {
        emit abandoned();
        startNext();
    });
    connect(&m_session, &Session::rootChanged, this, [this] {
        abandon();
        m_shell.dismiss(u"profile.damage"_s);
        m_shell.dismiss(u"manage"_s);
        m_shell.dismiss(u"rivals"_s);
    });
    connect(&m_session, &Session::resolutionChanged, this, &Manager::startNext);
    connect(&m_session, &Session::resolutionChanged, this, &Manager::repairProfile);
    connect(&m_session, &Session::profileChanged, this, &Manager::repairProfile);
}

void Manager::repairProfile()
{
    const WorkspacePtr workspace = m_session.workspace();
    if (!workspace || m_session.profile().stored.damage.isEmpty())
        return;
    const Profiles profiles(*workspace);
    const auto damaged = profiles.load();
    if (!damaged || damaged->damage.isEmpty())
        return;
    const auto report = profiles.repair(*damaged);
    m_shell.notify({.severity = Severity::Warning,
                    .text = report ? *report : damaged->damage + u' ' + report.error(),
                    .id = u"profile.damage"_s});
}

void Manager::run(const QString& title, Task task)
{
    m_waiting.emplace_back(title, std::move(task));
    startNext();
}

void Manager::abandon()
{
    m_waiting.clear();
    m_job.cancel();
}

void Manager::startNext()
{
    if (m_job.isRunning() || m_waiting.empty() || !m_session.workspace())
        return;
    auto [title, task] = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_job.start(
        title,
        [task = std::move(task), workspace = m_session.workspace()](Progress& progress) {
            const Profiles profiles(*workspace);
            auto profile = profiles.load();
            if (!profile) {
                // A profile from a newer version cannot be saved, but the player can still switch away from it.
                profile = StoredProfile{.name = profiles.activeName(),
                                        .file = {profiles.activeName(), StateFile::State::Newer}};
            }
            return task(Setup::of(workspace, std::move(*profile)), progress);
        },
        [this](const Result<Then>& then) {
            if (!then)
                m_shell.notify({.severity = Severity::Error, .text = then.error(), .id = u"manage"_s});
            else if (*then)
                (*then)();
            startNext();
        });
}

Result<Manager::Then> Manager::write(const Workspace& workspace, const Change& change, History::Undo undo,
                                     const Then& after)
{
    QStringList warnings;
    const History history(workspace.root, [&](const QString& warning) { warnings += warning; });
    if (const auto applied = history.apply(change, *diskFiles(), undo); !applied)
        return applied.failure();
    QStringList paths = change.paths();
    // A target's add-ons lie outside it.
    if (!workspace.target)
        paths.removeIf([&](const QString& path) { return !isWithin(path, workspace.root); });
    return Then([this, paths, warnings, after] {
        for (const QString& warning : warnings)
            m_shell.notify({Severity::Warning, warning});
        m_shell.dismiss(u"manage"_s);
        m_shell.dismiss(u"rivals"_s);
        m_session.refresh(paths);
        if (after)
            after();
    });
}

void Manager::commit(std::function<Result<Change>(const Setup&)> make, History::Undo undo, Then after)
{
    run({},
        [this, make = std::move(make), undo, after = std::move(after)](const Setup& setup, Progress&) -> Result<Then> {
            const auto change = make(setup);
            if (!change)
                return change.failure();
            return write(
                setup.workspace(), *change, undo,
                [this, after, title = change->title(), isStep = !change->isEmpty() && undo == History::Undo::Keep] {
                    if (isStep)
                        announceChange(m_shell, title);
                    if (after)
                        after();
                });
        });
}

void Manager::commit(const Change& change, Then after)
{
    commit([change](const Setup&) { return change; }, History::Undo::Keep, std::move(after));
}

void Manager::plan(const QString& title, MakeIntent make, Preview preview)
{
    run(title, [this, make = std::move(make), preview](const Setup& setup, Progress& progress) -> Result<Then> {
        const auto intent = make(setup, progress);
        const auto proposal = intent ? propose(*intent, progress.cancellation) : intent.failure();
        if (!proposal)
            return proposal.failure();
        if (preview == Preview::Always || proposal->needsALook())
            return Then([this, intent = *intent, proposal = *proposal] { showPlan(*this, intent, proposal); });
        if (progress.cancellation.requested())
            return Then();
        // No notice: it would move the list under the pointer, just before the next click.
        return write(setup.workspace(), proposal->change, History::Undo::Keep, {});
    });
}

void Manager::setEnabled(const QStringList& ids, bool enabled)
{
    plan(
        Tr::tr("Making a plan"),
        [=](const Setup& setup, Progress&) {
            Intent intent = enabled ? enabling(setup, ids) : disabling(setup, ids);
            Change named((enabled ? Tr::tr("Turn on %1") : Tr::tr("Turn off %1")).arg(namesInTitle(ids)));
            named.append(intent.files);
            intent.files = named;
            return intent;
        },
        Preview::UnlessJustAsAsked);
}

void Manager::enablePack(const QString& folder, const QString& title)
{
    plan(
        Tr::tr("Making a plan"),
        [=](const Setup& setup, Progress&) {
            Intent intent(Tr::tr("Turn on %1").arg(title), setup);
            mortise::enablePack(intent, packMembers(setup.workspace(), folder));
            return intent;
        },
        Preview::UnlessJustAsAsked);
}

void Manager::useCopy(const QString& folder)
{
    plan(
        Tr::tr("Making a plan"),
        [=](const Setup& setup, Progress&) -> Result<Intent> {
            const auto copies = copiesIn(setup, {folder});
            return copies ? Result<Intent>(usingCopy(setup, copies->front())) : copies.failure();
        },
        Preview::UnlessJustAsAsked);
}

void Manager::remove(const QStringList& folders)
{
    plan(
        Tr::tr("Making a plan"),
        [=](const Setup& setup, Progress&) {
            const auto copies = copiesIn(setup, folders);
            return copies ? removing(setup, *copies) : copies.failure();
        },
        Preview::Always);
}

void Manager::install(const QStringList& paths)
{
    plan(
        Tr::tr("Unpacking"),
        [=, readers = m_shell.studio().extensions.all<semantics::FactReader>()](const Setup& setup,
                                                                                Progress& progress) {
            Result<Intent> intent =
                installing(setup, paths, {[&](double done) { progress.fraction = done; }, progress.cancellation});
            if (intent)
                refactor::warnOfBrokenContracts(*intent, readers);
            return intent;
        },
        Preview::Always);
}

void Manager::fix()
{
    plan(Tr::tr("Making a plan"), [](const Setup& setup, Progress&) { return fixing(setup); }, Preview::Always);
}

void Manager::chooseProvider(const QString& service)
{
    showChooser(*this, m_shell.widget(), std::nullopt, service, [this](const ProviderCandidate& picked) {
        commit(picked.proposal.change, [this, rivals = picked.idleRivals] {
            if (!rivals.isEmpty())
                m_shell.notify({Severity::Note, Tr::tr("No enabled mod needs %1 now.").arg(listOfNames(rivals)),
                                Tr::tr("Turn Off %n Mod(s)", nullptr, int(rivals.size())),
                                [this, rivals] { setEnabled(rivals, false); }, u"rivals"_s});
        });
    });
}

} // namespace mortise::studio
