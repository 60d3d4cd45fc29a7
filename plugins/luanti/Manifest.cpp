#include "Manifest.h"

#include "EngineVersion.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/EncodingWarnings.h"
#include "model/Spelling.h"

namespace mortise::luanti {
namespace {

using Need = Dependency::Need;

constexpr std::string_view nameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789_";

const char* keyFor(Need need)
{
    return need == Need::Required ? "depends" : "optional_depends";
}

bool listsDependencies(const Conf& conf)
{
    return conf.find(keyFor(Need::Required)) || conf.find(keyFor(Need::Optional));
}

/// Empty when the mod has no such file.
SourceText readFile(const ModFolder& folder, const QString& name, Mod& mod)
{
    if (!folder.hasFile(name))
        return {};
    const QString path = spelling::gameFile(folder, name, mod);
    if (mod.manifest.isEmpty())
        mod.manifest = path;
    const auto source = folder.files.readText(path);
    if (!source)
        mod.report(u"bad-manifest"_s, Severity::Error, {path}, source.error());
    return source ? *source : SourceText();
}

/// The engine looks for a mod of the very name that is written. That refuses the mod, or else passes in silence.
void reportMisreadName(Need need, const Location& location, const QString& message, const Fix& fix, Mod& mod)
{
    if (need == Need::Required)
        mod.report(u"bad-manifest"_s, Severity::Error, location, message);
    else
        mod.diagnostics.push_back(encoding::warning(location, message));
    mod.diagnostics.back().fix = fix;
}

void addNamed(const SourceText& source, std::string_view written, Need need, Mod& mod)
{
    const Location location = source.locate(source.spanOf(written));
    const QString meant = toQString(trimmed(written)).simplified().remove(u' ');
    if (toQString(written).toUtf8().simplified().replace(' ', "") != meant.toUtf8()) {
        reportMisreadName(
            need, location,
            Tr::tr("Luanti takes an unusual space, such as a no-break space, for part of the name '%1'.").arg(meant),
            {Tr::tr("Remove the space"), {{source.path(), location.range.span, meant.toUtf8()}}, true}, mod);
        if (need == Need::Optional || meant.isEmpty())
            return;
    }
    mod.dependencies.push_back({.need = need, .name = meant, .location = location});
}

/// From 5.9 on, the engine takes the game's `first_mod` for granted, and without one that is the empty name.
bool stopsAtAnEmptyName(const Target* target)
{
    return isOlderThan(target, u"5.9") || (target && !target->gameFolder.isEmpty() &&
                                           !confAt(target->gameFolder + u"/game.conf"_s).value("first_mod").isEmpty());
}

void reportEmptyName(const SourceText& source, Span comma, const Target* target, Mod& mod)
{
    const bool stops = stopsAtAnEmptyName(target);
    reportMisreadName(stops ? Need::Required : Need::Optional, source.locate(comma),
                      stops ? Tr::tr("No name comes before this comma, so Luanti looks for a mod without a name.")
                            : Tr::tr("No name comes before this comma. Luanti refuses the mod for that before "
                                     "version 5.9, and in a game with a 'first_mod'."),
                      {Tr::tr("Remove the comma"), {{source.path(), comma, {}}}, true}, mod);
}

void readList(const Conf& conf, Need need, const Target* target, Mod& mod)
{
    const SourceText& source = conf.source();
    for (std::string_view rest = source.text(conf.find(keyFor(need)).value_or(Span())); !rest.empty();) {
        const std::string_view item = rest.substr(0, rest.find(','));
        const Span withComma = source.spanOf(rest.substr(0, item.size() + 1));
        rest.remove_prefix(withComma.size());
        if (!withoutSpaces(item).empty())
            addNamed(source, withoutSpaces(item), need, mod);
        else if (need == Need::Required && !mod.manifestFault())
            reportEmptyName(source, withComma, target, mod);
    }
}

void readDependsTxt(const SourceText& source, Mod& mod)
{
    for (std::string_view rest = source.text(); !rest.empty();) {
        const bool followsMark = rest.size() == source.text().size() && hasByteOrderMark(source);
        const std::string_view whole = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
        // Whatever follows the last character of a name is a mark.
        const size_t end = whole.find_last_of(nameCharacters) + 1;
        const std::string_view name = withoutSpaces(whole.substr(0, end));
        const Need need = whole.find('?', end) == std::string_view::npos ? Need::Required : Need::Optional;
        const Location location = source.locate(source.spanOf(name));
        if (name.empty())
            continue;
        if (followsMark)
            reportMisreadName(
                need, location,
                Tr::tr("The file starts with a byte order mark, which Luanti takes for part of the name '%1'.")
                    .arg(toQString(name)),
                separateByteOrderMark(source), mod);
        else if (trimmed(name) != name)
            addNamed(source, name, need, mod);
        else
            mod.dependencies.push_back({.need = need, .name = toQString(name), .location = location});
    }
}

void checkName(const Conf& conf, Mod& mod)
{
    if (isModName(mod.id))
        return;
    const auto written = conf.find("name");
    mod.report(u"bad-manifest"_s, Severity::Error, written ? conf.source().locate(*written) : mod.location(),
               Tr::tr("Luanti refuses the mod name '%1'. Set 'name' in mod.conf, using only a to z, digits and '_'.")
                   .arg(mod.id));
}

/// The engine passes over all of these in silence, and then loads the mod too early.
void checkSpelling(const Conf& conf, Mod& mod)
{
    const SourceText& source = conf.source();
    const QStringList known{u"name"_s, u"title"_s, u"author"_s, u"description"_s, u"depends"_s, u"optional_depends"_s};
    for (const Span key : conf.keys())
        spelling::checkKey(source, toQString(source.text(key)), key, known, mod.diagnostics);
    for (const Span line : conf.strayLines()) {
        if (const QString key = toQString(source.text(line)).section(u':', 0, 0).trimmed(); known.contains(key))
            mod.report(u"unknown-key"_s, Severity::Warning, source.locate(line),
                       Tr::tr("No '=' follows '%1', so this line has no effect.").arg(key));
    }
    for (const Dependency& dependency : mod.dependencies) {
        if (dependency.need == Need::Optional && !isModName(dependency.name))
            mod.diagnostics.push_back(encoding::warning(
                dependency.location,
                Tr::tr("No mod can be called '%1', as names have only a to z, digits and '_'.").arg(dependency.name)));
    }
}

} // namespace

bool isModName(const QString& name)
{
    return !name.isEmpty() && name.toStdString().find_first_not_of(nameCharacters) == std::string::npos;
}

void readManifest(const ModFolder& folder, Mod& mod)
{
    const Conf conf(readFile(folder, u"mod.conf"_s, mod));
    mod.id = conf.find("name") ? conf.value("name") : fileName(folder.path);
    mod.name = conf.value("title").isEmpty() ? mod.id : conf.value("title");
    mod.author = conf.value("author");
    mod.version = Version(conf.value("version"));
    mod.description = conf.value("description");
    if (listsDependencies(conf)) {
        readList(conf, Need::Required, folder.target, mod);
        readList(conf, Need::Optional, folder.target, mod);
    } else {
        readDependsTxt(readFile(folder, u"depends.txt"_s, mod), mod);
    }
    if (mod.description.isEmpty() && folder.hasFile(u"description.txt")) {
        if (const auto text = folder.files.readText(folder.filePath(u"description.txt")))
            mod.description = withLineFeeds(trimmed(text->text()));
    }
    checkName(conf, mod);
    checkSpelling(conf, mod);
    std::ranges::copy(conf.misreadings(), std::back_inserter(mod.diagnostics));
    if (const auto unfit = checkEngineVersion(conf, folder.target))
        mod.diagnostics.push_back(*unfit);
}

std::optional<TextEdit> addDependency(const Files& files, const Mod& mod, const Dependency& dependency)
{
    const auto entries = files.list(mod.folder);
    if (!entries || dependency.target != Dependency::Target::Mod || dependency.need == Need::Conflict ||
        mod.manifestFault())
        return {};
    const ModFolder folder{files, mod.folder, *entries};
    const QByteArray name = dependency.name.toUtf8();
    const QString confPath = folder.filePath(u"mod.conf");
    const auto confText = files.readText(confPath);
    const Conf conf(confText ? *confText : SourceText(confPath, {}));
    // A new key in mod.conf would make the engine ignore all of depends.txt.
    if (const auto old = files.readText(folder.filePath(u"depends.txt")); old && !listsDependencies(conf))
        return old->appendLine(dependency.need == Need::Optional ? name + '?' : name);

    const auto value = conf.find(keyFor(dependency.need));
    // A line that the engine misreads may be the very list, or may swallow a new one.
    if (!conf.misreadings().empty())
        return {};
    if (!value)
        return conf.source().appendLine(keyFor(dependency.need) + (" = " + name));
    const std::string_view list = conf.source().text(*value);
    if (conf.source().text({0, value->end}).ends_with(R"(""")"))
        return TextEdit{confPath, {value->end, value->end}, '\n' + name};
    return TextEdit{confPath, {value->end, value->end}, (list.empty() || list.ends_with(',') ? " " : ", ") + name};
}

} // namespace mortise::luanti
