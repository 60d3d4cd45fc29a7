#include "edit/Drafts.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

namespace mortise {
namespace {

constexpr int formatVersion = 1;

QString draftName(const QString& path)
{
    return QString::fromLatin1(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex()) + u".json"_s;
}

QString claimOf(const QString& shelf)
{
    return shelf + u".lock"_s;
}

std::optional<Draft> readDraft(const QString& path)
{
    QFile file(path);
    const QJsonObject object =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    if (object[u"version"].toInt() != formatVersion || !object[u"bytes"].isString())
        return {};
    const auto bytes = [&](QStringView key) { return QByteArray::fromBase64(object[key].toString().toLatin1()); };
    return Draft{object[u"root"].toString(), object[u"path"].toString(),
                 object.contains(u"base") ? std::optional(bytes(u"base")) : std::nullopt, bytes(u"bytes")};
}

} // namespace

QString Drafts::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/mortise/drafts"_s;
}

Drafts::Drafts(const QString& folder)
    : m_folder(folder), m_shelf(folder + u'/' + QUuid::createUuid().toString(QUuid::Id128)), m_claim(claimOf(m_shelf))
{
}

Drafts::~Drafts()
{
    QDir().rmdir(m_shelf);
}

Result<> Drafts::keep(const Draft& draft)
{
    QJsonObject object{{u"version"_s, formatVersion},
                       {u"root"_s, draft.root},
                       {u"path"_s, draft.path},
                       {u"bytes"_s, QString::fromLatin1(draft.bytes.toBase64())}};
    if (draft.base)
        object[u"base"] = QString::fromLatin1(draft.base->toBase64());

    const QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    if (!m_claim.isLocked() && QDir().mkpath(m_folder) && m_claim.tryLock())
        QDir().mkdir(m_shelf, ownerOnly);
    QSaveFile file(m_shelf + u'/' + draftName(draft.path));
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(object).toJson()) < 0 || !file.commit())
        return Failure{Tr::tr("Unsaved text cannot be kept in %1 (%2), so it would not survive a crash.")
                           .arg(m_folder, file.errorString())};
    return {};
}

void Drafts::drop(const QString& path)
{
    QFile::remove(m_shelf + u'/' + draftName(path));
}

std::vector<Draft> Drafts::adopt(const QString& root)
{
    std::vector<Draft> drafts;
    for (const QFileInfo& shelf : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile claim(claimOf(shelf.filePath()));
        claim.setStaleLockTime(0); // Only the end of its program frees a shelf, however old it is.
        if (shelf.filePath() == m_shelf || !claim.tryLock())
            continue;
        for (const QFileInfo& file : QDir(shelf.filePath()).entryInfoList({u"*.json"_s}, QDir::Files)) {
            const std::optional<Draft> draft = readDraft(file.filePath());
            if (!draft || draft->root != root || QFile::exists(m_shelf + u'/' + draftName(draft->path)))
                continue;
            if (keep(*draft))
                QFile::remove(file.filePath());
            drafts.push_back(*draft);
        }
        QDir().rmdir(shelf.filePath());
    }
    return drafts;
}

} // namespace mortise
