#pragma once

#include "games/SettingsFormat.h"

namespace mortise::luanti {

/// The settings that settingtypes.txt declares, with their values in the player's minetest.conf.
class SettingTypes : public SettingsFormat {
public:
    QString settingsFile(const Workspace& workspace) const override;
    void declareSettings(const Workspace& workspace, const std::vector<const Mod*>& mods,
                         Settings& settings) const override;
    Result<> readValues(const QByteArray& saved, Settings& settings) const override;
    Result<QByteArray> writeValue(const Workspace&, const QByteArray& saved, const Setting& setting) const override;
};

} // namespace mortise::luanti
