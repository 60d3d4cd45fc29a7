#include "RustLanguage.h"

#include "RustTable.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "host/LibraryLoader.h"

namespace mortise::oxidizer {
namespace {

/// `oxidizer_gui` and `oxidizer_menu` are never called: the mod would open the game's own ImGui library.
class RustBuild final : public native::Build {
public:
    RustBuild(native::PrivateLibrary& library, Game& game) : m_library(library), m_game(game) {}

    void init(native::Bridge& bridge) override
    {
        m_frame = m_library.find<void(double, double)>("oxidizer_frame");
        m_table.emplace(bridge, m_game);
        invoke(m_library.find<void(const RustApi*)>("oxidizer_init"), m_table->api());
    }
    void loaded() override { invoke(m_library.find<void()>("oxidizer_loaded")); }
    void frame(double t, double dt) override { invoke(m_frame, t, dt); }
    void unload() override { invoke(m_library.find<void()>("oxidizer_unload")); }

private:
    template <class... Arguments>
    void invoke(void (*callback)(Arguments...), Arguments... arguments)
    {
        const RustTable::Running scope(*m_table);
        if (callback)
            callback(arguments...);
    }

    native::PrivateLibrary& m_library;
    Game& m_game;
    std::optional<RustTable> m_table;
    void (*m_frame)(double, double) = nullptr;
};

Result<std::unique_ptr<native::Build>> readBuild(native::PrivateLibrary& library, Game& game)
{
    // As in the game, a thread that the mod has started may go on in the old code after a reload.
    library.keepLoaded();
    const auto version = library.find<uint32_t()>("oxidizer_api_version");
    if (!version || !library.find<void(const RustApi*)>("oxidizer_init"))
        return Failure{
            Tr::tr("It does not export oxidizer_api_version and oxidizer_init, which oxidizer_mod! defines.")};
    if (version() == 0 || version() > RustApi::version) {
        return Failure{Tr::tr("It was built for Oxidizer's API %1, and this Mortise has 1 to %2.")
                           .arg(QString::number(version()), QString::number(RustApi::version))};
    }
    return std::unique_ptr<native::Build>(std::make_unique<RustBuild>(library, game));
}

} // namespace

LanguageTraits RustLanguage::languageTraits() const
{
    return {.isScript = false, .framesFirst = true};
}

QStringList RustLanguage::filesOf(const Mod& mod) const
{
    return mod.format == &m_format && !mod.nativeLibrary.isEmpty() ? QStringList{mod.nativeLibrary} : QStringList();
}

Result<std::unique_ptr<LanguageState>> RustLanguage::createState(const RunOptions& options) const
{
    return native::makeLibraryLoader(
        [game = m_games.of(options)](native::PrivateLibrary& library) { return readBuild(library, *game); });
}

} // namespace mortise::oxidizer
