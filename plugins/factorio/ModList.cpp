#include "ModList.h"

#include "JsonFile.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"
#include "model/Spelling.h"

#include <QFileInfo>
#include <QJsonArray>

namespace mortise::factorio {
namespace {

constexpr auto freshList =
    "{\n  \"mods\": [\n    {\n      \"name\": \"base\",\n      \"enabled\": true\n    }\n  ]\n}\n";

QString faultOf(const JsonFile& list)
{
    if (!list.fault.isEmpty())
        return list.fault;
    if (!list.object[u"mods"].isArray())
        return Tr::tr("It needs a list called 'mods'.");
    for (const QJsonValue entry : list.object[u"mods"].toArray()) {
        for (const QString& key : entry.toObject().keys()) {
            if (const QString meant = spelling::meantKey(key, {u"name"_s, u"enabled"_s, u"version"_s});
                !meant.isEmpty())
                return Tr::tr("'%1' is not a known key.").arg(key) + didYouMean(meant);
        }
        const QJsonValue enabled = entry[u"enabled"];
        if (!entry[u"name"].isString())
            return Tr::tr("Each of its mods needs a 'name'.");
        if (!enabled.isUndefined() && !enabled.isBool() && enabled != u"true"_s && enabled != u"false"_s)
            return Tr::tr("For '%1', 'enabled' must be true or false.").arg(entry[u"name"].toString());
    }
    return {};
}

bool isOff(const QJsonValue& entry)
{
    return entry[u"enabled"] == false || entry[u"enabled"] == u"false"_s;
}

void setEntry(const JsonFile& entry, uint32_t offset, const ListedMod& listed, std::vector<TextEdit>& edits)
{
    const auto set = [&](const QString& key, const QByteArray& value) {
        const bool exists = entry.members.contains(key);
        const Span span = entry.members.value(exists ? key : u"name"_s).value;
        edits.push_back({{},
                         {offset + (exists ? span.begin : span.end), offset + span.end},
                         exists ? value : ", " + jsonString(key) + ": " + value});
    };
    set(u"enabled"_s, listed.enabled ? "true" : "false");
    const QString& version = listed.mod->version.text();
    if (!version.isEmpty() && (listed.hasOtherCopies || entry.members.contains(u"version"_s)))
        set(u"version"_s, jsonString(version));
}

QByteArray newEntry(const ListedMod& listed)
{
    QByteArray entry = "\n    {\n      \"name\": " + jsonString(listed.mod->id) +
                       ",\n      \"enabled\": " + (listed.enabled ? "true" : "false");
    if (listed.hasOtherCopies)
        entry += ",\n      \"version\": " + jsonString(listed.mod->version.text());
    return entry + "\n    }";
}

} // namespace

Result<> readModList(const Workspace& workspace, const ModFormat& factorio, Profile& profile)
{
    const QString path = workspace.root + u"/mod-list.json"_s;
    const auto source = workspace.files->readText(path);
    if (!source)
        return QFileInfo::exists(path) ? source.failure() : Result<>();
    const JsonFile list(*source);
    if (const QString fault = faultOf(list); !fault.isEmpty())
        return Failure{Tr::tr("mod-list.json cannot be read, so every mod counts as enabled. %1").arg(fault)};

    QHash<QString, Version> pinned;
    for (const QJsonValue entry : list.object[u"mods"].toArray()) {
        const QString id = entry[u"name"].toString();
        if (isOff(entry))
            profile.disabled.insert(id);
        if (entry[u"version"].isString())
            pinned.insert(id, Version(entry[u"version"].toString()));
    }
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format == &factorio && pinned.contains(mod->id) && pinned.value(mod->id) == mod->version)
            profile.copies.insert(mod->id, workspace.relativePath(mod->folder));
    }
    return {};
}

Result<QByteArray> writeModList(const SourceText& list, const std::vector<ListedMod>& mods)
{
    if (trimmed(list.text()).empty())
        return writeModList({list.path(), freshList}, mods);
    const JsonFile json(list);
    if (const QString fault = faultOf(json); !fault.isEmpty())
        return Failure{Tr::tr("%1 is not a list of mods, so it is left as it is. %2").arg(list.path(), fault)};

    QMap<QString, const ListedMod*> byId;
    for (const ListedMod& listed : mods) {
        if (!listed.mod->isAlwaysOn)
            byId.insert(listed.mod->id, &listed);
    }
    QMap<QString, const ListedMod*> unlisted = byId;
    const Span array = json.members[u"mods"_s].value;
    std::vector<TextEdit> edits;
    for (const Span object : json.members[u"mods"_s].items) {
        const JsonFile entry(SourceText(list.path(), QByteArrayView(list.text(object)).toByteArray()));
        const QString id = entry.object[u"name"].toString();
        if (const ListedMod* listed = byId.value(id))
            setEntry(entry, object.begin, *listed, edits);
        unlisted.remove(id);
    }

    QByteArrayList added;
    for (const ListedMod* listed : std::as_const(unlisted))
        added.append(newEntry(*listed));
    if (!added.isEmpty()) {
        const auto end = uint32_t(list.text().find_last_not_of(" \t\r\n", array.end - 2) + 1);
        edits.push_back({{}, {end, end}, (end == array.begin + 1 ? "" : ",") + added.join(',')});
    }
    return applyEdits(list, edits);
}

ListEntries modListEntries(const SourceText& list)
{
    ListEntries entries;
    for (const QJsonValue entry : JsonText(list).object.value(u"mods").toArray()) {
        const QString state = isOff(entry) ? u"false "_s : u"true "_s;
        entries.insert(entry[u"name"].toString(), QString(state + entry[u"version"].toString()).trimmed());
    }
    return entries;
}

Result<QByteArray> withModListEntries(const SourceText& list, const ListEntries& entries)
{
    std::deque<Mod> mods;
    std::vector<ListedMod> listed;
    for (const auto& [id, entry] : entries.asKeyValueRange()) {
        const Mod& mod = mods.emplace_back(Mod{.id = id, .version = Version(entry.section(u' ', 1))});
        listed.push_back({&mod, !entry.startsWith(u"false"), !mod.version.text().isEmpty()});
    }
    return writeModList(list, listed);
}

} // namespace mortise::factorio
