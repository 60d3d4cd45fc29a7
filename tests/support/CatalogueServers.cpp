#include "support/CatalogueServers.h"

#include "base/Files.h"
#include "model/Version.h"
#include "platform/Disk.h"
#include "platform/ZipWriter.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace mortise::test {
namespace {

using Response = HttpServer::Response;

/// The rows of /api/minetest_versions/.
constexpr std::array<std::pair<const char*, int>, 6> engineRows{
    {{"0.4.16/17", 32}, {"5.0", 37}, {"5.5", 40}, {"5.6", 41}, {"5.9", 45}, {"5.18-dev", 53}}};

QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray zipOf(const QMap<QString, QByteArray>& files, const QString& top)
{
    const QTemporaryDir scratch;
    QMap<QString, QString> entries;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const QString path = scratch.filePath(QString::number(entries.size()));
        if (!disk::createFile(path, bytes))
            qFatal("A scratch file cannot be written.");
        entries.insert(top + u'/' + name, path);
    }
    if (!writeZip(scratch.filePath("zip"), entries))
        qFatal("A scratch archive cannot be written.");
    return bytesOfFile(scratch.filePath("zip"));
}

template <class Json>
Response jsonAnswer(const Json& json, int status = 200)
{
    return {status, QJsonDocument(json).toJson(QJsonDocument::Compact), {{"Content-Type", "application/json"}}};
}

Response fileAnswer(const QByteArray& bytes, const QByteArray& type)
{
    return bytes.isEmpty() ? HttpServer::page(404, "Not Found") : Response{200, bytes, {{"Content-Type", type}}};
}

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QByteArray encodedPath(const QString& path)
{
    return QUrl::toPercentEncoding(path, "/");
}

QString confValue(const QByteArray& conf, const QString& key)
{
    const QRegularExpression line("^" + key + R"re([ \t]*=[ \t]*(?:"""([^"]*)"""|(.*)$))re",
                                  QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = line.match(QString::fromUtf8(conf));
    return (match.captured(1) + match.captured(2)).simplified().remove(u' ');
}

/// Empty where the server would filter nothing.
QString engineRowFor(const QUrlQuery& query)
{
    const QString series = query.queryItemValue("engine_version").section(u'.', 0, 1);
    const int protocol = query.queryItemValue("protocol_version").toInt();
    QString nearest;
    for (const auto& [name, number] : engineRows) {
        if (QString(name).remove("-dev") == series && (protocol == 0 || protocol == number))
            return name;
        if (number <= protocol)
            nearest = name;
    }
    return nearest;
}

} // namespace

QMap<QString, QByteArray> filesBelow(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files.insert(path.sliced(folder.size() + 1), bytesOfFile(path));
    }
    return files;
}

int ContentDbServer::publish(Upload upload)
{
    QMap<QString, QByteArray>& files = upload.files;
    const bool isGame = files.contains("game.conf");
    if (!isGame && !files.contains("modpack.conf") && !files.contains("modpack.txt")) {
        files.insert("init.lua", files.value("init.lua"));
        if (!files.contains("mod.conf") && !files.contains("depends.txt"))
            files.insert("mod.conf",
                         ("name = " + upload.name + "\ndepends = " + upload.depends.join(", ") + '\n').toUtf8());
    }
    QStringList provides;
    QStringList depends;
    for (const QString& path : files.keys()) {
        if (fileName(path) != u"init.lua")
            continue;
        const QString folder = path.chopped(8);
        const QByteArray conf = files.value(folder + "mod.conf");
        const QString name = confValue(conf, "name");
        provides.append(!name.isEmpty() ? name : folder.isEmpty() ? upload.name : folder.section(u'/', -2, -2));
        depends += confValue(conf, "depends").split(u',', Qt::SkipEmptyParts);
        depends +=
            QString(files.value(folder + "depends.txt")).simplified().split(u' ').filter(QRegularExpression(R"(\w$)"));
    }
    depends.removeDuplicates();
    depends.removeIf([&](const QString& mod) { return isGame || provides.contains(mod); });

    const QByteArray zip = zipOf(files, upload.name + "-master");
    const QString id = upload.author + u'/' + upload.name;
    const QMutexLocker locked(&m_mutex);
    const auto known = std::ranges::find(m_packages, id, &Package::id);
    Package& package = known == m_packages.end() ? m_packages.emplace_back(Package{id, isGame}) : *known;
    package.provides = provides;
    package.depends = depends;
    package.releases.push_back({++m_lastRelease, std::move(upload), zip});
    return m_lastRelease;
}

