#pragma once

#include "games/SettingsFormat.h"

#include <QJsonObject>

namespace mortise::factorio {

/// The mods' settings, with their values in mod-settings.dat. A setting's `group` is its section of that file.
class ModSettings : public SettingsFormat {
public:
    QString settingsFile(const Workspace& workspace) const override;
    void declareSettings(const Workspace& workspace, const std::vector<const Mod*>& mods,
                         Settings& settings) const override;
    /// Also adds the stored settings whose declaration was not found, with the type of their value.
    Result<> readValues(const QByteArray& saved, Settings& settings) const override;
    Result<QByteArray> writeValue(const Workspace& workspace, const QByteArray& saved,
                                  const Setting& setting) const override;
};

/// The values that mod-settings.dat has for startup settings, by name. A colour is an object of r, g, b and a.
Result<QJsonObject> storedStartupSettings(const Workspace& workspace);

} // namespace mortise::factorio
