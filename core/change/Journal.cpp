#include "change/Journal.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "platform/Disk.h"
#include "platform/Paths.h"
#include "platform/Places.h"

namespace mortise {
namespace {

constexpr qsizetype longestTitleInName = 60;

QStringList methodNames()
{
    return {u"move"_s, u"replace"_s, u"overwrite"_s};
}

} // namespace

Result<Journal> Journal::read(const QString& file, const QString& root, bool* isNewer)
{
    QFile stored(file);
    if (!stored.open(QIODevice::ReadOnly))
        return Failure{Tr::tr("Cannot read %1: %2.").arg(file, stored.errorString())};
    const QJsonObject json = QJsonDocument::fromJson(stored.readAll()).object();
    if (json[u"format"].toInt() > format) {
        if (isNewer)
            *isNewer = true;
        return Failure{Tr::tr("%1 was written by a newer version of Mortise.").arg(file)};
    }
    const Failure damaged{Tr::tr("%1 is damaged.").arg(file)};
    if (json[u"format"].toInt() != format || !json[u"steps"].isArray())
        return damaged;

    const auto path = [&](const QJsonValue& value) {
        const QString name = value.toString();
        return name.isEmpty() ? name : platform::absolutePath(name, root);
    };
    Journal journal{.title = json[u"title"].toString(),
                    .time = QDateTime::fromString(json[u"time"].toString(), Qt::ISODate),
                    .becomes = json[u"becomes"].toInt(),
                    .undoes = json[u"undoes"].toInt(),
                    .keptBytes = json[u"keptBytes"].toInteger(),
                    .origin = json[u"origin"].toString()};
    for (const QJsonValue folder : json[u"folders"].toArray())
        journal.folders.append(path(folder));
    for (const QJsonValue step : json[u"steps"].toArray()) {
        const qsizetype method = methodNames().indexOf(step[u"method"].toString());
        journal.steps.push_back({Step::Method(method), path(step[u"path"]), path(step[u"target"]),
                                 path(step[u"incoming"]), path(step[u"outgoing"]),
                                 step[u"before"].toString().toLatin1(), step[u"after"].toString().toLatin1()});
        if (method < 0 || journal.steps.back().path.isEmpty() || journal.steps.back().target.isEmpty())
            return damaged;
    }
    return journal;
}

QByteArray Journal::toJson(const QString& root) const
{
    // Paths inside the workspace are relative, so that its history moves with it.
    const auto path = [&](const QString& absolute) {
        return absolute != root && isWithin(absolute, root) ? QDir(root).relativeFilePath(absolute) : absolute;
    };
    QJsonArray stepList;
    for (const Step& step : steps) {
        stepList.append(QJsonObject{{u"method"_s, methodNames().at(int(step.method))},
                                    {u"path"_s, path(step.path)},
                                    {u"target"_s, path(step.target)},
                                    {u"incoming"_s, path(step.incoming)},
                                    {u"outgoing"_s, path(step.outgoing)},
                                    {u"before"_s, QString::fromLatin1(step.before)},
                                    {u"after"_s, QString::fromLatin1(step.after)}});
    }
    QJsonArray folderList;
    for (const QString& folder : folders)
        folderList.append(path(folder));
    return QJsonDocument(QJsonObject{{u"format"_s, format},
                                     {u"title"_s, title},
                                     {u"time"_s, time.toUTC().toString(Qt::ISODate)},
                                     {u"steps"_s, stepList},
                                     {u"folders"_s, folderList},
                                     {u"becomes"_s, becomes},
                                     {u"undoes"_s, undoes},
                                     {u"keptBytes"_s, qint64(keptBytes)},
                                     {u"origin"_s, origin}})
        .toJson();
}

Result<> Journal::checkOrigin(const QString& root) const
{
    if (origin == disk::creationTime(HistoryFolder{root}.path()))
        return {};
    QSet<QString> moved;
    for (const Step& step : steps) {
        const auto end = step.method == Step::Method::Move ? step.target : disk::followLinks(step.path);
        moved += {step.target, step.incoming, step.outgoing, end ? *end : step.path};
    }
    moved.remove(QString());
    for (const QString& path : moved.values() + folders) {
        // No folder on the way may be a link, nor something that another step could turn into one.
        bool isPlain = isWithin(path, root) && path != root;
        for (QString folder = parentFolder(path); isPlain && folder != root; folder = parentFolder(folder))
            isPlain = !moved.contains(folder) && disk::typeOf(folder) != disk::Type::symlink;
        if (!isPlain)
            return Failure{Tr::tr("\"%1\" was recorded in another copy of this workspace, and would change %2, which "
                                  "may lie outside it.")
                               .arg(title, path)};
    }
    return {};
}

QString HistoryFolder::path() const
{
    return stateFolder(root) + u"/history"_s;
}

QString HistoryFolder::pending() const
{
    return path() + u"/pending"_s;
}

QString HistoryFolder::entry(int number) const
{
    return path() + (number < 0 ? u"/undone-"_s : u"/"_s) + QString::number(std::abs(number)).rightJustified(6, u'0');
}

std::vector<int> HistoryFolder::numbers(int sign) const
{
    std::vector<int> numbers;
    for (const QString& name : QDir(path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const int number = name.section(u'-', -1).toInt() * (sign < 0 ? -1 : 1);
        if (number != 0 && fileName(entry(number)) == name)
            numbers.push_back(number);
    }
    std::ranges::sort(numbers, std::greater(), [](int number) { return std::abs(number); });
    return numbers;
}

int HistoryFolder::next(int sign) const
{
    const std::vector<int> taken = numbers(sign);
    return (taken.empty() ? 0 : taken.front()) + (sign < 0 ? -1 : 1);
}

QString HistoryFolder::record(const QString& entryFolder)
{
    return entryFolder + u"/change.json"_s;
}

QString HistoryFolder::kept(const QString& entryFolder, size_t step)
{
    return entryFolder + u'/' + QString::number(step);
}

Result<> HistoryFolder::drop(const QString& entryFolder) const
{
    const QString trash = path() + u"/trash"_s;
    Result<> done = disk::remove(trash);
    if (done && disk::exists(entryFolder))
        done = disk::move(entryFolder, trash);
    if (done)
        std::ignore = disk::remove(trash); // The next drop tries again.
    return done;
}

Result<QString> HistoryFolder::retire(int number) const
{
    const auto journal = Journal::read(record(entry(number)), root);
    // Where a game's list had only its mods' entries set, its old text holds nothing that the new one lacks.
    const bool setsList = journal && std::ranges::count(journal->steps, listRecordPath(root), &Journal::Step::path) > 0;
    std::vector<size_t> usersSteps;
    for (size_t i = 0; journal && i < journal->steps.size(); ++i) {
        const Journal::Step& step = journal->steps[i];
        if (setsList && step.method != Journal::Step::Method::Move && parentFolder(step.path) == root)
            continue;
        const bool isDeletedProfile =
            number > 0 && step.after.isEmpty() && isWithin(step.path, stateFolder(root) + u"/profiles"_s);
        if (!step.before.isEmpty() && (isDeletedProfile || !isWithin(step.path, stateFolder(root))))
            usersSteps.push_back(i);
    }
    if (journal && usersSteps.empty()) {
        const auto dropped = drop(entry(number));
        return dropped ? Result<QString>() : dropped.failure();
    }

    // It leaves the history in one move, and waits in `rescued` for a trash that may not take it.
    const QString title = journal ? journal->title : fileName(entry(number));
    const auto folder = rescuePath(platform::asFileName(title.left(longestTitleInName)));
    if (const auto moved = folder ? disk::move(entry(number), *folder) : folder.failure(); !moved)
        return moved.failure();
    for (const size_t i : usersSteps)
        std::ignore = disk::move(kept(*folder, i), kept(*folder, i) + u'-' + fileName(journal->steps[i].path));
    const QString place = platform::moveToTrash(*folder);
    std::ignore = disk::removeIfEmpty(parentFolder(*folder));
    return Tr::tr("\"%1\" has left the history. The files that were kept for it are now in %2.").arg(title, place);
}

Result<QString> HistoryFolder::rescuePath(const QString& name) const
{
    const QString folder = stateFolder(root) + u"/rescued"_s;
    QString path;
    for (int number = 1; path.isEmpty() || disk::exists(path); ++number)
        path = u"%1/%2-%3"_s.arg(folder, QString::number(number), name);
    const auto made = disk::makePrivateFolder(folder);
    return made ? Result<QString>(path) : made.failure();
}

} // namespace mortise
