#include "base/Text.h"
#include "base/Tr.h"
#include "change/Fingerprint.h"
#include "docs/Site.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace mortise::docs {
namespace {

constexpr int formatVersion = 1;

/// Nothing for a file that is not there.
Result<std::optional<QByteArray>> readPage(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isSymLink() && !info.exists())
        return std::optional<QByteArray>();
    QFile file(path);
    if (info.isSymLink() || !info.isFile() || !file.open(QIODevice::ReadOnly))
        return Failure{Tr::tr("%1 is in the way of the site, and is not a plain file that can be read.").arg(path)};
    return std::optional(file.readAll());
}

QString hashOf(const QByteArray& bytes)
{
    return QString::fromLatin1(fingerprintOf(bytes));
}

Result<QJsonObject> writtenFiles(const QString& path, const std::optional<QByteArray>& list)
{
    const QJsonObject object = QJsonDocument::fromJson(list.value_or("")).object();
    if (object[u"version"].toInt() > formatVersion)
        return Failure{Tr::tr("%1 comes from a newer version of Mortise. Use that, or another folder.").arg(path)};
    if (list && !object[u"files"].isObject())
        return Failure{Tr::tr("%1 is not a list of written pages. Move it away, or use another folder.").arg(path)};
    return object[u"files"].toObject();
}

} // namespace

Result<Change> siteChange(const SiteFiles& site, const QString& folder)
{
    if (const QStringList broken = brokenLinks(site); !broken.isEmpty())
        return Failure{broken.first()};
    const QString listPath = folder + u"/mortise-docs.json"_s;
    const auto list = readPage(listPath);
    const Result<QJsonObject> written = list ? writtenFiles(listPath, *list) : list.failure();
    if (!written)
        return written.failure();

    Change change(Tr::tr("Write the docs"));
    QJsonObject hashes;
    for (const auto& [name, bytes] : site) {
        const QString path = folder + u'/' + name;
        const auto old = readPage(path);
        if (!old)
            return old.failure();
        if (*old && **old != bytes && hashOf(**old) != written->value(name).toString())
            return Failure{
                Tr::tr("%1 was not written by Mortise, or was edited since. Move it away, or use another folder.")
                    .arg(path)};
        if (const Result<> added = change.write(path, *old, bytes); !added)
            return added.failure();
        hashes[name] = hashOf(bytes);
    }
    for (auto stale = written->begin(); stale != written->end(); ++stale) {
        if (site.contains(stale.key()) || stale.key().contains(u'/'))
            continue;
        const QString path = folder + u'/' + stale.key();
        const auto old = readPage(path);
        if (const Result<> added = old && *old && hashOf(**old) == stale->toString() ? change.remove(path) : Result<>();
            !added)
            return added.failure();
    }
    const Result<> added =
        change.write(listPath, *list, QJsonDocument({{u"version"_s, formatVersion}, {u"files"_s, hashes}}).toJson());
    return added ? Result<Change>(change) : added.failure();
}

} // namespace mortise::docs
