#include "MadeUpGame.h"

#include "support/Program.h"

namespace mortise::test {
namespace {

QByteArray manifestOf(const QString& id, const QJsonObject& changes)
{
    QJsonObject manifest{{"name", id},     {"version", "2.0.7"},        {"title", id},
                         {"author", "us"}, {"factorio_version", "2.0"}, {"dependencies", QJsonArray{"base"}}};
    for (const QString& key : changes.keys())
        manifest[key] = changes[key];
    return QJsonDocument(manifest).toJson();
}

} // namespace

MadeUpGame::MadeUpGame()
    : folder{{"mods/mod-list.json", R"({"mods": []})"},
             {"data/core/info.json", manifestOf("core", {{"dependencies", QJsonArray()}})},
             {"data/core/data.lua", ""},
             {"data/core/lualib/dataloader.lua", R"(
                data = {raw = {}}
                function data:extend(list)
                  for _, one in ipairs(list) do
                    self.raw[one.type] = self.raw[one.type] or {}
                    self.raw[one.type][one.name] = one
                  end
                end)"},
             {"data/core/lualib/util.lua", R"(
                function table.deepcopy(value)
                  if type(value) ~= "table" then return value end
                  local copy = {}
                  for key, item in pairs(value) do copy[key] = table.deepcopy(item) end
                  return copy
                end
                return {from = "core"})"},
             {"data/base/info.json", manifestOf("base", {{"dependencies", QJsonArray()}})},
             {"data/base/data.lua", R"(local tint = {r = 1}
                data:extend{
                  {type = "item", name = "plank", stack_size = 50, tint = tint},
                  {type = "tool", name = "saw", tint = tint},
                  {type = "fluid", name = "glue"},
                  {type = "recipe", name = "saw", ingredients = {{type = "item", name = "plank", amount = 2},
                                                                 {type = "fluid", name = "glue", amount = 1}}},
                  {type = "technology", name = "sawing", effects = {{type = "unlock-recipe", recipe = "saw"}}},
                })"},
             {"data/quality/info.json", manifestOf("quality", {{"quality_required", true}})},
             {"data/quality/data.lua", R"(data:extend{{type = "item", name = "varnish"}})"}}
{
}

void MadeUpGame::addMod(const QString& id, const Files& files, const QJsonObject& manifest) const
{
    folder.write("mods/" + id + "/info.json", manifestOf(id, manifest));
    for (const auto& [path, text] : files)
        folder.write("mods/" + id + '/' + path, text);
}

ResolutionPtr MadeUpGame::resolve(const QSet<QString>& disabled) const
{
    WorkspaceSource source{.root = mods(), .formats = folder.open()->formats};
    return mortise::resolve(*openWorkspace(source), {.disabled = disabled});
}

content::LoadReport MadeUpGame::load() const
{
    const auto reports = content::load({.setups = {resolve()}, .tracking = content::Tracking::Changes});
    return reports ? reports->front() : content::LoadReport{.errors = {{.message = reports.error()}}};
}

QList<QJsonObject> MadeUpGame::run(const QStringList& options, const QList<QJsonObject>& commands) const
{
    QByteArray input;
    for (const QJsonObject& command : commands)
        input += QJsonDocument(command).toJson(QJsonDocument::Compact) + '\n';
    const Outcome outcome = runMortise(QStringList{"run", mods(), "--stdin", "--format=json"} + options, input);
    QList<QJsonObject> records;
    for (const QString& line : outcome.out.split(u'\n', Qt::SkipEmptyParts))
        records << QJsonDocument::fromJson(line.toUtf8()).object();
    return records;
}

QStringList MadeUpGame::evaluate(const QStringList& codes) const
{
    QList<QJsonObject> commands;
    for (const QString& code : codes)
        commands << QJsonObject{{"do", "eval"}, {"code", code}};
    QStringList answers;
    for (const QJsonObject& reply : ofKind(run({}, commands), "reply")) {
        const QJsonValue value = reply["value"];
        answers << (!reply["ok"].toBool() ? "error: " + reply["message"].toString()
                    : value.isString()
                        ? value.toString()
                        : QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1));
    }
    return answers;
}

QList<QJsonObject> ofKind(QList<QJsonObject> records, const QString& kind)
{
    records.removeIf([&](const QJsonObject& record) { return record["kind"] != kind; });
    return records;
}

} // namespace mortise::test
