#include "runtime/LoadedMod.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise {
namespace {

using State = Member::State;

bool touches(const QStringList& paths, const QStringList& files)
{
    return std::ranges::any_of(files, [&](const QString& file) {
        return std::ranges::any_of(paths, [&](const QString& path) { return isWithin(file, path); });
    });
}

/// The files that concern every kind of a mod's code.
QStringList declarationsOf(const Mod& mod)
{
    QStringList files{mod.manifest};
    for (const Contract& contract : mod.contracts)
        files << contract.file;
    return files;
}

} // namespace

LoadedMod::LoadedMod(RunContext& run, ModPtr mod)
    : m_run(run), m_mod(std::move(mod)), m_member(run.bus.member(m_mod->id.toStdString()))
{
}

bool LoadedMod::failedToStart() const
{
    return m_member.state == State::Refused || (m_member.state == State::Stopped && !m_hasStarted);
}

std::vector<HostedCode*> LoadedMod::allHosts() const
{
    std::vector<HostedCode*> hosts;
    for (const auto& host : m_codes)
        hosts.push_back(host.get());
    return hosts;
}

MaybeFault LoadedMod::whyUnrunnable(const Mod& mod) const
{
    if (mod.format && !dynamic_cast<const RunsEmbedded*>(mod.format))
        return Fault{Tr::tr("It is a %1 mod, which runs only inside its game.").arg(mod.format->traits().name)};
    QSet<QString> claimed{QString()};
    for (const RunContext::Language& language : m_run.languages) {
        for (const QString& file : language.language->filesOf(mod))
            claimed.insert(file);
    }
    for (const QString& file : mod.scripts + QStringList{mod.nativeLibrary}) {
        if (!claimed.contains(file)) {
            const QString shown = m_run.workspace().relativePath(file);
            return Fault{Tr::tr("No language that is installed can run '%1'.").arg(shown), shown};
        }
    }
    return {};
}

MaybeFault LoadedMod::compileAnew(const ModPtr& mod, Codes& codes)
{
    if (MaybeFault fault = whyUnrunnable(*mod)) {
        fault->effect = Fault::Effect::Refuse;
        return fault;
    }
    Codes compiled;
    for (RunContext::Language& language : m_run.languages) {
        if (language.language->filesOf(*mod).isEmpty())
            continue;
        if (!language.state) {
            Result<std::unique_ptr<LanguageState>> state = language.language->createState(m_run.options);
            if (!state)
                return Fault{.message = state.error(), .effect = Fault::Effect::Refuse};
            language.state = std::move(*state);
        }
        HostedCode& host = *compiled.emplace_back(std::make_unique<HostedCode>(m_run, language, m_member, mod));
        if (MaybeFault fault = m_run.bus.attempt(host, [&] { return host.code().compile(*mod); })) {
            for (const auto& unused : compiled)
                unused->forgetHandlers();
            return fault;
        }
    }
    codes = std::move(compiled);
    return {};
}

void LoadedMod::announce(Record::Kind kind)
{
    m_member.reason.clear();
    m_run.bus.write({.kind = kind, .mod = m_member.id});
}

void LoadedMod::step(HostedCode& host, const std::function<MaybeFault(ModCode&)>& work)
{
    if (m_member.isAlive())
        m_run.bus.runCallback(host, [&] { return work(host.code()); });
}

void LoadedMod::start()
{
    if (m_codes.empty()) {
        if (const MaybeFault fault = compileAnew(m_mod, m_codes))
            return m_run.bus.judge(m_member, *fault);
    }
    announce(Record::Kind::Start);
    m_run.bus.setState(m_member, State::Starting);
    load(allHosts(), Callback::Init);
}

void LoadedMod::load(const std::vector<HostedCode*>& hosts, Callback last)
{
    m_member.holdsRetained = true;
    for (HostedCode* host : hosts)
        step(*host, &ModCode::run);
    for (HostedCode* host : hosts) {
        for (const Contract& contract : m_mod->contracts) {
            if (m_mod->providesService(contract.id) && m_mod->contract(contract.id) == &contract)
                step(*host, [&](ModCode& code) { return code.bind(contract); });
        }
    }
    if (m_member.state == State::Starting)
        m_run.bus.setState(m_member, State::Running);
    for (HostedCode* host : hosts)
        call(*host, last);
    m_hasStarted |= isRunning();
    m_member.holdsRetained = false;
    m_run.bus.events().releaseHeld();
}

