#include "replay/debugger/DebugCommands.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "replay/Playback.h"
#include "replay/debugger/Debugger.h"

namespace mortise::replay {
namespace {

using Urgency = CommandQueue::Urgency;

/// `path` leads to the variable, where it can be opened.
void addVariable(Debugger& debugger, const Variable& variable, const VariablePath* path, ValueBuilder& out)
{
    const bool opens = path && variable.childCount > 0;
    const size_t object = out.open(ValueView::Kind::Object);
    out.key("name").addString(variable.name);
    out.key("value").addString(variable.value);
    out.key("type").addString(variable.type);
    out.key("ref").addInt(opens ? debugger.referTo(*path) : 0);
    out.key("count").addInt(opens ? int64_t(variable.childCount) : 0);
    out.close(object);
}

Result<Value> variableReply(Debugger& debugger, const Result<Variable>& variable, const VariablePath* path)
{
    if (!variable)
        return variable.failure();
    ValueBuilder out;
    addVariable(debugger, *variable, path, out);
    return out.value();
}

VariablePath expressionOf(ValueView command)
{
    const bool isInMod = command["frame"].isNull() && !command["mod"].isNull();
    return {.frame = isInMod ? -1 : int(std::clamp<int64_t>(command["frame"].toInt(), 0, 1'000'000)),
            .mod = std::string(command["mod"].toString()),
            .expression = std::string(command["code"].toString())};
}

Result<Variable> lookAt(Debugger& debugger, const VariablePath& path)
{
    const Result<MixedStack::Place> place = debugger.stack().locate(path);
    return place ? place->script->look(place->path) : place.failure();
}

Result<Value> source(Debugger& debugger, ValueView command)
{
    const QString path = debugger.playback().absolutePath(command["file"].toString());
    const Result<QByteArray> bytes = debugger.playback().recording().files->peek(path);
    const Result<SourceText> text = bytes ? decodeText(path, *bytes) : bytes.failure();
    if (!text)
        return text.failure();
    ValueBuilder out;
    out.addText(toQString(text->text()));
    return out.value();
}

template <Debugger::Step step>
Result<Value> resume(Debugger& debugger, ValueView)
{
    debugger.resume(step);
    return {};
}

template <void (Debugger::*action)()>
Result<Value> act(Debugger& debugger, ValueView)
{
    (debugger.*action)();
    return {};
}

Result<Value> goTo(Debugger& debugger, ValueView command)
{
    const int64_t record = command["record"].toInt();
    const uint64_t count = debugger.playback().recording().records;
    if (record < 1 || uint64_t(record) > count)
        return Failure{Tr::tr("'record' must be a whole number from 1 to %1.").arg(count)};
    debugger.goTo(uint64_t(record));
    return {};
}

Result<Value> stack(Debugger& debugger, ValueView)
{
    static constexpr std::string_view scopeNames[] = {"locals", "upvalues", "globals", "hooks"};
    ValueBuilder out;
    const size_t reply = out.open(ValueView::Kind::Object);
    const size_t frames = out.key("frames").open(ValueView::Kind::Array);
    int index = 0;
    for (const ScriptFrame& frame : debugger.stack().frames()) {
        const size_t object = out.open(ValueView::Kind::Object);
        out.key("name").addText(toQString(frame.name));
        out.key("mod").addText(debugger.modOf(frame));
        out.key("file").addText(toQString(frame.file));
        out.key("line").addInt(frame.line);
        const size_t scopes = out.key("scopes").open(ValueView::Kind::Array);
        for (const VariableScope scope : frame.scopes) {
            const size_t entry = out.open(ValueView::Kind::Object);
            out.key("name").addString(scopeNames[size_t(scope)]);
            out.key("ref").addInt(debugger.referTo({.frame = index, .scope = scope}));
            out.close(entry);
        }
        out.close(scopes);
        out.close(object);
        ++index;
    }
    out.close(frames);
    debugger.addCauses(out.key("causes"));
    out.close(reply);
    return out.value();
}

Result<Value> variables(Debugger& debugger, ValueView command)
{
    constexpr int64_t usualCount = 1000;
    const Result<VariablePath> path = debugger.pathOf(command["ref"].toInt());
    const Result<MixedStack::Place> place = path ? debugger.stack().locate(*path) : path.failure();
    const auto start = size_t(std::max<int64_t>(command["start"].toInt(), 0));
    const auto count = size_t(command["count"].toInt() > 0 ? command["count"].toInt() : usualCount);
    const auto children = place ? place->script->children(place->path, start, count) : place.failure();
    if (!children)
        return children.failure();
    ValueBuilder out;
    const size_t list = out.open(ValueView::Kind::Array);
    for (const Variable& child : *children) {
        VariablePath toChild = *path;
        toChild.names.push_back(child.name);
        addVariable(debugger, child, &toChild, out);
    }
    out.close(list);
    return out.value();
}

Result<Value> look(Debugger& debugger, ValueView command)
{
    const VariablePath path = expressionOf(command);
    return variableReply(debugger, lookAt(debugger, path), &path);
}

Result<Value> execute(Debugger& debugger, ValueView command)
{
    const VariablePath path = expressionOf(command);
    // What can be had by looking need not cost the run its future. A value that is nil may come from a metamethod.
    const Result<Variable> seen = lookAt(debugger, path);
    if (seen && seen->isTrue && path.expression.find_first_of("({\"'") == std::string::npos)
        return variableReply(debugger, seen, &path);
    const Result<Variable> result = debugger.change({.frame = path.frame}, path.expression);
    const Result<Variable> again = lookAt(debugger, path);
    return variableReply(debugger, result, result && again && again->value == result->value ? &path : nullptr);
}

Result<Value> set(Debugger& debugger, ValueView command)
{
    Result<VariablePath> path = debugger.pathOf(command["ref"].toInt());
    if (!path)
        return path.failure();
    path->names.emplace_back(command["name"].toString());
    Result<Variable> result = debugger.change(*path, command["code"].toString());
    if (result)
        result->name = path->names.back();
    return variableReply(debugger, result, &*path);
}

Result<Value> finish(Debugger& debugger, ValueView)
{
    ValueBuilder out;
    out.addBool(debugger.playback().finish());
    return out.value();
}

struct DebugVerb {
    std::string_view name;
    Urgency urgency;
    /// Null for one of the ordinary commands.
    Result<Value> (*run)(Debugger&, ValueView);
};

constexpr DebugVerb debugVerbs[] = {
    {"breakpoints", Urgency::AtOnce,
     [](Debugger& debugger, ValueView command) { return debugger.breakpoints().replace(command); }},
    {"break", Urgency::AtOnce, act<&Debugger::pause>},
    {"source", Urgency::AtOnce, source},
    {"continue", Urgency::WhenHeld, resume<Debugger::Step::None>},
    {"stepIn", Urgency::WhenHeld, resume<Debugger::Step::In>},
    {"stepOver", Urgency::WhenHeld, resume<Debugger::Step::Over>},
    {"stepOut", Urgency::WhenHeld, resume<Debugger::Step::Out>},
    {"stepBack", Urgency::WhenHeld, act<&Debugger::stepBack>},
    {"reverseContinue", Urgency::WhenHeld, act<&Debugger::reverseContinue>},
    {"goto", Urgency::WhenHeld, goTo},
    {"stack", Urgency::WhenHeld, stack},
    {"variables", Urgency::WhenHeld, variables},
    {"look", Urgency::WhenHeld, look},
    {"execute", Urgency::WhenHeld, execute},
    {"set", Urgency::WhenHeld, set},
    {"inspect", Urgency::WhenHeld, nullptr},
    {"finish", Urgency::BetweenFrames, finish},
};

} // namespace

Urgency urgencyOf(std::string_view verb)
{
    const DebugVerb* found = std::ranges::find(debugVerbs, verb, &DebugVerb::name);
    return found == std::end(debugVerbs) ? Urgency::BetweenFrames : found->urgency;
}

std::optional<Result<Value>> obeyDebugCommand(Debugger& debugger, ValueView command)
{
    const DebugVerb* found = std::ranges::find(debugVerbs, command["do"].toString(), &DebugVerb::name);
    if (found == std::end(debugVerbs) || !found->run)
        return {};
    return found->run(debugger, command);
}

} // namespace mortise::replay
