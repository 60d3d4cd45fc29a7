#include "runtime/LogFile.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/RecordFormat.h"

#include <QFile>

namespace mortise {
namespace {

constexpr qint64 longestLine = qint64(256) << 20;
constexpr ValueLimits lineLimits{.depth = ValueLimits::mostDepth + 8, .bytes = size_t(longestLine)};
constexpr std::array<std::string_view, 7> otherKinds{"log", "debug", "setup", "file", "command", "change", "frame"};

Result<> checkVersion(ValueView line, const QString& path)
{
    if (line["kind"].toString() == "log" && line["version"].toInt() > recordingVersion)
        return Failure{Tr::tr("'%1' is a log from a newer version of Mortise.").arg(path)};
    return {};
}

} // namespace

std::string logFileHeader(int version)
{
    return R"({"kind":"log","version":)" + std::to_string(version) + "}\n";
}

Result<> mayReplaceLogFile(const QString& path)
{
    QFile old(path);
    if (!QFileInfo(path).isFile() || !old.open(QIODevice::ReadOnly))
        return {};
    const Result<Value> header = Value::fromJson(toView(old.readLine(4096)));
    return checkVersion(header ? header->view() : ValueView(), path);
}

Result<> readLogFile(const QString& path, const LogLineReader& take)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Failure{Tr::tr("Cannot read '%1': %2").arg(path, file.errorString())};
    if (file.peek(3) == "\xEF\xBB\xBF")
        file.skip(3);
    ValueBuilder parsed;
    bool hasRecord = false;
    for (qint64 number = 1; !file.atEnd(); ++number) {
        QByteArray line;
        while (!line.endsWith('\n') && !file.atEnd() && !file.error() && line.size() < longestLine)
            line += file.readLine(1024);
        if (file.error())
            return Failure{Tr::tr("Cannot read '%1': %2").arg(path, file.errorString())};
        if (QByteArrayView(line).trimmed().isEmpty())
            continue;
        parsed.clear();
        const Result<> json = parsed.addJson(toView(line), lineLimits);
        // A run that was killed may leave its last line cut short.
        if (!json && file.atEnd() && !line.endsWith('\n') && hasRecord)
            break;
        const std::optional<Record> record = recordFromJson(parsed.view());
        if (Result<> known = record ? Result<>() : checkVersion(parsed.view(), path); !known)
            return known;
        if (!record && std::ranges::count(otherKinds, parsed.view()["kind"].toString()) == 0) {
            return Failure{Tr::tr("Line %1 of '%2' is not a record of a run. %3")
                               .arg(QString::number(number), path, json ? QString() : json.error())
                               .trimmed()};
        }
        hasRecord |= record.has_value();
        take(toView(line), parsed.view(), record ? &*record : nullptr);
    }
    return {};
}

} // namespace mortise
