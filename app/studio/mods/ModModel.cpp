#include "mods/ModModel.h"

#include "check/Analysis.h"
#include "resolve/Explanation.h"
#include "widgets/Controls.h"
#include "widgets/TwoLineDelegate.h"

namespace mortise::studio {
namespace {

using State = ModStatus::State;

bool matches(const Mod& mod, const QString& text)
{
    const auto has = [&](const QString& name) { return name.contains(text, Qt::CaseInsensitive); };
    return has(mod.id) || has(mod.name) || std::ranges::any_of(mod.provides, has, &ProvidedService::name);
}

QString loadingText(const ModRow& row)
{
    const Mod& mod = row.mod();
    QStringList bound;
    QStringList unbound;
    for (const ProvidedService& service : mod.provides)
        (row.resolution->provider(service.name) == row.index ? bound : unbound) += service.name;
    if (mod.origin == Mod::Origin::Bundled)
        return Tr::tr("Stands in for the game's own");
    if (!bound.isEmpty())
        return Tr::tr("Provides %1").arg(listOfNames(bound));
    if (!unbound.isEmpty())
        return Tr::tr("Spare provider of %1").arg(listOfNames(unbound));
    if (!mod.description.isEmpty())
        return mod.description;
    return mod.origin == Mod::Origin::Library ? Tr::tr("Loads from a library") : Tr::tr("Loads");
}

/// Short enough for a narrow list. The tooltip and the details have the whole sentence.
QString refusalText(const Refusal& refusal)
{
    using Kind = Refusal::Kind;
    if (refusal.kind == Kind::BadManifest)
        return Tr::tr("Refused: broken manifest");
    if (refusal.kind == Kind::BadContract)
        return Tr::tr("Refused: broken contract");
    if (refusal.kind == Kind::NoContract)
        return Tr::tr("Refused: missing contract");
    if (refusal.kind == Kind::Cycle)
        return Tr::tr("Refused: in a cycle");
    if (!refusal.dependency)
        return refusal.reason;
    return (refusal.kind == Kind::Conflict ? Tr::tr("Refused: conflicts with %1") : Tr::tr("Refused: needs %1"))
        .arg(refusal.dependency->text());
}

} // namespace

ModModel::ModModel(const Studio& studio, QObject* parent) : RowModel({Tr::tr("Mod")}, parent), m_studio(studio) {}

void ModModel::countFindings()
{
    m_findings.clear();
    if (!m_studio.session.analysis())
        return;
    for (const Diagnostic& diagnostic : m_studio.session.analysis()->diagnostics) {
        if (diagnostic.severity == Severity::Error)
            ++m_findings[diagnostic.mod].errors;
        else if (diagnostic.severity == Severity::Warning)
            ++m_findings[diagnostic.mod].warnings;
    }
}

bool ModModel::belongs(const ModRow& row, View view) const
{
    const State state = row.resolution->state(row.index);
    switch (view) {
    case View::InLoadOrder:
        return state == State::Loads;
    case View::WithProblems:
        return state == State::Refused || m_findings.contains(row.mod().id) ||
               m_studio.run.faults().contains(row.mod().id);
    case View::NotLoading:
        return state != State::Loads && state != State::Unused;
    default:
        return state != State::Unused;
    }
}

void ModModel::refresh(View view, const QString& text)
{
    const ResolutionPtr& resolution = m_studio.session.resolution();
    if (!resolution)
        return setRows({});

    std::vector<ModIndex> order = resolution->order;
    if (view != View::InLoadOrder) {
        order.resize(resolution->status.size());
        std::iota(order.begin(), order.end(), 0);
        const auto group = [&](ModIndex mod) {
            return std::pair(resolution->state(mod) != State::Refused, resolution->mod(mod).origin);
        };
        std::ranges::stable_sort(order, [&](ModIndex a, ModIndex b) {
            if (group(a) != group(b))
                return group(a) < group(b);
            return resolution->mod(a).id.compare(resolution->mod(b).id, Qt::CaseInsensitive) < 0;
        });
    }
    std::vector<ModRow> rows;
    for (const ModIndex mod : order) {
        if (ModRow row{resolution, mod}; belongs(row, view) && matches(row.mod(), text))
            rows.push_back(std::move(row));
    }
    setRows(std::move(rows));
}

QModelIndex ModModel::find(const QString& id) const
{
    const auto found = std::ranges::find_if(
        rows(), [&](const ModRow& row) { return row.mod().id == id && row.resolution->find(id) == row.index; });
    return found == rows().end() ? QModelIndex() : index(int(found - rows().begin()), 0);
}

ModModel::Look ModModel::look(const ModRow& row) const
{
    const ModStatus& status = row.resolution->status[size_t(row.index)];
    if (status.refusal)
        return {u"error"_s, Tone::Error, refusalText(*status.refusal)};
    if (status.state == State::Disabled)
        return {u"mod"_s, Tone::Faint, Tr::tr("Disabled")};
    if (status.state == State::Shadowed)
        return {u"copy"_s, Tone::Faint, Tr::tr("Another copy is used")};
    if (const QString fault = m_studio.run.faults().value(row.mod().id); !fault.isEmpty())
        return {u"stop"_s, Tone::Error, Tr::tr("Not running: %1").arg(fault)};
    const Findings findings = m_findings.value(row.mod().id);
    if (findings.errors > 0)
        return {u"mod"_s, Tone::Error, Tr::tr("Loads, with %n error(s)", nullptr, findings.errors)};
    if (findings.warnings > 0)
        return {u"mod"_s, Tone::Warning, Tr::tr("Loads, with %n warning(s)", nullptr, findings.warnings)};
    return {u"mod"_s, Tone::Muted, loadingText(row)};
}

QVariant ModModel::cell(const ModRow& row, int, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return row.mod().id;
    case Qt::DecorationRole: {
        const Look shown = look(row);
        const bool own = row.mod().origin == Mod::Origin::Workspace;
        return m_studio.theme.icon(shown.icon, shown.tone == Tone::Muted && own ? Tone::Mod : shown.tone);
    }
    case Qt::ToolTipRole:
        return plainToolTip(cell(row, 0, Qt::AccessibleDescriptionRole).toString());
    case Qt::AccessibleDescriptionRole:
        return row.resolution->loads(row.index) ? look(row).text : explainState(*row.resolution, row.index);
    case TwoLineDelegate::SubtitleRole:
        return look(row).text;
    case TwoLineDelegate::SubtitleToneRole:
        return int(look(row).tone);
    case TwoLineDelegate::TagRole:
        return row.mod().version.text();
    case TwoLineDelegate::DimmedRole:
        return !row.resolution->loads(row.index);
    default:
        return {};
    }
}

} // namespace mortise::studio
