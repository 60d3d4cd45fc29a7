#include "StageRun.h"

#include "../ModSettings.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::factorio {
namespace {

content::LoadError errorOver(const content::UnknownName& unknown, const content::LoadReport& loaded,
                             const LoadPlan& plan)
{
    content::LoadError error{
        unknown.mod,
        Tr::tr("The %1 '%2' does not exist, but the %3 '%4' names it in '%5'.")
            .arg(unknown.kinds.first(), unknown.name, unknown.userKind, unknown.userName, unknown.field),
        unknown.stack};
    const auto removed = std::ranges::find_if(loaded.entries, [&](const content::Entry& entry) {
        return entry.name == unknown.name && unknown.kinds.contains(entry.kind);
    });
    if (removed == loaded.entries.end())
        return error;
    const content::EntryChange& removal = removed->changes.back();
    error.message += u' ' + Tr::tr("'%1' removes it.").arg(removal.mod);
    // The game's own mods are not the ones to mend.
    return plan.isBuiltIn(unknown.mod) ? content::LoadError{removal.mod, error.message, {removal.place}} : error;
}

} // namespace

StageRun::StageRun(const RunRequest& request, LoadPlan plan, std::function<QString()> gameData)
    : GameRun(request), m_firstPlan(std::move(plan)), m_gameData(std::move(gameData))
{
}

void StageRun::launch()
{
    m_started.clear();
    m_costs.clear();
    const Result<LoadPlan> plan =
        m_firstPlan ? *std::exchange(m_firstPlan, std::nullopt) : LoadPlan::make({sharedResolution()}, m_gameData);
    if (plan)
        load(*plan);
    else
        report({.kind = Record::Kind::Stop, .text = plan.error().toStdString()});
    flush();
}

bool StageRun::dependsOn(const QString& path) const
{
    return path == ModSettings().settingsFile(*resolution().workspace);
}

void StageRun::load(const LoadPlan& plan)
{
    QJsonObject setupLine = plan.setupLine(options().limits);
    // An entry file does the work of a whole start, which the limit of a callback is not meant for.
    setupLine.insert(u"seconds", options().limits.stuckSeconds);
    setupLine.insert(u"prints", true);
    setupLine.insert(u"calls", !options().quiet);
    if (const Result<> started = m_process.emplace().start(setupLine); !started)
        return stop(plan, {.message = started.error()});

    const Result<Value> reply = m_process->ask(plan.loadCommand(0), [this](auto records) { pass(records); });
    for (const auto [mod, milliseconds] : reply ? reply->view()["costs"] : ValueView())
        m_costs.insert(toQString(mod), {.loadMs = milliseconds.toDouble()});
    const content::LoadReport loaded = readReport(plan, reply, *m_process);
    // Mods with only a control.lua have had nothing to run.
    for (const QString& id : loaded.errors.empty() ? plan.order(0) : QStringList()) {
        if (!m_started.contains(id))
            report({.kind = Record::Kind::Start, .mod = id.toStdString()});
    }
    for (const content::LoadError& error : loaded.errors)
        stop(plan, error);
    for (const content::UnknownName& unknown : loaded.unknownNames)
        stop(plan, errorOver(unknown, loaded, plan));
}

void StageRun::pass(std::span<const Record> records)
{
    for (const Record& record : records) {
        // A mod has up to six entry files, but starts once.
        if (record.kind == Record::Kind::Start) {
            if (m_started.contains(toQString(record.mod)))
                continue;
            m_started.insert(toQString(record.mod));
        }
        report(record);
    }
    flush();
}

void StageRun::stop(const LoadPlan& plan, const content::LoadError& error)
{
    QStringList traceback;
    for (const StackFrame& frame : error.stack) {
        if (!frame.function.isEmpty())
            traceback << u"%1:%2: %3"_s.arg(plan.shownFile(frame), QString::number(frame.line), frame.function);
    }
    const StackFrame place = error.place() ? *error.place() : StackFrame();
    report({.kind = Record::Kind::Stop,
            .mod = error.mod.toStdString(),
            .text = error.message.toStdString(),
            .traceback = traceback.join(u'\n').toStdString(),
            .source = {plan.shownFile(place).toStdString(), place.line}});
}

Result<Value> StageRun::evaluate(const QString& mod, std::string_view code)
{
    return m_process->ask({{u"eval"_s, toQString(code)}, {u"mod"_s, mod}}, [this](auto records) { pass(records); });
}

} // namespace mortise::factorio
