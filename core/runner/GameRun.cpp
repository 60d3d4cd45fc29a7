#include "runner/GameRun.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>
#include <QFileInfo>

#include <cmath>

namespace mortise {
namespace {

std::vector<ModPtr> loadingMods(const Resolution& resolution)
{
    std::vector<ModPtr> mods;
    for (const ModIndex index : resolution.order)
        mods.push_back(resolution.workspace->mods[size_t(index)]);
    return mods;
}

Result<Value> asReply(const Result<>& outcome)
{
    return outcome ? Result<Value>() : outcome.failure();
}

} // namespace

GameRun::GameRun(const RunRequest& request)
    : m_resolution(request.resolution), m_options(request.options), m_sink(request.sink)
{
}

void GameRun::start()
{
    m_states.clear();
    for (const ModIndex index : resolution().refused()) {
        const Refusal& refusal = *resolution().status[size_t(index)].refusal;
        const QString& file = refusal.location.file;
        report({.kind = Record::Kind::Refused,
                .mod = resolution().mod(index).id.toStdString(),
                .text = refusal.reason.toStdString(),
                .source = {file.isEmpty() ? std::string() : resolution().workspace->relativePath(file).toStdString(),
                           refusal.location.range.start.line}});
    }
    m_launchBegan = QDateTime::currentDateTimeUtc();
    launch();
    m_launchEnded = QDateTime::currentDateTimeUtc();
}

void GameRun::step()
{
    if (!m_changedPaths.isEmpty()) {
        if (const Result<> followed = refresh(std::exchange(m_changedPaths, {})); !followed)
            report({.kind = Record::Kind::Error, .text = followed.error().toStdString()});
    }
    if (!isAlive())
        return;
    ++m_frame;
    m_seconds += runFrame();
}

void GameRun::refreshLater(const QStringList& paths)
{
    m_changedPaths += paths;
}

bool GameRun::finish()
{
    shutDown();
    return !m_hadFailures;
}

Result<> GameRun::join()
{
    return Failure{Tr::tr("This game cannot be opened on a run.")};
}

void GameRun::report(Record record)
{
    record.frame = m_frame;
    if (record.kind == Record::Kind::Start) {
        m_states[toQString(record.mod)] = {"running"};
        if (m_isRestart)
            record.kind = Record::Kind::Reload;
    } else if (record.kind == Record::Kind::Stop || record.kind == Record::Kind::Refused) {
        m_states[toQString(record.mod)] = {record.kind == Record::Kind::Stop ? "stopped" : "refused",
                                           std::string(record.text)};
        m_hadFailures = true;
    }
    m_sink.write(record);
    if (m_sink.isFull())
        m_sink.flush();
}

Result<> GameRun::refresh(QStringList paths)
{
    // A mod that writes a file of its own as it loads would otherwise restart the game for ever.
    paths.removeIf([this](const QString& path) {
        const QDateTime changed = QFileInfo(path).lastModified();
        const ModIndex index = resolution().workspace->modAt(path);
        return index >= 0 && changed.isValid() && changed >= m_launchBegan && changed <= m_launchEnded &&
               path != resolution().mod(index).manifest && !resolution().mod(index).sources.contains(path);
    });
    const Result<WorkspacePtr> workspace = refreshWorkspace(*resolution().workspace, paths);
    if (!workspace)
        return workspace.failure();
    // A mod that has only now been installed is not switched on by that.
    Profile profile = resolution().profile;
    for (const QString& id : (*workspace)->gameList.disabled) {
        if (resolution().find(id) < 0)
            profile.disabled.insert(id);
    }
    const ResolutionPtr next = resolve(*workspace, profile);
    // A mod that no path touches keeps its pointer.
    if (loadingMods(*next) == loadingMods(resolution()) &&
        std::ranges::none_of(paths, [this](const QString& path) { return dependsOn(path); }))
        return {};
    shutDown();
    m_resolution = next;
    m_isRestart = true;
    start();
    return {};
}

Result<Value> GameRun::runFrames(ValueView count)
{
    const double frames = count.isNull() ? 1 : count.isNumber() ? count.toDouble() : -1;
    if (frames < 0 || frames > 1e15 || std::trunc(frames) != frames)
        return Failure{Tr::tr("'frames' must be a whole number, 0 or more.")};
    for (auto left = int64_t(frames); left > 0; left = isAlive() ? left - 1 : 0)
        step();
    ValueBuilder out;
    const size_t opened = out.open(ValueView::Kind::Object);
    out.key("frame").addInt(int64_t(m_frame));
    out.key("t").addFloat(m_seconds);
    if (!isAlive())
        out.key("ended").addBool(true);
    out.close(opened);
    return out.value();
}

Value GameRun::inspect()
{
    const QHash<QString, ModCost> measured = costs();
    std::vector<ModIndex> listed = resolution().order;
    std::ranges::copy(resolution().refused(), std::back_inserter(listed));

    ValueBuilder out;
    const size_t whole = out.open(ValueView::Kind::Object);
    out.key("frame").addInt(int64_t(m_frame));
    out.key("t").addFloat(m_seconds);
    out.key("joinable").addBool(isJoinable());
    const size_t mods = out.key("mods").open(ValueView::Kind::Array);
    for (const ModIndex index : listed) {
        const QString& id = resolution().mod(index).id;
        const ModState state = m_states.value(id);
        const ModCost cost = measured.value(id);
        const size_t mod = out.open(ValueView::Kind::Object);
        out.key("id").addText(id);
        out.key("state").addString(state.state == "running" && !isAlive() ? "waiting" : state.state);
        if (!state.message.empty())
            out.key("message").addString(state.message);
        const size_t numbers = out.key("cost").open(ValueView::Kind::Object);
        out.key("loadMs").addFloat(cost.loadMs);
        out.key("frames").addInt(cost.frames);
        out.key("meanMs").addFloat(cost.meanMs);
        out.key("worstMs").addFloat(cost.worstMs);
        out.close(numbers);
        out.close(mod);
    }
    out.close(mods);
    out.close(whole);
    return out.value();
}

Result<Value> GameRun::carryOut(ValueView command)
{
    const std::string_view verb = command["do"].toString();
    if (verb == "step")
        return runFrames(command["frames"]);
    if (verb == "inspect")
        return inspect();
    if (verb == "refresh") {
        QStringList paths;
        for (const ValueView::Entry path : command["paths"])
            paths << QDir::cleanPath(toQString(path.value.toString()));
        if (!std::ranges::all_of(paths, &QDir::isAbsolutePath))
            return Failure{Tr::tr("'paths' must be a list of absolute paths.")};
        return asReply(refresh(paths));
    }
    if (verb != "eval" && verb != "join")
        return Failure{Tr::tr("A command is an object whose 'do' is one of: %1.")
                           .arg(u"step, refresh, eval, join, inspect"_s)}; // Not translated
    if (!isAlive())
        return Failure{Tr::tr("The game has ended. Save a file of a mod, or restart the run.")};
    if (verb == "join")
        return asReply(join());
    if (command["code"].kind() != ValueView::Kind::String)
        return Failure{Tr::tr("The command '%1' needs the string '%2'.").arg(u"eval"_s, u"code"_s)};
    const QString mod = toQString(command["mod"].toString());
    if (!mod.isEmpty() && !resolution().loads(resolution().find(mod)))
        return Failure{Tr::tr("The mod '%1' is not in this run.").arg(mod)};
    return evaluate(mod, command["code"].toString());
}

void GameRun::obey(std::string_view line)
{
    const Result<Value> command = Value::fromJson(line, m_options.limits.value);
    const Result<Value> outcome = command ? carryOut(*command) : command.failure();
    report({.kind = Record::Kind::Reply,
            .ok = bool(outcome),
            .id = command ? uint64_t(std::max<int64_t>(command->view()["id"].toInt(), 0)) : 0,
            .text = outcome ? std::string() : outcome.error().toStdString(),
            .value = outcome ? outcome->view() : ValueView()});
    m_sink.flush();
}

} // namespace mortise
