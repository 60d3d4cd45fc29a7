#include "debug/dap/Launch.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>
#include <QJsonArray>

namespace mortise::dap {
namespace {

constexpr qint64 usualFrames = 60;
constexpr qint64 mostFramesAtOnce = 600;

bool isWholeNumber(const QJsonValue& value)
{
    return value.toInteger(0) == value.toInteger(1);
}

/// The options of `run` that the arguments stand for.
Result<QStringList> runOptionsOf(const QJsonObject& arguments)
{
    QStringList options;
    for (const QString& key : {u"seed"_s, u"shuffle"_s}) {
        if (arguments.contains(key) && !isWholeNumber(arguments[key]))
            return Failure{Tr::tr("'%1' must be a whole number.").arg(key)};
        if (arguments.contains(key))
            options += u"--%1=%2"_s.arg(key).arg(arguments[key].toInteger());
    }
    for (const QString& key : {u"profile"_s, u"test"_s, u"mod"_s}) {
        if (arguments.contains(key) && arguments[key].toString().isEmpty())
            return Failure{Tr::tr("'%1' must be a name.").arg(key)};
        if (arguments.contains(key))
            options += u"--%1=%2"_s.arg(key, arguments[key].toString());
    }
    if (arguments.contains(u"with") && !arguments[u"with"].isArray())
        return Failure{Tr::tr("'with' must be a list of folders.")};
    for (const QJsonValue library : arguments[u"with"].toArray())
        options += u"--with="_s + QDir(arguments[u"workspace"].toString()).absoluteFilePath(library.toString());
    return options;
}

} // namespace

Launch::Launch()
{
    connect(&m_session, &debug::DebugSession::testEnded, this,
            [this](const QString& failure) { finish(failure.isEmpty()); });
    connect(&m_process, &RunProcess::ended, this, [this](const QString& trouble) {
        m_watcher.reset();
        emit ended(trouble.isEmpty() ? m_exitCode : 1, trouble);
    });
}

Result<> Launch::prepare(const QJsonObject& arguments)
{
    const QString workspace = arguments[u"workspace"].toString();
    if (workspace.isEmpty())
        return Failure{Tr::tr("'launch' needs 'workspace', the folder that holds the mods.")};
    m_lastFrame = arguments.contains(u"frames") ? arguments[u"frames"].toInteger(-1) : usualFrames;
    if (m_lastFrame < 0)
        return Failure{Tr::tr("'frames' must be a whole number, 0 or more.")};
    const Result<QStringList> options = runOptionsOf(arguments);
    if (!options)
        return options.failure();
    m_isTest = arguments.contains(u"test");
    const QString root = QDir::cleanPath(QDir(workspace).absolutePath());
    m_session.launch(root, QStringList{root} + *options);
    if (m_isTest)
        return {};
    m_watcher = std::make_unique<FolderWatcher>(QStringList{root});
    connect(m_watcher.get(), &FolderWatcher::changed, this, [this](const QStringList& paths) {
        m_process.send({{"do", "refresh"}, {"paths", QJsonArray::fromStringList(paths)}});
    });
    return {};
}

void Launch::begin()
{
    m_session.go(debug::DebugSession::Motion::Continue);
    if (!m_isTest)
        runFramesAfter(0);
}

/// Each reply says which frame the run is at, since a change in the past may have set it back.
void Launch::runFramesAfter(qint64 frame)
{
    if (frame >= m_lastFrame) {
        return m_process.send({{"do", "finish"}}, [this](const Record& reply) {
            const bool wasSetBack = reply.ok && qint64(reply.frame) < m_lastFrame;
            wasSetBack ? runFramesAfter(qint64(reply.frame)) : finish(reply.value.toBool());
        });
    }
    // Where the run may stop, the user may edit. The reload has to wait for the frames that were already asked for.
    const debug::Breakpoints& set = m_session.breakpoints();
    const qint64 frames = set.lines.isEmpty() && set.bus.isEmpty() ? mostFramesAtOnce : 1;
    m_process.send({{"do", "step"}, {"frames", std::min(frames, m_lastFrame - frame)}},
                   [this](const Record& reply) { reply.ok ? runFramesAfter(qint64(reply.frame)) : m_process.stop(); });
}

void Launch::finish(bool wentWell)
{
    m_exitCode = wentWell ? 0 : 1;
    m_process.stop();
}

} // namespace mortise::dap