void ContentDbServer::withdraw(int release)
{
    const QMutexLocker locked(&m_mutex);
    for (Package& package : m_packages)
        std::erase_if(package.releases, [&](const Release& one) { return one.id == release; });
    std::erase_if(m_packages, [](const Package& package) { return package.releases.empty(); });
}

const ContentDbServer::Release* ContentDbServer::Package::newestFor(const QUrlQuery& query) const
{
    const QString row = engineRowFor(query);
    const auto newest = std::find_if(releases.rbegin(), releases.rend(), [&](const Release& release) {
        return row.isEmpty() || Version(release.upload.engine) <= Version(row);
    });
    return newest == releases.rend() ? nullptr : &*newest;
}

QJsonObject ContentDbServer::shortForm(const Package& package, const Release* release) const
{
    const Upload& upload = package.latest();
    const QString thumbnail = address() + "/thumbnails/1/" + QString::number(package.releases.back().id) + ".png";
    QJsonObject json{{"author", upload.author},
                     {"name", upload.name},
                     {"title", upload.title.isEmpty() ? upload.name : upload.title},
                     {"short_description", upload.summary},
                     {"type", package.isGame ? "game" : "mod"},
                     {"release", release ? QJsonValue(release->id) : QJsonValue()},
                     {"thumbnail", textOrNull(upload.picture.isEmpty() ? QString() : thumbnail)}};
    if (!upload.alias.isEmpty())
        json.insert("aliases", QJsonArray{upload.alias});
    return json;
}

Response ContentDbServer::list(const QUrlQuery& query) const
{
    const QStringList hidden = query.allQueryItemValues("hide");
    QJsonArray rows;
    for (const Package& package : m_packages) {
        const Release* release = package.newestFor(query);
        if (!release ||
            (package.latest().isDeprecated && (hidden.contains("desktop_default") || hidden.contains("deprecated"))))
            continue;
        QJsonObject row = shortForm(package, release);
        if (rows.isEmpty() && !query.hasQueryItem("sort")) {
            row.insert("featured", true);
            row.insert("short_description", QString("Featured. " + package.latest().summary));
        }
        rows.append(row);
    }
    Response response = jsonAnswer(rows);
    response.headers.insert("Cache-Control", "public, max-age=300");
    return response;
}

Response ContentDbServer::updates(const QUrlQuery& query) const
{
    QJsonObject newest;
    for (const Package& package : m_packages) {
        if (const Release* release = package.newestFor(query)) {
            newest.insert(package.id, release->id);
            if (!package.latest().alias.isEmpty())
                newest.insert(package.latest().alias, release->id);
        }
    }
    return jsonAnswer(newest);
}

Response ContentDbServer::allDependencies(const QUrlQuery& query) const
{
    const int perPage = query.hasQueryItem("n") ? std::clamp(query.queryItemValue("n").toInt(), 1, 300) : 100;
    const int page = std::max(query.queryItemValue("page").toInt(), 1);
    const int total = int(m_packages.size());
    QJsonArray items;
    for (int index = (page - 1) * perPage; index < std::min(total, page * perPage); ++index) {
        const Package& package = m_packages[size_t(index)];
        items.append(QJsonObject{{"type", package.isGame ? "game" : "mod"},
                                 {"author", package.latest().author},
                                 {"name", package.latest().name},
                                 {"provides", QJsonArray::fromStringList(package.provides)},
                                 {"depends", QJsonArray::fromStringList(package.depends)},
                                 {"optional_depends", QJsonArray()}});
    }
    if (items.isEmpty() && page > 1)
        return HttpServer::page(404, "Not Found");
    return jsonAnswer(QJsonObject{{"page", page},
                                  {"per_page", perPage},
                                  {"page_count", (total + perPage - 1) / perPage},
                                  {"total", total},
                                  {"items", items}});
}

void ContentDbServer::addDependencies(const Package& package, bool goesDeeper, QJsonObject& all) const
{
    QJsonArray needs;
    for (const QString& mod : package.depends) {
        QJsonArray holders;
        bool guesses = goesDeeper;
        for (const Package& other : m_packages) {
            if (!other.provides.contains(mod))
                continue;
            holders.append(other.id);
            if (!other.isGame && std::exchange(guesses, false))
                addDependencies(other, false, all);
        }
        needs.append(QJsonObject{{"name", mod}, {"is_optional", false}, {"packages", holders}});
    }
    all.insert(package.id, needs);
}

