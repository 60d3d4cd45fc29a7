#pragma once

#include "model/Workspace.h"

namespace mortise::oxidizer {

/// The game keeps it beside its `mods` folder.
constexpr QStringView gameListName = u"manifest.toml";

Result<> readDisabledMods(const Workspace& workspace, const ModFormat& format, Profile& profile);

/// Changes only what it must: comments, other keys and the order of entries stay.
Result<QByteArray> withModsListed(const SourceText& list, const std::vector<ListedMod>& mods);

/// The game's own folder or its `mods`, where the game has written its list.
std::optional<Target> targetAt(const QString& root, const ModFormat& format);

} // namespace mortise::oxidizer
