#include "host/LibraryLoader.h"

#include "base/Tr.h"

namespace mortise::native {
namespace {

/// A library has no `reload`: the old build unloads, and the new one starts from `init`.
class LibraryCode : public ModCode {
public:
    LibraryCode(ModHost& host, const BuildReader& reader) : m_host(host), m_reader(reader) {}
    ~LibraryCode() override { retire(); }

    MaybeFault compile(const Mod& mod) override
    {
        const QString file = m_host.workspace().relativePath(mod.nativeLibrary);
        const auto refusal = [&](const QString& message) {
            return Fault{.message = message, .file = file, .effect = Fault::Effect::Refuse};
        };
        auto library = PrivateLibrary::open(mod.nativeLibrary, file, m_host.options().native);
        if (!library)
            return refusal(library.error());
        auto build = m_reader(**library);
        if (!build)
            return refusal(Tr::tr("Its library '%1' cannot run. %2").arg(file, build.error()));
        m_next.build = std::move(*build);
        m_next.bridge = std::make_shared<Bridge>(m_host, std::move(*library));
        return {};
    }

    MaybeFault run() override
    {
        if (const MaybeFault fault = call(Callback::Unload))
            m_host.report(*fault);
        retire();
        m_host.forgetHandlers();
        m_current = std::exchange(m_next, {});
        return {};
    }

    MaybeFault call(Callback callback) override
    {
        if (callback == Callback::Reload) {
            const MaybeFault fault = call(Callback::Init);
            return fault ? fault : call(Callback::Loaded);
        }
        if (m_current.stage != (callback == Callback::Init ? Stage::Opened : Stage::Running))
            return {};
        MaybeFault fault = m_current.bridge->enter([&] { dispatch(callback); });
        m_current.stage = fault || callback == Callback::Unload ? Stage::Ended : Stage::Running;
        return fault;
    }

private:
    enum class Stage : uint8_t { Opened, Running, Ended };

    struct Loaded {
        std::shared_ptr<Bridge> bridge;
        std::unique_ptr<Build> build;
        Stage stage = Stage::Opened;
    };

    void dispatch(Callback callback)
    {
        Build& build = *m_current.build;
        m_current.bridge->catchUp();
        if (callback == Callback::Init)
            build.init(*m_current.bridge);
        else if (callback == Callback::Loaded)
            build.loaded();
        else if (callback == Callback::Frame)
            build.frame(m_host.clock().t, m_host.clock().dt);
        else
            build.unload();
    }

    void retire()
    {
        if (m_current.bridge)
            m_current.bridge->close();
        m_current.build.reset();
    }

    ModHost& m_host;
    const BuildReader& m_reader;
    Loaded m_current;
    Loaded m_next;
};

class LibraryLoader : public LanguageState {
public:
    explicit LibraryLoader(BuildReader reader) : m_reader(std::move(reader)) {}

    std::unique_ptr<ModCode> createCode(ModHost& host) override
    {
        return std::make_unique<LibraryCode>(host, m_reader);
    }

private:
    BuildReader m_reader;
};

} // namespace

std::unique_ptr<LanguageState> makeLibraryLoader(BuildReader reader)
{
    return std::make_unique<LibraryLoader>(std::move(reader));
}

} // namespace mortise::native
