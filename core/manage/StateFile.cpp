#include "manage/StateFile.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise {

StateFile StateFile::read(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {path};
    const auto bytes = diskFiles()->read(path);
    if (!bytes)
        return {.path = path, .state = State::Damaged, .fault = bytes.error()};
    const SourceText text(path, *bytes);
    QJsonParseError error{};
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray(text.text().data(), qsizetype(text.text().size())), &error).object();
    const int version = json[u"format"].toInt();
    if (version >= format)
        return {path, version == format ? State::Fine : State::Newer, *bytes, json};
    const int line = text.lineAt(uint32_t(std::min(size_t(error.offset), text.text().size())));
    return {path, State::Damaged, *bytes, json,
            error.error == QJsonParseError::NoError
                ? Tr::tr("It lacks \"format\": %1.").arg(format)
                : Tr::tr("It is not JSON, on line %1: %2.").arg(QString::number(line), error.errorString())};
}

QByteArray StateFile::toBytes(QJsonObject json)
{
    json.insert(u"format", format);
    return QJsonDocument(json).toJson();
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
