#include "runtime/lua/LuaMod.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/HookKeys.h"
#include "runtime/lua/Repeatable.h"
#include "runtime/lua/api/ContractCalls.h"
#include "runtime/lua/api/Natives.h"
#include "semantics/FactReader.h"

#include <QRegularExpression>

namespace mortise::lua {
namespace {

using semantics::isLuaFile;

bool namesSystems(const SourceText& source)
{
    return source.text().find("scheduleSystem") != std::string_view::npos;
}

/// What `require` calls it: "lib/util" for the mod's lib/util.lua.
std::string moduleName(const Mod& mod, const QString& file)
{
    return QDir(mod.folder).relativeFilePath(file).chopped(4).toStdString();
}

void pushModuleNames(lua_State* L, const Mod& mod, const QStringList& files)
{
    lua_newtable(L);
    lua_Integer count = 0;
    for (const QString& file : files) {
        if (isLuaFile(file)) {
            pushText(L, moduleName(mod, file));
            lua_rawseti(L, -2, ++count);
        }
    }
}

/// Pushes a function over the globals at that index, or else Lua's message. With `keyed`, its calls get hook keys.
bool pushChunk(lua_State* L, std::string_view text, const std::string& name, const SourceText* keyed, int globals)
{
    const std::optional<std::string> rewritten = keyed ? withHookKeys(*keyed, name) : std::nullopt;
    if (loadText(L, rewritten ? *rewritten : text, name) != LUA_OK)
        return false;
    lua_pushvalue(L, globals);
    lua_setupvalue(L, -2, 1);
    if (rewritten) {
        const LuaVm& vm = LuaVm::of(L);
        vm.pushShared(L);
        vm.pushLibrary(L, "mark");
        vm.pushLibrary(L, "markAndPass");
        lua_call(L, 3, 1);
    }
    return true;
}

} // namespace

QStringList runnableFiles(const Mod& mod)
{
    QStringList files = mod.sources + mod.scripts;
    files.removeDuplicates();
    files.removeIf([&](const QString& file) {
        return !isLuaFile(file) || (mod.tests.contains(file) && !mod.scripts.contains(file));
    });
    return files;
}

LuaMod::LuaMod(LuaVm& vm, ModHost& host) : m_vm(vm), m_host(host), m_member(host.party().member) {}

LuaMod::~LuaMod()
{
    if (m_handle)
        *m_handle = nullptr;
    m_vm.remove(*this);
    m_vm.protect([this](lua_State* L) {
        discard(L);
        for (const int ref : m_roots)
            luaL_unref(L, LUA_REGISTRYINDEX, ref);
        luaL_unref(L, LUA_REGISTRYINDEX, m_handleRef);
    });
}

int LuaMod::keep(lua_State* L)
{
    return *m_roots.insert(luaL_ref(L, LUA_REGISTRYINDEX)).first;
}

void LuaMod::release(int ref)
{
    if (m_roots.erase(ref) && lua_checkstack(m_vm.thread(), 2))
        luaL_unref(m_vm.thread(), LUA_REGISTRYINDEX, ref);
}

void LuaMod::discard(lua_State* L)
{
    if (std::exchange(m_isDiscarded, true) || m_control == LUA_NOREF)
        return;
    // The mod may be unwinding, and the hook would take this for its code.
    const int hookMask = lua_gethookmask(L);
    lua_sethook(L, nullptr, 0, 0);
    control(L, "discard", 0, 0);
    lua_sethook(L, LuaVm::onHook, hookMask, 1);
    for (const int ref : m_roots) {
        lua_newtable(L);
        lua_rawseti(L, LUA_REGISTRYINDEX, ref);
    }
}

void LuaMod::control(lua_State* L, const char* function, int arguments, int results) const
{
    pushRef(L, m_control);
    lua_getfield(L, -1, function);
    lua_replace(L, -2);
    lua_insert(L, -arguments - 1);
    lua_call(L, arguments, results);
}

int LuaMod::pushGlobal(lua_State* L, const GlobalPath& path, GlobalPath::Access access) const
{
    if (m_globals == LUA_NOREF) {
        lua_pushnil(L);
        return LUA_TNIL;
    }
    pushRef(L, m_globals);
    return path.resolve(L, access);
}

void LuaMod::create(lua_State* L)
{
    m_vm.pushLibrary(L, "newMod");
    m_handle = static_cast<LuaMod**>(lua_newuserdatauv(L, sizeof m_handle, 0));
    *m_handle = this;
    lua_pushvalue(L, -1);
    m_handleRef = luaL_ref(L, LUA_REGISTRYINDEX);
    pushModNatives(L, *this);
    lua_call(L, 1, 2);
    m_globals = keep(L);
    m_control = keep(L);
}

bool LuaMod::loadChunk(lua_State* L, std::string_view text, const std::string& name, int globals) const
{
    const SourceText source({}, m_isKeyed ? QByteArray(text.data(), qsizetype(text.size())) : QByteArray());
    return pushChunk(L, text, name, m_isKeyed && source.text() == text ? &source : nullptr, globals);
}

/// Pushes the chunk as a function over the mod's globals, or else Lua's message.
MaybeFault LuaMod::load(lua_State* L, const SourceText& source, const std::string& chunkName, bool keyed) const
{
    std::string_view text = source.text();
    if (text.starts_with('#'))
        text.remove_prefix(std::min(text.size(), text.find('\n')));
    pushRef(L, m_globals);
    const bool isLoaded = pushChunk(L, text, chunkName, keyed ? &source : nullptr, lua_gettop(L));
    lua_remove(L, -2);
    if (isLoaded)
        return {};
    static const QRegularExpression position(uR"(:(\d+): )"_s);
    const QString message = toQString(textAt(L, -1));
    return Fault{message, toQString(chunkName).mid(1), position.match(message).captured(1).toInt()};
}

MaybeFault LuaMod::compileFiles(lua_State* L, const Mod& mod)
{
    const Workspace& workspace = m_host.workspace();
    std::vector<SourceText> sources;
    for (const QString& file : runnableFiles(mod)) {
        Result<SourceText> source = workspace.files->readText(file);
        if (!source)
            return Fault{source.error(), workspace.relativePath(file)};
        sources.push_back(std::move(*source));
    }
    const bool keyed = std::ranges::any_of(sources, namesSystems);
    lua_newtable(L);
    for (const SourceText& source : sources) {
        const std::string file = workspace.relativePath(source.path()).toStdString();
        m_files.insert(file);
        pushText(L, moduleName(mod, source.path()));
        MaybeFault fault = load(L, source, '@' + file, keyed);
        // At the start, a file that nothing runs harms nobody. Its message stands in for it, should it be required.
        if (fault && (m_hasRun || mod.scripts.contains(source.path()) || mod.scenes.contains(source.path())))
            return fault;
        lua_rawset(L, -3);
    }
    pushModuleNames(L, mod, mod.scripts);
    pushModuleNames(L, mod, mod.scenes);
    control(L, "prepare", 3, 0);
    m_isKeyed = keyed;
    return {};
}

MaybeFault LuaMod::compile(const Mod& mod)
{
    // How long compiling takes is no fault of a callback.
    const CallStack::Pause pause(m_host.bus().stack());
    MaybeFault fault;
    const MaybeFault raised = m_vm.protect([&](lua_State* L) {
        if (m_control == LUA_NOREF)
            create(L);
        fault = compileFiles(L, mod);
    });
    return raised ? raised : fault;
}

MaybeFault LuaMod::run()
{
    if (std::exchange(m_hasRun, true))
        m_vm.foreignGlobals().forgetSearches();
    return m_vm.protect([this](lua_State* L) { control(L, "run", 0, 0); });
}

MaybeFault LuaMod::bind(const Contract& contract)
{
    if (contract.impl.isEmpty())
        return {};
    QStringList missing;
    bool isTable = false;
    MaybeFault fault = m_vm.protect([&](lua_State* L) {
        isTable = pushGlobal(L, GlobalPath(contract.impl.toStdString())) == LUA_TTABLE;
        if (!isTable)
            return;
        for (const ContractFunction& function : contract.functions) {
            pushText(L, function.name.toStdString());
            if (lua_gettable(L, 1) != LUA_TFUNCTION)
                missing << function.name;
            lua_pop(L, 1);
        }
        if (m_implementations.contains(contract.id))
            lua_rawseti(L, LUA_REGISTRYINDEX, m_implementations[contract.id]);
        else
            m_implementations[contract.id] = keep(L);
    });
    if (fault)
        return fault;
    const QString id = m_host.mod().id;
    if (!missing.isEmpty() || (!isTable && !contract.functions.empty())) {
        const QString message =
            isTable ? Tr::tr("The table '%1' of mod '%2' has no function for %3, which the contract of '%4' lists.")
                          .arg(contract.impl, id, listOfNames(missing), contract.id)
                    : Tr::tr("Mod '%1' has no table '%2', which the contract of '%3' names as its 'impl'.")
                          .arg(id, contract.impl, contract.id);
        return Fault{message, m_host.workspace().relativePath(contract.file), contract.implRange.start.line};
    }
    for (const ContractFunction& function : contract.functions) {
        const std::string name = (contract.id + u'.' + function.name).toStdString();
        const Result<> provided =
            m_host.provide(name, implementationOf(*this, m_implementations[contract.id], function));
        if (!provided)
            return Fault{provided.error()};
    }
    return {};
}

MaybeFault LuaMod::call(Callback callback)
{
    return m_vm.protect([&](lua_State* L) {
        if (callback != Callback::Frame && callback != Callback::Unload) {
            lua_pushstring(L, callbackName(callback));
            return control(L, "start", 1, 0);
        }
        pushRef(L, m_globals);
        lua_pushstring(L, callbackName(callback));
        if (lua_rawget(L, 1) == LUA_TFUNCTION) {
            if (callback == Callback::Frame) {
                lua_pushnumber(L, m_host.clock().t);
                lua_pushnumber(L, m_host.clock().dt);
            }
            lua_call(L, callback == Callback::Frame ? 2 : 0, 0);
        }
    });
}

MaybeFault LuaMod::cleanUp()
{
    return m_vm.protect([this](lua_State* L) { control(L, "cleanUp", 0, 0); });
}

MaybeFault LuaMod::evaluate(std::string_view code, ValueBuilder& result)
{
    if (m_isDiscarded)
        return Fault{Tr::tr("The state of mod '%1' has been freed.").arg(m_host.mod().id)};
    MaybeFault fault;
    const MaybeFault raised = m_vm.protect([&](lua_State* L) {
        const QByteArray text(code.data(), qsizetype(code.size()));
        for (const QByteArray& chunk : {"return " + text, text}) {
            const SourceText source({}, chunk);
            lua_settop(L, 0);
            fault = load(L, source, consoleChunk, m_isKeyed || namesSystems(source));
            if (!fault)
                break;
        }
        if (fault)
            return;
        lua_call(L, 0, LUA_MULTRET);
        const int count = lua_gettop(L);
        const size_t opened = count > 1 ? result.open(ValueView::Kind::Array) : 0;
        for (int index = 1; index <= count; ++index)
            m_vm.values().show(L, index, result, 1'000'000 / count);
        if (count > 1)
            result.close(opened);
    });
    return raised ? raised : fault;
}

Value LuaMod::list(Value (*read)(lua_State*, const LuaValues&)) const
{
    if (m_isDiscarded || m_control == LUA_NOREF)
        return {};
    lua_State* L = m_vm.sideThread();
    pushRef(L, m_control);
    Value listed = read(L, m_vm.values());
    lua_settop(L, 0);
    return listed;
}

bool LuaMod::pauseSystem(std::string_view key, bool paused)
{
    bool found = false;
    m_vm.protect([&](lua_State* L) {
        pushText(L, key);
        lua_pushboolean(L, paused);
        control(L, "pause", 2, 1);
        found = lua_toboolean(L, -1);
    });
    return found;
}

MaybeFault LuaMod::playScene(std::string_view id, ValueView cast)
{
    return m_vm.protect([&](lua_State* L) {
        pushText(L, id);
        m_vm.values().push(L, cast);
        control(L, "play", 2, 0);
    });
}

} // namespace mortise::lua
