#include "ModPortal.h"

#include "../InfoJson.h"
#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/StateFile.h"

#include <QRegularExpression>

namespace mortise::factorio {
namespace {

using catalogue::Release;
using catalogue::Summary;

constexpr QStringView portalAddress = u"https://mods.factorio.com";
constexpr QStringView picturesAddress = u"https://assets-mod.factorio.com";

bool isReleaseVersion(const QString& text)
{
    static const QRegularExpression form(uR"(^\d{1,9}\.\d{1,9}\.\d{1,9}\z)"_s);
    return form.match(text).hasMatch();
}

/// Such as "2.0". Old releases spell it "2.00" or "0.14.0".
QString seriesOf(const QString& version)
{
    return u"%1.%2"_s.arg(version.section(u'.', 0, 0).toInt()).arg(version.section(u'.', 1, 1).toInt());
}

class PortalService final : public catalogue::Service {
public:
    PortalService(const catalogue::Connection& connection, const Workspace& workspace) : m_connection(connection)
    {
        if (!workspace.target)
            return;
        if (!workspace.target->engineVersion.isEmpty())
            m_series = seriesOf(workspace.target->engineVersion);
        m_playerData = workspace.target->userData + u"/player-data.json"_s;
    }

    /// The portal has no search, and pages of 25, so the whole list is asked for.
    Result<std::vector<Summary>> list() override
    {
        catalogue::Query query{{u"page_size"_s, u"max"_s}};
        query.append(m_series.isEmpty() ? std::pair(u"hide_deprecated"_s, u"true"_s)
                                        : std::pair(u"version"_s, m_series));
        const QString subject = Tr::tr("the list of packages");
        const auto answer = m_connection.json(m_connection.address({u"api"_s, u"mods"_s}, query), subject);
        if (!answer || !(*answer)[u"results"].isArray())
            return answer ? m_connection.unexpected(subject) : answer.failure();
        std::multimap<qint64, Summary, std::greater<>> byDownloads;
        for (const QJsonArray rows = (*answer)[u"results"].toArray(); const auto& value : rows) {
            const QJsonObject row = value.toObject();
            Summary package = readSummary(row);
            package.release = row[u"latest_release"][u"version"].toString();
            if (isName(package.id) && isReleaseVersion(package.release))
                byDownloads.emplace(row[u"downloads_count"].toInteger(), std::move(package));
        }
        std::vector<Summary> packages;
        for (auto& [downloads, package] : byDownloads)
            packages.push_back(std::move(package));
        return packages;
    }

    Result<catalogue::Details> details(const QString& package) override
    {
        if (const auto loaded = load({package}); !loaded)
            return loaded.failure();
        const QJsonObject json = m_mods.value(package);
        if (json.isEmpty())
            return m_connection.unexpected(package);
        catalogue::Details details{.summary = readSummary(json),
                                   .description = json[u"description"].toString(),
                                   .license = json[u"license"][u"title"].toString(),
                                   .tags = toStringList(json[u"tags"]),
                                   .mods = {package},
                                   .page = m_connection.address({u"mod"_s, package}),
                                   .repository = m_connection.link(json[u"source_url"].toString()),
                                   .downloads = json[u"downloads_count"].toInteger()};
        for (const QJsonArray images = json[u"images"].toArray(); const auto& image : images)
            details.screenshots.append(pictureAt(image.toObject().value(u"url").toString()));
        details.screenshots.removeAll(QUrl());
        return details;
    }

    Result<QHash<QString, QString>> newestReleases() override
    {
        const auto packages = list();
        if (!packages)
            return packages.failure();
        QHash<QString, QString> newest;
        for (const Summary& package : *packages)
            newest.insert(package.id, package.release);
        return newest;
    }

