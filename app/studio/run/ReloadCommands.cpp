#include "run/ReloadCommands.h"

#include "runner/RunBackend.h"

#include <QJsonObject>
#include <QMenu>

namespace mortise::studio {
namespace {

void reloadMod(Shell& shell, const QString& mod, bool cold)
{
    shell.studio().run.send(QJsonObject{{u"do"_s, u"reload"_s}, {u"mod"_s, mod}, {u"cold"_s, cold}}, shell.widget(),
                            [&shell](const Record& reply) {
                                if (!reply.ok)
                                    shell.notify({Severity::Warning, toQString(reply.text)});
                            });
}

/// The selected mod, or else that of the open file; empty for none.
QString modInHand(const Studio& studio)
{
    if (const Subject& subject = studio.selection.current(); subject.kind == Subject::Kind::Mod)
        return subject.id;
    const WorkspacePtr workspace = studio.session.workspace();
    const QString& file = studio.selection.openFile();
    const ModIndex mod = workspace && !file.isEmpty() ? workspace->modAt(file) : -1;
    return mod < 0 ? QString() : workspace->mods[size_t(mod)]->id;
}

void addReload(Shell& shell, const Command& command, bool cold, const QString& tip)
{
    Studio& studio = shell.studio();
    QAction* action = shell.addCommand(Shell::Menu::Run, command,
                                       [&shell, cold] { reloadMod(shell, modInHand(shell.studio()), cold); });
    action->setToolTip(tip);
    const auto follow = [&studio, action] { action->setEnabled(studio.run.isLive() && !modInHand(studio).isEmpty()); };
    QObject::connect(&studio.selection, &Selection::changed, action, follow);
    QObject::connect(&studio.selection, &Selection::openFileChanged, action, follow);
    QObject::connect(&studio.session, &Session::resolutionChanged, action, follow);
    QObject::connect(&studio.run, &RunController::stateChanged, action, follow);
    follow();
}

void addSubjectActions(Shell& shell, QMenu& menu, const Subject& subject)
{
    const Studio& studio = shell.studio();
    if (subject.kind != Subject::Kind::Mod || !studio.run.isLive() || !studio.run.traits().hasBus)
        return;
    menu.addAction(studio.theme.icon(u"bolt"_s), Tr::tr("Hot Reload"),
                   [&shell, subject] { reloadMod(shell, subject.id, false); });
    menu.addAction(studio.theme.icon(u"snowflake"_s), Tr::tr("Cold Reload"),
                   [&shell, subject] { reloadMod(shell, subject.id, true); });
}

} // namespace

void addReloadCommands(Shell& shell)
{
    addReload(shell,
              {u"run.hotReload"_s, Tr::tr("&Hot Reload"), u"bolt"_s, Qt::CTRL | Qt::Key_R, false, Audience::BusRunners},
              false, Tr::tr("Run the selected mod's files again, and keep its state"));
    addReload(shell,
              {u"run.coldReload"_s, Tr::tr("Col&d Reload"), u"snowflake"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_R, false,
               Audience::BusRunners},
              true, Tr::tr("Unload the selected mod, forget its state and start it anew"));
    shell.addSubjectActions([&shell](QMenu& menu, const Subject& subject) { addSubjectActions(shell, menu, subject); });
}

} // namespace mortise::studio
