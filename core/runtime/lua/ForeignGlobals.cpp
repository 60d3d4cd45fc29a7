#include "runtime/lua/ForeignGlobals.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/LuaMod.h"
#include "syntax/Parser.h"

#include <QRegularExpression>

namespace mortise::lua {

void ForeignGlobals::index(const Workspace& workspace, const std::function<bool(const Mod&)>& isWanted)
{
    m_isIndexed = true;
    for (const ModPtr& mod : workspace.mods) {
        const auto note = [&](const syntax::Node& target) {
            if (target.isGlobal())
                m_definers.insert(toQString(target.text), mod->id);
        };
        for (const QString& file : isWanted(*mod) ? runnableFiles(*mod) : QStringList()) {
            const Result<SourceText> source = workspace.files->readText(file);
            if (!source)
                continue;
            const syntax::Tree tree = syntax::parse(*source);
            for (const syntax::Node& statement : *tree.root) {
                if (statement.kind == syntax::Kind::FunctionStatement) {
                    note(*statement.first);
                } else if (statement.kind == syntax::Kind::Assign) {
                    for (const syntax::Node& target : *statement.first)
                        note(target);
                }
            }
        }
    }
}

QString ForeignGlobals::hint(LuaEngine& engine, lua_State* L, const QString& message)
{
    static const QRegularExpression nilGlobal(uR"(nil value \(global '(\w+)'\)$)"_s);
    const QString name = nilGlobal.match(message).captured(1);
    if (name.isEmpty() || !engine.bus() || engine.bus()->stack().isIdle())
        return {};
    const QString user = toQString(engine.bus()->stack().current()->member.id);
    const GlobalPath path(name.toStdString());
    QString definer;
    QSet<QString> hasRun;
    for (LuaMod* mod : engine.mods()) {
        hasRun.insert(mod->host().mod().id);
        if (mod->pushGlobal(L, path) != LUA_TNIL && definer.isEmpty())
            definer = mod->host().mod().id;
        lua_pop(L, 1);
    }
    if (definer.isEmpty() && !m_isIndexed) {
        const CallStack::Pause pause(engine.bus()->stack());
        const ModHost& host = engine.mods().front()->host();
        index(host.workspace(),
              [&](const Mod& mod) { return !hasRun.contains(mod.id) && host.loadPosition(mod.id.toStdString()) >= 0; });
    }
    if (definer.isEmpty() && !hasRun.contains(m_definers.value(name)))
        definer = m_definers.value(name);
    if (definer.isEmpty() || definer == user)
        return {};
    return u". "_s + Tr::tr("'%1' is a global of mod '%2', and each mod's globals are its own. Have '%2' provide a "
                            "service, declare it, and call it through Services.")
                         .arg(name, definer);
}

} // namespace mortise::lua
