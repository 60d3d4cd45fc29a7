#include "ModList.h"

#include "JsonFile.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"

namespace mortise::factorio {
namespace {

constexpr auto freshList =
    "{\n  \"mods\": [\n    {\n      \"name\": \"base\",\n      \"enabled\": true\n    }\n  ]\n}\n";

QByteArray jsonString(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// The objects directly in an array of valid JSON.
std::vector<Span> objectsIn(const SourceText& source, Span array)
{
    const std::string_view text = source.text();
    std::vector<Span> objects;
    int depth = 0;
    for (uint32_t at = array.begin + 1; at + 1 < array.end; ++at) {
        if (text[at] == '"') {
            for (++at; text[at] != '"'; ++at)
                at += text[at] == '\\';
        } else if (text[at] == '{' && depth++ == 0) {
            objects.push_back({at, at});
        } else if (text[at] == '}' && --depth == 0) {
            objects.back().end = at + 1;
        }
    }
    return objects;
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

Result<QByteArray> writeModList(const SourceText& list, const std::vector<ListedMod>& mods)
{
    if (list.text().empty())
        return writeModList({list.path(), freshList}, mods);
    const JsonFile json(list);
    if (!json.fault.isEmpty() || !json.object[u"mods"].isArray())
        return Failure{
            Tr::tr("%1 is not a list of mods, so it is left as it is. %2").arg(list.path(), json.fault).trimmed()};

    QMap<QString, const ListedMod*> byId;
    for (const ListedMod& listed : mods)
        byId.insert(listed.mod->id, &listed);
    QMap<QString, const ListedMod*> unlisted = byId;
    const Span array = json.members[u"mods"_s].value;
    std::vector<TextEdit> edits;
    for (const Span object : objectsIn(list, array)) {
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

} // namespace mortise::factorio
