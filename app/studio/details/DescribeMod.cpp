#include "details/Describe.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/ModPlace.h"
#include "model/ModFiles.h"
#include "resolve/Explanation.h"
#include "state/KnownFolders.h"

#include <QFileInfo>

namespace mortise::studio {
namespace {

using semantics::Link;
using Need = Dependency::Need;
using State = ModStatus::State;

Html stateText(const Resolution& resolution, ModIndex index)
{
    const auto lead = [](QStringView look, const QString& word) {
        return html::span(look, html::span(u"strong", word)) + u" "_s;
    };
    const Html reason = explainState(resolution, index);
    if (resolution.state(index) == State::Refused)
        return lead(u"error", Tr::tr("Cannot load.")) + reason;
    if (!resolution.loads(index))
        return lead(u"muted", Tr::tr("Does not load.")) + reason;
    const auto place = std::ranges::find(resolution.order, index) - resolution.order.begin() + 1;
    return lead(u"success",
                Tr::tr("Loads, %1 of %2.").arg(QString::number(place), QString::number(resolution.order.size()))) +
           reason;
}

void listProvided(Page& page, const Resolution& resolution, ModIndex index)
{
    const std::vector<ProvidedService>& services = resolution.mod(index).provides;
    page.section(Tr::tr("Provides"), services.size(), [&](size_t row) {
        const ModIndex bound = resolution.provider(services[row].name);
        const QString remark = bound == index ? Tr::tr("in use")
                               : bound < 0    ? Tr::tr("not available")
                                              : Tr::tr("%1 is used instead").arg(resolution.mod(bound).id);
        page.row(subjectLink(Subject::service(services[row].name)), page.link(services[row].location, remark));
    });
}

void listDependencies(Page& page, const Knowledge& known, const Mod& mod, Need need, const QString& title)
{
    const Resolution& resolution = *known.resolution;
    std::vector<const Dependency*> listed;
    for (const Dependency& dependency : mod.dependencies) {
        if (dependency.need == need)
            listed.push_back(&dependency);
    }
    page.section(title, listed.size(), [&](size_t row) {
        const Dependency& dependency = *listed[row];
        const bool isMod = dependency.target == Dependency::Target::Mod;
        const bool isAbsent = isMod && resolution.find(dependency.name) < 0;
        const bool canGet = isAbsent && known.hasCatalogue && need != Need::Conflict &&
                            !mod.format->traits().load.builtInMods.contains(dependency.name);
        const Html name = isAbsent
                              ? Html(dependency.name)
                              : subjectLink(isMod ? Subject::mod(dependency.name) : Subject::service(dependency.name));
        page.row(name + dependency.text().mid(dependency.name.size()),
                 page.link(dependency.location, explainDependency(resolution, dependency)) +
                     (canGet ? u" · "_s + getLink(dependency.name) : Html()));
    });
}

void listDependants(Page& page, const Resolution& resolution, ModIndex index)
{
    const std::vector<Dependant> dependants = dependantsOf(resolution, index);
    page.section(Tr::tr("Needed by"), dependants.size(), [&](size_t row) {
        const Dependency& dependency = *dependants[row].dependency;
        const QString remark = dependency.need == Need::Required   ? Tr::tr("requires %1")
                               : dependency.need == Need::Optional ? Tr::tr("can use %1")
                                                                   : Tr::tr("conflicts with %1");
        page.row(subjectLink(Subject::mod(resolution.mod(dependants[row].mod).id)),
                 page.link(dependency.location, remark.arg(dependency.text())));
    });
}

void listTopics(Page& page, const check::Analysis& analysis, const QString& id, Link::Kind kind, const QString& title)
{
    const ModIndex index = analysis.resolution->find(id);
    std::vector<const Link*> links;
    for (const Link& link : analysis.index.links()) {
        if (link.mod == index && link.kind == kind && link.target == Link::Target::Topic)
            links.push_back(&link);
    }
    page.section(title, links.size(), [&](size_t row) {
        page.row(subjectLink(Subject::topic(links[row]->name)), placeLink(page, links[row]->location));
    });
}

void listFiles(Page& page, const Mod& mod)
{
    const QStringList files = filesOf(mod);
    page.section(Tr::tr("Files"), size_t(files.size()), [&](size_t row) {
        const QString& file = files[qsizetype(row)];
        page.row(page.link({file}, isWithin(file, mod.folder) ? file.mid(mod.folder.size() + 1) : fileName(file)));
    });
}

} // namespace

Html placeLink(Page& page, const Location& location)
{
    return QFileInfo(location.file).isDir() ? Html()
                                            : page.link(location, placeText(fileName(location.file), location));
}

void listFindings(Page& page, const std::vector<const Diagnostic*>& findings)
{
    page.section(Tr::tr("Problems"), findings.size(), [&](size_t row) {
        const Diagnostic& finding = *findings[row];
        page.row(html::span(finding.severity == Severity::Error ? u"error" : u"warning", u"● "_s) + finding.message,
                 placeLink(page, finding.location));
    });
}

void describeMod(Page& page, const Knowledge& known, ModIndex index)
{
    const Resolution& resolution = *known.resolution;
    const Mod& mod = resolution.mod(index);
    const bool named = !mod.name.isEmpty() && mod.name != mod.id;
    QStringList facts{named ? mod.id : Tr::tr("%1 mod").arg(mod.format->traits().name), mod.version.text(), mod.author,
                      mod.pack.isEmpty() ? QString() : Tr::tr("in %1").arg(mod.pack),
                      ownerOf(*resolution.workspace, mod) == ModOwner::Library ? Tr::tr("library") : QString()};
    facts.removeAll(QString());
    if (known.hasPicture)
        page.picture();
    page.title(named ? mod.name : mod.id, facts.join(u" · "_s));
    page.paragraph(mod.description);
    page.paragraph(webLink(mod.link));
    page.paragraph(stateText(resolution, index));

    const std::optional<Refusal>& refusal = resolution.status[size_t(index)].refusal;
    if (refusal && refusal->cause != index)
        page.row(subjectLink(Subject::mod(resolution.mod(refusal->cause).id)), Tr::tr("is the root cause"));
    else if (refusal)
        page.row(placeLink(page, refusal->location));
    else if (!known.runFault.isEmpty())
        page.paragraph(Tr::tr("It is not running: %1").arg(known.runFault), u"error");

    listProvided(page, resolution, index);
    listDependencies(page, known, mod, Need::Required, Tr::tr("Requires"));
    listDependencies(page, known, mod, Need::Optional, Tr::tr("Can use"));
    listDependencies(page, known, mod, Need::Conflict, Tr::tr("Conflicts with"));
    listDependants(page, resolution, index);
    if (known.isForPlayer)
        return;
    if (known.analysis) {
        listTopics(page, *known.analysis, mod.id, Link::Kind::Publishes, Tr::tr("Publishes"));
        listTopics(page, *known.analysis, mod.id, Link::Kind::Subscribes, Tr::tr("Subscribes to"));
        std::vector<const Diagnostic*> findings;
        for (const Diagnostic& finding : known.analysis->diagnostics) {
            if (finding.mod == mod.id && finding.severity != Severity::Note &&
                !(refusal && refusal->location == finding.location))
                findings.push_back(&finding);
        }
        listFindings(page, findings);
    }
    listFiles(page, mod);
}

void describeFolder(Page& page, const Knowledge& known)
{
    const Resolution& resolution = *known.resolution;
    const Workspace& workspace = *resolution.workspace;
    page.title(workspace.isPlayable() ? workspace.target->name : fileName(workspace.root),
               friendlyPath(workspace.root));
    if (workspace.isPlayable()) {
        const QString engine = workspace.target->format->traits().name + u' ' + workspace.target->engineVersion;
        QStringList game{workspace.target->gameTitle, engine.trimmed()};
        game.removeAll(QString());
        if (game.size() > 1 && engine.startsWith(game.first()))
            game.removeFirst();
        page.paragraph(game.join(u" · "_s));
        page.paragraph(
            known.hasCatalogue
                ? Tr::tr("Each change goes straight to the game, and can be undone. Find more under Get Mods, or drop "
                         "zip files on this window.")
                : Tr::tr("Each change goes straight to the game, and can be undone. To install mods, drop their "
                         "zip files on this window."),
            u"muted");
    } else if (!resolution.order.empty())
        page.paragraph(Tr::tr("Select a mod, service or topic to see what it needs and who needs it."), u"muted");

    std::vector<const Diagnostic*> faults;
    for (const Diagnostic& fault : workspace.diagnostics)
        faults.push_back(&fault);
    listFindings(page, faults);

    const std::vector<ModIndex> refused = resolution.refused();
    page.section(Tr::tr("Cannot load"), refused.size(), [&](size_t row) {
        page.row(subjectLink(Subject::mod(resolution.mod(refused[row]).id)), explainState(resolution, refused[row]));
    });
    const QStringList services = resolution.bindings.keys();
    page.section(Tr::tr("Services"), size_t(services.size()), [&](size_t row) {
        const Binding binding = resolution.bindings.value(services[qsizetype(row)]);
        const int rivals = int(binding.candidates.size()) - 1;
        const QString remark = rivals > 0 ? Tr::tr("from %1, over %n rival(s)", nullptr, rivals) : Tr::tr("from %1");
        page.row(subjectLink(Subject::service(services[qsizetype(row)])),
                 remark.arg(resolution.mod(binding.provider).id));
    });
    if (known.isForPlayer && workspace.isPlayable())
        return;
    page.section(Tr::tr("Load order"), resolution.order.size(), [&](size_t row) {
        page.row(html::span(u"muted", u"%1. "_s.arg(row + 1)) +
                 subjectLink(Subject::mod(resolution.mod(resolution.order[row]).id)));
    });
    page.section(Tr::tr("Libraries"), size_t(workspace.libraries.size()),
                 [&](size_t row) { page.row(friendlyPath(workspace.libraries[qsizetype(row)])); });
}

} // namespace mortise::studio
