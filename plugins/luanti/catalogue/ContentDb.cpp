#include "ContentDb.h"

#include "../Conf.h"
#include "../Installations.h"
#include "ContentDbService.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"

#include <QRegularExpression>

namespace mortise::luanti {
namespace {

Conf playerSettings(const Workspace& workspace)
{
    return workspace.target ? confAt(workspace.target->userData + u"/minetest.conf"_s) : Conf(SourceText());
}

/// Where a mod, a pack or a game keeps its keys. The file may not exist. Empty for any other folder.
QString labelledFile(const QString& folder)
{
    const QString mark =
        fileName(firstExisting(folder, {u"game.conf"_s, u"modpack.conf"_s, u"modpack.txt"_s, u"init.lua"_s}));
    return mark.isEmpty()           ? QString()
           : mark == u"init.lua"    ? folder + u"/mod.conf"_s
           : mark == u"modpack.txt" ? folder + u"/modpack.conf"_s
                                    : folder + u'/' + mark;
}

/// On one line, and not the start of a long value or of a group.
QByteArray plainValue(const QString& text)
{
    static const QRegularExpression opener(uR"(^("{3,}|\{$))"_s);
    return text.simplified().remove(opener).remove(u"\"\"\""_s).toUtf8();
}

} // namespace

QString ContentDb::catalogueId() const
{
    return u"contentdb"_s;
}

QString ContentDb::catalogueTitle() const
{
    return u"ContentDB"_s;
}

QString ContentDb::builtInAddress() const
{
    return u"https://content.luanti.org"_s;
}

QString ContentDb::configuredAddress(const Workspace& workspace) const
{
    return playerSettings(workspace).value("contentdb_url");
}

bool ContentDb::isPackageName(const QString& text) const
{
    static const QRegularExpression form(uR"(^((?!\.+/)[A-Za-z0-9 _.-]{1,100}/)?[a-z0-9_]{1,100}\z)"_s);
    return form.match(text).hasMatch();
}

QString ContentDb::packageKey(const QString& package) const
{
    return package.toLower();
}

std::optional<PackageSource> ContentDb::sourceOf(const Mod& whole) const
{
    const Conf conf = confAt(labelledFile(whole.folder));
    const QString id = conf.value("author") + u'/' + whole.id;
    const qlonglong release = conf.value("release").toLongLong();
    return release > 0 && isPackageName(id) ? std::optional(PackageSource{id, QString::number(release)}) : std::nullopt;
}

Result<> ContentDb::label(const QString& folder, const catalogue::Release& release) const
{
    const QString path = labelledFile(folder);
    if (path.isEmpty())
        return Failure{Tr::tr("it is not a mod, a modpack or a game")};
    const auto text = disk::exists(path) ? diskFiles()->readText(path) : SourceText(path, {});
    if (!text)
        return text.failure();
    const Conf conf(*text);
    std::vector<TextEdit> edits;
    QByteArrayList added;
    const auto set = [&](const char* key, const QString& value, bool replaces) {
        const std::vector<Conf::Entry> entries = conf.entries(key);
        if (entries.empty() && !value.isEmpty())
            added.append(key + (" = " + plainValue(value)));
        else if (!entries.empty() && replaces)
            edits.push_back({path, entries.back().written, plainValue(value)});
    };
    const catalogue::Summary& package = release.package;
    // Other mods require a mod by the name that it gives itself.
    if (fileName(path) != u"game.conf")
        set("name", package.name, fileName(path) == u"modpack.conf");
    set("title", package.title, false);
    set("description", package.summary, false);
    set("author", package.author, true);
    set("release", release.id, true);
    if (!added.isEmpty())
        edits.push_back(conf.source().appendLine(added.join('\n')));
    const auto edited = applyEdits(conf.source(), edits);
    if (!edited)
        return edited.failure();
    const QByteArray bytes = conf.source().encode(toView(*edited));
    return disk::exists(path) ? disk::overwriteFile(path, bytes) : disk::createFile(path, bytes);
}

std::unique_ptr<catalogue::Service> ContentDb::service(const catalogue::Connection& connection,
                                                       const Workspace& workspace) const
{
    const Conf settings = playerSettings(workspace);
    const char* key = "contentdb_flag_blacklist";
    const QString hidden = settings.find(key) ? settings.value(key) : u"nonfree, desktop_default"_s;
    return std::make_unique<ContentDbService>(connection, workspace,
                                              QString(hidden).remove(u' ').split(u',', Qt::SkipEmptyParts));
}

} // namespace mortise::luanti
