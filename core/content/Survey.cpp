#include "content/Survey.h"

#include "base/Text.h"
#include "games/SettingsFormat.h"
#include "model/GameInterface.h"
#include "model/ModFiles.h"
#include "semantics/Chains.h"

#include <set>

namespace mortise::content {
namespace {

/// The mods that the game cannot do without, `mod`, and all that those require. In load order.
QStringList leastSetupFor(const Resolution& resolution, ModIndex mod, const QSet<QString>& essential)
{
    const semantics::Chains chains(resolution, mod);
    QStringList ids;
    for (const ModIndex other : resolution.order) {
        const QString& id = resolution.mod(other).id;
        if (other == mod || essential.contains(id) || chains.alwaysBrings(id))
            ids << id;
    }
    return ids;
}

/// Adds a setup for each mod that would load with fewer mods than it does now, and gives those mods' ids.
QStringList addLeastSetups(const Resolution& resolution, LoadRequest& request)
{
    const auto* const loader = gameInterface<ContentLoader>(*resolution.workspace);
    QSet<QString> essential;
    for (const ModIndex index : resolution.order) {
        if (loader && !loader->startsWithout(resolution.mod(index)))
            essential.insert(resolution.mod(index).id);
    }
    QStringList subjects;
    for (const ModIndex index : resolution.order) {
        const Mod& mod = resolution.mod(index);
        if (!isJudged(*resolution.workspace, mod) || essential.contains(mod.id))
            continue;
        if (const QStringList ids = leastSetupFor(resolution, index, essential);
            ids.size() < std::ssize(resolution.order)) {
            subjects << mod.id;
            request.setups.push_back(withOnly(resolution, ids));
        }
    }
    return subjects;
}

bool holdsField(const QString& table, const QString& field)
{
    return field.startsWith(table) &&
           (field.size() == table.size() || QStringView(u".[").contains(field[table.size()]));
}

} // namespace

std::span<const Entry> Survey::named(const QString& name) const
{
    return std::ranges::equal_range(report.entries, name, std::less(), &Entry::name);
}

const Entry* Survey::find(const QString& name, const QStringList& kinds) const
{
    for (const Entry& entry : named(name)) {
        if (entry.exists() && (kinds.isEmpty() || kinds.contains(entry.kind)))
            return &entry;
    }
    return nullptr;
}

void Survey::sortEntries()
{
    std::ranges::sort(report.entries, [](const Entry& a, const Entry& b) {
        return std::tie(a.name, a.kind) < std::tie(b.name, b.kind);
    });
}

Result<SurveyPtr> survey(const ResolutionPtr& resolution, const SurveyOptions& options)
{
    auto made = std::make_shared<Survey>(Survey{QDateTime::currentDateTimeUtc(), options.tracking});
    // These come first, so that a file that is saved during the load counts as changed since.
    for (const ModIndex index : resolution->order)
        made->mods.insert(resolution->mod(index).id,
                          fingerprint(*resolution->workspace->files, resolution->mod(index)));
    made->settings = settingsFingerprint(*resolution->workspace);

    LoadRequest request{.setups = {resolution}, .tracking = options.tracking, .cancellation = options.cancellation};
    const QStringList subjects = options.loadsEach ? addLeastSetups(*resolution, request) : QStringList();
    request.progress = [&](int finished, const QString&) {
        if (!subjects.isEmpty())
            options.progress(double(finished) / double(subjects.size() + 1));
    };
    Result<std::vector<LoadReport>> reports = load(request);
    if (!reports)
        return reports.failure();
    made->report = std::move(reports->front());
    made->sortEntries();
    for (qsizetype at = 0; at < subjects.size(); ++at) {
        LoadReport& report = (*reports)[size_t(at + 1)];
        made->alone.push_back({subjects[at], {report.errors, report.order, {}, std::move(report.unknownNames)}});
    }
    return SurveyPtr(std::move(made));
}

bool canLoad(const Workspace& workspace)
{
    return gameInterface<ContentLoader>(workspace) != nullptr;
}

bool isJudged(const Workspace& workspace, const Mod& mod)
{
    const auto holdsIt = [&](const SearchedFolder& folder) {
        return folder.role == SearchedFolder::Role::AddOns && isWithin(mod.folder, folder.path);
    };
    return mod.origin == Mod::Origin::Workspace ||
           (workspace.isPlayable() && std::ranges::any_of(workspace.target->folders, holdsIt));
}

ResolutionPtr withOnly(const Resolution& resolution, const QStringList& ids)
{
    Profile profile = resolution.profile;
    for (const ModPtr& mod : resolution.workspace->mods)
        profile.disabled.insert(mod->id);
    for (const QString& id : ids)
        profile.disabled.remove(id);
    return resolve(resolution.workspace, profile);
}

QString fingerprint(const Files& files, const Mod& mod)
{
    size_t hash = 0;
    for (const QString& path : filesOf(mod)) {
        const Result<QByteArray> bytes = files.read(path);
        hash = qHashMulti(hash, path, std::hash<std::string_view>()(bytes ? toView(*bytes) : ""));
    }
    return QString::number(hash, 16);
}

QString settingsFingerprint(const Workspace& workspace)
{
    const auto* const game = gameInterface<SettingsFormat>(workspace);
    const Result<QByteArray> bytes = workspace.files->read(game ? game->settingsFile(workspace) : QString());
    return bytes ? QString::number(std::hash<std::string_view>()(toView(*bytes)), 16) : QString();
}

QMap<QString, QStringList> contestedFields(const Entry& entry)
{
    QMap<QString, QStringList> contested;
    const auto changes = [](const EntryChange& change, const QString& field) {
        // The tables around a field are its beginnings.
        for (qsizetype size = 1; size <= field.size(); ++size) {
            const QString table = field.first(size);
            if (holdsField(table, field) && std::ranges::binary_search(change.fields, table))
                return true;
        }
        return false;
    };
    if (std::ranges::count(entry.changes, EntryChange::What::Changed, &EntryChange::what) < 2)
        return contested;
    std::set<QString> fields;
    for (const EntryChange& change : entry.changes)
        fields.insert(change.fields.begin(), change.fields.end());
    for (const QString& field : fields) {
        QStringList mods;
        for (const EntryChange& change : entry.changes) {
            if (changes(change, field)) {
                mods.removeOne(change.mod);
                mods << change.mod;
            }
        }
        if (mods.size() > 1)
            contested.insert(field, mods);
    }
    return contested;
}

} // namespace mortise::content
