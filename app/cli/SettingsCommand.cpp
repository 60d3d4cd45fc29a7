#include "Changes.h"
#include "DiagnosticText.h"
#include "Managing.h"
#include "Table.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/settings/Settings.h"

#include <QJsonArray>

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

QJsonObject toJson(const Setting& setting)
{
    // Not translated: scripts read it.
    const QString type = u"bool int number text flags vector noise colour"_s.split(u' ').at(int(setting.type));
    return {{u"name"_s, setting.name},
            {u"mod"_s, setting.mod},
            {u"title"_s, setting.title},
            {u"description"_s, setting.description},
            {u"type"_s, type},
            {u"least"_s, setting.least ? *setting.least : QJsonValue()},
            {u"most"_s, setting.most ? *setting.most : QJsonValue()},
            {u"choices"_s, QJsonArray::fromStringList(setting.choices)},
            {u"default"_s, setting.defaultValue},
            {u"value"_s, setting.value()}};
}

void printAll(Terminal& out, const std::vector<Setting>& settings)
{
    QMap<QString, Table> byMod;
    for (const Setting& setting : settings)
        byMod[setting.mod].push_back(
            {{setting.name},
             {setting.value(), setting.value() == setting.defaultValue ? Style::Plain : Style::Green},
             {setting.title, Style::Dim}});
    for (const auto& [mod, rows] : byMod.asKeyValueRange())
        printTable(out.line(mod.isEmpty() ? Tr::tr("General") : mod, Style::Bold), rows);
    if (settings.empty())
        out.line(Tr::tr("No enabled mod has settings."));
}

void printOne(Terminal& out, const Setting& setting)
{
    out.write(setting.name, Style::Bold).line(u" = "_s + setting.value());
    for (const QString& text : {setting.title, setting.description}) {
        if (!text.isEmpty())
            out.line(text);
    }
    out.line(Tr::tr("It takes %1.").arg(allowedValues(setting)), Style::Dim);
    if (!setting.defaultValue.isEmpty())
        out.line(Tr::tr("Default: %1").arg(setting.defaultValue), Style::Dim);
}

Exit runSettings(const Invocation& call)
{
    const bool asJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const QStringList words = call.arguments.positionalArguments();
    const bool resets = call.arguments.isSet(u"reset"_s);
    if (resets && words.size() != 1)
        throw Abort{Exit::Usage, Tr::tr("--reset takes a setting's name, and no value.")};
    const ResolutionPtr resolution = openSetup(call, false).resolution;
    Settings settings = orAbort(readSettings(*resolution));
    if (words.isEmpty())
        printDiagnostics(call.err, *resolution->workspace, settings.faults);
    else
        settings.all = {orAbort(findSetting(settings, words[0]))};

    if (resets || words.size() == 2) {
        Setting& setting = settings.all[0];
        setting.stored = resets ? std::nullopt : std::optional(orAbort(checkValue(setting, words[1])));
        // No diff: one file of values is binary, and the lines around a change in another may hold a password.
        const Change change = orAbort(changeSettings(*resolution, {{setting.name, setting.stored}}));
        if (!asJson)
            call.out.write(setting.name, Style::Bold).line(u" = "_s + setting.value()).line(settings.file, Style::Dim);
        carryOut(call, resolution->workspace->root, change, Preview::None);
    } else if (!asJson && words.isEmpty()) {
        printAll(call.out, settings.all);
    } else if (!asJson) {
        printOne(call.out, settings.all[0]);
    }
    if (asJson) {
        QJsonArray list;
        for (const Setting& setting : settings.all)
            list.append(toJson(setting));
        call.out.writeJson({{u"file"_s, settings.file}, {u"settings"_s, list}});
    }
    return Exit::Fine;
}

} // namespace

Command settingsCommand()
{
    return {.name = u"settings"_s,
            .syntax = u"[NAME [VALUE]]"_s,
            .summary = Tr::tr("List the mods' settings, show one, or set it."),
            .options = setupOptions() << QCommandLineOption(u"reset"_s, Tr::tr("Give the setting its default again."))
                                      << formatOption(textOrJson()) << dryRunOption(),
            .mostArguments = 2,
            .run = runSettings};
}

} // namespace mortise::cli
