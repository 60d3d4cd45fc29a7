#include "InfoJson.h"

#include "JsonFile.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/Spelling.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace mortise::factorio {
namespace {

using Need = Dependency::Need;

/// The zip file that the mod is or lies in, or else its folder.
QString containerOf(const Mod& mod)
{
    const QString above = parentFolder(mod.folder);
    return above.endsWith(u".zip", Qt::CaseInsensitive) && QFileInfo(above).isFile() ? above : mod.folder;
}

void fault(Mod& mod, const Location& location, const QString& message)
{
    mod.report(u"bad-manifest"_s, Severity::Error, location, message);
}

void readDependencies(const SourceText& source, const JsonFile& info, Mod& mod)
{
    const QString key = u"dependencies"_s;
    if (!info.members.contains(key)) {
        if (mod.id != u"base" && mod.id != u"core")
            mod.dependencies.push_back({.name = u"base"_s, .location = {source.path()}});
        return;
    }
    const JsonFile::Member member = info.members.value(key);
    const QJsonArray written = info.object[key].toArray();
    if (!info.object[key].isArray() || size_t(written.size()) != member.items.size() ||
        !std::all_of(written.begin(), written.end(), [](const auto& item) { return item.isString(); }))
        return fault(mod, source.locate(member.value), Tr::tr("'dependencies' must be a list of strings."));
    for (qsizetype index = 0; index < written.size(); ++index) {
        const QString text = written[index].toString();
        const Span quoted = member.items[size_t(index)];
        auto dependency = parseDependency(text);
        if (!dependency) {
            fault(mod, source.locate(quoted),
                  Tr::tr("'%1' is not a dependency. Write it like 'name' or '? name >= 1.2.0'.").arg(text));
            continue;
        }
        const QByteArray name = dependency->name.toUtf8();
        const size_t at = source.text(quoted).find(toView(name));
        dependency->location = source.locate(
            at == std::string_view::npos ? quoted : source.spanOf(source.text(quoted).substr(at, size_t(name.size()))));
        mod.dependencies.push_back(std::move(*dependency));
    }
}

void checkMandatoryKeys(const SourceText& source, const JsonFile& info, Mod& mod)
{
    static const QRegularExpression threeNumbers(uR"(^(\d{1,9})\.(\d{1,9})\.(\d{1,9})\z)"_s);
    // The game's own `core` has no version.
    if (mod.id == u"core")
        return;
    QStringList missing{u"version"_s, u"title"_s, u"author"_s};
    missing.removeIf([&](const QString& key) { return info.members.contains(key); });
    if (!missing.isEmpty())
        fault(mod, {source.path()},
              Tr::tr("Factorio refuses a mod whose info.json lacks %1.").arg(listOfNames(missing)));
    const QStringList parts = threeNumbers.match(mod.version.text()).capturedTexts().mid(1);
    const auto isTooLarge = [](const QString& part) { return part.toInt() > UINT16_MAX; };
    if (const auto version = info.members.constFind(u"version"_s);
        version != info.members.cend() && (parts.isEmpty() || std::ranges::any_of(parts, isTooLarge)))
        fault(mod, source.locate(version->value),
              Tr::tr("'version' must be three numbers up to 65535, in quotes, such as \"1.0.0\"."));
}

void readGameSeries(const SourceText& source, const JsonFile& info, Mod& mod)
{
    static const QRegularExpression series(uR"(^(\d{1,5})\.(\d{1,5})(\.\d+)?\z)"_s);
    const QString key = u"factorio_version"_s;
    if (mod.id == u"core" || (mod.id == u"base" && !info.members.contains(key)))
        return;
    const QRegularExpressionMatch match =
        series.match(info.members.contains(key) ? info.object[key].toString() : u"0.12"_s);
    if (!match.hasMatch())
        return fault(mod, source.locate(info.members.value(key).value),
                     Tr::tr("'factorio_version' must be two numbers in quotes, such as \"2.0\"."));
    const auto version = [&](int later) {
        return Version(u"%1.%2"_s.arg(match.captured(1).toInt()).arg(match.captured(2).toInt() + later));
    };
    // 1.0 also takes the mods of 0.18.
    mod.gameBounds = {{Bound::Op::AtLeast, version(0)},
                      {Bound::Op::Less, version(0).text() == u"0.18" ? Version(u"1.1"_s) : version(1)}};
}

/// The game reads only what lies directly in its mods folder, and in a zip only a folder.
void checkPlace(const ModFolder& folder, Mod& mod)
{
    const QString container = containerOf(mod);
    if (container == mod.folder && QFileInfo(container).isFile())
        fault(mod, {mod.manifest},
              Tr::tr("Factorio needs the mod's files in one folder inside the zip, not at its top. `mortise pack` "
                     "writes such a zip."));
    if (folder.target && !folder.target->list.isEmpty() && container != folder.root &&
        isWithin(container, folder.target->path) && parentFolder(container) != folder.target->path &&
        folder.root == folder.target->path)
        mod.unsearchedFolder = parentFolder(container);
}

/// Whether the folder lies in a source repository, and not in a game's mods folder.
bool isInRepository(const QString& folder, const QString& root)
{
    QString above = parentFolder(folder);
    if (QFileInfo::exists(above + "/mod-list.json"_L1))
        return false;
    for (; above.size() > 1 && above != parentFolder(above); above = parentFolder(above)) {
        const bool hasMark = isWithin(above, root) && (QFileInfo::exists(above + "/.gitignore"_L1) ||
                                                       QFileInfo::exists(above + "/README.md"_L1));
        if (hasMark || QFileInfo::exists(above + "/.git"_L1))
            return true;
    }
    return false;
}

void checkContainerName(const Location& name, const QString& root, Mod& mod)
{
    const QString container = containerOf(mod);
    const QString actual = fileName(container);
    const QString versioned = mod.id + u'_' + mod.version.text();
    if (QFileInfo(container).isFile()) {
        if (QFileInfo(actual).completeBaseName() != versioned)
            fault(mod, name,
                  Tr::tr("Factorio loads this mod only from a file called '%1.zip', not '%2'.").arg(versioned, actual));
    } else if (actual != mod.id && actual != versioned) {
        mod.report(u"bad-manifest"_s, isInRepository(container, root) ? Severity::Note : Severity::Error, name,
                   Tr::tr("Factorio loads this mod only from a folder called '%1' or '%2', not '%3'.")
                       .arg(mod.id, versioned, actual));
    }
}

} // namespace

