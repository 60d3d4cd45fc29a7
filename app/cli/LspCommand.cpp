#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "lsp/Server.h"
#include "protocol/StandardChannel.h"

#include <QEventLoop>

namespace mortise::cli {
namespace {

Exit runLsp(const Invocation& call)
{
    QStringList libraries;
    for (const QString& library : givenLibraries(call))
        libraries += absolutePath(library);

    QEventLoop loop;
    protocol::StandardChannel channel;
    lsp::Server server(call.extensions,
                       {.send = [&](const QJsonObject& message) { channel.send(message); },
                        .exit = [&](bool isOrderly) { loop.exit(int(isOrderly ? Exit::Fine : Exit::Faults)); }},
                       call.arguments.positionalArguments().value(0), libraries);
    channel.listen([&](const std::vector<Result<QJsonObject>>& messages, bool isLast) {
        for (const Result<QJsonObject>& message : messages)
            server.receive(message);
        if (isLast)
            server.receive(QJsonObject{{"method", "exit"}});
        server.work();
    });
    return Exit(loop.exec());
}

} // namespace

Command lspCommand()
{
    // Editors add this to say how they want to talk, and there is no other way.
    QCommandLineOption standardStreams(u"stdio"_s);
    standardStreams.setFlags(QCommandLineOption::HiddenFromHelp);
    return {.name = u"lsp"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Serve an editor as its language server."),
            .options = {withOption(), gameOption(), standardStreams},
            .run = runLsp};
}

} // namespace mortise::cli
