#include "Sources.h"

#include "base/Text.h"
#include "platform/DiskFiles.h"

namespace mortise::factorio {
namespace {

void markFunctions(Proto& function, uint32_t file)
{
    function.file = file;
    for (Proto* child : std::span(function.children, size_t(function.childCount)))
        markFunctions(*child, file);
}

/// Splits "__mod__/file" and "__mod__.file". The mod is empty for any other name.
std::pair<std::string_view, std::string_view> splitModName(std::string_view name)
{
    const size_t end = name.starts_with("__") ? std::min(name.find("__/", 2), name.find("__.", 2)) : name.npos;
    if (end == name.npos)
        return {{}, name};
    return {name.substr(2, end - 2), name.substr(end + 3)};
}

} // namespace

bool loadChunk(lua_State* state, std::string_view code, const char* name, const char* mode, uint32_t file)
{
    if (luaL_loadbufferx(state, code.data(), code.size(), name, mode) != LUA_OK)
        return false;
    markFunctions(*state->top[-1].toProto(), file);
    return true;
}

Sources::Sources(const Setup& setup)
    : m_disk(diskFiles()), m_memoryBytes(setup.memoryBytes), m_files(1), m_scratch(setup.memoryBytes)
{
    for (const StageMod& mod : setup.mods) {
        m_mods.emplace(mod.id, &mod);
        for (const std::string& path : mod.files) {
            m_files.push_back({uint32_t(m_files.size()), &mod, path, "__" + mod.id + "__/" + path,
                               mod.shownFolder.empty() ? path : mod.shownFolder + '/' + path});
            m_byName.emplace(m_files.back().name, &m_files.back());
        }
    }
    m_compiled.resize(m_files.size());
    m_worker = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

const SourceFile* Sources::find(const StageMod& mod, std::string_view path) const
{
    const auto found = m_byName.find(("__" + mod.id + "__/").append(path));
    return found == m_byName.end() ? nullptr : found->second;
}

const StageMod* Sources::modNamedIn(std::string_view name) const
{
    const auto found = m_mods.find(splitModName(name).first);
    return found == m_mods.end() ? nullptr : found->second;
}

const SourceFile* Sources::resolve(std::string_view name, const SourceFile& from) const
{
    const StageMod* named = modNamedIn(name);
    std::string written(named ? splitModName(name).second : name);
    std::ranges::replace(written, '\\', '/');
    if (written.find("..") != written.npos)
        return nullptr;

    const auto search = [&](std::string path) -> const SourceFile* {
        path.erase(std::unique(path.begin(), path.end(), [](char a, char b) { return a == '/' && b == '/'; }),
                   path.end());
        const bool isFromRoot = path.starts_with('/');
        path.erase(0, isFromRoot).append(".lua");
        if (named)
            return find(*named, path);
        const SourceFile* found = nullptr;
        if (from.mod) {
            found = isFromRoot ? nullptr : find(*from.mod, from.path.substr(0, from.path.rfind('/') + 1) + path);
            found = found ? found : find(*from.mod, path);
        }
        const StageMod* core = modNamedIn("__core__/");
        return found || !core ? found : find(*core, "lualib/" + path);
    };
    const auto withSlashes = [](std::string path) {
        std::ranges::replace(path, '.', '/');
        return path;
    };
    const std::string bare = written.substr(0, written.size() - (written.ends_with(".lua") ? 4 : 0));
    // Beside a slash, a dot may be part of a folder's or a file's name.
    const SourceFile* found = name.find_first_of("/\\") == name.npos ? nullptr : search(bare);
    found = found ? found : search(withSlashes(bare));
    return found || bare == written ? found : search(withSlashes(written));
}

std::vector<const SourceFile*> Sources::requiredBy(const SourceFile& file, std::string_view code) const
{
    constexpr std::string_view word = "require";
    constexpr size_t longestCall = 300;
    std::vector<const SourceFile*> files;
    const QByteArrayView bytes(code);
    for (qsizetype at = 0; (at = bytes.indexOf(QByteArrayView(word), at)) >= 0;) {
        at += qsizetype(word.size());
        const std::string_view call = code.substr(size_t(at), longestCall);
        const size_t quote = call.find_first_not_of(" (");
        if (quote == call.npos || (call[quote] != '"' && call[quote] != '\''))
            continue;
        if (const SourceFile* found =
                resolve(call.substr(quote + 1, call.find(call[quote], quote + 1) - quote - 1), file))
            files.push_back(found);
    }
    return files;
}

void Sources::expect(const std::vector<const SourceFile*>& files)
{
    const std::scoped_lock lock(m_mutex);
    m_queue.insert(m_queue.end(), files.begin(), files.end());
    m_changed.notify_all();
}

const SourceFile* Sources::takeNext()
{
    for (; !m_queue.empty(); m_queue.pop_front()) {
        if (m_compiled[m_queue.front()->number].state == Compiled::State::Waiting)
            return m_queue.front();
    }
    return nullptr;
}

void Sources::compile(const SourceFile& file, Heap& heap, std::unique_lock<std::mutex>& lock)
{
    Compiled& compiled = m_compiled[file.number];
    compiled.state = Compiled::State::Begun;
    lock.unlock();
    const Result<QByteArray> text = m_disk->read(file.mod->folder + u'/' + toQString(file.path));
    std::string_view code = text ? toView(*text) : std::string_view();
    code.remove_prefix(code.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const std::vector<const SourceFile*> required = requiredBy(file, code);
    lock.lock();
    m_queue.insert(m_queue.begin(), required.begin(), required.end());
    m_changed.notify_all();
    lock.unlock();

    lua_State* state = text ? heap.newState() : nullptr;
    const bool isCompiled = state && loadChunk(state, code, ('@' + file.name).c_str(), "t");
    if (isCompiled) {
        compiled.bytes.reserve(code.size());
        const auto write = [](lua_State*, const void* bytes, size_t size, void* out) {
            static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
            return 0;
        };
        lua_dump(state, write, &compiled.bytes);
    } else {
        // Not translated, like the rest of Lua's messages.
        compiled.bytes = !text ? file.name + ": " + text.error().toStdString()
                               : std::string(state ? state->top[-1].toText() : "not enough memory");
    }
    lock.lock();
    compiled.state = isCompiled ? Compiled::State::Done : Compiled::State::Failed;
    m_changed.notify_all();
}

void Sources::work(const std::stop_token& stop)
{
    Heap heap(m_memoryBytes);
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return takeNext() != nullptr; }) && !stop.stop_requested())
        compile(*takeNext(), heap, lock);
}

bool Sources::load(lua_State* state, const SourceFile& file)
{
    const Compiled& compiled = m_compiled[file.number];
    std::unique_lock lock(m_mutex);
    while (compiled.state < Compiled::State::Done) {
        // While the worker has this file, the time goes into the next one.
        if (const SourceFile* next = compiled.state == Compiled::State::Waiting ? &file : takeNext())
            compile(*next, m_scratch, lock);
        else
            m_changed.wait(lock);
    }
    lock.unlock();
    if (compiled.state == Compiled::State::Done)
        return loadChunk(state, compiled.bytes, "=", "b", file.number);
    lua_pushlstring(state, compiled.bytes.data(), compiled.bytes.size());
    return false;
}

} // namespace mortise::factorio
