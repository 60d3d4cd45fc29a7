#include "runtime/lua/ForeignGlobals.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/LuaMod.h"
#include "semantics/CodeHost.h"

#include <QRegularExpression>

namespace mortise::lua {
namespace {

bool isYetToRun(ModHost& host, const QString& mod)
{
    const std::string id = mod.toStdString();
    return host.loadPosition(id) >= 0 && host.bus().member(id).state == Member::State::Waiting;
}

} // namespace

void ForeignGlobals::index(ModHost& host)
{
    const CallStack::Pause pause(host.bus().stack());
    const Workspace& workspace = host.workspace();
    m_isIndexed = true;
    for (const ModPtr& mod : workspace.mods) {
        for (const QString& file : isYetToRun(host, mod->id) ? runnableFiles(*mod) : QStringList()) {
            const Result<SourceText> source = workspace.files->readText(file);
            if (!source)
                continue;
            const semantics::FileFacts facts = semantics::hostOf(*mod).readFacts(*source, {});
            for (const semantics::Definition& definition : facts.definitions) {
                if (definition.site.atLoad)
                    m_definers.insert(definition.path, mod->id);
            }
        }
    }
}

QString ForeignGlobals::holder(LuaVm& vm, lua_State* L, const QString& name)
{
    const std::vector<LuaMod*>& mods = vm.mods();
    if (const uint64_t frame = mods.front()->host().clock().frame; std::exchange(m_searchedFrame, frame) != frame)
        forgetSearches();
    const GlobalPath path(name.toStdString());
    for (size_t& searched = m_searched[name]; searched < mods.size(); ++searched) {
        const int type = mods[searched]->pushGlobal(L, path);
        lua_pop(L, 1);
        if (type != LUA_TNIL)
            return mods[searched]->host().mod().id;
    }
    return {};
}

QString ForeignGlobals::laterDefiner(ModHost& host, const QString& name)
{
    if (!m_isIndexed)
        index(host);
    const QString definer = m_definers.value(name);
    return isYetToRun(host, definer) ? definer : QString();
}

QString ForeignGlobals::hint(LuaVm& vm, lua_State* L, const QString& message)
{
    static const QRegularExpression nilGlobal(uR"(nil value \(global '(\w+)'\)$)"_s);
    const QString name = nilGlobal.match(message).captured(1);
    if (name.isEmpty() || !vm.bus() || vm.bus()->stack().isIdle())
        return {};
    const QString user = toQString(vm.bus()->stack().current()->member.id);
    QString definer = holder(vm, L, name);
    if (definer.isEmpty())
        definer = laterDefiner(vm.mods().front()->host(), name);
    if (definer.isEmpty() || definer == user)
        return {};
    return u". "_s + Tr::tr("'%1' is a global of mod '%2', and each mod's globals are its own. Have '%2' provide a "
                            "service, declare it, and call it through Services.")
                         .arg(name, definer);
}

} // namespace mortise::lua
