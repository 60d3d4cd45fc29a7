#include "Loading.h"
#include "Managing.h"
#include "Table.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QJsonArray>

namespace mortise::cli {
namespace {

using content::Entry;
using content::EntryChange;

/// `given` is a name, or a kind and a name with a slash between them.
std::vector<Entry> entriesNamed(const content::Survey& survey, const QString& given)
{
    const bool hasKind = survey.named(given).empty() && given.contains(u'/');
    const QString name = hasKind ? given.section(u'/', 1) : given;
    std::vector<Entry> entries;
    std::ranges::copy_if(survey.named(name), std::back_inserter(entries),
                         [&](const Entry& entry) { return !hasKind || entry.kind == given.section(u'/', 0, 0); });
    if (!entries.empty())
        return entries;
    QStringList known;
    for (const Entry& entry : survey.report.entries)
        known << (hasKind ? entry.kind + u'/' + entry.name : entry.name);
    throw Abort{Exit::Faults, Tr::tr("Nothing is called '%1' once the mods have loaded.").arg(given) +
                                  didYouMean(nearMatch(given, known))};
}

QJsonObject blameJson(const Workspace& workspace, const std::vector<Entry>& entries)
{
    const QStringList words{u"made"_s, u"changed"_s, u"removed"_s};
    QJsonArray changes;
    for (const Entry& entry : entries) {
        for (const EntryChange& change : entry.changes) {
            QJsonObject json{{"kind", entry.kind},
                             {"mod", change.mod},
                             {"what", words[int(change.what)]},
                             {"fields", QJsonArray::fromStringList(change.fields)}};
            if (!change.place.mod.isEmpty()) {
                json.insert(u"file", workspace.relativePath(change.place.file));
                json.insert(u"line", change.place.line);
            }
            if (!entry.aliasOf.isEmpty())
                json.insert(u"aliasOf", entry.aliasOf);
            changes.append(json);
        }
    }
    return {{"name", entries.front().name}, {"changes", changes}};
}

/// From the mod's id on, as a game's own files lie far from the workspace.
QString shortPath(const Workspace& workspace, const StackFrame& place)
{
    const int mod = workspace.modAt(place.file);
    return mod < 0 ? place.file : place.mod + place.file.sliced(workspace.mods[size_t(mod)]->folder.size());
}

void printBlame(Terminal& out, const Workspace& workspace, const Entry& entry)
{
    using enum Terminal::Style;
    out.write(entry.kind + u' ', Dim).write(entry.name, Bold);
    out.line(entry.aliasOf.isEmpty() ? QString() : u"  "_s + Tr::tr("Another name for '%1'.").arg(entry.aliasOf));
    Table rows;
    for (const EntryChange& change : entry.changes) {
        const QString line = change.place.line > 0 ? u':' + QString::number(change.place.line) : QString();
        rows.push_back({{change.mod, Bold},
                        {change.verb()},
                        {change.place.mod.isEmpty() ? QString() : shortPath(workspace, change.place) + line, Dim},
                        {listOfNames(change.fields)}});
    }
    printTable(out, rows);
    const QMap<QString, QStringList> contested = content::contestedFields(entry);
    for (const auto& [field, mods] : contested.asKeyValueRange())
        out.line(u"  "_s + Tr::tr("%1 is changed by %2. The last one counts.").arg(field, listOfNames(mods)), Yellow);
}

Exit runBlame(const Invocation& call)
{
    const bool asJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const Setup setup = openSetup(call, false);
    const content::SurveyPtr survey = loadMods(call, setup.resolution, {.tracking = content::Tracking::Changes});
    if (const std::vector<content::LoadError>& errors = survey->report.errors; !errors.empty())
        throw Abort{Exit::Faults, errors.front().headline() + u' ' + errors.front().message};
    const std::vector<Entry> entries = entriesNamed(*survey, call.arguments.positionalArguments().first());
    if (asJson) {
        call.out.writeJson(blameJson(setup.workspace(), entries));
        return Exit::Fine;
    }
    for (const Entry& entry : entries)
        printBlame(call.out, setup.workspace(), entry);
    return Exit::Fine;
}

} // namespace

Command blameCommand()
{
    return {.name = u"blame"_s,
            .syntax = u"[KIND/]NAME"_s,
            .summary = Tr::tr("Load a game's mods, and show which made an item or prototype and which changed it."),
            .options = setupOptions() << formatOption(textOrJson()),
            .leastArguments = 1,
            .run = runBlame};
}

} // namespace mortise::cli
