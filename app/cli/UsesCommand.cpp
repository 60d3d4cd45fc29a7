#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "ide/Navigation.h"

#include <QJsonArray>

namespace mortise::cli {
namespace {

using Places = std::vector<ide::Place>;

QJsonArray toJson(const Workspace& workspace, const Places& places)
{
    QJsonArray list;
    for (const ide::Place& place : places) {
        list.append(QJsonObject{{u"mod"_s, place.mod},
                                {u"file"_s, workspace.relativePath(place.location.file)},
                                {u"line"_s, place.location.range.start.line},
                                {u"column"_s, place.location.range.start.column}});
    }
    return list;
}

void print(Terminal& out, const Workspace& workspace, const QString& heading, const Places& places)
{
    out.line(heading, Terminal::Style::Bold);
    for (const auto& [location, mod, line] : places) {
        out.line(u"  %1:%2:%3  %4"_s.arg(workspace.relativePath(location.file),
                                         QString::number(location.range.start.line),
                                         QString::number(location.range.start.column), line));
    }
}

QStringList knownNames(const semantics::Index& index)
{
    QStringList names = index.serviceNames();
    for (const ide::NamedPlace& function : ide::functionsInCode(index))
        names << function.name;
    for (const semantics::Link& link : index.links()) {
        if (link.target != semantics::Link::Target::Mod)
            names << (link.member.isEmpty() ? link.name : link.name + u'.' + link.member);
    }
    names.removeDuplicates();
    return names;
}

Exit runUses(const Invocation& call)
{
    const bool isJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const QString name = call.arguments.positionalArguments().front();
    const WorkspacePtr workspace = readWorkspace(call, call.arguments.value(u"in"_s));
    const check::AnalysisPtr analysis = readCode(call, resolve(workspace, readProfile(call, *workspace)));
    const auto [definitions, uses] = ide::usesOfName(analysis->index, name);
    if (definitions.empty() && uses.empty()) {
        throw Abort{Exit::Faults, Tr::tr("No mod defines or uses '%1'.").arg(name) +
                                      didYouMean(nearMatch(name, knownNames(analysis->index)))};
    }
    if (isJson) {
        call.out.writeJson(
            {{u"definitions"_s, toJson(*workspace, definitions)}, {u"uses"_s, toJson(*workspace, uses)}});
    } else {
        print(call.out, *workspace, Tr::tr("%n definition(s)", nullptr, int(definitions.size())), definitions);
        print(call.out, *workspace, Tr::tr("%n use(s)", nullptr, int(uses.size())), uses);
    }
    return Exit::Fine;
}

} // namespace

Command usesCommand()
{
    return {.name = u"uses"_s,
            .syntax = u"NAME"_s,
            .summary = Tr::tr("List where a global, a service, a function or a topic is defined and used."),
            .options = QList<QCommandLineOption>{{u"in"_s, Tr::tr("The workspace (default: the current folder)."),
                                                  u"PATH"_s, u"."_s},
                                                 formatOption(textOrJson())} +
                       workspaceOptions(),
            .leastArguments = 1,
            .run = runUses};
}

} // namespace mortise::cli
