#include "Fetching.h"
#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/Profiles.h"

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

struct Action {
    QString syntax;
    std::function<Exit(const Invocation&, const Profiles&, const QStringList&)> run;

    QString word() const { return syntax.section(u' ', 0, 0); }
    bool takes(qsizetype count) const
    {
        return count <= syntax.count(u' ') && count >= syntax.count(u' ') - syntax.count(u'[');
    }
};

Exit apply(const Invocation& call, Result<Change> made, History::Undo undo = History::Undo::Keep)
{
    const Change change = orAbort(std::move(made));
    call.out.line(change.isEmpty() ? Tr::tr("There is nothing to change.") : change.title());
    carryOut(call, inFolder(call), change, Preview::None, undo);
    return Exit::Fine;
}

Exit list(const Invocation& call, const Profiles& profiles, const QStringList&)
{
    const QString active = profiles.activeName();
    for (const QString& name : profiles.names())
        call.out.line((name == active ? u"* "_s : u"  "_s) + name, name == active ? Style::Bold : Style::Plain);
    return Exit::Fine;
}

Exit compare(const Invocation& call, const Profiles& profiles, const QStringList& names)
{
    const StoredProfile left = orAbort(profiles.load(names.size() == 2 ? names.first() : QString()));
    const StoredProfile right = orAbort(profiles.load(names.last()));
    const std::vector<ProfileDifference> differences = compareProfiles(left, right);
    if (differences.empty()) {
        call.out.line(Tr::tr("The two profiles are alike."));
        return Exit::Fine;
    }
    Table rows{{Cell(), {left.name, Style::Bold}, {right.name, Style::Bold}}};
    for (const ProfileDifference& difference : differences)
        rows.push_back({{difference.subject}, {difference.left}, {difference.right}});
    printTable(call.out, rows);
    return Exit::Fine;
}

Exit import(const Invocation& call, const Profiles&, const QStringList& arguments)
{
    const QFileInfo file(arguments.first());
    const QString name = arguments.value(1, file.completeBaseName());
    const Setup setup = openSetup(call, true);
    if (call.arguments.isSet(u"no-fetch"_s) ||
        !catalogue::importNeedsPackages(setup.workspace(), file.absoluteFilePath()))
        return carryOut(call, orAbort(importing(setup, name, file.absoluteFilePath())));
    const catalogue::Client client = openCatalogue(call, setup.resolution->workspace);
    auto intent =
        catalogue::importingWithPackages(client, setup, name, file.absoluteFilePath(), ProgressLine(call).work());
    if (!intent)
        throw Abort{Exit::Faults,
                    intent.error() + u' ' + Tr::tr("--no-fetch imports the profile without its packages.")};
    return carryOut(call, std::move(*intent));
}

Exit switchTo(const Invocation& call, const Profiles& profiles, const QStringList& names)
{
    if (!profiles.workspace().isPlayable())
        return apply(call, profiles.switchTo(names.first()));
    return carryOut(call, orAbort(switching(openSetup(call, true), names.first())));
}

std::vector<Action> actions()
{
    using Names = const QStringList&;
    using Call = const Invocation&;
    return {
        {u"list"_s, list},
        {u"create NAME"_s,
         [](Call call, const Profiles& all, Names names) { return apply(call, all.create(names[0])); }},
        {u"copy FROM TO"_s,
         [](Call call, const Profiles& all, Names names) { return apply(call, all.copy(names[0], names[1])); }},
        {u"rename FROM TO"_s,
         [](Call call, const Profiles& all, Names names) { return apply(call, all.rename(names[0], names[1])); }},
        {u"delete NAME"_s,
         [](Call call, const Profiles& all, Names names) { return apply(call, all.remove(names[0])); }},
        {u"switch NAME"_s, switchTo},
        {u"compare NAME [NAME]"_s, compare},
        {u"export NAME FILE"_s,
         [](Call call, const Profiles& all, Names names) {
             return apply(call, all.exportTo(names[0], names[1]), Profiles::undoForExport(names[1]));
         }},
        {u"import FILE [NAME]"_s, import},
    };
}

Exit runProfile(const Invocation& call)
{
    QStringList arguments = call.arguments.positionalArguments();
    const QString word = arguments.isEmpty() ? u"list"_s : arguments.takeFirst();
    QStringList usage;
    for (const Action& action : actions()) {
        if (action.word() == word && action.takes(arguments.size())) {
            const WorkspacePtr workspace = readWorkspace(call, inFolder(call));
            return action.run(call, Profiles(*workspace), arguments);
        }
        usage.append(u"  mortise profile "_s + action.syntax);
    }
    throw Abort{Exit::Usage, Tr::tr("Use one of these:") + u'\n' + usage.join(u'\n')};
}

} // namespace

Command profileCommand()
{
    return {.name = u"profile"_s,
            .syntax = u"[ACTION [NAME]...]"_s,
            .summary = Tr::tr("List, create, copy, rename, delete, switch, compare, export or import profiles."),
            .options = planOptions() << catalogueOption()
                                     << QCommandLineOption(u"no-fetch"_s,
                                                           Tr::tr("Import a profile without fetching its packages.")),
            .mostArguments = 3,
            .run = runProfile};
}

} // namespace mortise::cli
