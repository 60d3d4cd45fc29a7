#include "SettingTypes.h"

#include "Conf.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Change.h"
#include "model/EncodingWarnings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortise::luanti {
namespace {

using Type = Setting::Type;

/// Reads what follows the type's name. False when that is not what the type takes.
bool readType(const QString& type, const QString& arguments, Setting& setting)
{
    static const QHash<QString, Type> types{{u"bool"_s, Type::Bool},
                                            {u"int"_s, Type::Int},
                                            {u"float"_s, Type::Number},
                                            {u"string"_s, Type::Text},
                                            {u"key"_s, Type::Text},
                                            {u"path"_s, Type::Text},
                                            {u"enum"_s, Type::Text},
                                            {u"filepath"_s, Type::Text},
                                            {u"flags"_s, Type::Flags},
                                            {u"v3f"_s, Type::Vector},
                                            {u"noise_params_2d"_s, Type::Noise},
                                            {u"noise_params_3d"_s, Type::Noise}};
    if (!types.contains(type))
        return false;
    setting.type = types[type];
    setting.defaultValue = arguments;
    const QStringList words = arguments.simplified().split(u' ');
    if (type == u"enum") {
        // The default is all before the last space, and may be empty.
        setting.defaultValue = arguments.left(std::max<qsizetype>(0, arguments.lastIndexOf(u' ')));
        setting.choices = words.last().split(u',');
        return !arguments.isEmpty();
    }
    if (type == u"flags") {
        setting.defaultValue = words.size() > 1 ? words.first() : QString();
        setting.choices = words.last().split(u',', Qt::SkipEmptyParts);
        return !setting.choices.isEmpty();
    }
    if (setting.type != Type::Int && setting.type != Type::Number)
        return setting.type != Type::Bool || arguments == u"true" || arguments == u"false";
    setting.defaultValue = words.first();
    if (words.size() > 1)
        setting.least = words[1].toDouble();
    if (words.size() > 2)
        setting.most = words[2].toDouble();
    return words.size() <= 3 && std::ranges::all_of(words, [](const QString& word) {
               bool isNumber = false;
               return std::isfinite(word.toDouble(&isNumber)) && isNumber;
           });
}

void readDeclarations(const Files& files, const QString& folder, const QString& mod, Settings& settings)
{
    static const QRegularExpression heading(uR"(^\[(\**+)([^\]]++)\]$)"_s);
    static const QRegularExpression declaration(uR"(^([\w.-]++)\s*+\(([^)]*+)\)\s*+([\w.-]++)\s*+(.*)$)"_s);
    const QString path = folder + u"/settingtypes.txt"_s;
    if (!QFileInfo::exists(path))
        return;
    const Result<SourceText> source = files.readText(path);
    if (!source)
        return settings.faults.push_back({u"unreadable"_s, Severity::Error, mod, {path}, source.error()});

    constexpr qsizetype deepestHeading = 8;
    QStringList comment;
    QStringList headings;
    for (int number = 1; number <= source->lineCount(); ++number) {
        const QString line = toQString(trimmed(source->text(source->line(number)))).replace(QChar::Nbsp, u' ');
        if (line.startsWith(u'#')) {
            comment.append(line.mid(1).trimmed());
            continue;
        }
        Setting setting{.description = std::exchange(comment, {}).join(u'\n').trimmed(), .mod = mod};
        if (line.isEmpty())
            continue;
        if (const auto match = heading.match(line); match.hasMatch()) {
            headings = headings.mid(0, std::min(match.capturedLength(1), deepestHeading))
                       << match.captured(2).left(200);
            continue;
        }
        const auto match = declaration.match(line);
        setting.name = match.captured(1);
        setting.title = match.captured(2);
        setting.group = headings.join(u" / ");
        setting.isHidden = std::ranges::any_of(headings, [](const QString& one) { return one.startsWith(u"Hide:"); });
        setting.location = source->locate(source->line(number));
        if (setting.name.contains(u"secure."))
            settings.faults.push_back(encoding::warning(
                setting.location, Tr::tr("A mod may not offer '%1', which guards the engine.").arg(setting.name)));
        else if (!readType(match.captured(3), match.captured(4), setting))
            settings.faults.push_back(encoding::warning(
                setting.location, Tr::tr("This is not a setting. Write it like 'name (Title) int 5 0 10'.")));
        else
            settings.all.push_back(std::move(setting));
    }
}

/// The engine's own dialog writes a noise as a group.
QString noiseOfGroup(const QString& group)
{
    const Conf parts(SourceText({}, group.mid(1).toUtf8()));
    QStringList values;
    for (const char* key : {"offset", "scale", "spread", "seed", "octaves", "persistence", "lacunarity", "flags"})
        values.append(parts.value(key));
    values.removeAll(QString());
    return values.join(u", ");
}

std::optional<QString> valueIn(const Conf& conf, const Setting& setting)
{
    if (!conf.find(setting.name.toStdString()))
        return {};
    const QString value = conf.value(setting.name.toStdString());
    if (setting.type == Type::Bool)
        return isYes(value) ? u"true"_s : u"false"_s;
    return setting.type == Type::Noise && value.startsWith(u'{') ? noiseOfGroup(value) : value;
}

} // namespace

