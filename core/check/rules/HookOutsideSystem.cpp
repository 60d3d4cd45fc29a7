#include "check/Handovers.h"

#include <set>

namespace mortise::check {

namespace {

using Function = std::pair<const ModCode::File*, int>;

/// The functions that only the runtime calls, and never while a system steps. -1 is a script's top level.
std::set<Function> findEntryPoints(ModCheck& check)
{
    const ModCode& code = check.types().code();
    std::set<Function> entries;
    const auto add = [&](const QString& path) {
        const auto isSubscription = [&](const InFile<Site>& site) {
            return std::ranges::any_of(site.file->bus, [&](const BusUse& use) {
                return &use.site == site.fact || use.handlerRange.span == site->range.span;
            });
        };
        const ModCode::Held function = code.functionNamed(path);
        if (function && !function->isInLocal && std::ranges::all_of(check.facts.referencesTo(path), isSubscription))
            entries.emplace(function.file, int(function->index));
    };
    for (const QString& callback : {u"init"_s, u"loaded"_s, u"frame"_s, u"reload"_s, u"unload"_s})
        add(callback);
    QSet<QString> handlers;
    for (const InFile<BusUse>& use : check.facts.bus()) {
        if (use->kind == BusUse::Kind::Subscribe && !use->handler.isEmpty())
            handlers.insert(use->handler);
    }
    std::ranges::for_each(handlers, add);
    for (const ModCode::File& file : code.files()) {
        if (check.mod.scripts.contains(file.facts->path))
            entries.emplace(&file, -1);
    }
    return entries;
}

void checkHookOutsideSystem(ModCheck& check)
{
    const ModCode& code = check.types().code();
    std::optional<std::set<Function>> entries;
    // The mod's own hooks, each with one that it always calls.
    std::map<Function, QString> ownHooks;
    const auto report = [&](const ModCode::File& file, Span span, const QString& hook) {
        check.report(check.locate(file.facts->path, span),
                     Tr::tr("'%1' works only in a system, so this call fails. Move it into a function that is given to "
                            "'loop:scheduleSystem'.")
                         .arg(hook));
    };
    for (const ModCode::File& file : code.files()) {
        for (const Flow::Call& call : file.flow->calls) {
            const QString hook =
                call.kind == Flow::Call::Kind::Hook ? toQString(file.flow->text(call.name)) : QString();
            if (hook.isEmpty() || !isJudged(file) || check.facts.ownGlobals().contains(hook))
                continue;
            if (!entries)
                entries = findEntryPoints(check);
            if (entries->contains({&file, call.function}))
                report(file, call.span, hook);
            else if (call.isUnconditional)
                ownHooks.emplace(Function(&file, call.function), hook);
        }
    }
    for (const ModCode::File& file : ownHooks.empty() ? std::span<const ModCode::File>() : std::span(code.files())) {
        for (const Flow::OwnCall& call : file.flow->ownCalls) {
            const ModCode::Held callee =
                entries->contains({&file, call.function}) ? code.functionOf({&file, call.callee}) : ModCode::Held();
            if (const auto hook = callee ? ownHooks.find({callee.file, int(callee->index)}) : ownHooks.end();
                hook != ownHooks.end())
                report(file, call.span, hook->second);
        }
    }
}

} // namespace

RuleInfo hookOutsideSystemRule()
{
    return {u"hook-outside-system"_s, Severity::Error, Tr::tr("A hook is called where no system is stepping."),
            checkHookOutsideSystem};
}

} // namespace mortise::check
