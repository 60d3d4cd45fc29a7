#include "Changes.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/diff/ContractDiff.h"
#include "ulmod/ContractReader.h"

#include <QJsonArray>

#include <deque>

namespace mortise::cli {
namespace {

using refactor::ContractChange;
using refactor::ServiceDiff;
using Style = Terminal::Style;

/// OLD or NEW: a workspace, a folder of contract files, or one such file.
class Side {
public:
    Side(const Invocation& call, const QString& path)
    {
        if (!QFileInfo(path).isDir()) {
            readFile(path);
            return;
        }
        m_workspace = readWorkspace(call, path);
        m_contracts = refactor::contractsOf(*m_workspace);
        for (const auto& [mod, contract] : m_contracts) {
            if (!contract->usable)
                readFile(contract->file);
        }
        if (m_contracts.empty()) {
            for (const QFileInfo& file : QDir(path).entryInfoList({u"*.ulservice"_s}, QDir::Files, QDir::Name))
                readFile(file.filePath());
        }
    }

    /// Null for a file.
    const WorkspacePtr& workspace() const { return m_workspace; }
    const std::vector<refactor::OwnedContract>& contracts() const { return m_contracts; }

private:
    /// Throws Abort with the fault of a contract that is unusable.
    void readFile(const QString& path)
    {
        const Result<SourceText> source = diskFiles()->readText(absolutePath(path));
        if (!source)
            throw Abort{Exit::Usage, source.error()};
        std::vector<Diagnostic> faults;
        const Contract& contract = m_files.emplace_back(ulmod::readContract(*source, faults));
        if (!contract.usable) {
            const QString line = QString::number(faults.back().location.range.start.line);
            throw Abort{Exit::Faults, u"%1:%2: %3"_s.arg(path, line, faults.back().message)};
        }
        m_contracts.emplace_back(QString(), &contract);
    }

    WorkspacePtr m_workspace;
    std::deque<Contract> m_files;
    std::vector<refactor::OwnedContract> m_contracts;
};

void print(Terminal& out, const ServiceDiff& diff, const Workspace* callers)
{
    out.line(diff.heading(), Style::Bold);
    for (const ContractChange& change : diff.changes) {
        const Style style = change.breaksCallers ? Style::Red : change.breaksProviders ? Style::Yellow : Style::Green;
        out.write(u"  %1: "_s.arg(change.verdict()), style).line(change.message);
        for (const QString& place : callers ? change.places(*callers) : QStringList())
            out.line(u"      "_s + place);
    }
    if (const QString advice = diff.advice(); !advice.isEmpty())
        out.line(u"  "_s + advice, Style::Red);
    out.line();
}

QJsonObject toJson(const ServiceDiff& diff, const Workspace* callers)
{
    QJsonArray changes;
    for (const ContractChange& change : diff.changes) {
        QJsonArray sites;
        for (const semantics::Link& site : change.sites) {
            sites += QJsonObject{{u"mod"_s, callers->mods[size_t(site.mod)]->id},
                                 {u"file"_s, callers->relativePath(site.location.file)},
                                 {u"line"_s, site.location.range.start.line},
                                 {u"column"_s, site.location.range.start.column}};
        }
        changes += QJsonObject{{u"member"_s, change.member},
                               {u"field"_s, change.field.isEmpty() ? QJsonValue() : change.field},
                               {u"message"_s, change.message},
                               {u"breaksCallers"_s, change.breaksCallers},
                               {u"breaksProviders"_s, change.breaksProviders},
                               {u"sites"_s, sites}};
    }
    const auto text = [](const std::optional<Version>& version) { return version ? version->text() : QJsonValue(); };
    return {{u"service"_s, diff.id},
            {u"mod"_s, diff.mod},
            {u"oldVersion"_s, text(diff.before)},
            {u"newVersion"_s, text(diff.after)},
            {u"fails"_s, diff.fails()},
            {u"changes"_s, changes}};
}

Exit diff(const Invocation& call)
{
    const bool isJson = call.choice(u"format"_s, {u"text"_s, u"json"_s}) == u"json";
    const Side before(call, call.arguments.positionalArguments()[0]);
    const Side after(call, call.arguments.positionalArguments()[1]);
    const WorkspacePtr callers = call.arguments.isSet(u"in"_s) ? readWorkspace(call, inFolder(call))
                                 : after.workspace()           ? after.workspace()
                                                               : before.workspace();
    std::vector<ServiceDiff> diffs = refactor::compareContracts(before.contracts(), after.contracts(), callers.get());
    // One file says nothing of the other services in a folder.
    if (bool(before.workspace()) != bool(after.workspace())) {
        const QString id = (before.workspace() ? after : before).contracts().front().second->id;
        std::erase_if(diffs, [&](const ServiceDiff& one) { return one.id != id; });
    }

    if (callers && std::ranges::any_of(diffs, &ServiceDiff::breaksCallers))
        refactor::findBrokenSites(diffs, analyse(call, resolve(callers, {}))->index);

    QJsonArray services;
    for (const ServiceDiff& one : diffs) {
        if (isJson)
            services += toJson(one, callers.get());
        else
            print(call.out, one, callers.get());
    }
    if (isJson)
        call.out.writeJson({{u"services"_s, services}});
    else if (diffs.empty())
        call.out.line(Tr::tr("No contract has changed."));
    return std::ranges::any_of(diffs, &ServiceDiff::fails) ? Exit::Faults : Exit::Fine;
}

} // namespace

Command diffCommand()
{
    return {.name = u"diff"_s,
            .syntax = u"OLD NEW"_s,
            .summary = Tr::tr("Compare the contracts of two folders or files, and say whom each change breaks."),
            .options = {formatOption({u"text"_s, u"json"_s}),
                        {u"in"_s, Tr::tr("The workspace whose calls are listed; by default NEW."), u"PATH"_s},
                        withOption()},
            .leastArguments = 2,
            .mostArguments = 2,
            .run = diff};
}

} // namespace mortise::cli
