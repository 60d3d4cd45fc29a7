#include "replay/RecordingFile.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/LogFile.h"
#include "runtime/RecordFormat.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mortise::replay {
namespace {

constexpr std::array commandNames{"obey"_L1, "refreshLater"_L1, "finish"_L1};

QJsonObject objectOf(const QMap<QString, QString>& map)
{
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange())
        object.insert(key, value);
    return object;
}

QMap<QString, QString> mapOf(const QJsonValue& json)
{
    QMap<QString, QString> map;
    const QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        map.insert(member.key(), member.value().toString());
    return map;
}

QJsonObject setupJson(const RunSetup& setup)
{
    const RunOptions& options = setup.options;
    const RunLimits& limits = options.limits;
    QStringList disabled = setup.profile.disabled.values();
    disabled.sort();
    return {{u"root"_s, setup.root},
            {u"libraries"_s, QJsonArray::fromStringList(setup.libraries)},
            {u"bundled"_s, setup.bundled},
            {u"disabled"_s, QJsonArray::fromStringList(disabled)},
            {u"providers"_s, objectOf(setup.profile.providers)},
            {u"copies"_s, objectOf(setup.profile.copies)},
            {u"test"_s, setup.test},
            {u"testedMod"_s, setup.testedMod},
            {u"dt"_s, options.dt},
            {u"seed"_s, QString::number(options.seed)},
            {u"shuffle"_s, qint64(options.shuffle)},
            {u"quiet"_s, options.quiet},
            {u"timeLimit"_s, limits.callbackSeconds},
            {u"memoryLimit"_s, double(limits.memoryBytes)},
            {u"eventLimit"_s, double(limits.waitingEvents)},
            {u"depthLimit"_s, limits.value.depth},
            {u"sizeLimit"_s, double(limits.value.bytes)}};
}

RunSetup readSetup(const QJsonObject& json, RunOptions options)
{
    const auto tighten = [&]<class Number>(Number& limit, QStringView name, double least) {
        if (const double theirs = json[name].toDouble(); theirs >= least && theirs < double(limit))
            limit = Number(theirs);
    };
    tighten(options.limits.callbackSeconds, u"timeLimit", 0.01);
    tighten(options.limits.memoryBytes, u"memoryLimit", 1 << 20);
    tighten(options.limits.waitingEvents, u"eventLimit", 1);
    tighten(options.limits.value.depth, u"depthLimit", 1);
    tighten(options.limits.value.bytes, u"sizeLimit", 1 << 20);
    options.dt = json[u"dt"].toDouble();
    options.seed = json[u"seed"].toString().toLongLong();
    options.shuffle = uint32_t(json[u"shuffle"].toInteger());
    options.quiet = json[u"quiet"].toBool();
    const QStringList disabled = json[u"disabled"].toVariant().toStringList();
    return {.root = json[u"root"].toString(),
            .libraries = json[u"libraries"].toVariant().toStringList(),
            .bundled = json[u"bundled"].toString(),
            .profile = {{disabled.begin(), disabled.end()}, mapOf(json[u"providers"]), mapOf(json[u"copies"])},
            .options = std::move(options),
            .test = json[u"test"].toString(),
            .testedMod = json[u"testedMod"].toString()};
}

RecordedCommand readRecordedCommand(ValueView line)
{
    const auto name = std::ranges::find(commandNames, toQString(line["do"].toString()));
    return {RecordedCommand::Kind(size_t(name - commandNames.begin()) % commandNames.size()),
            uint64_t(line["frame"].toInt()), std::string(line["text"].toString())};
}

RecordedChange readChange(ValueView line)
{
    RecordedChange change{.moment = Moment::fromJson(line["moment"].toQJson().toObject()),
                          .path = {.frame = int(line["level"].toInt()),
                                   .scope = VariableScope(line["scope"].toInt() & 3),
                                   .expression = std::string(line["expression"].toString())},
                          .code = std::string(line["code"].toString())};
    for (const ValueView::Entry name : line["names"])
        change.path.names.emplace_back(name.value.toString());
    return change;
}

} // namespace

