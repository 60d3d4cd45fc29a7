#pragma once

#include "base/Files.h"
#include "model/Mod.h"
#include "model/Profile.h"
#include "model/Target.h"
#include "syntax/Tree.h"

#include <QtPlugin>

namespace mortise {

struct Workspace;

/// How an engine orders and refuses mods. The defaults are those of `.ulmod`.
struct LoadRules {
    enum class Cycles : uint8_t {
        /// Optional edges are dropped, and mods that require each other load together.
        LoadTogether,
        /// Mods that require each other are refused. Those on other cycles, and those that wait for them, load last.
        LoadLast,
        /// Mods on a cycle are refused, even when an edge of it is optional.
        Refuse,
    };
    enum class Order : uint8_t { ById, ByDepthThenNaturalId };
    /// What an optional mod that is installed and enabled asks of the mod that names it.
    enum class OptionalMods : uint8_t { Nothing, MustMeetBounds, CountAsRequired };

    Cycles cycles = Cycles::LoadTogether;
    Order order = Order::ById;
    OptionalMods optionalMods = OptionalMods::Nothing;
    /// A bound is met only by a version that is numbers and dots, and so never by a mod that states none.
    bool boundsNeedNumbers = false;
    /// Unless empty: the game looks only directly inside its folder of this name, so a mod in a subfolder is refused.
    QString flatFolder;
    /// Mods that come with the game, each with the depth of its dependency chain.
    /// Unless a folder supplies them, they are present and meet every bound.
    QMap<QString, int> builtInMods;
    /// The other built-in mods that each of them requires, for when no folder supplies them.
    QMultiMap<QString, QString> builtInNeeds;
    /// The mod whose version is the game's.
    QString gameMod;
};

/// Where an engine's bus differs from Mortise's own.
struct BusPolicy {
    /// False where a manifest has no keys for services.
    bool servicesNeedDeclaring = true;
    /// A late subscriber's retained value waits for the next delivery, even if the original is still queued.
    bool retainedWaitsForDelivery = false;
    /// A script's `unsubscribe` takes effect after the current delivery.
    bool unsubscribeWaitsForDelivery = false;
    /// The game drops events past this many a frame, which earns a warning; 0 for no limit.
    int gameQueueCapacity = 0;
};

struct FormatTraits {
    /// A fixed word, such as "ulmod".
    QString id;
    /// For people.
    QString name;
    /// Where several formats recognise a folder, the lowest wins.
    int precedence = 0;
    LoadRules load;
    syntax::Dialect luaDialect = syntax::Dialect::Lua54;
    BusPolicy bus;
    /// A `.zip` file may be a mod of this format, and is read in place.
    bool readsArchives = false;
    /// The name of the file in which the game lists its enabled mods. Empty when it loads all that it finds.
    QString gameListName;
    /// The game's own types, which every contract may name.
    std::span<const TypedName> types;
};

/// What the game's own list should say of one id.
struct ListedMod {
    /// The copy that counts.
    const Mod* mod = nullptr;
    bool enabled = true;
    /// There are other copies, so the list should say which.
    bool hasOtherCopies = false;
    /// What the list belongs to, where that is known.
    const Target* target = nullptr;
};

/// A folder that discovery has reached.
struct ModFolder {
    const Files& files;
    QString path;
    const std::vector<FolderEntry>& entries;
    /// The workspace or library folder that it was found under; `path` itself for a mod opened alone.
    QString root;
    /// The workspace's, if it has one.
    const Target* target = nullptr;

    /// In any letter case, as on Windows.
    bool hasFile(QStringView name) const;
    /// The path of that file as it is really spelt, or as it would be.
    QString filePath(QStringView name) const;
    /// The files below it with one of these endings (in any letter case), sorted by path. Faults go to `mod`.
    QStringList findFiles(const QStringList& endings, Mod& mod) const;
    /// The file that a native library's stem or path stands for on this system; it may not exist.
    QString nativeLibrary(const QString& stemOrPath) const;
};

/// Finds and reads one engine's mods. It never runs them, and is called from several threads.
/// A game whose mods do not run in Mortise's runtime implements semantics::CodeHost as well.
class ModFormat {
public:
    virtual ~ModFormat() = default;

    virtual const FormatTraits& traits() const = 0;
    virtual bool recognises(const ModFolder& folder) const = 0;
    /// Fills in `mod`, whose `folder`, `format`, `origin` and `pack` are set. Faults become its diagnostics.
    virtual void read(const ModFolder& folder, Mod& mod) const = 0;

    /// What the folder `root` is to this game, if anything. `libraries` may hold its game or its add-ons.
    virtual std::optional<Target> findTarget(const QString& /*root*/, const QStringList& /*libraries*/) const
    {
        return {};
    }
    /// Faults of the game's folders that lie outside any mod.
    virtual std::vector<Diagnostic> checkFolders(const Workspace&) const { return {}; }

    /// What the game's own list of enabled mods says, added to `profile`.
    virtual Result<> readGameList(const Workspace&, Profile&) const { return {}; }
    /// The UTF-8 text of the game's list with these mods set and all else kept. A missing list comes as empty text.
    virtual Result<QByteArray> writeGameList(const SourceText&, const std::vector<ListedMod>&) const { return {}; }

    /// The edit that adds a dependency to a manifest, or nothing where none is safe.
    /// An edit to a file that does not exist creates it.
    virtual std::optional<TextEdit> declare(const Files&, const Mod&, const Dependency&) const { return {}; }
};

} // namespace mortise

Q_DECLARE_INTERFACE(mortise::ModFormat, "org.mortise.ModFormat")