/// `rest` is the path without the package's id.
Response ContentDbServer::answerFor(const Package& package, const QStringList& rest) const
{
    const QString route = rest.join(u'/');
    if (route == u"api/packages/") {
        QJsonObject json = shortForm(package, &package.releases.back());
        json.insert("long_description", textOrNull(package.latest().description));
        json.insert("license", "MIT");
        json.insert("repo", QJsonValue());
        json.insert("tags", QJsonArray());
        json.insert("provides", QJsonArray::fromStringList(package.provides));
        json.insert("screenshots", json["thumbnail"].isNull() ? QJsonArray() : QJsonArray{json["thumbnail"]});
        json.insert("downloads", 1000 + package.releases.back().id);
        return jsonAnswer(json);
    }
    if (route == u"api/packages/dependencies/") {
        QJsonObject all;
        addDependencies(package, true, all);
        return jsonAnswer(all);
    }
    for (const Release& release : package.releases) {
        const QString number = QString::number(release.id);
        const QString file = "/uploads/" + number + ".zip";
        if (route == "packages/releases/" + number + "/download/")
            return HttpServer::redirect(file.toUtf8());
        if (route == "api/packages/releases/" + number + '/')
            return jsonAnswer(QJsonObject{{"id", release.id},
                                          {"name", release.upload.version},
                                          {"title", release.upload.version},
                                          {"release_notes", textOrNull(release.upload.notes)},
                                          {"url", file},
                                          {"commit", QJsonValue()},
                                          {"max_minetest_version", QJsonValue()},
                                          {"size", release.zip.size()}});
    }
    return HttpServer::page(404, "Page not found - ContentDB");
}

Response ContentDbServer::answer(const HttpServer::Request& request) const
{
    const QMutexLocker locked(&m_mutex);
    const QString& path = request.path;
    if (path == u"/api/packages/")
        return list(request.query);
    if (path == u"/api/updates/")
        return updates(request.query);
    if (path == u"/api/dependencies/")
        return allDependencies(request.query);
    if (path == u"/api/minetest_versions/") {
        QJsonArray rows;
        for (const auto& [name, protocol] : engineRows)
            rows.append(
                QJsonObject{{"name", name}, {"protocol_version", protocol}, {"is_dev", QString(name).endsWith("dev")}});
        return jsonAnswer(rows);
    }
    const QStringList parts = path.sliced(1).split(u'/');
    const qsizetype at = parts.first() == u"api" ? 2 : 1;
    const QString id = parts.mid(at, 2).join(u'/');
    const int file = fileName(path).section(u'.', 0, 0).toInt();
    for (const Package& package : m_packages) {
        if (id == package.id)
            return answerFor(package, parts.mid(0, at) + parts.mid(at + 2));
        if (!id.isEmpty() && id == package.latest().alias)
            return HttpServer::redirect(encodedPath(QString(path).replace(id, package.id)));
        if (const auto release = std::ranges::find(package.releases, file, &Release::id);
            release != package.releases.end())
            return parts.first() == u"uploads" ? fileAnswer(release->zip, "application/zip")
                                               : fileAnswer(release->upload.picture, "image/png");
    }
    return HttpServer::page(404, "Page not found - ContentDB");
}

QByteArray PortalServer::playerData()
{
    return QJsonDocument(QJsonObject{{"service-username", user}, {"service-token", token}}).toJson();
}

void PortalServer::publish(Upload upload)
{
    if (!upload.files.contains("info.json"))
        upload.files.insert(
            "info.json",
            QJsonDocument(QJsonObject{{"name", upload.name},
                                      {"version", upload.version},
                                      {"title", upload.title.isEmpty() ? upload.name : upload.title},
                                      {"author", upload.author},
                                      {"factorio_version", upload.engine.isEmpty() ? "2.0" : upload.engine},
                                      {"dependencies", QJsonArray::fromStringList(upload.depends)}})
                .toJson());
    const QJsonObject info = QJsonDocument::fromJson(upload.files["info.json"]).object();
    upload.version = info["version"].toString();
    upload.engine = info["factorio_version"].toString();
    upload.depends = info["dependencies"].toVariant().toStringList();
    const QByteArray zip = zipOf(upload.files, upload.name + u'_' + upload.version);
    const QMutexLocker locked(&m_mutex);
    m_mods[upload.name].push_back({upload, zip});
}

