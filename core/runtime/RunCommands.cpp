#include "runtime/RunCommands.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>

#include <cmath>

namespace mortise {
namespace {

using Kind = ValueView::Kind;

Result<Value> withoutValue(const Result<>& outcome)
{
    return outcome ? Result<Value>() : outcome.failure();
}

QString text(ValueView command, std::string_view field)
{
    return toQString(command[field].toString());
}

Result<Value> step(Runtime& runtime, ValueView command)
{
    const Result<uint64_t> frames = framesToStep(command);
    if (!frames)
        return frames.failure();
    for (uint64_t left = *frames; left > 0; --left)
        runtime.step();
    return stepReply(runtime.clock());
}

Result<Value> reload(Runtime& runtime, ValueView command)
{
    const auto kind = command["cold"].toBool() ? Runtime::Reload::Cold : Runtime::Reload::Hot;
    return withoutValue(runtime.reload(text(command, "mod"), kind));
}

Result<Value> refresh(Runtime& runtime, ValueView command)
{
    QStringList paths;
    for (const ValueView::Entry path : command["paths"]) {
        paths << QDir::cleanPath(toQString(path.value.toString()));
        if (!QDir::isAbsolutePath(paths.last()))
            return Failure{Tr::tr("'paths' must be a list of absolute paths.")};
    }
    runtime.refresh(paths);
    return {};
}

Result<Value> evaluate(Runtime& runtime, ValueView command)
{
    return runtime.evaluate(text(command, "mod"), command["code"].toString());
}

Result<Value> call(Runtime& runtime, ValueView command)
{
    return runtime.call(command["name"].toString(), command["args"]);
}

Result<Value> publish(Runtime& runtime, ValueView command)
{
    return withoutValue(runtime.publish(command["topic"].toString(), command["value"], command["retained"].toBool()));
}

Result<Value> play(Runtime& runtime, ValueView command)
{
    return withoutValue(runtime.playScene(command["scene"].toString(), command["cast"]));
}

Result<Value> pause(Runtime& runtime, ValueView command)
{
    const bool paused = command["paused"].kind() != Kind::False;
    return withoutValue(runtime.pauseSystem(text(command, "mod"), command["system"].toString(), paused));
}

Result<Value> inspect(Runtime& runtime, ValueView)
{
    return runtime.inspect();
}

struct Verb {
    std::string_view name;
    Result<Value> (*run)(Runtime&, ValueView);
    /// The strings that it cannot do without.
    std::array<std::string_view, 2> needs;
};

constexpr Verb verbs[] = {
    {"step", step},
    {"reload", reload, {"mod"}},
    {"refresh", refresh},
    {"eval", evaluate, {"mod", "code"}},
    {"call", call, {"name"}},
    {"publish", publish, {"topic"}},
    {"play", play, {"scene"}},
    {"pause", pause, {"mod", "system"}},
    {"inspect", inspect},
};

Result<Value> obey(Runtime& runtime, ValueView command)
{
    const Verb* verb = std::ranges::find(verbs, command["do"].toString(), &Verb::name);
    if (verb == std::end(verbs)) {
        QStringList names;
        for (const Verb& known : verbs)
            names << toQString(known.name);
        return Failure{Tr::tr("A command is an object whose 'do' is one of: %1.").arg(names.join(", "))};
    }
    for (const std::string_view field : verb->needs) {
        if (!field.empty() && command[field].kind() != Kind::String)
            return Failure{
                Tr::tr("The command '%1' needs the string '%2'.").arg(toQString(verb->name), toQString(field))};
    }
    return verb->run(runtime, command);
}

} // namespace

void obeyCommand(Runtime& runtime, std::string_view line, RecordSink& sink)
{
    const Result<Value> command = readCommand(line, runtime.options());
    const Result<Value> outcome = command ? obey(runtime, *command) : command.failure();
    writeReply(sink, command ? command->view() : ValueView(), runtime.clock().frame, outcome);
    sink.flush();
}

size_t longestCommand(const RunOptions& options)
{
    // Escapes make JSON text up to six times as long as its value.
    return 8 * options.limits.value.bytes;
}

Result<Value> readCommand(std::string_view line, const RunOptions& options)
{
    // The command is one level around its value.
    return Value::fromJson(line, {options.limits.value.depth + 1, options.limits.value.bytes + 1024});
}

uint64_t commandId(ValueView command)
{
    return uint64_t(std::max<int64_t>(command["id"].toInt(), 0));
}

void writeReply(RecordSink& sink, ValueView command, uint64_t frame, const Result<Value>& outcome)
{
    const std::string message = outcome ? std::string() : outcome.error().toStdString();
    sink.write({.kind = Record::Kind::Reply,
                .ok = bool(outcome),
                .frame = frame,
                .id = commandId(command),
                .text = message,
                .value = outcome ? outcome->view() : ValueView()});
}

Result<uint64_t> framesToStep(ValueView command)
{
    const ValueView given = command["frames"];
    const double frames = given.isNull() ? 1 : given.isNumber() ? given.toDouble() : -1;
    if (frames < 0 || frames > 1e15 || std::trunc(frames) != frames)
        return Failure{Tr::tr("'frames' must be a whole number, 0 or more.")};
    return uint64_t(frames);
}

Value stepReply(const RunClock& clock)
{
    ValueBuilder out;
    const size_t opened = out.open(Kind::Object);
    out.key("frame").addInt(int64_t(clock.frame));
    out.key("t").addFloat(clock.t);
    out.close(opened);
    return out.value();
}

} // namespace mortise
