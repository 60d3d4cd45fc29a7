#pragma once

#include "model/Workspace.h"

namespace mortise {

/// Something that a mod lets the player set. Values are text, as they are typed.
struct Setting {
    enum class Type : uint8_t {
        /// "true" or "false".
        Bool,
        Int,
        Number,
        Text,
        /// Any of `choices`, each perhaps with "no" before it, between commas.
        Flags,
        /// "(1, 2, 3)".
        Vector,
        /// "offset, scale, (x, y, z), seed, octaves, persistence, lacunarity", and perhaps flags.
        Noise,
        /// "red, green, blue, alpha", each from 0 to 1.
        Colour,
    };

    QString name;
    /// For people; may be empty.
    QString title;
    QString description;
    /// The id of the mod that declares it. Empty for the game's own, or when that is not known.
    QString mod;
    /// A heading within the mod, such as "Mobs / Spawning" or "startup".
    QString group;
    Type type = Type::Text;
    std::optional<double> least;
    std::optional<double> most;
    /// Unless empty, the value must be one of them; but see `Type::Flags`.
    QStringList choices;
    bool allowsBlank = true;
    QString defaultValue;
    /// What the player's file says, if anything.
    std::optional<QString> stored;
    /// Its mod keeps it from the player.
    bool isHidden = false;
    /// Of its declaration.
    Location location;

    QString value() const { return stored.value_or(defaultValue); }
};

struct Settings {
    /// Where the game keeps the player's values. It need not exist.
    QString file;
    /// Of the enabled mods, in the order in which each declares them. Each name comes once.
    std::vector<Setting> all;
    /// Declarations that could not be read.
    std::vector<Diagnostic> faults;
};

/// A ModFormat implements this if its game's mods have settings.
class SettingsFormat {
public:
    virtual ~SettingsFormat() = default;

    /// Empty when the workspace does not tell.
    virtual QString settingsFile(const Workspace& workspace) const = 0;
    /// Adds what the game and these mods declare to `settings`, without running them. A name may repeat.
    virtual void declareSettings(const Workspace&, const std::vector<const Mod*>& mods, Settings& settings) const = 0;
    /// Sets each `stored` from the bytes of the file, which are empty when there is none.
    virtual Result<> readValues(const QByteArray& saved, Settings& settings) const = 0;
    /// Those bytes with the setting's `stored`, or without it if it has none. All other bytes stay.
    virtual Result<QByteArray> writeValue(const Workspace&, const QByteArray& saved, const Setting& setting) const = 0;
};

} // namespace mortise
