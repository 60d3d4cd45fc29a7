#include "ModSettings.h"

#include "PropertyTree.h"
#include "SettingPrototypes.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QFileInfo>

namespace mortise::factorio {
namespace {

using Type = Setting::Type;

QStringList colourKeys()
{
    return {u"r"_s, u"g"_s, u"b"_s, u"a"_s};
}

Result<SettingsFile> readFile(const QByteArray& saved)
{
    Result<SettingsFile> file = SettingsFile::read(saved);
    if (!file)
        return Failure{Tr::tr("mod-settings.dat is damaged, and is left as it is: %1.").arg(file.error())};
    return file;
}

/// The game refuses a file from a newer version, so a new one has the oldest version of the series.
Result<SettingsFile> newFile(const Workspace& workspace)
{
    QString version = workspace.target ? workspace.target->engineVersion : QString();
    for (const ModPtr& mod : workspace.mods) {
        if (mod->id == u"base")
            version = mod->version.text();
        else if (version.isEmpty() && !mod->gameBounds.empty() && !workspace.gameList.disabled.contains(mod->id))
            version = mod->gameBounds.front().version.text();
    }
    if (version.isEmpty())
        return Failure{
            Tr::tr("There is no mod-settings.dat, and the game's version is not known. Start the game once.")};
    SettingsFile file{{version.section(u'.', 0, 0).toUShort(), version.section(u'.', 1, 1).toUShort()}};
    for (const QString& section : {u"startup"_s, u"runtime-global"_s, u"runtime-per-user"_s})
        file.root.child(section);
    return file;
}

QString textOf(const PropertyTree& value)
{
    if (value.type != PropertyTree::Type::Dictionary)
        return value.text();
    QStringList parts;
    for (const QString& key : colourKeys())
        parts.append(value.find(key) ? value.find(key)->text() : key == u"a" ? u"1"_s : u"0"_s);
    return parts.join(u", ");
}

Type typeOf(const PropertyTree& value)
{
    constexpr std::array types{Type::Text, Type::Bool,   Type::Number, Type::Text,
                               Type::Text, Type::Colour, Type::Int,    Type::Int};
    return types.at(size_t(value.type));
}

void setValue(PropertyTree& value, const Setting& setting, bool hasIntegers)
{
    const QString text = setting.value();
    if (setting.type == Type::Colour) {
        for (int at = 0; const QString& key : colourKeys())
            value.child(key).assign(PropertyTree::ofNumber(text.split(u',').value(at++).toDouble()));
    } else if (setting.type == Type::Bool) {
        value.assign(PropertyTree::ofBool(text == u"true"));
    } else if (setting.type == Type::Text) {
        value.assign(PropertyTree::ofString(text));
    } else if (setting.type == Type::Int && hasIntegers && value.type != PropertyTree::Type::Number) {
        value.assign(PropertyTree::ofSigned(text.toLongLong()));
    } else {
        value.assign(PropertyTree::ofNumber(text.toDouble()));
    }
}

QJsonValue jsonOf(const PropertyTree& value)
{
    QJsonObject parts;
    for (const PropertyTree& part : value.children)
        parts.insert(part.name(), jsonOf(part));
    const Type type = typeOf(value);
    if (type == Type::Colour)
        return parts;
    if (type == Type::Bool)
        return value.text() == u"true";
    return type == Type::Text ? QJsonValue(value.text()) : QJsonValue(value.text().toDouble());
}

} // namespace

Result<QJsonObject> storedStartupSettings(const Workspace& workspace)
{
    const QString path = ModSettings().settingsFile(workspace);
    if (!QFileInfo::exists(path))
        return {};
    const Result<QByteArray> saved = workspace.files->read(path);
    if (!saved)
        return Failure{Tr::tr("Cannot read '%1': %2.").arg(path, saved.error())};
    const Result<SettingsFile> file = saved->isEmpty() ? SettingsFile() : readFile(*saved);
    if (!file)
        return file.failure();
    QJsonObject values;
    if (const PropertyTree* startup = file->root.find(u"startup"_s)) {
        for (const PropertyTree& setting : startup->children) {
            if (const PropertyTree* value = setting.find(u"value"_s))
                values.insert(setting.name(), jsonOf(*value));
        }
    }
    return values;
}

QString ModSettings::settingsFile(const Workspace& workspace) const
{
    return workspace.modAt(workspace.root) < 0 ? workspace.root + u"/mod-settings.dat"_s : QString();
}

void ModSettings::declareSettings(const Workspace& workspace, const std::vector<const Mod*>& mods,
                                  Settings& settings) const
{
    for (const Mod* mod : mods)
        readSettingPrototypes(*workspace.files, *mod, settings);
}

Result<> ModSettings::readValues(const QByteArray& saved, Settings& settings) const
{
    if (saved.isEmpty())
        return {};
    const Result<SettingsFile> file = readFile(saved);
    if (!file)
        return file.failure();
    QHash<QString, size_t> places;
    for (size_t at = 0; at < settings.all.size(); ++at)
        places.insert(settings.all[at].name, at);
    for (const PropertyTree& section : file->root.children) {
        for (const PropertyTree& entry : section.children) {
            const PropertyTree* const value = entry.find(u"value"_s);
            if (!value)
                continue;
            if (!places.contains(entry.name())) {
                places.insert(entry.name(), settings.all.size());
                settings.all.push_back({.name = entry.name(), .group = section.name(), .type = typeOf(*value)});
            }
            if (Setting& setting = settings.all[places[entry.name()]]; setting.group == section.name())
                setting.stored = textOf(*value);
        }
    }
    return {};
}

Result<QByteArray> ModSettings::writeValue(const Workspace& workspace, const QByteArray& saved,
                                           const Setting& setting) const
{
    Result<SettingsFile> file = saved.isEmpty() ? newFile(workspace) : readFile(saved);
    if (!file)
        return file.failure();
    PropertyTree& section = file->root.child(setting.group);
    if (setting.stored)
        setValue(section.child(setting.name).child(u"value"_s), setting, file->version[0] >= 2);
    else
        std::erase_if(section.children, [&](const PropertyTree& entry) { return entry.name() == setting.name; });
    return file->toBytes();
}

} // namespace mortise::factorio