Result<Recording> readRecording(const QString& path, const RunOptions& ours)
{
    Recording recording{.files = std::make_shared<RecordedFiles>()};
    std::string json;
    const Result<> read = readLogFile(path, [&](std::string_view, ValueView line, const Record* record) {
        const std::string_view kind = line["kind"].toString();
        recording.frames = std::max(recording.frames, uint64_t(std::max<int64_t>(line["frame"].toInt(), 0)));
        if (record) {
            // Written anew, since a tool may have changed the order of its keys.
            json.clear();
            appendRecordJson(json, *record);
            recording.add(*record, json);
        } else if (kind == "setup")
            recording.setup = readSetup(line.toQJson().toObject(), ours);
        else if (kind == "file")
            recording.files->addLine(line);
        else if (kind == "command")
            recording.commands.push_back(readRecordedCommand(line));
        else if (kind == "change")
            recording.changes.push_back(readChange(line));
    });
    if (!read)
        return read.failure();
    if (recording.setup.root.isEmpty())
        return Failure{
            Tr::tr("'%1' holds only records, so it cannot be replayed. 'run --record' writes a log that can.")
                .arg(path)};
    return recording;
}

Result<> RecordingWriter::open(const QString& path, const RunSetup& setup)
{
    if (Result<> allowed = mayReplaceLogFile(path); !allowed)
        return allowed;
    m_file.setFileName(path);
    check(m_file.open(QIODevice::ReadWrite | QIODevice::Truncate | QIODevice::Unbuffered));
    m_buffer = logFileHeader(recordingVersion);
    add("setup", setupJson(setup));
    return m_outcome;
}

void RecordingWriter::check(bool succeeded)
{
    if (!succeeded && m_outcome)
        m_outcome = Failure{Tr::tr("Cannot write '%1': %2").arg(m_file.fileName(), m_file.errorString())};
}

void RecordingWriter::add(const char* kind, const QJsonObject& fields)
{
    const QByteArray json = QJsonDocument(fields).toJson(QJsonDocument::Compact);
    m_buffer.append(R"({"kind":")").append(kind).append("\",").append(toView(json).substr(1)) += '\n';
}

void RecordingWriter::addRecord(std::string_view json)
{
    if (m_size < mostRecordBytes)
        m_buffer += json;
}

void RecordingWriter::add(const RecordedCommand& command)
{
    add("command", {{u"do"_s, commandNames[size_t(command.kind)]},
                    {u"frame"_s, qint64(command.frame)},
                    {u"text"_s, toQString(command.text)}});
}

void RecordingWriter::add(const RecordedChange& change)
{
    QJsonArray names;
    for (const std::string& name : change.path.names)
        names += toQString(name);
    add("change", {{u"moment"_s, change.moment.toJson()},
                   {u"level"_s, change.path.frame},
                   {u"scope"_s, int(change.path.scope)},
                   {u"expression"_s, toQString(change.path.expression)},
                   {u"names"_s, names},
                   {u"code"_s, toQString(change.code)}});
}

bool RecordingWriter::isFull() const
{
    return m_buffer.size() > size_t(256) << 10;
}

void RecordingWriter::flush(uint64_t frames)
{
    if (std::exchange(m_frames, frames) != frames)
        m_buffer += R"({"kind":"frame","frame":)" + std::to_string(frames) + "}\n";
    if (m_outcome && !m_buffer.empty())
        check(m_file.write(m_buffer.data(), qint64(m_buffer.size())) == qint64(m_buffer.size()));
    m_size += qint64(m_buffer.size());
    m_buffer.clear();
}

void RecordingWriter::cutAt(const Progress& progress)
{
    flush(m_frames);
    Progress seen;
    bool isBeyond = false;
    m_size = 0;
    const Result<> read =
        readLogFile(m_file.fileName(), [&](std::string_view text, ValueView line, const Record* record) {
            seen.records += record ? 1 : 0;
            seen.commands += line["kind"].toString() == "command" ? 1 : 0;
            seen.changes += line["kind"].toString() == "change" ? 1 : 0;
            isBeyond |= seen.records > progress.records || seen.commands > progress.commands ||
                        seen.changes > progress.changes || uint64_t(line["frame"].toInt()) > progress.frames;
            m_size += isBeyond ? 0 : qint64(text.size());
        });
    check(read && m_file.resize(m_size) && m_file.seek(m_size));
    m_frames = 0;
}

} // namespace mortise::replay
