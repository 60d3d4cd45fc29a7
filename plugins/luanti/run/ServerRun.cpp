#include "run/ServerRun.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/RecordFormat.h"

#include <QUuid>

namespace mortise::luanti {
namespace {

/// The server gives this player every right.
const QString adminName = u"tester"_s;

} // namespace

ServerRun::ServerRun(const RunRequest& request, const ModFormat& luanti, Engine engine, int port)
    : GameRun(request),
      m_luanti(luanti),
      m_engine(std::move(engine)),
      m_port(port),
      m_password(QUuid::createUuid().toString(QUuid::Id128))
{
}

void ServerRun::launch()
{
    ServerSettings settings{{u"port"_s, QString::number(m_port)},
                            {u"name"_s, adminName},
                            {u"default_password"_s, m_password},
                            {u"mortise.trace"_s, options().quiet ? u"false"_s : u"true"_s}};
    if (options().seed != RunOptions().seed) {
        for (const QString& key : {u"fixed_map_seed"_s, u"mortise.seed"_s})
            settings.insert(key, QString::number(options().seed));
    }
    if (options().dt != RunOptions().dt)
        settings.insert(u"dedicated_server_step"_s, QString::number(std::clamp(options().dt, 0.005, 1.0)));

    m_firstId = m_lastId;
    m_initMs.clear();
    m_costs.clear();
    m_shownPaths.clear();
    const RunLimits& limits = options().limits;
    Server::Listener& listener = *this;
    m_server = std::make_unique<Server>(sharedResolution(),
                                        Server::Limits{limits.stuckSeconds, true, limits.memoryBytes}, listener);
    if (const Result<> started = m_server->start(m_luanti, m_engine, settings); !started) {
        m_server.reset();
        return reportFault({{}, started.error()});
    }
    awaitReply();
}

void ServerRun::shutDown()
{
    if (m_server)
        m_server->send(u"stop"_s);
    while (m_server && m_server->awaitReply())
        m_server->send(u"stop"_s);
    if (m_server && m_server->fault())
        reportFault(*m_server->fault());
    m_server.reset();
}

std::optional<Value> ServerRun::awaitReply()
{
    std::optional<Value> reply = m_server->awaitReply();
    if (reply)
        return reply;
    if (m_server->fault())
        reportFault(*m_server->fault());
    else
        report({.kind = Record::Kind::Print, .text = Tr::tr("The server has shut down.").toStdString()});
    m_server.reset();
    return {};
}

std::optional<Value> ServerRun::ask(const QString& command)
{
    m_server->send(command);
    return awaitReply();
}

double ServerRun::runFrame()
{
    const std::optional<Value> reply = ask(u"step"_s);
    return reply ? reply->view()["value"].toDouble() : 0;
}

Result<Value> ServerRun::evaluate(const QString& mod, std::string_view code)
{
    const QString file = m_server->scratch().channelFile(u"code"_s);
    Result<> written = disk::remove(file);
    if (written)
        written = disk::createFile(file, QByteArray(code.data(), qsizetype(code.size())));
    if (!written)
        return written.failure();
    const std::optional<Value> reply = ask(u"eval "_s + mod);
    if (!reply)
        return Failure{Tr::tr("The run has ended.")};
    if (const ValueView error = reply->view()["error"]; !error.isNull())
        return Failure{m_server->withWorkspacePaths(toQString(error.toString()))};
    return Value(reply->view()["value"]);
}

QHash<QString, GameRun::ModCost> ServerRun::costs()
{
    const std::optional<Value> reply = m_server ? ask(u"costs"_s) : std::nullopt;
    for (const auto& [id, initMs] : m_initMs.asKeyValueRange()) {
        ModCost& cost = m_costs[id];
        cost.loadMs = std::max<double>(cost.loadMs, initMs);
        if (!reply)
            continue;
        const ValueView summary = reply->view()["value"];
        const ValueView microseconds = summary["mods"][id.toStdString()];
        cost.loadMs = initMs + microseconds["load"].toDouble() / 1000;
        cost.frames = summary["frames"].toInt();
        cost.meanMs = microseconds["total"].toDouble() / 1000 / double(std::max<int64_t>(cost.frames, 1));
        cost.worstMs = microseconds["worst"].toDouble() / 1000;
    }
    return m_costs;
}

Result<> ServerRun::join()
{
    if (!isJoinable())
        return Failure{Tr::tr("Luanti's program for players was not found. Install it, or name its folder with "
                              "`mortise games add`.")};
    // The game saves the address and the name in its settings, so it gets a copy of those.
    const QString settings = m_server->scratch().path() + u"/client.conf"_s;
    const QString password = m_server->scratch().path() + u"/password"_s;
    if (!disk::exists(password)) {
        const Result<QByteArray> players = diskFiles()->read(m_engine.settingsFile);
        Result<> written = disk::createFile(settings, players ? *players : QByteArray());
        if (written)
            written = disk::createFile(password, m_password.toUtf8());
        if (!written)
            return written;
    }
    // The game stays open over a restart, and offers to reconnect.
    QProcess game;
    game.setProgram(m_engine.client);
    game.setArguments({u"--go"_s, u"--address"_s, u"127.0.0.1"_s, u"--port"_s, QString::number(m_port), u"--name"_s,
                       adminName, u"--password-file"_s, password, u"--config"_s, settings});
    game.setStandardInputFile(QProcess::nullDevice());
    game.setStandardOutputFile(QProcess::nullDevice());
    game.setStandardErrorFile(QProcess::nullDevice());
    if (!game.startDetached())
        return Failure{Tr::tr("Cannot start '%1': %2").arg(game.program(), game.errorString())};
    return {};
}

void ServerRun::modStarts(const QString& id)
{
    const std::string mod = id.toStdString();
    report({.kind = Record::Kind::Start, .mod = mod, .source = {shownPath(mod, "init.lua")}});
}

void ServerRun::modHasLoaded(const QString& id, int milliseconds)
{
    m_initMs.insert(id, milliseconds);
}

void ServerRun::probeSays(ValueView message)
{
    if (message["kind"].toString() == "omitted") {
        const QString text =
            Tr::tr("%1 ran %Ln more time(s) than the log shows.", nullptr, int(message["count"].toInt()))
                .arg(toQString(message["name"].toString()));
        return report({.kind = Record::Kind::Print, .mod = message["mod"].toString(), .text = text.toStdString()});
    }
    std::optional<Record> record = recordFromJson(message);
    if (!record)
        return;
    record->source.file = shownPath(record->mod, record->source.file);
    record->source.line = std::max(record->source.line, 0);
    record->id += record->id ? m_firstId : 0;
    record->cause += record->cause ? m_firstId : 0;
    m_lastId = std::max({m_lastId, record->id, record->cause});
    if (record->text.find(".lua:") == std::string_view::npos)
        return report(*record);

    // The engine's own Lua logs its warnings with their place.
    const QString text = toQString(record->text);
    const std::string tidied = m_server->withWorkspacePaths(text).toStdString();
    record->text = tidied;
    report(*record);
}

void ServerRun::engineSays(const QString& text, bool isError)
{
    const StackFrame place = m_server->placeIn(text).value_or(StackFrame{m_server->loadingMod()});
    report({.kind = isError ? Record::Kind::Error : Record::Kind::Print,
            .mod = place.mod.toStdString(),
            .text = m_server->withWorkspacePaths(text).toStdString(),
            .source = {place.file.isEmpty() ? "" : resolution().workspace->relativePath(place.file).toStdString(),
                       place.line}});
}

void ServerRun::reportFault(const content::LoadError& fault)
{
    QStringList traceback;
    StackFrame innermost;
    for (StackFrame frame : fault.stack) {
        if (frame.mod.isEmpty())
            continue;
        frame.file = resolution().workspace->relativePath(frame.file);
        innermost = innermost.mod.isEmpty() ? frame : innermost;
        if (!frame.function.isEmpty())
            traceback += u"%1:%2: %3"_s.arg(frame.file, QString::number(frame.line),
                                            m_server->withWorkspacePaths(frame.function));
    }
    report({.kind = Record::Kind::Stop,
            .mod = fault.mod.toStdString(),
            .text = fault.message.toStdString(),
            .traceback = traceback.join(u'\n').toStdString(),
            .source = {innermost.file.toStdString(), innermost.line}});
}

std::string_view ServerRun::shownPath(std::string_view mod, std::string_view below)
{
    const auto [entry, isNew] = m_shownPaths.try_emplace(std::string(mod).append(1, '/').append(below));
    if (const ModIndex index = isNew && !below.empty() ? resolution().find(toQString(mod)) : -1; index >= 0) {
        const QString path = QDir::cleanPath(resolution().mod(index).folder + u'/' + toQString(below));
        entry->second = resolution().workspace->relativePath(path).toStdString();
    }
    return entry->second;
}

} // namespace mortise::luanti
