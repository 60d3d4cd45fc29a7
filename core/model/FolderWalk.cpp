#include "model/FolderWalk.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QFileInfo>

namespace mortise {

bool FolderWalk::enters(const QString& path, const FolderEntry& entry)
{
    if (skips(entry.name) || !(entry.isLink ? followsLink(path, entry) : entry.isFolder))
        return false;
    if (QStringView(path).sliced(m_root.size()).count(u'/') <= limits::folderDepth)
        return true;
    reportUnreadable(
        path, {Tr::tr("This folder lies more than %1 levels deep, so it is not read.").arg(limits::folderDepth)});
    return false;
}

void FolderWalk::reportUnreadable(const QString& path, const Failure& failure)
{
    m_faults.push_back({u"unreadable"_s, Severity::Error, {}, {path}, failure.message});
}

bool FolderWalk::followsLink(const QString& path, const FolderEntry& entry)
{
    const auto reportBadLink = [&](const QString& message) {
        m_faults.push_back({u"bad-link"_s, Severity::Warning, {}, {path}, message.arg(entry.name)});
        return false;
    };
    if (!QFileInfo::exists(path))
        return reportBadLink(Tr::tr("The link '%1' leads nowhere, or round in a loop. Mend or remove it."));
    if (!entry.isFolder)
        return false;
    const QString target = QFileInfo(path).canonicalFilePath();
    if (m_entered.isEmpty())
        m_entered.insert(QFileInfo(m_root).canonicalFilePath());
    if (isWithin(QFileInfo(parentFolder(path)).canonicalFilePath(), target) ||
        isWithin(QFileInfo(m_root).canonicalFilePath(), target))
        return reportBadLink(
            Tr::tr("The link '%1' makes a loop, as it leads to a folder that holds it. It is not followed."));
    // The walk reaches the target anyway if it lies in an entered folder, with no skipped name between.
    for (QString folder = target; folder != parentFolder(folder); folder = parentFolder(folder)) {
        if (m_entered.contains(folder))
            return false;
        if (skips(fileName(folder)))
            break;
    }
    m_entered.insert(target);
    return true;
}

} // namespace mortise
