#pragma once

#include "Analysis.h"
#include "GameLog.h"
#include "Installations.h"
#include "ModSettings.h"
#include "Packaging.h"
#include "Template.h"
#include "catalogue/ModPortal.h"
#include "model/ModFormat.h"
#include "resolve/StartRules.h"
#include "run/Loading.h"

#include "refactor/rename/ModNaming.h"
#include <PluginIid.h>
#include <QObject>

namespace mortise::factorio {

class FactorioPlugin final : public QObject,
                             public ModFormat,
                             public Template,
                             public Analysis,
                             public StartRules,
                             public GameLog,
                             public ModSettings,
                             public Packaging,
                             public ModPortal,
                             public Installations,
                             public Loading,
                             public refactor::ModNaming {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MORTISE_PLUGIN_IID)
    Q_INTERFACES(mortise::ModFormat)

public:
    FactorioPlugin();

    const FormatTraits& traits() const override { return m_traits; }
    bool recognises(const ModFolder& folder) const override;
    void read(const ModFolder& folder, Mod& mod) const override;
    std::vector<Diagnostic> startFaults(const Resolution& resolution) const override;
    std::optional<Target> findTarget(const QString& root, const QStringList& libraries) const override;
    Result<> readGameList(const Workspace& workspace, Profile& profile) const override;
    Result<QByteArray> writeGameList(const SourceText& list, const std::vector<ListedMod>& mods) const override;
    std::optional<TextEdit> declare(const Files& files, const Mod& mod, const Dependency& dependency) const override;
    Rules modNaming() const override;

private:
    FormatTraits m_traits;
};

} // namespace mortise::factorio
