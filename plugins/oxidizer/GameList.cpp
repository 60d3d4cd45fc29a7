#include "GameList.h"

#include "TomlFile.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"
#include "change/Change.h"

namespace mortise::oxidizer {
namespace {

/// The workspace may be the game's own folder, its `mods` folder, or one mod in that.
QString findGameList(const Workspace& workspace, const ModFormat& format)
{
    if (workspace.target && workspace.target->format == &format)
        return workspace.target->list;
    for (const ModPtr& mod : workspace.mods) {
        const QString holder = parentFolder(mod->folder);
        if (mod->format == &format && mod->origin == Mod::Origin::Workspace &&
            fileName(holder).compare(u"mods", Qt::CaseInsensitive) == 0)
            return parentFolder(holder) + u'/' + gameListName.toString();
    }
    return workspace.root + u'/' + gameListName.toString();
}

template <class Visit>
void forEachEntry(const TomlFile& file, Visit visit)
{
    if (const toml::array* entries = file.root["mods"].as_array()) {
        for (const toml::node& entry : *entries) {
            if (const auto* id = entry.is_table() ? entry.as_table()->get_as<std::string>("id") : nullptr)
                visit(toQString(id->get()), *entry.as_table());
        }
    }
}

bool isEnabled(const toml::table& entry)
{
    return entry["enabled"].value_exact<bool>().value_or(true);
}

QByteArray word(bool enabled)
{
    return enabled ? "true" : "false";
}

TextEdit setEnabled(const TomlFile& file, const toml::table& entry, bool enabled)
{
    if (const toml::node* old = entry.get("enabled"))
        return {{}, file.span(old->source()), word(enabled)};
    const uint32_t idEnd = file.span(entry.get("id")->source()).end;
    const uint32_t at = entry.is_inline() ? idEnd : file.source.line(file.source.lineAt(idEnd)).end;
    return {{}, {at, at}, (entry.is_inline() ? ", enabled = " : "\nenabled = ") + word(enabled)};
}

TextEdit addEntries(const TomlFile& file, const std::vector<ListedMod>& mods)
{
    const toml::array* entries = file.root["mods"].as_array();
    const uint32_t start = entries ? file.span(entries->source()).begin : 0;
    const bool isInline = entries && !file.source.text().substr(start).starts_with("[[");
    QByteArrayList added;
    for (const ListedMod& listed : mods) {
        std::string id = "id = ";
        // A JSON string is a TOML string too.
        appendJsonString(id, listed.mod->id.toStdString());
        const QByteArrayList keys{QByteArray::fromStdString(id), "enabled = " + word(listed.enabled)};
        added.append(isInline ? "{ " + keys.join(", ") + " }, " : "[[mods]]\n" + keys.join('\n'));
    }
    if (isInline)
        return {{}, {start + 1, start + 1}, added.join()};
    return file.source.appendLine((file.source.text().empty() ? "" : "\n") + added.join("\n\n"));
}

} // namespace

std::optional<Target> targetAt(const QString& root, const ModFormat& format)
{
    const QString game = fileName(root) == u"mods" ? parentFolder(root) : root;
    const QString list = game + u'/' + gameListName.toString();
    const QString mods = game + u"/mods"_s;
    if (!QFileInfo(list).isFile() || !QFileInfo(mods).isDir())
        return {};
    return Target{.format = &format,
                  .name = fileName(game),
                  .path = root,
                  .list = list,
                  .gameTitle = format.traits().name,
                  .userData = game,
                  .folders = {{mods}},
                  .addOnFolder = mods};
}

Result<> readDisabledMods(const Workspace& workspace, const ModFormat& format, Profile& profile)
{
    const QString path = findGameList(workspace, format);
    if (!QFileInfo::exists(path))
        return {};
    const auto source = workspace.files->readText(path);
    if (!source)
        return source.failure();
    const TomlFile file(*source);
    if (!file.fault.isEmpty()) {
        return Failure{Tr::tr("manifest.toml cannot be read at line %1, so every mod counts as enabled. %2")
                           .arg(QString::number(source->lineAt(file.faultSpan.begin)), file.fault)};
    }
    forEachEntry(file, [&](const QString& id, const toml::table& entry) {
        if (!isEnabled(entry))
            profile.disabled.insert(id);
    });
    return {};
}

Result<QByteArray> withModsListed(const SourceText& list, const std::vector<ListedMod>& mods)
{
    const TomlFile file(list);
    if (!file.fault.isEmpty()) {
        return Failure{Tr::tr("'%1' cannot be read at line %2, so it is left as it is. %3")
                           .arg(list.path(), QString::number(list.lineAt(file.faultSpan.begin)), file.fault)};
    }
    if (file.root.contains("mods") && !file.root["mods"].is_array())
        return Failure{Tr::tr("In '%1', 'mods' is not a list, so the file is left as it is.").arg(list.path())};

    QHash<QString, bool> wanted;
    for (const ListedMod& listed : mods)
        wanted.insert(listed.mod->id, listed.enabled);
    std::vector<TextEdit> edits;
    QSet<QString> present;
    forEachEntry(file, [&](const QString& id, const toml::table& entry) {
        present.insert(id);
        if (wanted.value(id, isEnabled(entry)) != isEnabled(entry))
            edits.push_back(setEnabled(file, entry, wanted.value(id)));
    });
    std::vector<ListedMod> missing = mods;
    std::erase_if(missing, [&](const ListedMod& listed) { return present.contains(listed.mod->id); });
    if (!missing.empty())
        edits.push_back(addEntries(file, missing));
    return applyEdits(list, edits);
}

} // namespace mortise::oxidizer