    Result<QString> find(const QString& name) override
    {
        if (const auto loaded = load({name}); !loaded)
            return loaded.failure();
        if (!m_mods.value(name).isEmpty())
            return name;
        // Names are case-sensitive, and a player mostly knows the title.
        const auto packages = list();
        if (!packages)
            return packages.failure();
        QStringList known;
        for (const Summary& package : *packages) {
            if (name.compare(package.id, Qt::CaseInsensitive) == 0 ||
                name.compare(package.title, Qt::CaseInsensitive) == 0)
                return package.id;
            known.append(package.id);
        }
        return Failure{Tr::tr("The mod portal has no mod '%1'.").arg(name) + didYouMean(nearMatch(name, known))};
    }

    Result<std::vector<QStringList>> packagesHolding(const QStringList& mods) override
    {
        std::vector<QStringList> found;
        for (const QString& mod : mods)
            found.push_back({mod});
        return found;
    }

    Result<std::vector<std::vector<Release>>> releases(const QStringList& packages) override
    {
        if (const auto loaded = load(packages); !loaded)
            return loaded.failure();
        std::vector<std::vector<Release>> found;
        for (const QString& name : packages)
            found.push_back(readReleases(m_mods.value(name)));
        return found;
    }

    Result<std::vector<std::optional<Release>>> exactReleases(const std::vector<PackageSource>& sources) override
    {
        QStringList names;
        for (const PackageSource& source : sources)
            names.append(source.package);
        const auto all = releases(names);
        if (!all)
            return all.failure();
        std::vector<std::optional<Release>> found(sources.size());
        for (size_t index = 0; index < found.size(); ++index) {
            for (const Release& release : all->at(index)) {
                if (Version(release.id) == Version(sources[index].release))
                    found[index] = release;
            }
        }
        return found;
    }

    Summary summary(const QString& package) const override { return readSummary(m_mods.value(package)); }
    Result<bool> complete(Release&) const override { return true; }

    catalogue::Request downloadRequest(const Release& release, catalogue::Purpose) const override
    {
        const QString base = m_connection.address({}).toString(QUrl::FullyEncoded);
        const QString& path = release.downloadPath;
        catalogue::Request request{.address = m_connection.link(path.startsWith(u'/') ? base + path : path),
                                   .loginHelp = Tr::tr("Log in inside Factorio with an account that owns the game. It "
                                                       "keeps the login in player-data.json, where Mortise reads it.")};
        const auto text = diskFiles()->readText(m_playerData);
        const QJsonObject player = text ? JsonText(*text).object : QJsonObject();
        if (const QString token = player[u"service-token"].toString(); !token.isEmpty())
            request.credentials = {{u"username"_s, player[u"service-username"].toString()}, {u"token"_s, token}};
        return request;
    }

private:
    bool isName(const QString& text) const { return m_connection.client().catalogue().isPackageName(text); }

    /// Only `/full` has the dependencies, so each mod takes a request. One that is unknown gets an empty object.
    Result<> load(QStringList names)
    {
        names.removeIf([&](const QString& name) { return m_mods.contains(name) || !isName(name); });
        std::vector<QJsonObject> answers(size_t(names.size()));
        auto loaded = m_connection.sideBySide(answers.size(), [&](size_t index) -> Result<> {
            const QString& name = names.at(qsizetype(index));
            const auto answer = m_connection.json(m_connection.address({u"api"_s, u"mods"_s, name, u"full"_s}), name);
            if (!answer)
                return answer.failure();
            answers[index] = answer->toObject();
            const bool isIt = (*answer)[u"name"].toString() == name && (*answer)[u"releases"].isArray();
            return isIt || answer->isUndefined() ? Result<>() : m_connection.unexpected(name);
        });
        for (qsizetype index = 0; loaded && index < names.size(); ++index)
            m_mods.insert(names[index], answers[size_t(index)]);
        return loaded;
    }

    QUrl pictureAt(const QString& path) const
    {
        // That path stands for no picture.
        if (path.endsWith(u"/.thumb.png"))
            return {};
        const bool isPortal = m_connection.client().address().host() == QUrl(portalAddress.toString()).host();
        return m_connection.link(isPortal && path.startsWith(u'/') ? picturesAddress.toString() + path : path);
    }

