#include "model/StoredLibraries.h"

#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "platform/Paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace mortise {
namespace {

constexpr int format = 1;

} // namespace

QString storedLibrariesPath(const QString& root)
{
    return stateFolder(root) + u"/libraries.json"_s;
}

Result<QStringList> storedLibraries(const QString& root)
{
    const QString path = storedLibrariesPath(root);
    if (!QFileInfo::exists(path))
        return QStringList();
    const auto text = diskFiles()->readText(path);
    if (!text)
        return text.failure();
    const JsonText json(*text);
    if (json.object[u"format"].toInt() > format)
        return Failure{Tr::tr("%1 comes from a newer version of Mortise.").arg(path)};
    const QJsonArray written = json.object[u"libraries"].toArray();
    if (!json.object[u"libraries"].isArray() ||
        std::any_of(written.begin(), written.end(), [](const auto& one) { return one.toString().isEmpty(); }))
        return Failure{
            Tr::tr("%1 is damaged. %2")
                .arg(path, json.fault.isEmpty() ? Tr::tr("It needs \"libraries\", a list of folders.") : json.fault)};
    QStringList libraries;
    for (const QJsonValue library : written)
        libraries.append(platform::absolutePath(library.toString(), root));
    return libraries;
}

Result<Change> storingLibraries(const QString& root, const QStringList& libraries)
{
    if (const auto readable = storedLibraries(root); !readable)
        return readable.failure();
    QJsonArray written;
    // A folder in or beside the workspace is likely to move with it.
    for (const QString& library : libraries)
        written.append(isWithin(library, parentFolder(root)) ? QDir(root).relativeFilePath(library) : library);
    Change change(Tr::tr("Set the library folders"));
    const QJsonDocument json(QJsonObject{{u"format"_s, format}, {u"libraries"_s, written}});
    const Result<> done = libraries.isEmpty() ? change.remove(storedLibrariesPath(root))
                                              : change.write(*diskFiles(), storedLibrariesPath(root), json.toJson());
    return done ? Result<Change>(change) : done.failure();
}

} // namespace mortise
