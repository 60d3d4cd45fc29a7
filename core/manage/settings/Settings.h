#pragma once

#include "change/Change.h"
#include "games/SettingsFormat.h"
#include "resolve/Resolution.h"

namespace mortise {

/// Whether the workspace's game has settings for mods.
bool hasSettings(const Workspace& workspace);

/// Fails when the game has none, or its file of values cannot be read. It runs no code.
Result<Settings> readSettings(const Resolution& resolution);

/// Fails with the name that was probably meant.
Result<Setting> findSetting(const Settings& settings, const QString& name);

/// What it takes, such as "a whole number from 1 to 10".
QString allowedValues(const Setting& setting);

/// `typed` as it is stored, such as "true" for "Yes"; or a failure that says what the setting takes.
Result<QString> checkValue(const Setting& setting, const QString& typed);

/// Sets each named setting to a typed value, or back to its default for nothing. Apply it with History.
Result<Change> changeSettings(const Resolution& resolution, const QMap<QString, std::optional<QString>>& values);

} // namespace mortise
