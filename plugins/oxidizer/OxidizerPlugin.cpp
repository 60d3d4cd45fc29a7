#include "GameList.h"
#include "Manifest.h"
#include "RhaiLanguage.h"
#include "RustLanguage.h"
#include "Template.h"
#include "base/Text.h"
#include "runner/RunBackend.h"

#include <PluginIid.h>

namespace mortise::oxidizer {

/// The format. Its two languages are its children, which is how a plugin brings several extensions.
class OxidizerPlugin final : public QObject, public ModFormat, public Template, public EmbeddedBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MORTISE_PLUGIN_IID)
    Q_INTERFACES(mortise::ModFormat)

public:
    OxidizerPlugin()
    {
        m_traits.id = u"oxidizer"_s;
        m_traits.name = u"Oxidizer"_s;
        m_traits.precedence = 10;
        m_traits.load.cycles = LoadRules::Cycles::LoadLast;
        m_traits.load.optionalMods = LoadRules::OptionalMods::MustMeetBounds;
        m_traits.load.boundsNeedNumbers = true;
        m_traits.load.flatFolder = u"mods"_s;
        m_traits.bus = {.servicesNeedDeclaring = false,
                        .retainedWaitsForDelivery = true,
                        .unsubscribeWaitsForDelivery = true,
                        .gameQueueCapacity = 10'000};
        m_traits.gameListName = gameListName.toString();
        m_rust.setParent(this);
        m_rhai.setParent(this);
    }

    const FormatTraits& traits() const override { return m_traits; }
    bool recognises(const ModFolder& folder) const override { return folder.hasFile(manifestName); }
    void read(const ModFolder& folder, Mod& mod) const override { readManifest(folder, mod); }

    std::optional<Target> findTarget(const QString& root, const QStringList&) const override
    {
        return targetAt(root, *this);
    }

    Result<> readGameList(const Workspace& workspace, Profile& profile) const override
    {
        return readDisabledMods(workspace, *this, profile);
    }

    Result<QByteArray> writeGameList(const SourceText& list, const std::vector<ListedMod>& mods) const override
    {
        return withModsListed(list, mods);
    }

private:
    FormatTraits m_traits;
    Games m_games;
    RustLanguage m_rust{*this, m_games};
    RhaiLanguage m_rhai{*this, m_games};
};

} // namespace mortise::oxidizer

#include "OxidizerPlugin.moc"
