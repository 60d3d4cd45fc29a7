#include "manage/profiles/StoredProfile.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/Spelling.h"
#include "resolve/plan/Plan.h"

namespace mortise {
namespace {

bool holdsOnlyStrings(const QJsonValue& object)
{
    const QJsonObject members = object.toObject();
    return object.isUndefined() ||
           (object.isObject() &&
            std::all_of(members.begin(), members.end(), [](const auto& value) { return value.isString(); }));
}

QStringList sorted(const QSet<QString>& names)
{
    QStringList list = names.values();
    list.sort();
    return list;
}

bool isNamed(const Workspace& workspace, const Mod& mod)
{
    return workspace.isPlayable() ? mod.origin != Mod::Origin::Bundled && !mod.isAlwaysOn
                                  : mod.origin == Mod::Origin::Workspace;
}

QString stateInWords(const StoredProfile& profile, const QString& id)
{
    if (profile.choices.disabled.contains(id))
        return Tr::tr("disabled");
    return profile.dependencies.contains(id) ? Tr::tr("enabled as a dependency") : Tr::tr("enabled");
}

} // namespace

Result<StoredProfile> StoredProfile::fromFile(const QString& name, const StateFile& file)
{
    if (const auto usable = file.usable(); !usable)
        return usable.failure();
    const auto damaged = [&](const QString& fault) {
        return Failure{Tr::tr("%1 is damaged. %2").arg(file.path, fault)};
    };
    const QJsonObject& json = file.json;
    for (const QString& key : json.keys()) {
        const QString meant = spelling::meantKey(key, {u"mods"_s, u"providers"_s, u"copies"_s});
        if (!meant.isEmpty() && !json.contains(meant))
            return damaged(Tr::tr("'%1' is not a known key.").arg(key) + didYouMean(meant));
    }
    if (!json[u"mods"].isObject() || !holdsOnlyStrings(json[u"providers"]) || !holdsOnlyStrings(json[u"copies"]))
        return damaged(
            Tr::tr("It needs \"mods\", and that, \"providers\" and \"copies\" must each map names to text."));

    StoredProfile profile{.name = name, .file = file};
    profile.choices.providers = toStringMap(json[u"providers"]);
    profile.choices.copies = toStringMap(json[u"copies"]);
    const QJsonObject mods = json[u"mods"].toObject();
    for (auto mod = mods.begin(); mod != mods.end(); ++mod) {
        const QString state = mod.value().toString().trimmed().toLower();
        if (state == u"enabled")
            profile.chosen.insert(mod.key());
        else if (state == u"dependency")
            profile.dependencies.insert(mod.key());
        else if (state == u"disabled")
            profile.choices.disabled.insert(mod.key());
        else
            return damaged(Tr::tr("The mod '%1' must be \"enabled\", \"dependency\" or \"disabled\".").arg(mod.key()));
    }
    return profile;
}

bool StoredProfile::followsGame() const
{
    return file.json.value(u"followsGame").toBool();
}

StoredProfile StoredProfile::current(const Workspace& workspace) const
{
    StoredProfile now = *this;
    if (!isInUse || !workspace.isPlayable())
        return now;
    now.choices.disabled = workspace.gameList.disabled;
    now.choices.copies = workspace.gameList.copies;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format == workspace.target->format)
            continue;
        if (choices.disabled.contains(mod->id))
            now.choices.disabled.insert(mod->id);
        if (choices.copies.contains(mod->id) && !now.choices.copies.contains(mod->id))
            now.choices.copies.insert(mod->id, choices.copies.value(mod->id));
    }
    now.chosen -= now.choices.disabled;
    now.dependencies -= now.choices.disabled;
    return now;
}

void StoredProfile::nameEveryMod(const Workspace& workspace)
{
    for (const ModPtr& mod : workspace.mods) {
        if (isNamed(workspace, *mod) && !choices.disabled.contains(mod->id) && !dependencies.contains(mod->id))
            chosen.insert(mod->id);
    }
}

QByteArray StoredProfile::toBytes(const Workspace& workspace) const
{
    QMap<QString, QString> mods;
    for (const ModPtr& mod : workspace.mods) {
        if (isNamed(workspace, *mod) && (workspace.isPlayable() || mod->format->traits().gameListName.isEmpty()))
            mods.insert(mod->id, u"enabled"_s);
    }
    for (const auto& [ids, state] : {std::pair(&chosen, u"enabled"_s), std::pair(&dependencies, u"dependency"_s),
                                     std::pair(&choices.disabled, u"disabled"_s)}) {
        for (const QString& id : *ids)
            mods.insert(id, state);
    }
    QJsonObject json = file.json; // Keeps what someone added by hand, such as a note.
    json.insert(u"mods", toJson(mods));
    json.insert(u"providers", toJson(choices.providers));
    json.insert(u"copies", toJson(choices.copies));
    if (workspace.isPlayable())
        json.insert(u"followsGame", true);
    return file.bytesFor(json);
}

QStringList StoredProfile::missingFrom(const Workspace& workspace) const
{
    QSet<QString> missing = chosen + dependencies;
    for (const QString& id : choices.providers)
        missing.insert(id);
    for (const ModPtr& mod : workspace.mods)
        missing.remove(mod->id);
    missing.removeIf([&](const QString& id) { return choices.disabled.contains(id) || isBuiltIn(workspace, id); });
    return sorted(missing);
}

std::vector<ProfileDifference> compareProfiles(const StoredProfile& left, const StoredProfile& right)
{
    std::vector<ProfileDifference> differences;
    for (const QString& id :
         sorted(left.choices.disabled + left.dependencies + right.choices.disabled + right.dependencies))
        differences.push_back({id, stateInWords(left, id), stateInWords(right, id)});
    for (const auto& [subject, member] : {std::pair(Tr::tr("provider of %1"), &Profile::providers),
                                          std::pair(Tr::tr("copy of %1"), &Profile::copies)}) {
        QMap<QString, QString> both = left.choices.*member;
        both.insert(right.choices.*member);
        const QString unset = Tr::tr("not chosen");
        for (auto name = both.keyBegin(); name != both.keyEnd(); ++name)
            differences.push_back({subject.arg(*name), (left.choices.*member).value(*name, unset),
                                   (right.choices.*member).value(*name, unset)});
    }
    std::erase_if(differences, [](const ProfileDifference& one) { return one.left == one.right; });
    return differences;
}

} // namespace mortise
