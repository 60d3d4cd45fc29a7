#pragma once

#include "semantics/ApiEntry.h"
#include "semantics/lua/GlobalPath.h"

#include <QHash>

#include <map>
#include <mutex>
#include <span>
#include <unordered_set>

namespace mortise::semantics {

/// What an argument names. A definitions file says so by the parameter's type, which is given in each comment.
enum class StringMeaning : uint8_t {
    None,
    Service,      ///< ServiceId
    Function,     ///< FunctionName: of the service in the argument before
    Topic,        ///< TopicName: only named
    Subscribed,   ///< SubscribedTopic
    Published,    ///< PublishedTopic
    NamedService, ///< ServiceName: only named
    Called,       ///< CalledName
    Provided,     ///< ProvidedName
    Handler,      ///< Handler
    Global,       ///< GlobalName
    Mod,          ///< ModId
    Module,       ///< ModulePath
    Callee,       ///< Callee: no string, but a function that is called with the `...` arguments
};

/// What a game gives to Lua code, from definitions files with LuaLS annotations. They are read at the first question,
/// and their comments only when those are needed. It is safe to ask from several threads.
class Environment {
public:
    struct Setup {
        syntax::Dialect dialect = syntax::Dialect::Lua54;
        QStringList files;
        /// The parts of Lua's library that it has: stems of the files in `lua/standard`.
        QStringList standardParts;
        /// The dotted paths of the tables whose keys are services.
        QStringList serviceTables;
    };

    explicit Environment(Setup setup) : m_setup(std::move(setup)) {}
    /// The Lua files in a folder.
    static QStringList filesIn(const QString& folder);
    /// The files of a plugin's `definitions` folder, as installed.
    static QStringList filesOfPlugin(const QString& plugin);

    const Setup& setup() const { return m_setup; }
    /// Whether the game supplies this global, or its parts of Lua's library do.
    bool isBuiltIn(std::string_view global) const;
    /// Those globals, in no order.
    QStringList globalNames() const;
    /// One for each parameter of a function; empty when none has a meaning.
    std::span<const StringMeaning> meanings(const GlobalPath& function) const;

    /// In the order of their files.
    const std::vector<ApiEntry>& entries() const;
    /// It follows aliases and a value's class, so that "loop.scheduleSystem" is found. Null for an unknown path.
    const ApiEntry* find(const QString& path) const;
    /// The fields of a table, or the globals for an empty path.
    std::vector<const ApiEntry*> membersOf(const QString& path) const;

private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    using Names = std::unordered_set<std::string, NameHash, std::equal_to<>>;

    const Names& globals() const;
    void readEntries(const QString& file, bool isStandard) const;
    void add(ApiEntry entry) const;
    QString holderOfFields(const QString& table) const;

    Setup m_setup;
    mutable std::once_flag m_globalsRead;
    mutable Names m_globals;
    mutable std::once_flag m_entriesRead;
    mutable std::vector<ApiEntry> m_entries;
    mutable QHash<QString, size_t> m_byPath;
    /// By the function's own name, with its index in `m_entries`.
    mutable std::multimap<std::string, std::pair<size_t, std::vector<StringMeaning>>, std::less<>> m_meanings;
};

/// Whether Lua's standard library, of any dialect, has this global.
bool isLuaGlobal(std::string_view name);

} // namespace mortise::semantics
