#include "RhaiDebugger.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"
#include "host/Bridge.h"

namespace mortise::oxidizer {
namespace {

void takeAnswer(void* result, bool succeeded, mortise_text bytes)
{
    *static_cast<Result<Value>*>(result) =
        succeeded ? Result<Value>(Value(ValueView(bytes.data))) : Failure{toQString(native::toView(bytes))};
}

Variable variableOf(ValueView value)
{
    constexpr qsizetype longestText = 200;
    static constexpr const char* types[] = {"()", "bool", "bool", "i64", "f64", "string", "array", "map"};
    const QString text = value.isNull() ? u"()"_s : toQString(value.toJson());
    return {.value = (text.size() > longestText ? text.left(longestText) + u'…' : text).toStdString(),
            .type = types[size_t(value.kind())],
            .childCount = value.count(),
            .isTrue = value.kind() > ValueView::Kind::False};
}

Result<Variable> variableOf(const Result<Value>& value)
{
    return value ? Result<Variable>(variableOf(value->view())) : value.failure();
}

/// Each has the name by which Rhai reaches it: `name`, `[0]` or `["a b"]`.
std::vector<std::pair<std::string, ValueView>> childrenOf(ValueView value)
{
    std::vector<std::pair<std::string, ValueView>> children;
    for (const auto [key, child] : value) {
        std::string name(key);
        const auto isPlain = [](char byte) { return byte == '_' || std::isalnum(uchar(byte)); };
        if (value.kind() == ValueView::Kind::Array) {
            name = '[' + std::to_string(children.size()) + ']';
        } else if (key.empty() || !std::ranges::all_of(key, isPlain)) {
            appendJsonString(name = "[", key);
            name += ']';
        }
        children.emplace_back(std::move(name), child);
    }
    return children;
}

} // namespace

void RhaiDebugger::remove(const RhaiScript* script)
{
    std::erase_if(m_scripts, [&](const Script& one) { return one.script == script; });
}

void RhaiDebugger::atLine(ModHost& host, SourceLine line, RhaiStop* stop)
{
    // The console's code may call another script.
    if (m_stop)
        return;
    RunObserver& observer = *host.bus().observer();
    m_stop = stop;
    m_line = line;
    if (observer.isAttentionDue)
        observer.attend();
    const RunObserver::Watch watch = observer.watch;
    if (watch == RunObserver::Watch::AllLines ||
        (watch == RunObserver::Watch::Breakpoints && observer.hasBreakpointIn(line.file, line.line, line.line)))
        observer.reached({.kind = RunPoint::Kind::Line, .line = line});
    m_stop = nullptr;
    followWatch();
}

void RhaiDebugger::followWatch()
{
    const RunObserver* observer = m_scripts.empty() ? nullptr : m_scripts.front().host->bus().observer();
    reportsLines = observer && observer->watch != RunObserver::Watch::Nothing;
}

const RhaiDebugger::Script* RhaiDebugger::scriptOf(const Party* party) const
{
    const auto found = std::ranges::find(m_scripts, party, [](const Script& one) { return &one.host->party(); });
    return found == m_scripts.end() ? nullptr : &*found;
}

std::vector<ScriptFrame> RhaiDebugger::frames()
{
    std::vector<ScriptFrame> frames;
    const auto parties = m_scripts.empty() ? std::vector<Party*>() : m_scripts.front().host->bus().stack().parties();
    int depth = int(parties.size());
    if (const Result<Value> callers = ask(RhaiQuestion::Callers)) {
        frames.push_back({"", std::string(m_line.file), m_line.line, depth, {VariableScope::Locals}});
        // Each call has the name of the function that it began, and its own place.
        for (const ValueView::Entry call : callers->view()) {
            frames.back().name = call.value["name"].toString();
            if (const int line = int(call.value["line"].toInt()))
                frames.push_back({"", std::string(call.value["file"].toString()), line, depth});
        }
        if (frames.back().name.empty())
            frames.back().name = Tr::tr("(top level)").toStdString();
        --depth;
    }
    for (; depth > 0; --depth) {
        Party* party = parties[size_t(depth - 1)];
        // Inside `print` the engine tells no line.
        if (const SourceLine line = party->currentLine(); scriptOf(party))
            frames.push_back({party->member.id, std::string(line.file), line.line, depth});
    }
    return frames;
}

CallDepth RhaiDebugger::depth()
{
    const Script* running = scriptOf(m_scripts.front().host->bus().stack().current());
    return {.calls = running ? int(running->keeper->depth) : 0};
}

Result<Value> RhaiDebugger::ask(RhaiQuestion question, std::string_view code) const
{
    Result<Value> answer = Failure{Tr::tr("A Rhai script can be looked into only at the start of a line.")};
    if (m_stop)
        m_shim.ask(m_stop, question, native::toText(code), takeAnswer, &answer);
    return answer;
}

Result<Value> RhaiDebugger::rootOf(const VariablePath& path) const
{
    const auto isNamed = [&](const Script& one) { return one.host->party().member.id == path.mod; };
    const auto named = path.frame < 0 ? std::ranges::find_if(m_scripts, isNamed) : m_scripts.end();
    if (named == m_scripts.end())
        return ask(path.expression.empty() ? RhaiQuestion::Variables : RhaiQuestion::Look, path.expression);
    Result<Value> answer;
    m_shim.look(named->script, native::toText(path.expression), takeAnswer, &answer);
    return answer;
}

Result<Variable> RhaiDebugger::look(const VariablePath& path)
{
    return variableOf(rootOf(path));
}

Result<std::vector<Variable>> RhaiDebugger::children(const VariablePath& path, size_t start, size_t count)
{
    const Result<Value> root = rootOf(path);
    if (!root)
        return root.failure();
    auto children = childrenOf(*root);
    for (const std::string& name : path.names) {
        const auto found = std::ranges::find(children, name, &std::pair<std::string, ValueView>::first);
        if (found == children.end())
            return Failure{Tr::tr("There is no variable '%1' here.").arg(toQString(name))};
        children = childrenOf(found->second);
    }
    std::vector<Variable> page;
    for (size_t at = start; at < children.size() && page.size() < count; ++at)
        page.emplace_back(variableOf(children[at].second)).name = children[at].first;
    return page;
}

Result<> RhaiDebugger::checkSyntax(std::string_view code)
{
    const Result<Value> checked = ask(RhaiQuestion::CheckSyntax, code);
    return checked ? Result<>() : checked.failure();
}

Result<Variable> RhaiDebugger::execute(int, std::string_view code)
{
    return variableOf(ask(RhaiQuestion::Execute, code));
}

Result<Variable> RhaiDebugger::assign(const VariablePath& path, std::string_view code)
{
    std::string target = path.expression;
    for (const std::string& name : path.names)
        target += target.empty() || name.starts_with('[') ? name : "[\"" + name + "\"]";
    return execute(0, target + " = (" + std::string(code) + "\n); " + target);
}

} // namespace mortise::oxidizer