QJsonObject PortalServer::describe(const Release& release, bool isFull)
{
    const Upload& upload = release.upload;
    QJsonObject info{{"factorio_version", upload.engine}};
    if (isFull)
        info.insert("dependencies", QJsonArray::fromStringList(upload.depends));
    return {{"download_url", QString("/download/" + encodedPath(upload.name) + '/' + upload.version)},
            {"file_name", QString(upload.name + u'_' + upload.version + ".zip")},
            {"version", upload.version},
            {"sha1", QString(QCryptographicHash::hash(release.zip, QCryptographicHash::Sha1).toHex())},
            {"info_json", info}};
}

namespace {

QJsonObject portalRow(const Upload& upload)
{
    return {{"name", upload.name},     {"title", upload.title.isEmpty() ? upload.name : upload.title},
            {"owner", upload.author},  {"summary", upload.summary},
            {"downloads_count", 1000}, {"category", QJsonValue()}};
}

} // namespace

Response PortalServer::list(const QUrlQuery& query) const
{
    const QString series = query.queryItemValue("version");
    if (!series.isEmpty() && !QStringList{"0.18", "1.0", "1.1", "2.0", "2.1"}.contains(series))
        return jsonAnswer(QJsonObject{{"message", "Invalid factorio version"}}, 400);
    QJsonArray rows;
    for (const std::vector<Release>& releases : m_mods) {
        const auto latest = std::find_if(releases.rbegin(), releases.rend(), [&](const Release& release) {
            return series.isEmpty() || Version(release.upload.engine) == Version(series);
        });
        if (latest == releases.rend() || releases.back().upload.isDeprecated)
            continue;
        QJsonObject row = portalRow(releases.back().upload);
        row.insert("latest_release", describe(*latest, false));
        rows.append(row);
    }
    QJsonValue pagination;
    if (query.queryItemValue("page_size") != u"max") {
        pagination = QJsonObject{
            {"count", rows.size()}, {"page", 1}, {"page_count", (rows.size() + 24) / 25}, {"page_size", 25}};
        rows = QJsonArray::fromVariantList(rows.toVariantList().mid(0, 25));
    }
    Response response = jsonAnswer(QJsonObject{{"pagination", pagination}, {"results", rows}});
    response.headers.insert("Cache-Control", "public, max-age=420");
    return response;
}

Response PortalServer::answer(const HttpServer::Request& request) const
{
    const QMutexLocker locked(&m_mutex);
    const QStringList parts = request.path.sliced(1).split(u'/');
    if (request.path == u"/api/mods")
        return list(request.query);
    if (request.path == u"/login")
        return HttpServer::page(200, "Log in");
    if (parts.first() == u"download") {
        if (!request.query.hasQueryItem("token"))
            return HttpServer::redirect("/login?next=" + QUrl::toPercentEncoding(request.path));
        if (request.query.queryItemValue("token") != token || request.query.queryItemValue("username") != user)
            return HttpServer::page(403, "Forbidden");
        return HttpServer::redirect(m_storage.address().toUtf8() + encodedPath(request.path) + "?secure=signature");
    }
    const std::vector<Release> releases = m_mods.value(parts.value(parts.first() == u"assets" ? 1 : 2));
    if (releases.empty())
        return jsonAnswer(QJsonObject{{"message", "Mod not found"}}, 404);
    const Upload& upload = releases.back().upload;
    if (parts.first() == u"assets")
        return fileAnswer(upload.picture, "image/png");

    const bool isFull = parts.value(3) == u"full";
    QJsonArray rows;
    QString changelog;
    for (const Release& release : releases) {
        rows.append(describe(release, isFull));
        changelog.prepend(QString(99, u'-') + "\r\nVersion: " + release.upload.version + "\r\n  " +
                          release.upload.notes + "\r\n");
    }
    QJsonObject json = portalRow(upload);
    json.insert("releases", rows);
    if (isFull) {
        json.insert("description", textOrNull(upload.description));
        json.insert("changelog", changelog);
        json.insert("license", QJsonObject{{"title", "MIT"}});
        json.insert("source_url", QJsonValue());
        json.insert("thumbnail",
                    upload.picture.isEmpty() ? "/assets/.thumb.png" : QString("/assets/" + upload.name + "/thumb.png"));
    }
    return jsonAnswer(json);
}

Response PortalServer::stored(const HttpServer::Request& request) const
{
    const QMutexLocker locked(&m_mutex);
    for (const Release& release : m_mods.value(request.path.section(u'/', 2, 2))) {
        if (release.upload.version == fileName(request.path) && request.query.queryItemValue("secure") == u"signature")
            return fileAnswer(release.zip, "application/zip");
    }
    return HttpServer::page(404, "Not Found");
}

} // namespace mortise::test
