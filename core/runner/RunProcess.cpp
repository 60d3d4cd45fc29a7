#include "runner/RunProcess.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runner/ChildProcess.h"
#include "runtime/RecordFormat.h"

#include <QJsonDocument>
#include <QPointer>
#include <QTimer>

#include <map>

namespace mortise {
namespace {

constexpr int unloadMilliseconds = 1000;

void fail(const RunProcess::OnReply& onReply)
{
    const std::string message = Tr::tr("The run has ended.").toStdString();
    if (onReply)
        onReply({.kind = Record::Kind::Reply, .ok = false, .text = message});
}

} // namespace

/// Shared, so that a slot may restart or destroy its RunProcess while records are being handed out.
struct RunProcess::Child {
    ~Child()
    {
        process->end();
        // This may be inside one of its signals.
        process->setParent(nullptr);
        process->deleteLater();
    }

    QString whyItEnded() const
    {
        if (stopping)
            return {};
        if (process->exitStatus() == QProcess::CrashExit)
            return Tr::tr("The run was killed, or crashed.");
        if (!lastWords.isEmpty())
            return lastWords;
        const QString said = process->errors();
        return said.isEmpty() ? Tr::tr("The run ended with status %1.").arg(process->exitCode()) : said;
    }

    ChildProcess* process = new ChildProcess;
    QByteArray unread;
    /// By the ids of their commands.
    std::map<uint64_t, OnReply> waiting;
    uint64_t lastId = 0;
    /// The message of the newest record, if that is a `stop`.
    QString lastWords;
    bool stopping = false;
};

RunProcess::RunProcess(QObject* parent) : QObject(parent) {}

RunProcess::~RunProcess() = default;

void RunProcess::start(const QStringList& arguments)
{
    m_child = std::make_shared<Child>();
    ChildProcess* process = m_child->process;
    process->setParent(this);
    const auto whileCurrent = [this, process](auto slot) {
        return [this, process, slot] {
            if (m_child && m_child->process == process)
                slot();
        };
    };
    connect(process, &QProcess::readyReadStandardOutput, this, whileCurrent([this] { read(); }));
    connect(process, &QProcess::finished, this, whileCurrent([this] { end(m_child->whyItEnded()); }));
    connect(process, &QProcess::errorOccurred, this, whileCurrent([this, process] {
                if (process->error() == QProcess::FailedToStart)
                    end(Tr::tr("Cannot start '%1': %2").arg(process->program(), process->errorString()));
            }));
    process->startMortise(QStringList{u"run"_s, u"--stdin"_s, u"--packed"_s} + arguments);
}

bool RunProcess::isRunning() const
{
    return m_child != nullptr;
}

qint64 RunProcess::processId() const
{
    return m_child ? m_child->process->processId() : 0;
}

void RunProcess::send(const QJsonObject& command, OnReply onReply)
{
    sendJson(QJsonDocument(command).toJson(QJsonDocument::Compact), std::move(onReply));
}

void RunProcess::sendJson(QByteArray command, OnReply onReply)
{
    if (!m_child || m_child->stopping)
        return fail(onReply);
    m_child->waiting[++m_child->lastId] = std::move(onReply);
    // The id goes last, so that it overrides any that the command has.
    command = command.trimmed().replace('\n', ' ');
    if (command.endsWith('}'))
        command.insert(command.size() - 1, ",\"id\":" + QByteArray::number(qulonglong(m_child->lastId)));
    // The child passes over an empty line without a reply.
    m_child->process->write(command.isEmpty() ? "null\n" : command.append('\n'));
}

void RunProcess::stop()
{
    if (!m_child)
        return;
    m_child->stopping = true;
    m_child->process->closeWriteChannel();
    QTimer::singleShot(unloadMilliseconds, m_child->process, &QProcess::kill);
}

void RunProcess::read()
{
    const std::shared_ptr<Child> child = m_child;
    QByteArray bytes = std::move(child->unread);
    bytes += child->process->readAllStandardOutput();
    std::vector<Record> records;
    const Result<size_t> used = unpackRecords(toView(bytes), records);
    if (!used)
        return end(used.error());
    child->unread = *used == 0 ? bytes : bytes.sliced(qsizetype(*used));
    if (!records.empty())
        child->lastWords = records.back().kind == Record::Kind::Stop ? toQString(records.back().text) : QString();

    const auto isCurrent = [&, self = QPointer(this)] { return self && m_child == child; };
    for (auto next = records.begin(); next != records.end() && isCurrent();) {
        const auto reply =
            std::find_if(next, records.end(), [](const Record& one) { return one.kind >= Record::Kind::Reply; });
        if (reply != next) {
            emit received({std::exchange(next, reply), reply});
            continue;
        }
        ++next;
        if (reply->kind == Record::Kind::Debug) {
            emit noticed(reply->value.toQJson().toObject());
            continue;
        }
        // A command that cannot be read gets a reply without an id, which is then the oldest's.
        const auto asked = child->waiting.lower_bound(reply->id);
        if (const OnReply onReply = asked == child->waiting.end() ? nullptr : child->waiting.extract(asked).mapped())
            onReply(*reply);
    }
}

void RunProcess::end(const QString& message)
{
    const std::map<uint64_t, OnReply> waiting = std::move(m_child->waiting);
    m_child.reset();
    const QPointer self(this);
    for (const auto& [id, onReply] : waiting) {
        if (self)
            fail(onReply);
    }
    if (self && !m_child)
        emit ended(message);
}

} // namespace mortise
