#include "manage/profiles/StateFile.h"

#include "base/Files.h"
#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/DiskFiles.h"

namespace mortise {

StateFile StateFile::read(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {path};
    const auto bytes = diskFiles()->read(path);
    if (!bytes)
        return {.path = path, .state = State::Damaged, .fault = bytes.error()};
    const auto text = decodeText(path, *bytes);
    if (!text)
        return {path, State::Damaged, *bytes, {}, text.error()};
    const JsonText json(*text);
    const int version = json.object[u"format"].toInt();
    if (version >= format)
        return {path, version == format ? State::Fine : State::Newer, *bytes, json.object};
    return {path, State::Damaged, *bytes, json.object,
            json.fault.isEmpty() ? Tr::tr("It lacks \"format\": %1.").arg(format) : json.fault};
}

QByteArray StateFile::bytesFor(QJsonObject content) const
{
    content.insert(u"format", format);
    const SourceText saved(path, bytes.value_or(QByteArray()));
    return saved.encode(toView(saved.withOwnLineEnds(QJsonDocument(content).toJson())));
}

Result<> StateFile::usable() const
{
    if (state == State::Newer)
        return Failure{Tr::tr("%1 was written by a newer version of Mortise, and is left as it is.").arg(path)};
    if (state == State::Damaged)
        return Failure{Tr::tr("%1 is damaged. %2").arg(path, fault)};
    return {};
}

QStringList toStringList(const QJsonValue& array)
{
    QStringList list;
    for (const QJsonValue value : array.toArray())
        list.append(value.toString());
    return list;
}

QMap<QString, QString> toStringMap(const QJsonValue& object)
{
    QMap<QString, QString> map;
    const QJsonObject members = object.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        map.insert(member.key(), member.value().toString());
    return map;
}

QJsonObject toJson(const QMap<QString, QString>& map)
{
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange())
        object.insert(key, value);
    return object;
}

} // namespace mortise
