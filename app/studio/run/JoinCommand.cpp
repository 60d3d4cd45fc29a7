#include "run/JoinCommand.h"

#include "runner/RunBackend.h"

#include <QAction>
#include <QJsonObject>

namespace mortise::studio {

QAction* addJoinCommand(Shell& shell)
{
    RunController& run = shell.studio().run;
    QAction* action = shell.addCommand(Shell::Menu::Run, {u"run.join"_s, Tr::tr("&Join"), u"user"_s}, [&shell, &run] {
        run.send(QJsonObject{{u"do"_s, u"join"_s}}, shell.widget(), [&shell, &run](const Record& reply) {
            // The server lets nobody in while it is paused.
            if (reply.ok)
                run.start();
            else
                shell.notify({Severity::Warning, toQString(reply.text)});
        });
    });
    action->setToolTip(Tr::tr("Open the game on the running mods"));
    action->setVisible(false);
    QObject::connect(&run, &RunController::stateChanged, action, [&run, action] {
        if (!run.isLive() || run.hasEnded() || !run.traits().keepsOwnPace)
            action->setVisible(false);
        else if (!action->isVisible() && run.state() != RunController::State::Starting)
            run.inspect(action, [&run, action](const Record& reply) {
                action->setVisible(reply.value["joinable"].toBool() && run.isLive() && !run.hasEnded());
            });
    });
    return action;
}

} // namespace mortise::studio