void LoadedMod::call(HostedCode& host, Callback callback)
{
    if (isRunning())
        m_run.bus.runCallback(host, [&] { return host.code().call(callback); });
}

void LoadedMod::call(Callback callback)
{
    for (const auto& host : m_codes)
        call(*host, callback);
}

void LoadedMod::unload()
{
    for (auto host = m_codes.rbegin(); host != m_codes.rend(); ++host) {
        step(**host, &ModCode::cleanUp);
        call(**host, Callback::Unload);
    }
    if (isRunning())
        m_run.bus.setState(m_member, State::Waiting);
}

void LoadedMod::remove()
{
    unload();
    for (const auto& host : m_codes)
        host->forgetHandlers();
    m_codes.clear();
    m_run.bus.events().forgetRetained(m_member);
    m_run.bus.setState(m_member, State::Waiting);
    m_member.cost = {};
    m_hasStarted = false;
}

bool LoadedMod::isTouchedBy(const QStringList& paths, const Mod& next) const
{
    QStringList files = declarationsOf(*m_mod) + declarationsOf(next);
    for (const RunContext::Language& language : m_run.languages)
        files += language.language->filesOf(*m_mod) + language.language->filesOf(next);
    return next.folder != m_mod->folder || touches(paths, files);
}

bool LoadedMod::canReloadHot(const Mod& next) const
{
    const auto isWanted = [&](const RunContext::Language& language) {
        return !language.language->filesOf(next).isEmpty();
    };
    const auto stays = [&](const auto& host) { return isWanted(host->language()) && !host->code().needsColdReload(); };
    return !m_codes.empty() && next.folder == m_mod->folder && !whyUnrunnable(next) &&
           std::ranges::all_of(m_codes, stays) &&
           std::ranges::count_if(m_run.languages, isWanted) == std::ssize(m_codes);
}

Result<> LoadedMod::reload(const ModPtr& next, const QStringList& paths, bool cold)
{
    // With no code to keep there is nothing to lose, and starting says whether it is refused.
    if (m_codes.empty() && m_member.state != State::Stopped) {
        remove();
        adopt(next);
        return {};
    }
    return !cold && canReloadHot(*next) ? reloadHot(next, paths) : reloadCold(next);
}

Failure LoadedMod::keepOldCode(const Fault& fault)
{
    m_isBehind = true;
    m_run.bus.report(m_member, fault);
    return {fault.message};
}

void LoadedMod::adopt(const ModPtr& next)
{
    m_mod = next;
    m_isBehind = false;
    m_run.bus.advanceEpoch();
    for (const auto& host : m_codes)
        host->adopt(next);
    for (const ProvidedService& service : next->provides) {
        const Contract* contract = next->contract(service.name);
        if (contract && m_run.bus.services().boundTo(service.name.toStdString()) == &m_member)
            m_run.bus.services().bind(m_member, *contract, next);
    }
}

Result<> LoadedMod::reloadCold(const ModPtr& next)
{
    Codes codes;
    if (const MaybeFault fault = compileAnew(next, codes))
        return keepOldCode(*fault);
    announce(Record::Kind::Reload);
    remove();
    m_codes = std::move(codes);
    adopt(next);
    return {};
}

Result<> LoadedMod::reloadHot(const ModPtr& next, const QStringList& paths)
{
    std::vector<HostedCode*> hosts = allHosts();
    if (isRunning() && !m_isBehind && !touches(paths, declarationsOf(*m_mod) + declarationsOf(*next))) {
        std::erase_if(hosts, [&](const HostedCode* host) {
            const ModLanguage& language = *host->language().language;
            return !touches(paths, language.filesOf(*m_mod) + language.filesOf(*next));
        });
    }
    for (HostedCode* host : hosts) {
        if (const MaybeFault fault = m_run.bus.attempt(*host, [&] { return host->code().compile(*next); }))
            return keepOldCode(*fault);
    }
    announce(Record::Kind::Reload);
    if (!isRunning())
        m_run.bus.setState(m_member, State::Starting);
    // A fault of the old code must not keep out the new code that mends it.
    for (HostedCode* host : hosts) {
        if (const MaybeFault fault = m_run.bus.attempt(*host, [&] { return host->code().cleanUp(); }))
            m_run.bus.report(m_member, *fault);
    }
    adopt(next);
    if (m_hasStarted)
        load(hosts, Callback::Reload);
    else if (m_member.isAlive())
        m_run.bus.setState(m_member, State::Waiting);
    return {};
}

} // namespace mortise
