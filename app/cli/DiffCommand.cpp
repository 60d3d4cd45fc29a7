#include "Changes.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/diff/ApiDiff.h"
#include "refactor/diff/GitRevision.h"
#include "ulmod/ContractReader.h"

#include <QJsonArray>

#include <deque>

namespace mortise::cli {
namespace {

using refactor::ContractChange;
using refactor::ServiceDiff;
using Style = Terminal::Style;

WorkspacePtr readRevision(const Invocation& call, const QString& path, const QString& revision)
{
    WorkspaceSource source = call.extensions.source(absolutePath(path), {});
    const Result<FilesPtr> files = refactor::filesAtRevision(source.root, revision);
    if (!files)
        throw Abort{Exit::Usage, files.error()};
    source.files = *files;
    return orAbort(openWorkspace(std::move(source)));
}

/// OLD or NEW: a workspace, a folder of contract files, or one such file.
class Side {
public:
    /// With a `revision`, the folder as it was then.
    Side(const Invocation& call, const QString& path, const std::optional<QString>& revision = {})
    {
        if (revision) {
            m_workspace = readRevision(call, path, *revision);
        } else if (QFileInfo(path).isDir()) {
            m_workspace = readWorkspace(call, path);
        } else {
            readFile(path);
            return;
        }
        m_contracts = refactor::contractsOf(*m_workspace);
        for (const auto& [mod, contract] : m_contracts) {
            if (!contract->usable)
                readFile(contract->file);
        }
        if (const auto entries = m_workspace->files->list(m_workspace->root); entries && m_contracts.empty()) {
            for (const FolderEntry& entry : *entries) {
                if (!entry.isFolder && entry.name.endsWith(u".ulservice", Qt::CaseInsensitive))
                    readFile(QDir(path).filePath(entry.name));
            }
        }
    }

    /// Null for a file.
    const WorkspacePtr& workspace() const { return m_workspace; }
    const std::vector<refactor::OwnedContract>& contracts() const { return m_contracts; }

private:
    /// Throws Abort with the fault of a contract that is unusable.
    void readFile(const QString& path)
    {
        const Result<SourceText> source =
            (m_workspace ? m_workspace->files : diskFiles())->readText(absolutePath(path));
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
    return {{u"service"_s, diff.isInferred ? QJsonValue() : diff.id},
            {u"inferred"_s, diff.isInferred},
            {u"mod"_s, diff.mod},
            {u"oldVersion"_s, text(diff.before)},
            {u"newVersion"_s, text(diff.after)},
            {u"fails"_s, diff.fails()},
            {u"changes"_s, changes}};
}

Exit diff(const Invocation& call)
{
    const bool isJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const QStringList paths = call.arguments.positionalArguments();
    const auto since =
        call.arguments.isSet(u"since"_s) ? std::optional(call.arguments.value(u"since"_s)) : std::nullopt;
    if (bool(since) == (paths.size() == 2))
        throw Abort{Exit::Usage, Tr::tr("Name OLD and NEW, or else --since REVISION and at most one folder.")};
    const Side before(call, paths.value(0, u"."_s), since);
    const Side after(call, paths.value(since ? 0 : 1, u"."_s));
    const WorkspacePtr callers = call.arguments.isSet(u"in"_s) ? readWorkspace(call, inFolder(call))
                                 : after.workspace()           ? after.workspace()
                                                               : before.workspace();
    std::vector<ServiceDiff> diffs = refactor::compareContracts(before.contracts(), after.contracts(), callers.get());
    // One file says nothing of the other services in a folder.
    if (bool(before.workspace()) != bool(after.workspace())) {
        const QString id = (before.workspace() ? after : before).contracts().front().second->id;
        std::erase_if(diffs, [&](const ServiceDiff& one) { return one.id != id; });
    }

    const bool comparesApis =
        before.workspace() && after.workspace() && refactor::mayChangeApis(*before.workspace(), *after.workspace());
    if (comparesApis || (callers && std::ranges::any_of(diffs, &ServiceDiff::breaksCallers))) {
        const check::AnalysisPtr code = readCode(call, resolve(callers, {}));
        refactor::findBrokenSites(diffs, code->index);
        if (comparesApis) {
            const auto old = readCode(call, resolve(before.workspace(), {}));
            const auto now = callers == after.workspace() ? code : readCode(call, resolve(after.workspace(), {}));
            std::ranges::move(refactor::compareApis(old->index, now->index, code->index), std::back_inserter(diffs));
        }
    }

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
        call.out.line(comparesApis ? Tr::tr("No API has changed.") : Tr::tr("No contract has changed."));
    return std::ranges::any_of(diffs, &ServiceDiff::fails) ? Exit::Faults : Exit::Fine;
}

} // namespace

Command diffCommand()
{
    return {.name = u"diff"_s,
            .syntax = u"OLD NEW | --since REVISION [PATH]"_s,
            .summary = Tr::tr("Compare the contracts and APIs of two versions, and say whom each change breaks."),
            .options = {formatOption(textOrJson()),
                        {u"in"_s, Tr::tr("The workspace whose calls are listed; by default NEW."), u"PATH"_s},
                        {u"since"_s, Tr::tr("Compare with the folder as it was in this Git revision."), u"REVISION"_s},
                        withOption(),
                        gameOption()},
            .mostArguments = 2,
            .run = diff};
}

} // namespace mortise::cli
