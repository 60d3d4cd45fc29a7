#include "manage/settings/Settings.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/EncodingWarnings.h"
#include "model/GameInterface.h"
#include "platform/Disk.h"

#include <QRegularExpression>

namespace mortise {
namespace {

using SettingType = Setting::Type;

/// Nothing when there is no such file.
Result<std::optional<QByteArray>> savedBytes(const Workspace& workspace, const QString& path)
{
    if (path.isEmpty() || !disk::exists(path))
        return std::optional<QByteArray>();
    const Result<QByteArray> bytes = workspace.files->read(path);
    if (!bytes)
        return bytes.failure();
    return std::optional(*bytes);
}

QString numberText(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString withRange(const QString& kind, const Setting& setting)
{
    if (setting.least && setting.most)
        return Tr::tr("%1 from %2 to %3").arg(kind, numberText(*setting.least), numberText(*setting.most));
    if (setting.least)
        return Tr::tr("%1 of at least %2").arg(kind, numberText(*setting.least));
    return setting.most ? Tr::tr("%1 of at most %2").arg(kind, numberText(*setting.most)) : kind;
}

/// In `shape`, each N stands for a number, and spaces may be left out or added.
bool hasShape(const QString& text, QString shape)
{
    shape.replace(u" "_s, uR"(\s*)"_s).replace(u"N"_s, uR"([-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)"_s);
    return QRegularExpression(QRegularExpression::anchoredPattern(shape)).match(text).hasMatch();
}

QStringList itemsOf(const QString& text)
{
    QStringList items = text.split(u',');
    for (QString& item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

std::optional<QString> asNumber(const Setting& setting, const QString& text)
{
    bool isWhole = false;
    const qlonglong whole = text.toLongLong(&isWhole);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const auto equals = [&](const QString& choice) { return choice.toDouble() == number; };
    if (!isNumber || !hasShape(text, u"N"_s) || (setting.type == SettingType::Int && !isWhole) ||
        number < setting.least.value_or(number) || number > setting.most.value_or(number) ||
        (!setting.choices.isEmpty() && std::ranges::none_of(setting.choices, equals)))
        return {};
    return isWhole ? QString::number(whole) : text;
}

std::optional<QString> asStored(const Setting& setting, const QString& typed)
{
    const QString text = typed.trimmed();
    const auto only = [](bool isValid, const QString& value) { return isValid ? std::optional(value) : std::nullopt; };
    QStringList items = itemsOf(text);
    switch (setting.type) {
    case SettingType::Bool:
        // Not translated: the files of games use these words.
        if (u"true yes on 1"_s.split(u' ').contains(text.toLower()))
            return u"true"_s;
        // Not translated, likewise.
        return only(u"false no off 0"_s.split(u' ').contains(text.toLower()), u"false"_s);
    case SettingType::Int:
    case SettingType::Number:
        return asNumber(setting, text);
    case SettingType::Text:
        if (!setting.choices.isEmpty())
            return only(setting.choices.contains(typed), typed);
        return only(setting.allowsBlank || !text.isEmpty(), typed);
    case SettingType::Flags: {
        const auto isFlag = [&](const QString& flag) {
            return setting.choices.contains(flag) || (flag.startsWith(u"no") && setting.choices.contains(flag.mid(2)));
        };
        return only(std::ranges::all_of(items, isFlag), items.join(u','));
    }
    case SettingType::Vector:
        if (hasShape(text, u"N , N , N"_s))
            return u'(' + items.join(u", ") + u')';
        return only(hasShape(text, uR"(\( N , N , N \))"_s), text);
    case SettingType::Noise:
        return only(hasShape(text, uR"(N , N , \( N , N , N \) , N , N , N , N( , [a-z]++)*+)"_s), text);
    case SettingType::Colour:
        break;
    }
    if (items.size() == 3)
        items.append(u"1"_s);
    const auto isPart = [](const QString& part) {
        return asNumber({.type = SettingType::Number, .least = 0, .most = 1}, part).has_value();
    };
    return only(items.size() == 4 && std::ranges::all_of(items, isPart), items.join(u", "));
}

} // namespace

bool hasSettings(const Workspace& workspace)
{
    return gameInterface<SettingsFormat>(workspace) != nullptr;
}

Result<Settings> readSettings(const Resolution& resolution)
{
    const Workspace& workspace = *resolution.workspace;
    const auto* const game = gameInterface<SettingsFormat>(workspace);
    if (!game)
        return Failure{Tr::tr("'%1' holds no mods of a game that has settings for them.").arg(workspace.root)};
    std::vector<ModIndex> enabled = resolution.order;
    std::ranges::copy(resolution.refused(), std::back_inserter(enabled));
    std::vector<const Mod*> mods;
    for (const ModIndex index : enabled) {
        if (dynamic_cast<const SettingsFormat*>(resolution.mod(index).format) == game)
            mods.push_back(&resolution.mod(index));
    }
    Settings settings{game->settingsFile(workspace)};
    game->declareSettings(workspace, mods, settings);
    QSet<QString> seen;
    std::erase_if(settings.all, [&](const Setting& one) {
        const bool isRepeat = seen.contains(one.name);
        seen.insert(one.name);
        return isRepeat;
    });

    const auto saved = savedBytes(workspace, settings.file);
    if (!saved)
        return saved.failure();
    if (const Result<> read = game->readValues(saved->value_or(QByteArray()), settings); !read)
        return read.failure();
    std::erase_if(settings.all, [](const Setting& setting) { return setting.isHidden; });
    for (const Setting& setting : settings.all) {
        // The game's own way of writing a noise may leave parts out.
        if (!setting.stored || setting.type == SettingType::Noise)
            continue;
        if (const Result<QString> value = checkValue(setting, *setting.stored);
            !value || setting.stored->startsWith(QChar::Nbsp))
            settings.faults.push_back(encoding::warning(
                {settings.file},
                value ? Tr::tr("The value of '%1' starts with a no-break space.").arg(setting.name) : value.error()));
    }
    return settings;
}

Result<Setting> findSetting(const Settings& settings, const QString& name)
{
    QStringList names;
    for (const Setting& setting : settings.all) {
        if (setting.name == name)
            return setting;
        names.append(setting.name);
    }
    return Failure{Tr::tr("No enabled mod has a setting called '%1'.").arg(name) + didYouMean(nearMatch(name, names))};
}

QString allowedValues(const Setting& setting)
{
    if (!setting.choices.isEmpty())
        return (setting.type == SettingType::Flags ? Tr::tr("any of '%1', between commas") : Tr::tr("one of '%1'"))
            .arg(setting.choices.join(u"', '"));
    switch (setting.type) {
    case SettingType::Bool:
        return Tr::tr("true or false");
    case SettingType::Int:
        return withRange(Tr::tr("a whole number"), setting);
    case SettingType::Number:
        return withRange(Tr::tr("a number"), setting);
    case SettingType::Vector:
        return Tr::tr("three numbers, as in (1, 2, 3)");
    case SettingType::Noise:
        return Tr::tr("offset, scale, (x, y, z), seed, octaves, persistence, lacunarity");
    case SettingType::Colour:
        return Tr::tr("red, green, blue and alpha from 0 to 1, as in 1, 0.5, 0, 1");
    case SettingType::Text:
    case SettingType::Flags:
        break;
    }
    return setting.allowsBlank ? Tr::tr("any text") : Tr::tr("any text that is not blank");
}

Result<QString> checkValue(const Setting& setting, const QString& typed)
{
    if (const std::optional<QString> stored = asStored(setting, typed))
        return *stored;
    return Failure{Tr::tr("'%1' cannot be '%2'. It takes %3.").arg(setting.name, typed, allowedValues(setting))};
}

Result<Change> changeSettings(const Resolution& resolution, const QMap<QString, std::optional<QString>>& values)
{
    const Workspace& workspace = *resolution.workspace;
    const Result<Settings> settings = readSettings(resolution);
    if (!settings)
        return settings.failure();
    if (settings->file.isEmpty())
        return Failure{Tr::tr("It is not known where the game keeps its settings for '%1'. Open a world of the game, "
                              "or its own mods folder.")
                           .arg(workspace.root)};
    const auto saved = savedBytes(workspace, settings->file);
    if (!saved)
        return saved.failure();

    Result<QByteArray> bytes = saved->value_or(QByteArray());
    for (const auto& [name, typed] : values.asKeyValueRange()) {
        Result<Setting> setting = findSetting(*settings, name);
        if (!setting)
            return setting.failure();
        const std::optional<QString> before = std::exchange(setting->stored, std::nullopt);
        if (typed) {
            const Result<QString> value = checkValue(*setting, *typed);
            if (!value)
                return value.failure();
            setting->stored = *value;
        }
        if (setting->stored != before)
            bytes = gameInterface<SettingsFormat>(workspace)->writeValue(workspace, *bytes, *setting);
        if (!bytes)
            return bytes.failure();
    }
    Change change(Tr::tr("Set %1").arg(listOfNames(values.keys(), 3)));
    if (*bytes == saved->value_or(QByteArray()))
        return change;
    if (const Result<> written = change.write(settings->file, *saved, *bytes); !written)
        return written.failure();
    return change;
}

} // namespace mortise
