#include "Readers.h"

#include "Promise.h"
#include "Streams.h"
#include "base/Text.h"
#include "docs/Site.h"
#include "lsp/Requests.h"
#include "manage/crash/Crash.h"
#include "manage/profiles/StoredProfile.h"
#include "manage/settings/Settings.h"
#include "model/GameInterface.h"
#include "replay/Playback.h"
#include "runtime/RecordFormat.h"
#include "runtime/RecordLog.h"
#include "runtime/RunCommands.h"
#include "runtime/lua/HookKeys.h"
#include "syntax/Parser.h"

namespace mortise::test {
namespace {

bool liesIn(Span span, const SourceText& source)
{
    return span.begin <= span.end && span.end <= source.text().size();
}

void checkSpans(const syntax::Node& node, const SourceText& source)
{
    promise(liesIn(node.span, source), "a node lies in its file");
    for (const syntax::Node& child : node)
        checkSpans(child, source);
}

std::string jsonOf(const Record& record)
{
    std::string json;
    appendRecordJson(json, record);
    return json;
}

/// The record's JSON after it was written and read once more.
std::string writtenTwice(const Record& record)
{
    recordSummary(record);
    const Result<Value> parsed =
        Value::fromJson(jsonOf(record), {.depth = 2 * ValueLimits::mostDepth, .bytes = SIZE_MAX});
    promise(bool(parsed), "a record is written as JSON");
    const std::optional<Record> again = recordFromJson(*parsed);
    promise(again && again->kind == record.kind, "a written record reads back");
    return jsonOf(*again);
}

/// One of each kind that a modder writes.
const QStringList writtenFiles{"boat/main.lua",     "sea/main.lua",  "luanti/init.lua",
                               "belts/control.lua", "sea/sea.ulmod", "sea/Services/tides.ulservice"};

/// The first line, and the rest.
std::pair<QString, QByteArray> namedFile(const QByteArray& bytes)
{
    const qsizetype lineEnd = bytes.indexOf('\n');
    return {QString::fromUtf8(bytes.left(lineEnd)), bytes.mid(lineEnd + 1)};
}

/// They would take most of the fuzzer's time.
WorkspacePtr withoutStandIns(const Folder& folder, const QString& inside = {}, FilesPtr files = diskFiles())
{
    WorkspaceSource source = folder.extensions().source(folder.path(inside));
    source.files = std::move(files);
    source.bundled.clear();
    return *openWorkspace(source);
}

} // namespace

Readers::Readers()
    : m_folder{
          {"sea/sea.ulmod", "MODULE_PROVIDES: tides\n"},
          {"sea/Services/tides.ulservice",
           "return { id = 'tides', impl = 'Sea', types = { Flood = { height = 'number' } },"
           "functions = { level = { args = { port = 'string', hours = 'int[]?' }, returns = 'number' } },"
           "events = { flood = { payload = 'Flood' } } }"},
          {"sea/main.lua", "Sea = { level = function(port) return #port end }\n"
                           "function echo(value) return value end\n"
                           "function init() provide('sea.echo', 'echo') end\n"},
          {"boat/boat.ulmod", "MODULE_USES: tides\n"},
          {"boat/Scenes/sail.lua",
           "return { id = 'sail', cast = { 'port' }, effects = { { service = 'tides', call = 'level',"
           "port = 'port', optional = true } } }"},
          {"boat/main.lua", "function heard(value) print(value) end\n"
                            "function init() subscribe('tides.flood', 'heard') end\n"
                            "function drift() if useThrottle(1) then Services.tides.level('x') end end\n"
                            "RunService.Heartbeat:Connect((loop:scheduleSystem(drift)))\n"},
          {"luanti/init.lua", "blocks = {} ores.add()"},
          {"luanti/mod.conf", ""},
          {"luanti/depends.txt", ""},
          {"belts/info.json", R"({"name": "belts", "version": "1.0.0", "title": "T", "author": "A"})"},
          {"belts/control.lua", "require('__rails__/util')"},
          {"mill/mod.toml", "[oxidizer]\n"},
          {"game.conf", ""},
          {"world.mt", ""},
          {"mod-list.json", R"({"mods": []})"},
          {"manifest.toml", ""},
      },
      m_games{
          {"luanti/a/init.lua", ""},
          {"luanti/a/settingtypes.txt", "speed (Speed) int 1\n"},
          {"factorio/a/info.json", R"({"name": "a", "version": "1.0.0", "title": "A", "author": "A"})"},
          {"factorio/a/settings.lua", "data:extend{{type = 'int-setting', name = 'speed', setting_type = 'startup'}}"},
      },
      m_workspace(withoutStandIns(m_folder)),
      m_runnable(resolve(m_workspace, {.disabled = {"luanti", "belts", "mill"}})),
      m_analysis(check::analyse(resolve(m_workspace, {}), {}))
{
}

QString Readers::feed(const QString& reader, const QByteArray& bytes) const
{
    static const QHash<QString, void (Readers::*)(const QByteArray&) const> byName{
        {"lua", &Readers::lua},           {"manifests", &Readers::manifests}, {"contracts", &Readers::contracts},
        {"profiles", &Readers::profiles}, {"records", &Readers::records},     {"commands", &Readers::commands},
        {"settings", &Readers::settings}, {"crashes", &Readers::crashes},     {"editor", &Readers::editor},
        {"docs", &Readers::docs},
    };
    static const QHash<QString, void (*)(const QByteArray&)> streams{
        {"messages", readMessages}, {"server-log", readServerLog}, {"loads", readSurvey}};
    if (reader == u"catalogues")
        return m_catalogues.feed(bytes);
    try {
        promise(byName.contains(reader) || streams.contains(reader), "the reader exists");
        byName.contains(reader) ? (this->*byName[reader])(bytes) : streams[reader](bytes);
        return {};
    } catch (const Failure& broken) {
        return broken.message;
    }
}

check::AnalysisPtr Readers::checkWith(const QString& file, const QByteArray& bytes) const
{
    const QString path = m_folder.path(file);
    const auto workspace = refreshWorkspace(*m_workspace, {path}, withBuffers(diskFiles(), {{path, bytes}}));
    promise(bool(workspace), "one bad file hides no other mod");
    const SourceText source(path, bytes);
    check::AnalysisPtr analysis = check::analyse(resolve(*workspace, (*workspace)->gameList), {}, m_analysis.get());
    for (const Diagnostic& found : analysis->diagnostics) {
        promise(!found.message.isEmpty(), "a finding says what is wrong");
        promise(found.location.file != path || liesIn(found.location.range.span, source), "a finding lies in its file");
        for (const TextEdit& edit : found.fix.value_or(Fix()).edits)
            promise(edit.file != path || liesIn(edit.span, source), "a fix lies in its file");
    }
    return analysis;
}

void Readers::lua(const QByteArray& bytes) const
{
    const SourceText source("main.lua", bytes);
    for (const auto dialect : {syntax::Dialect::Lua54, syntax::Dialect::Lua52, syntax::Dialect::LuaJit}) {
        const syntax::Tree tree = syntax::parse(source, dialect);
        checkSpans(*tree.root, source);
        promise(!tree.error || liesIn(tree.error->span, source), "a syntax error lies in its file");
    }
    if (const auto keyed = lua::withHookKeys(source, "main.lua")) {
        const SourceText rewritten("main.lua", QByteArray::fromStdString(*keyed));
        promise(rewritten.lineCount() <= source.lineCount() + 1, "hook keys add no line but the closing one");
    }
    // Each engine has its own analysis. Taking one by the size keeps the fuzzer quick.
    constexpr std::array files{"boat/main.lua", "sea/main.lua", "luanti/init.lua", "belts/control.lua"};
    checkWith(files[size_t(bytes.size()) % files.size()], bytes);
}

void Readers::manifests(const QByteArray& bytes) const
{
    static const QStringList files{"boat/boat.ulmod", "sea/sea.ulmod", "luanti/mod.conf", "luanti/depends.txt",
                                   "belts/info.json", "mill/mod.toml", "game.conf",       "world.mt",
                                   "mod-list.json",   "manifest.toml"};
    if (const auto [file, text] = namedFile(bytes); files.contains(file))
        checkWith(file, text);
}

void Readers::contracts(const QByteArray& bytes) const
{
    checkWith("sea/Services/tides.ulservice", bytes);
}

void Readers::editor(const QByteArray& bytes) const
{
    auto [file, text] = namedFile(bytes);
    if (!writtenFiles.contains(file))
        return;
    const qsizetype caret = text.indexOf("@@");
    text.replace("@@", "");
    const check::AnalysisPtr analysis = checkWith(file, text);
    lsp::Client client;
    client.notify = [](const QString&, const QJsonObject&) {};
    client.useFiles(analysis->index.workspace().files);
    const lsp::Positions* positions = client.text(m_folder.path(file));
    if (!positions)
        return;
    const auto size = uint32_t(positions->source().text().size());
    const uint32_t offset = positions->offset(positions->position(std::min(uint32_t(caret), size)));
    const QJsonObject params{{"newName", "renamed"}, {"range", positions->range({offset, offset})}};
    for (const QString name : {"completion", "hover", "signatureHelp", "definition", "implementation", "references",
                               "rename", "codeAction", "documentSymbol"}) {
        const Result<QJsonValue> answer =
            lsp::findMethod("textDocument/" + name)
                ->answer({client, params, analysis->index, analysis.get(), positions, offset});
        promise(answer || !answer.error().isEmpty(), "a refusal says why");
    }
}

void Readers::docs(const QByteArray& bytes) const
{
    const auto [file, text] = namedFile(bytes);
    if (!writtenFiles.contains(file))
        return;
    const docs::SiteFiles site = docs::renderSite(docs::DocIndex(checkWith(file, text)));
    promise(docs::brokenLinks(site).isEmpty(), "every link of the site leads somewhere");
    for (const auto& [name, page] : site) {
        promise(isPlainName(name), "a page's name is no path");
        promise(!name.endsWith(".html") || !page.contains("<blink"), "a mod's text stays text");
    }
}

void Readers::profiles(const QByteArray& bytes) const
{
    const auto read = [&](const QByteArray& saved) {
        m_scratch.write("profile.json", saved);
        return StoredProfile::fromFile("profile", StateFile::read(m_scratch.path("profile.json")));
    };
    const Result<StoredProfile> profile = read(bytes);
    if (!profile)
        return promise(profile.error().contains("profile.json"), "a refusal names the file");
    resolve(m_workspace, profile->choices);
    const Result<StoredProfile> again = read(profile->toBytes(*m_workspace));
    promise(again && compareProfiles(*profile, *again).empty(), "a saved profile reads back the same");
}

void Readers::records(const QByteArray& bytes) const
{
    m_scratch.write("log.jsonl", bytes);
    const Result<RecordLog> log = RecordLog::open(m_scratch.path("log.jsonl"));
    std::string packed;
    for (size_t index = 0; log && index < log->size(); ++index) {
        writtenTwice(log->at(index));
        appendPackedRecord(packed, log->at(index));
    }
    std::vector<Record> unpacked;
    promise(unpackRecords(packed, unpacked) && unpacked.size() == (log ? log->size() : 0), "packed records read back");

    // A recording also holds a workspace, which is read as it opens.
    const Result<replay::Recording> recording = replay::readRecording(m_scratch.path("log.jsonl"), {});
    promise(!recording || (log && recording->records == log->size()), "a recording has the records of its log");
    if (recording)
        (void)replay::Playback::resolveRecording(*recording, m_folder.extensions().source({}));

    // A child process may send the studio anything.
    unpacked.clear();
    if (unpackRecords(toView(bytes), unpacked)) {
        for (const Record& record : unpacked)
            recordSummary(record);
    }
}

void Readers::settings(const QByteArray& bytes) const
{
    const auto [file, content] = namedFile(bytes);
    const bool holdsValues = file == u"luanti/minetest.conf" || file == u"factorio/mod-settings.dat";
    if (!holdsValues && file != u"luanti/a/settingtypes.txt" && file != u"factorio/a/settings.lua")
        return;
    const WorkspacePtr workspace =
        withoutStandIns(m_games, file.section(u'/', 0, 0), withBuffers(diskFiles(), {{m_games.path(file), content}}));
    const SettingsFormat& game = *gameInterface<SettingsFormat>(*workspace);
    Settings declared;
    game.declareSettings(*workspace, {workspace->mods[0].get()}, declared);
    for (const Setting& setting : declared.all)
        promise(checkValue(setting, setting.defaultValue) || !allowedValues(setting).isEmpty(), "a refusal says why");
    Settings before = declared;
    if (!holdsValues || !game.readValues(content, before))
        return;
    before.all[0].stored = u"7"_s;
    const Result<QByteArray> written = game.writeValue(*workspace, content, before.all[0]);
    if (!written)
        return;
    Settings after = declared;
    promise(game.readValues(*written, after) && after.all[0].stored == u"7"_s, "a written setting reads back");
    const Result<QByteArray> again = game.writeValue(*workspace, *written, after.all[0]);
    promise(again && *again == *written, "writing the stored value changes no byte");
}

void Readers::crashes(const QByteArray& bytes) const
{
    m_scratch.write("game.log", bytes);
    for (const QString& game : {u"luanti"_s, u"factorio"_s}) {
        const auto crash = explainCrash(*resolve(withoutStandIns(m_games, game), {}), m_scratch.path("game.log"));
        promise(!crash || !*crash || !(*crash)->place || (*crash)->place->mod == (*crash)->mod,
                "a crash's place is in the mod that it names");
    }
}

void Readers::commands(const QByteArray& bytes) const
{
    RecordLog log;
    const RunOptions options{.limits = {.callbackSeconds = 0.2, .memoryBytes = size_t(32) << 20}};
    Runtime runtime(m_runnable, m_folder.extensions().all<ModLanguage>(), options, log);
    runtime.start();
    for (const QByteArray& line : bytes.split('\n')) {
        // Asking for many frames is slow by right.
        if (const Result<Value> command = Value::fromJson(toView(line));
            command && command->view()["frames"].toDouble() > 20)
            continue;
        log.clear();
        obeyCommand(runtime, toView(line), log);
        promise(log.size() > 0 && log.at(log.size() - 1).kind == Record::Kind::Reply, "a command ends with a reply");
        const Record reply = log.at(log.size() - 1);
        promise(writtenTwice(reply) == jsonOf(reply), "a reply reads back the same");
    }
    runtime.finish();
}

} // namespace mortise::test
