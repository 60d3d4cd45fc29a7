#include "RhaiFacts.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "host/Bridge.h"
#include "semantics/FactReader.h"

#include <QDir>

namespace mortise::oxidizer {
namespace {

using namespace semantics;

/// The engine knows only where things start, as `[line, column]`.
uint32_t offsetOf(const SourceText& source, const QJsonValue& place)
{
    return source.offset({std::min(place[0].toInt(1), source.lineCount()), place[1].toInt(1)});
}

/// The string or word that starts at `place`.
Span tokenAt(const SourceText& source, const QJsonValue& place)
{
    const uint32_t begin = offsetOf(source, place);
    const std::string_view rest = source.text({begin, std::max(begin, source.line(source.lineAt(begin)).end)});
    const bool isQuoted = rest.starts_with('"') || rest.starts_with('`');
    const size_t end = isQuoted ? rest.find(rest.front(), 1) : rest.find_first_of(" \t,;(){}[]", 1);
    return {begin, begin + uint32_t(end == std::string_view::npos ? rest.size() : end + size_t(isQuoted))};
}

Definition readFunction(const SourceText& source, const QJsonValue& function)
{
    const std::string name = function[u"name"].toString().toStdString();
    const std::string_view head = source.text({0, offsetOf(source, function[u"body"])});
    const size_t found = head.rfind(name, head.rfind('('));
    const auto begin = uint32_t(found == std::string_view::npos ? head.size() : found);
    const Span span{begin, std::min(begin + uint32_t(name.size()), uint32_t(head.size()))};
    return {.path = toQString(name), .site = {.range = source.range(span), .atLoad = true}};
}

BusUse readCall(const SourceText& source, const QJsonValue& call, FileFacts& facts)
{
    const QString function = call[u"function"].toString();
    const QJsonValue name = call[u"name"];
    const QJsonValue handler = call[u"handler"];
    BusUse use;
    use.kind = function == u"subscribe"      ? BusUse::Kind::Subscribe
               : function == u"provide"      ? BusUse::Kind::Provide
               : function == u"call_service" ? BusUse::Kind::Call
                                             : BusUse::Kind::Publish;
    use.name = name[u"text"].toString();
    use.isComputed = !name[u"whole"].toBool();
    use.site = {source.range(tokenAt(source, name[u"at"])),
                call[u"inTry"].toBool() ? facts.addGuard({Guard::Kind::Protected}) : unguarded,
                call[u"atLoad"].toBool()};
    if ((use.kind == BusUse::Kind::Subscribe || use.kind == BusUse::Kind::Provide) && handler[u"whole"].toBool()) {
        use.handler = handler[u"text"].toString();
        use.handlerRange = source.range(tokenAt(source, handler[u"at"]));
    }
    return use;
}

void addFinding(FileFacts& facts, const QString& rule, Location location, QString message, QString unlessSource = {})
{
    facts.findings.push_back(
        {{.rule = rule, .location = std::move(location), .message = std::move(message)}, std::move(unlessSource)});
}

void readHiddenName(const SourceText& source, const QJsonValue& use, FileFacts& facts)
{
    const QString message =
        use[u"isImport"].toBool()
            ? Tr::tr("Oxidizer runs callbacks without the top level's imports, so '%1' is not found here. Import it in "
                     "this function.")
            : Tr::tr("Oxidizer runs callbacks without the top level, so '%1' is not found here. Return it from a "
                     "function, or pass it in.");
    addFinding(facts, u"top-level-name"_s, source.locate(tokenAt(source, use[u"at"])),
               message.arg(use[u"name"].toString()));
}

/// A path into another mod, or one that leaves the mods folder, is not judged.
void readImport(const SourceText& source, const QJsonValue& import, bool isScript, FileFacts& facts)
{
    const QString written = import[u"path"].toString(), belowMods = import[u"belowMods"].toString();
    const Location location = source.locate(tokenAt(source, import[u"at"]));
    const QString missing = Tr::tr("The mod has no file for '%1', so this import fails.").arg(written);
    if (!belowMods.isEmpty()) {
        const qsizetype ownFolder = source.path().lastIndexOf(u'/' + belowMods.section(u'/', 0, 0) + u'/');
        const QString file = source.path().left(ownFolder + 1) + belowMods;
        if (ownFolder >= 0)
            addFinding(facts, u"missing-import"_s, location, missing, file);
    } else if (import[u"isRelative"].toBool() && isScript) {
        addFinding(facts, u"missing-import"_s, location,
                   Tr::tr("Oxidizer looks for '%1' from the game's working folder, and not from the mod's. Give its "
                          "whole path, or list the file under 'scripts' in mod.toml.")
                       .arg(written));
    } else if (import[u"isRelative"].toBool()) {
        const QString file = written.endsWith(u".rhai") ? written : written + u".rhai"_s;
        addFinding(facts, u"missing-import"_s, location, missing, QDir::cleanPath(source.path() + u"/../"_s + file));
    }
}

/// The syntax tree has no comments.
void readIgnoreComments(const SourceText& source, FileFacts& facts)
{
    for (int number = 1; number <= source.lineCount(); ++number) {
        const Span line = source.line(number);
        if (const size_t mark = source.text(line).rfind("//"); mark != std::string_view::npos)
            readIgnoreComment(facts, source, {line.begin + uint32_t(mark), line.end});
    }
}

} // namespace

FileFacts readRhaiFacts(const RhaiShim& shim, const SourceText& source)
{
    QJsonDocument found;
    const auto take = [](void* user, mortise_text json) {
        *static_cast<QJsonDocument*>(user) = QJsonDocument::fromJson({json.data, qsizetype(json.size)});
    };
    shim.facts(native::toText(source.text()), take, &found);

    FileFacts facts;
    if (const QJsonValue error = found[u"error"]; error.isObject())
        setSyntaxError(facts, source, tokenAt(source, error[u"at"]), error[u"message"].toString() + u'.');
    for (const QJsonValue function : found[u"functions"].toArray())
        facts.definitions.push_back(readFunction(source, function));
    for (const QJsonValue call : found[u"calls"].toArray())
        facts.bus.push_back(readCall(source, call, facts));
    for (const QJsonValue use : found[u"hidden"].toArray())
        readHiddenName(source, use, facts);
    for (const QJsonValue import : found[u"imports"].toArray())
        readImport(source, import, found[u"hasCallbacks"].toBool(), facts);
    const auto start = [](const auto& fact) { return fact.site.range.span.begin; };
    std::ranges::sort(facts.definitions, {}, start);
    std::ranges::sort(facts.bus, {}, start);
    readIgnoreComments(source, facts);
    return facts;
}

} // namespace mortise::oxidizer
