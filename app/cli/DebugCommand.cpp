#include "Command.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "debug/dap/Adapter.h"
#include "protocol/StandardChannel.h"

#include <QEventLoop>

namespace mortise::cli {
namespace {

Exit runDebug(const Invocation&)
{
    QEventLoop loop;
    protocol::StandardChannel channel;
    dap::Adapter adapter(
        {.send = [&](const QJsonObject& message) { channel.send(message); }, .exit = [&] { loop.quit(); }});
    channel.listen([&](const std::vector<Result<QJsonObject>>& messages, bool isLast) {
        for (const Result<QJsonObject>& message : messages)
            adapter.receive(message);
        if (isLast)
            loop.quit();
    });
    loop.exec();
    return Exit::Fine;
}

} // namespace

Command debugCommand()
{
    return {
        .name = u"debug"_s, .summary = Tr::tr("Serve an editor as its debugger."), .mostArguments = 0, .run = runDebug};
}

} // namespace mortise::cli
