#include "manage/install/Installed.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "manage/profiles/StateFile.h"
#include "platform/Disk.h"

#include <QUrl>

namespace mortise {
namespace {

constexpr int namesShown = 20;

/// Whether `relative` can be made under `top` without replacing anything or passing through a link.
bool isFree(const QString& top, const QString& relative)
{
    for (QString folder = parentFolder(relative); !folder.isEmpty(); folder = parentFolder(folder)) {
        if (const QString path = top + u'/' + folder; disk::exists(path) && disk::typeOf(path) != disk::Type::directory)
            return false;
    }
    return !disk::exists(top + u'/' + relative);
}

/// "a/b" for "a/b/c", when "a/b" is hidden: a version control folder is one thing to its user.
QString shownName(const QString& relative)
{
    const qsizetype hidden = (u'/' + relative).indexOf(u"/.");
    return hidden < 0 ? relative : relative.left(relative.indexOf(u'/', hidden));
}

} // namespace

QString storedPath(const Mod& mod)
{
    QString path = mod.folder;
    while (!disk::exists(path) && path != parentFolder(path))
        path = parentFolder(path);
    return QFileInfo(path).isFile() ? path : mod.folder;
}

Result<> checkRemovable(const Workspace& workspace, const Mod& mod)
{
    if (mod.origin != Mod::Origin::Workspace)
        return Failure{Tr::tr("'%1' is not in the workspace's own folder. Disable it instead.").arg(mod.id)};
    if (mod.folder == workspace.root)
        return Failure{Tr::tr("'%1' is the workspace itself. Open the folder that holds it instead.").arg(mod.id)};
    for (QString folder = parentFolder(storedPath(mod)); folder.size() > workspace.root.size();
         folder = parentFolder(folder)) {
        if (disk::typeOf(folder) == disk::Type::symlink)
            return Failure{Tr::tr("'%1' lies behind the link %2, and Mortise does not change what a link leads to.")
                               .arg(mod.id, workspace.relativePath(folder))};
    }
    return {};
}

QString receiptPath(const Workspace& workspace, const QString& id)
{
    return u"%1/installed/%2.json"_s.arg(stateFolder(workspace.root), QString::fromLatin1(QUrl::toPercentEncoding(id)));
}

Result<> writeReceipt(const Workspace& workspace, const QString& id, QStringList files, Change& change)
{
    const StateFile old = StateFile::read(receiptPath(workspace, id));
    if (old.state == StateFile::State::Newer)
        return old.usable();
    files.sort();
    return change.write(old.path, old.bytes,
                        old.bytesFor({{u"files"_s, QJsonArray::fromStringList(files)},
                                      {u"time"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)}}));
}

Result<std::vector<Effect>> carryOverUserFiles(const Workspace& workspace, const Mod& old, const QString& staged)
{
    std::vector<Effect> effects;
    if (disk::typeOf(old.folder) == disk::Type::symlink)
        effects.push_back(
            {Effect::Kind::Note, old.id, Tr::tr("It was a link. The folder that it led to stays as it is."), true});
    if (disk::typeOf(old.folder) != disk::Type::directory)
        return effects;
    const auto items = disk::walk(old.folder);
    if (!items)
        return items.failure();
    const StateFile receipt = StateFile::read(receiptPath(workspace, old.id));
    const bool hasReceipt = receipt.state == StateFile::State::Fine;
    const QStringList listed = toStringList(receipt.json[u"files"]);
    const QSet<QString> installed(listed.begin(), listed.end());

    const QDateTime installedAt = QDateTime::fromString(receipt.json[u"time"].toString(), Qt::ISODateWithMs);

    QStringList edited;
    QStringList kept;
    QStringList lost;
    for (const disk::Item& item : *items) {
        const QString relative = disk::text(item.relative);
        const QString from = old.folder + u'/' + relative;
        const QString to = staged + u'/' + relative;
        if (item.type == disk::Type::directory)
            continue;
        if (installed.contains(relative)) {
            if (QFileInfo(from).lastModified() > installedAt)
                edited.append(relative);
            continue;
        }
        if (hasReceipt && isFree(staged, relative)) {
            const auto made = disk::makeFolders(parentFolder(to));
            if (const auto copied = made ? disk::copy(from, to) : made; !copied)
                return copied.failure();
            kept.append(shownName(relative));
        } else if (hasReceipt || !disk::exists(to)) {
            lost.append(shownName(relative));
        }
    }
    kept.removeDuplicates();
    lost.removeDuplicates();
    if (!kept.isEmpty())
        effects.push_back({Effect::Kind::Note, old.id,
                           Tr::tr("The files that you added are kept: %1.").arg(listOfNames(kept, namesShown))});
    if (!edited.isEmpty() && installedAt.isValid())
        effects.push_back(
            {Effect::Kind::Warning, old.id,
             Tr::tr("These files were edited since it was installed, and the edits will go: %1. Undo brings them back.")
                 .arg(listOfNames(edited, namesShown)),
             true});
    if (!lost.isEmpty()) {
        const QString sentence =
            hasReceipt ? Tr::tr("The new version replaces files that you added: %1. Undo brings them back.")
                       : Tr::tr("These files are not in the new version and will go, even if you added them: %1. Undo "
                                "brings them back.");
        effects.push_back({Effect::Kind::Warning, old.id, sentence.arg(listOfNames(lost, namesShown)), true});
    }
    return effects;
}

} // namespace mortise