    Summary readSummary(const QJsonObject& json) const
    {
        const QString name = json[u"name"].toString();
        return {.id = name,
                .name = name,
                .title = json[u"title"].toString(name),
                .author = json[u"owner"].toString(),
                .summary = json[u"summary"].toString(),
                .picture = pictureAt(json[u"thumbnail"].toString())};
    }

    bool takes(const QString& series) const
    {
        return m_series.isEmpty() || series == m_series || (series == u"0.18" && m_series == u"1.0");
    }

    /// The part of a changelog.txt that is about one version, without its heading.
    static QString notesOf(const QString& changelog, const QString& version)
    {
        const qsizetype heading = changelog.indexOf(u"Version: "_s + version + u'\n');
        if (heading < 0)
            return {};
        const qsizetype begin = changelog.indexOf(u'\n', heading);
        const qsizetype end = changelog.indexOf(u"\n-----", begin);
        return changelog.mid(begin, end < 0 ? -1 : end - begin).trimmed();
    }

    std::vector<Release> readReleases(const QJsonObject& json) const
    {
        const Summary package = readSummary(json);
        const QString changelog = json[u"changelog"].toString().remove(u'\r');
        std::vector<Release> found;
        for (const QJsonArray rows = json[u"releases"].toArray(); const auto& value : rows) {
            const QJsonObject row = value.toObject();
            const QJsonObject info = row[u"info_json"].toObject();
            const QString version = row[u"version"].toString();
            if (!isReleaseVersion(version) || !takes(seriesOf(info[u"factorio_version"].toString())))
                continue;
            Release& release = found.emplace_back(Release{.package = package,
                                                          .id = version,
                                                          .title = version,
                                                          .notes = notesOf(changelog, version),
                                                          .downloadPath = row[u"download_url"].toString(),
                                                          .sha1 = row[u"sha1"].toString().toLatin1()});
            for (const QString& text : toStringList(info[u"dependencies"])) {
                if (const std::optional<Dependency> dependency = parseDependency(text))
                    release.needs.push_back({*dependency, {dependency->name}});
            }
        }
        std::ranges::stable_sort(found, std::greater(), [](const Release& release) { return Version(release.id); });
        return found;
    }

    const catalogue::Connection& m_connection;
    /// Empty where the game is not installed. Then every release counts.
    QString m_series;
    QString m_playerData;
    QHash<QString, QJsonObject> m_mods;
};

} // namespace

QString ModPortal::catalogueId() const
{
    return u"factorio-mod-portal"_s;
}

QString ModPortal::catalogueTitle() const
{
    // Not translated
    return u"Factorio Mod Portal"_s;
}

QString ModPortal::builtInAddress() const
{
    return portalAddress.toString();
}

bool ModPortal::isPackageName(const QString& text) const
{
    // Old names have spaces and all kinds of marks. None has what a file's name cannot.
    static const QRegularExpression form(uR"(^(?!\.)[^/\\:*?"<>|\x00-\x1f]{1,100}\z)"_s);
    return form.match(text).hasMatch();
}

std::optional<PackageSource> ModPortal::sourceOf(const Mod& whole) const
{
    if (!isPackageName(whole.id) || !isReleaseVersion(whole.version.text()) ||
        whole.format->traits().load.builtInMods.contains(whole.id))
        return {};
    return PackageSource{whole.id, whole.version.text()};
}

QString ModPortal::archiveName(const Release& release) const
{
    return u"%1_%2.zip"_s.arg(release.package.name, release.id);
}

std::unique_ptr<catalogue::Service> ModPortal::service(const catalogue::Connection& connection,
                                                       const Workspace& workspace) const
{
    return std::make_unique<PortalService>(connection, workspace);
}

} // namespace mortise::factorio