QString SettingTypes::settingsFile(const Workspace& workspace) const
{
    const QString userData = workspace.target ? workspace.target->userData : QString();
    return userData.isEmpty() ? QString() : userData + u"/minetest.conf"_s;
}

void SettingTypes::declareSettings(const Workspace& workspace, const std::vector<const Mod*>& mods,
                                   Settings& settings) const
{
    const QString game =
        workspace.target && !workspace.target->gameFolder.isEmpty() ? workspace.target->gameFolder : workspace.root;
    const bool hasGame = QFileInfo::exists(game + u"/game.conf"_s);
    if (hasGame)
        readDeclarations(*workspace.files, game, {}, settings);
    QSet<QString> packs{game};
    for (const Mod* mod : mods) {
        readDeclarations(*workspace.files, mod->folder, mod->id, settings);
        if (!mod->package.isEmpty() && !packs.contains(mod->package))
            readDeclarations(*workspace.files, *packs.insert(mod->package), fileName(mod->package), settings);
    }
    // A game's own minetest.conf replaces the defaults.
    if (const Result<SourceText> source = workspace.files->readText(game + u"/minetest.conf"_s); hasGame && source) {
        const Conf defaults(*source);
        for (Setting& setting : settings.all)
            setting.defaultValue = valueIn(defaults, setting).value_or(setting.defaultValue);
    }
}

Result<> SettingTypes::readValues(const QByteArray& saved, Settings& settings) const
{
    const Conf conf(SourceText(settings.file, saved));
    std::ranges::copy(conf.misreadings(), std::back_inserter(settings.faults));
    for (Setting& setting : settings.all)
        setting.stored = valueIn(conf, setting);
    return {};
}

Result<QByteArray> SettingTypes::writeValue(const Workspace&, const QByteArray& saved, const Setting& setting) const
{
    const Conf conf(SourceText({}, saved));
    const SourceText& source = conf.source();
    const std::vector<Conf::Entry> entries = conf.entries(setting.name.toStdString());
    const QByteArray value = setting.stored.value_or(QString()).toUtf8();
    if (value.contains('\n') || value.contains('\r') || value.trimmed() != value || value == "{" || value == R"(""")")
        return Failure{Tr::tr("A value in minetest.conf must be one line with no spaces around it, and not '{' or "
                              "three quotes.")};
    std::vector<TextEdit> edits;
    if (!setting.stored) {
        for (const Conf::Entry& entry : entries)
            edits.push_back({{}, entry.lines, {}});
    } else if (entries.empty()) {
        const bool followsMark = source.text().empty() && hasByteOrderMark(source);
        edits.push_back(source.appendLine((followsMark ? "\n" : "") + setting.name.toUtf8() + " = " + value));
    } else {
        edits.push_back({{}, entries.back().written, value});
    }
    const Result<QByteArray> text = applyEdits(source, edits);
    if (!text)
        return text;
    const QByteArray bytes = source.encode(toView(*text));
    if (valueIn(Conf(SourceText({}, bytes)), setting) == setting.stored)
        return bytes;
    return Failure{Tr::tr("Luanti would not read '%1' from minetest.conf, so the file is left as it is. %2")
                       .arg(setting.name, conf.misreadings().empty()
                                              ? Tr::tr("A value in three quotes is never closed.")
                                              : conf.misreadings().back().message)};
}

} // namespace mortise::luanti
