#include "RhaiVm.h"

#include "RhaiDebugger.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"
#include "host/Bridge.h"

#include <QLocale>

namespace mortise::oxidizer {
namespace {

using native::toText;
using native::toView;

class RhaiCode;

struct Shared {
    const RhaiShim& shim;
    std::shared_ptr<Game> game;
    std::vector<RhaiCode*> codes;
    RhaiDebugger debugger{shim};
};

class RhaiCode final : public ModCode {
public:
    RhaiCode(ModHost& host, Shared& shared)
        : m_host(host),
          m_shared(shared),
          m_bridge(std::make_shared<native::Bridge>(host, nullptr, native::Bridge::Encoding::Flat))
    {
        setUpKeeper();
        m_script = shared.shim.create(m_bridge.get(), &m_keeper);
        shared.codes.push_back(this);
        shared.debugger.add({&host, &m_keeper, m_script});
    }

    ~RhaiCode() override
    {
        std::erase(m_shared.codes, this);
        m_shared.debugger.remove(m_script);
        m_shared.shim.destroy(m_script);
    }

    MaybeFault compile(const Mod& mod) override
    {
        QStringList paths = mod.scripts + mod.sources;
        paths.removeDuplicates();
        std::deque<std::tuple<std::string, std::string, SourceText>> texts;
        std::vector<RhaiFile> files;
        for (const QString& path : std::as_const(paths)) {
            const QString shown = m_host.workspace().relativePath(path);
            const bool isScript = mod.scripts.contains(path);
            if (const auto source = m_host.workspace().files->readText(path)) {
                const QString fromMods = path.sliced(mod.folder.lastIndexOf(u'/') + 1);
                const auto& [file, name, text] =
                    texts.emplace_back(shown.toStdString(), fromMods.toStdString(), *source);
                files.push_back({toText(file), toText(text.text()), toText(name), isScript});
            } else if (isScript) {
                return Fault{source.error(), shown};
            }
        }
        return m_bridge->enter([&] { m_shared.shim.compile(m_script, files.data(), files.size()); });
    }

    MaybeFault run() override
    {
        return m_bridge->enter([&] { m_shared.shim.run(m_script); });
    }

    MaybeFault call(Callback callback) override
    {
        const std::array clock{m_host.clock().t, m_host.clock().dt};
        const double* arguments = callback == Callback::Frame ? clock.data() : nullptr;
        return m_bridge->enter([&] { m_shared.shim.call(m_script, toText(callbackName(callback)), arguments); });
    }

    MaybeFault evaluate(std::string_view code, ValueBuilder& result) override
    {
        return m_bridge->enter([&] { m_shared.shim.evaluate(m_script, toText(code)); }, &result);
    }

    bool needsColdReload() const override { return m_isFreed; }
    SourceLine currentLine() override { return {toView(m_keeper.file), int(m_keeper.line)}; }

private:
    static RhaiCode& of(void* user) { return *static_cast<RhaiCode*>(user); }

    void setUpKeeper()
    {
        // One step of a script may triple what it holds, as `a += a` does, before it can be stopped.
        constexpr double ceilingFactor = 4;
        constexpr double spareBytes = 256 << 20;
        m_keeper.user = this;
        m_keeper.ceilingBytes = ptrdiff_t(std::min(double(limit()) * ceilingFactor + spareBytes, 0x1p62));
        m_keeper.mayGrow = [](void* user, size_t bytes) { return of(user).makeRoom(bytes); };
        m_keeper.outOfMemory = [](void* user, const mortise_fault* where) {
            of(user).stopForMemory(native::toFault(*where));
        };
        m_keeper.now = [](void* user) { return of(user).m_host.clock().t; };
        m_keeper.needsGame = [](void* user, mortise_text function) {
            RhaiCode& code = of(user);
            code.m_shared.game->reportMissing(code.m_host, toView(function), code.currentLine());
        };
        m_keeper.stored = [](void* user, Shelf shelf, mortise_text key) {
            const auto value = of(user).m_shared.game->stored(of(user).m_host.mod().id, shelf, toView(key));
            return value ? toText(value->bytes()) : mortise_text{};
        };
        m_keeper.store = [](void* user, Shelf shelf, mortise_text key, mortise_text value) {
            of(user).m_shared.game->store(of(user).m_host.mod().id, shelf, toView(key), ValueView(value.data));
        };
        m_keeper.reportsLines = &m_shared.debugger.reportsLines;
        if (m_host.bus().observer()) {
            m_keeper.atLine = [](void* user, mortise_text file, uint32_t line, RhaiStop* stop) {
                of(user).m_shared.debugger.atLine(of(user).m_host, {toView(file), int(line)}, stop);
            };
        }
    }

    size_t limit() const { return m_host.options().limits.memoryBytes; }
    size_t held() const { return m_isFreed ? 0 : size_t(std::max<ptrdiff_t>(m_keeper.heldBytes, 0)); }

    /// Over the limit, the mod that holds the most stops, counting this request. False when that is this one.
    bool makeRoom(size_t bytes)
    {
        if (bytes > limit())
            return false;
        const auto share = [&](const RhaiCode* code) { return code->held() + (code == this ? bytes : 0); };
        const std::vector<RhaiCode*>& codes = m_shared.codes;
        while (std::transform_reduce(codes.begin(), codes.end(), size_t(0), std::plus(), share) > limit()) {
            RhaiCode* largest = std::ranges::max(codes, {}, share);
            if (largest == this)
                return false;
            largest->stopForMemory({});
        }
        return true;
    }

    void stopForMemory(Fault fault)
    {
        fault.message = Tr::tr("The Rhai mods have run out of their %1 of memory, and '%2' held the most.")
                            .arg(QLocale::c().formattedDataSize(qint64(limit()), 0), m_host.mod().id);
        m_isFreed = true;
        m_host.stop(fault);
        m_shared.shim.clear(m_script);
    }

    ModHost& m_host;
    Shared& m_shared;
    std::shared_ptr<native::Bridge> m_bridge;
    RhaiKeeper m_keeper;
    RhaiScript* m_script = nullptr;
    bool m_isFreed = false;
};

class RhaiVm final : public LanguageState {
public:
    RhaiVm(const RhaiShim& shim, std::shared_ptr<Game> game) : m_shared{shim, std::move(game)} {}

    std::unique_ptr<ModCode> createCode(ModHost& host) override { return std::make_unique<RhaiCode>(host, m_shared); }
    void interrupt() noexcept override { m_shared.debugger.interrupt(); }
    ScriptDebugger* debugger() override { return &m_shared.debugger; }

private:
    Shared m_shared;
};

} // namespace

std::unique_ptr<LanguageState> makeRhaiVm(const RhaiShim& shim, std::shared_ptr<Game> game)
{
    return std::make_unique<RhaiVm>(shim, std::move(game));
}

} // namespace mortise::oxidizer
