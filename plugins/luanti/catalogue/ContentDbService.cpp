#include "ContentDbService.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/StateFile.h"

namespace mortise::luanti {

using catalogue::Query;
using catalogue::Release;
using catalogue::Summary;

namespace {

constexpr int rowsPerPage = 300;
constexpr int mostPages = 200;

QString idIn(const QJsonObject& json)
{
    return json[u"author"].toString() + u'/' + json[u"name"].toString();
}

Query modsAndGames()
{
    return {{u"type"_s, u"mod"_s}, {u"type"_s, u"game"_s}};
}

} // namespace

const Summary* ContentDbService::PackageList::find(const QString& key) const
{
    const auto place = places.constFind(key);
    return place == places.cend() ? nullptr : &packages[*place];
}

ContentDbService::ContentDbService(const catalogue::Connection& connection, const Workspace& workspace,
                                   QStringList hidden)
    : m_connection(connection), m_workspace(workspace), m_hidden(std::move(hidden))
{
}

QUrl ContentDbService::packageAddress(const QString& package, const QStringList& rest, const Query& query) const
{
    return m_connection.address(QStringList{u"api"_s, u"packages"_s} + package.split(u'/') + rest << QString(), query);
}

std::optional<Summary> ContentDbService::readSummary(const QJsonObject& json) const
{
    const QString type = json[u"type"].toString().toLower();
    const qint64 release = json[u"release"].toInteger();
    if (!m_connection.client().catalogue().isPackageName(idIn(json)) || (type != u"mod" && type != u"game"))
        return {};
    return Summary{.id = idIn(json),
                   .name = json[u"name"].toString(),
                   .title = json[u"title"].toString(json[u"name"].toString()),
                   .author = json[u"author"].toString(),
                   .summary = json[u"short_description"].toString(),
                   .picture = m_connection.link(json[u"thumbnail"].toString()),
                   .release = release > 0 ? QString::number(release) : QString(),
                   .isGame = type == u"game"};
}

/// The server filters nothing for a version that it does not know, unless the protocol's number comes with it.
Result<Query> ContentDbService::engineQuery(const QString& subject)
{
    const QString engine = m_workspace.target ? m_workspace.target->engineVersion : QString();
    if (m_engineQuery || engine.isEmpty())
        return m_engineQuery.value_or(Query());
    const auto rows = m_connection.json(m_connection.address({u"api"_s, u"minetest_versions"_s, {}}), subject);
    if (!rows)
        return rows.failure();
    int protocol = 0;
    for (const QJsonArray all = rows->toArray(); const auto& value : all) {
        if (const QJsonObject row = value.toObject(); Version(row[u"name"].toString()) <= Version(engine))
            protocol = std::max(protocol, row[u"protocol_version"].toInt());
    }
    m_engineQuery = Query{{u"engine_version"_s, engine}};
    if (protocol > 0)
        m_engineQuery->append({u"protocol_version"_s, QString::number(protocol)});
    return *m_engineQuery;
}

Result<> ContentDbService::loadList(std::optional<PackageList>& list, const QStringList& hidden)
{
    if (list)
        return {};
    const QString subject = Tr::tr("the list of packages");
    auto query = engineQuery(subject);
    if (!query)
        return query.failure();
    // A sorted list has no "Featured." before its descriptions.
    *query += modsAndGames() + Query{{u"sort"_s, u"score"_s}};
    for (const QString& flag : hidden)
        query->append({u"hide"_s, flag});
    const auto rows = m_connection.json(m_connection.address({u"api"_s, u"packages"_s, {}}, *query), subject);
    if (!rows || !rows->isArray())
        return rows ? m_connection.unexpected(subject) : rows.failure();
    list.emplace();
    for (const QJsonArray all = rows->toArray(); const auto& value : all) {
        const QJsonObject row = value.toObject();
        std::optional<Summary> package = readSummary(row);
        if (!package || package->release.isEmpty())
            continue;
        for (const QString& alias : toStringList(row[u"aliases"])) {
            if (!list->places.contains(key(alias)))
                list->places.insert(key(alias), list->packages.size());
        }
        list->places.insert(key(package->id), list->packages.size());
        list->packages.push_back(std::move(*package));
    }
    return {};
}

Result<std::vector<const Summary*>> ContentDbService::lookUp(const QStringList& packages)
{
    std::vector<const Summary*> found;
    for (const QString& id : packages) {
        Result<> loaded = loadList(m_shown, m_hidden);
        const Summary* shown = loaded ? m_shown->find(key(id)) : nullptr;
        if (loaded && !shown)
            loaded = loadList(m_all, {});
        if (!loaded)
            return loaded.failure();
        found.push_back(shown ? shown : m_all->find(key(id)));
    }
    return found;
}

Result<> ContentDbService::loadContents()
{
    if (m_contents)
        return {};
    const auto fetchPage = [&](size_t number) {
        // By age, so that no package moves to another page while they are read.
        const Query query{{u"sort"_s, u"created_at"_s},
                          {u"order"_s, u"asc"_s},
                          {u"n"_s, QString::number(rowsPerPage)},
                          {u"page"_s, QString::number(number)}};
        return m_connection.json(m_connection.address({u"api"_s, u"dependencies"_s, {}}, modsAndGames() + query),
                                 Tr::tr("the list of dependencies"));
    };
    const auto first = fetchPage(1);
    if (!first)
        return first.failure();
    std::vector<QJsonValue> pages(size_t(std::clamp((*first)[u"page_count"].toInt(), 1, mostPages)));
    pages.front() = *first;
    auto fetched = m_connection.sideBySide(pages.size() - 1, [&](size_t index) -> Result<> {
        const auto page = fetchPage(index + 2);
        if (page)
            pages[index + 1] = *page;
        return page ? Result<>() : page.failure();
    });
    if (!fetched)
        return fetched;
    m_contents.emplace();
    for (const QJsonValue& page : pages) {
        for (const QJsonArray items = page[u"items"].toArray(); const auto& value : items) {
            const QJsonObject item = value.toObject();
            m_contents->push_back({idIn(item), item[u"type"].toString() == u"game", toStringList(item[u"provides"]),
                                   toStringList(item[u"depends"])});
        }
    }
    return {};
}

/// The keys of those that require, themselves or through others, a mod that only some other game has. The server's own
/// filter by game would drop the packages that suit every game too.
QSet<QString> ContentDbService::packagesForOtherGames() const
{
    QSet<QString> installed;
    for (const ModPtr& mod : m_workspace.mods)
        installed.insert(mod->id);
    QHash<QString, int> holders;
    QMultiHash<QString, const Contents*> users;
    for (const Contents& package : *m_contents) {
        for (const QString& mod : package.mods)
            holders[mod] += package.isGame ? 0 : 1;
        for (const QString& mod : package.isGame ? QStringList() : package.required)
            users.insert(mod, &package);
    }
    QSet<QString> unfit;
    for (QStringList lost = holders.keys(0); !lost.isEmpty();) {
        const QString mod = lost.takeLast();
        for (const Contents* user : installed.contains(mod) ? QList<const Contents*>() : users.values(mod)) {
            if (unfit.contains(key(user->id)))
                continue;
            unfit.insert(key(user->id));
            std::ranges::copy_if(user->mods, std::back_inserter(lost),
                                 [&](const QString& own) { return --holders[own] == 0; });
        }
    }
    return unfit;
}

Result<std::vector<Summary>> ContentDbService::list()
{
    const bool hasGame = m_workspace.target && !m_workspace.target->gameFolder.isEmpty();
    Result<> loaded = loadList(m_shown, m_hidden);
    if (loaded && hasGame)
        loaded = loadContents();
    if (!loaded)
        return loaded.failure();
    std::vector<Summary> packages = m_shown->packages;
    const QSet<QString> unfit = hasGame ? packagesForOtherGames() : QSet<QString>();
    std::erase_if(packages, [&](const Summary& package) { return unfit.contains(key(package.id)); });
    return packages;
}

Result<catalogue::Details> ContentDbService::details(const QString& package)
{
    const auto answer = m_connection.json(packageAddress(package, {}), package);
    if (!answer)
        return answer.failure();
    const QJsonObject json = answer->toObject();
    const std::optional<Summary> read = readSummary(json);
    if (!read)
        return m_connection.unexpected(package);
    catalogue::Details details{.summary = *read,
                               .description = json[u"long_description"].toString(),
                               .license = json[u"license"].toString(),
                               .tags = toStringList(json[u"tags"]),
                               .mods = toStringList(json[u"provides"]),
                               .page = m_connection.address({u"packages"_s, read->author, read->name, {}}),
                               .repository = m_connection.link(json[u"repo"].toString()),
                               .downloads = json[u"downloads"].toInteger()};
    for (const QString& screenshot : toStringList(json[u"screenshots"]))
        details.screenshots.append(m_connection.link(screenshot));
    details.screenshots.removeAll(QUrl());
    return details;
}

Result<QHash<QString, QString>> ContentDbService::newestReleases()
{
    const QString subject = Tr::tr("the list of updates");
    const auto query = engineQuery(subject);
    const auto answer = query ? m_connection.json(m_connection.address({u"api"_s, u"updates"_s, {}}, *query), subject)
                              : query.failure();
    if (!answer || !answer->isObject() || answer->toObject().contains(u"error"))
        return answer ? m_connection.unexpected(subject) : answer.failure();
    QHash<QString, QString> newest;
    const QJsonObject all = answer->toObject();
    for (auto entry = all.begin(); entry != all.end(); ++entry)
        newest.insert(key(entry.key()), QString::number(entry.value().toInteger()));
    return newest;
}

Result<QString> ContentDbService::find(const QString& name)
{
    if (const auto loaded = loadList(m_shown, m_hidden); !loaded)
        return loaded.failure();
    if (const Summary* package = m_shown->find(key(name)))
        return package->id;
    QStringList known;
    QStringList named;
    for (const Summary& package : m_shown->packages) {
        known.append(name.contains(u'/') ? package.id : package.name);
        if (package.name == name)
            named.append(package.id);
    }
    if (named.size() > 1) {
        const QSet<QString> installed = m_connection.client().installedKeys(m_workspace);
        std::ranges::stable_partition(named, [&](const QString& id) { return installed.contains(key(id)); });
    }
    if (named.isEmpty() && !name.contains(u'/')) {
        const auto holders = packagesHolding({name});
        if (!holders)
            return holders.failure();
        named = holders->front();
    }
    if (!named.isEmpty())
        return named.first();
    if (const auto loaded = loadList(m_all, {}); !loaded)
        return loaded.failure();
    if (m_all->find(key(name)) || std::ranges::count(m_all->packages, name, &Summary::name) > 0)
        return Failure{Tr::tr("'%1' is hidden by Luanti's setting contentdb_flag_blacklist, which is '%2'.")
                           .arg(name, m_hidden.join(u", "))};
    return Failure{Tr::tr("ContentDB has no package '%1' for this version of Luanti.").arg(name) +
                   didYouMean(nearMatch(name, known))};
}

/// Without games and what is not on offer. A package that has the mod's name comes first.
QStringList ContentDbService::inEnginesOrder(const QString& mod, const QStringList& packages) const
{
    QStringList ids;
    for (const QString& id : packages) {
        if (const Summary* package = m_shown->find(key(id)); package && !package->isGame)
            ids.append(package->id);
    }
    ids.removeDuplicates();
    std::ranges::stable_partition(ids, [&](const QString& id) { return id.section(u'/', 1) == mod; });
    return ids;
}

Result<std::vector<QStringList>> ContentDbService::packagesHolding(const QStringList& mods)
{
    std::vector<QStringList> found;
    if (mods.isEmpty())
        return found;
    Result<> loaded = loadList(m_shown, m_hidden);
    if (loaded)
        loaded = loadContents();
    if (!loaded)
        return loaded.failure();
    QHash<QString, QStringList> holders;
    for (const Contents& package : *m_contents) {
        for (const QString& mod : package.mods)
            holders[mod].append(package.id);
    }
    // A release that was only just made may not have been scanned yet.
    for (const Summary& package : m_shown->packages) {
        if (!holders.contains(package.name))
            holders[package.name].append(package.id);
    }
    for (const QString& mod : mods)
        found.push_back(inEnginesOrder(mod, holders.value(mod)));
    return found;
}

/// An answer also has the needs of some packages one level down, which spares their requests.
void ContentDbService::readNeeds(const QJsonObject& answer)
{
    for (auto package = answer.begin(); package != answer.end(); ++package) {
        std::vector<catalogue::Need> needs;
        for (const QJsonArray rows = package.value().toArray(); const auto& value : rows) {
            const QJsonObject row = value.toObject();
            if (const QString mod = row[u"name"].toString(); !mod.isEmpty() && !row[u"is_optional"].toBool())
                needs.push_back({{.name = mod}, inEnginesOrder(mod, toStringList(row[u"packages"]))});
        }
        m_needs.insert(key(package.key()), needs);
    }
}

Result<std::vector<std::vector<Release>>> ContentDbService::releases(const QStringList& packages)
{
    const auto listed = lookUp(packages);
    if (!listed)
        return listed.failure();
    QStringList unasked;
    for (const Summary* package : *listed) {
        if (package && !package->isGame && !m_needs.contains(key(package->id)))
            unasked.append(package->id);
    }
    std::vector<QJsonObject> answers(size_t(unasked.size()));
    const auto asked = m_connection.sideBySide(answers.size(), [&](size_t index) -> Result<> {
        const QString& id = unasked.at(qsizetype(index));
        const QString subject = Tr::tr("the dependencies of %1").arg(id);
        const auto answer =
            m_connection.json(packageAddress(id, {u"dependencies"_s}, {{u"only_hard"_s, u"1"_s}}), subject);
        if (!answer)
            return answer.failure();
        answers[index] = answer->toObject();
        return answers[index].keys().contains(id, Qt::CaseInsensitive) ? Result<>() : m_connection.unexpected(subject);
    });
    if (!asked)
        return asked.failure();
    for (const QJsonObject& answer : answers)
        readNeeds(answer);

    std::vector<std::vector<Release>> found(listed->size());
    for (size_t index = 0; index < found.size(); ++index) {
        if (const Summary* package = listed->at(index))
            found[index].push_back({*package, package->release, m_needs.value(key(package->id))});
    }
    return found;
}

Result<std::vector<std::optional<Release>>> ContentDbService::exactReleases(const std::vector<PackageSource>& sources)
{
    QStringList ids;
    for (const PackageSource& source : sources)
        ids.append(source.package);
    const auto listed = lookUp(ids);
    if (!listed)
        return listed.failure();
    std::vector<std::optional<Release>> found(sources.size());
    for (size_t index = 0; index < found.size(); ++index) {
        if (const qlonglong release = sources[index].release.toLongLong(); listed->at(index) && release > 0)
            found[index] = Release{*listed->at(index), QString::number(release)};
    }
    return found;
}

Summary ContentDbService::summary(const QString& package) const
{
    const Summary* known = m_shown ? m_shown->find(key(package)) : nullptr;
    return known ? *known : Summary{.id = package};
}

Result<bool> ContentDbService::complete(Release& release) const
{
    const QString subject = Tr::tr("release %1 of %2").arg(release.id, release.package.id);
    const auto answer = m_connection.json(packageAddress(release.package.id, {u"releases"_s, release.id}), subject);
    if (!answer)
        return answer.failure();
    if (answer->isUndefined())
        return false;
    const QJsonObject json = answer->toObject();
    if (QString::number(json[u"id"].toInteger()) != release.id)
        return m_connection.unexpected(subject);
    release.title = json[u"title"].toString(release.id).simplified();
    release.notes = json[u"release_notes"].toString();
    // Old releases state a size of 0.
    release.size = json[u"size"].toInteger() > 0 ? json[u"size"].toInteger() : -1;
    return true;
}

catalogue::Request ContentDbService::downloadRequest(const Release& release, catalogue::Purpose purpose) const
{
    const std::array reasons{u"new"_s, u"dependency"_s, u"update"_s};
    const Summary& package = release.package;
    return {m_connection.address(
        {u"packages"_s, package.author, package.name, u"releases"_s, release.id, u"download"_s, {}},
        {{u"reason"_s, reasons.at(size_t(purpose))}})};
}

} // namespace mortise::luanti
