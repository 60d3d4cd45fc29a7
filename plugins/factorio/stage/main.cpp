#include "Loader.h"
#include "base/Translations.h"
#include "platform/Streams.h"
#include "runtime/RecordFormat.h"

#include <QCoreApplication>

using namespace mortise;
using namespace mortise::factorio;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Translations translations;
    platform::PrivateStreams streams;
    RecordWriter writer(streams.output(), RecordWriter::Format::Packed);
    const auto nextCommand = [&] {
        constexpr size_t longestLine = size_t(1) << 30;
        std::string line;
        return streams.readLine(line, longestLine) ? Value::fromJson(line, {.bytes = longestLine}) : Failure{};
    };

    const Result<Value> setup = nextCommand();
    if (!setup)
        return 1;
    StageContext context(*setup, writer);
    Loader loader(context);
    while (const Result<Value> command = nextCommand()) {
        context.restartLimits();
        const Result<Value> reply =
            command->view()["eval"].isNull() ? loader.load(*command) : loader.evaluate(*command);
        writer.write({.kind = Record::Kind::Reply,
                      .ok = bool(reply),
                      .text = reply ? std::string() : reply.error().toStdString(),
                      .value = reply ? reply->view() : ValueView()});
        writer.flush();
    }
}