std::optional<Dependency> parseDependency(const QString& text)
{
    static const QRegularExpression form(
        uR"(^\s*(\(\?\)|[?+!~])?\s*([^<=>\s][^<=>]*?)\s*(?:([<>]=?|=)\s*(\d+(?:\.\d+){1,2}))?\s*$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longest = 400;
    const QRegularExpressionMatch match = form.match(text.size() > longest ? QString() : text);
    if (!match.hasMatch())
        return {};
    const QString prefix = match.captured(1);
    Dependency dependency{.name = match.captured(2), .orders = prefix != u"~", .isRecommended = prefix == u"+"};
    dependency.need = prefix == u"!"                       ? Need::Conflict
                      : prefix.isEmpty() || prefix == u"~" ? Need::Required
                                                           : Need::Optional;
    // The game ignores a version on an incompatibility.
    if (const auto op = Bound::parseOp(match.captured(3)); op && dependency.need != Need::Conflict)
        dependency.bounds.push_back({*op, Version(match.captured(4))});
    return dependency;
}

void readInfo(const ModFolder& folder, Mod& mod)
{
    mod.manifest = spelling::gameFile(folder, u"info.json", mod);
    mod.name = mod.id = fileName(containerOf(mod)).remove(QRegularExpression(uR"((_[\d.]*\d)?(\.zip)?$)"_s));
    const auto source = folder.files.readText(mod.manifest);
    if (!source)
        return fault(mod, {mod.manifest}, source.error());
    const JsonFile info(*source);
    if (!info.fault.isEmpty())
        return fault(mod, source->locate(info.faultSpan), info.fault);

    const QStringList known{u"name"_s,     u"title"_s,       u"version"_s,      u"author"_s,
                            u"homepage"_s, u"description"_s, u"dependencies"_s, u"factorio_version"_s};
    for (const QString& key : info.object.keys())
        spelling::checkKey(*source, key, info.members.value(key).key, known, mod.diagnostics);

    const auto text = [&](QStringView key) { return info.object[key].toString(); };
    if (text(u"name").isEmpty())
        return fault(mod, {mod.manifest}, Tr::tr("info.json needs a 'name'."));
    mod.id = text(u"name");
    mod.name = text(u"title").isEmpty() ? mod.id : text(u"title");
    mod.version = Version(text(u"version"));
    mod.author = text(u"author");
    mod.link = text(u"homepage");
    mod.description = text(u"description");
    if (mod.id == u"core")
        mod.placement = Mod::Placement::First;
    readDependencies(*source, info, mod);
    checkMandatoryKeys(*source, info, mod);
    readGameSeries(*source, info, mod);
    checkPlace(folder, mod);
    // A modder's checkout may have any name.
    if (containerOf(mod) != folder.root)
        checkContainerName(source->locate(info.members.value(u"name"_s).value), folder.root, mod);
}

std::optional<TextEdit> addDependency(const Files& files, const Mod& mod, const Dependency& dependency)
{
    const auto source = files.readText(mod.manifest);
    if (!source || mod.manifestFault() || dependency.target != Dependency::Target::Mod ||
        !QFileInfo(mod.folder).isDir())
        return {};
    constexpr std::array prefixes{u"", u"? ", u"! "};
    const QString written = QStringView(prefixes.at(size_t(dependency.need))).toString() + dependency.text();
    const QByteArray item = jsonString(written);

    // What comes after `previous` is laid out like it: on the same line, or on its own with the same indent.
    const auto after = [&](Span previous, const QByteArray& text) {
        const std::string_view indent =
            source->text({source->line(source->lineAt(previous.begin)).begin, previous.begin});
        const std::string gap = trimmed(indent).empty() ? std::string(source->lineEnd()).append(indent) : " ";
        return TextEdit{source->path(), {previous.end, previous.end}, ',' + QByteArray::fromStdString(gap) + text};
    };
    const JsonFile info(*source);
    const auto list = info.members.constFind(u"dependencies"_s);
    if (list == info.members.cend()) {
        const auto last =
            std::ranges::max_element(info.members, {}, [](const auto& member) { return member.key.begin; });
        return after({last->key.begin, last->value.end}, R"("dependencies": ["base", )" + item + ']');
    }
    if (list->items.empty())
        return TextEdit{source->path(), {list->value.begin + 1, list->value.begin + 1}, item};
    return after(list->items.back(), item);
}

} // namespace mortise::factorio
