#pragma once

#include "base/Diagnostic.h"
#include "model/Contract.h"

#include <QStringList>

#include <map>
#include <memory>

namespace mortise::semantics {

/// A place in `FileFacts::guards`, standing for that guard and all those around it.
using GuardId = int32_t;
/// Nothing is known to hold.
constexpr GuardId unguarded = -1;
/// The place cannot be reached, so everything holds there.
constexpr GuardId unreachable = -2;

/// Something that is true wherever it guards. `GuardQuery` follows these.
struct Guard {
    enum class Kind : uint8_t {
        /// The service `name` is present.
        Service,
        /// The mod `name` is enabled.
        Mod,
        /// The mod `name` is not enabled.
        NoMod,
        /// The code is meant for the mod or the global table `name`, should there be one: it is a callback under
        /// that key, or follows a comparison with that name.
        Hint,
        /// The global at the dotted path `name` is neither nil nor false.
        Global,
        /// Errors are caught, as by `pcall` or `try`.
        Protected,
        /// The function at the path `name` has been called.
        Function,
        /// The code is in a function that was handed on or stored, so it most likely runs after loading.
        Callback,
        /// `either` or `other` holds.
        OneOf,
    };

    Kind kind = Kind::Protected;
    GuardId outer = unguarded;
    GuardId either = unguarded;
    GuardId other = unguarded;
    QString name;
};

/// Where in its file something happens, and under what conditions.
struct Site {
    Range range;
    GuardId guard = unguarded;
    /// Outside every function body.
    bool atLoad = false;
};

/// A global, or a field below one, that the file sets. In a language without globals: a function that it defines.
struct Definition {
    enum class Value : uint8_t {
        Function,
        /// A constructor; each field that it names has a definition of its own.
        Table,
        /// A string, number, boolean or nil.
        Plain,
        Unknown,
        /// Not the value itself, but fields of it with computed names. An empty path stands for the globals.
        ComputedFields,
    };

    /// Dotted, such as "Health.service.bruise". A field of a module, which has no global name, is ".bruise".
    QString path;
    Value value = Value::Function;
    Site site;
    /// What holds when the value is true or, for a function, when its result is.
    GuardId proves = unguarded;
    /// It keeps a value that is already there, as `g = g or {}` does.
    bool isFallback = false;
    /// For a global that is set by its bare name: the function or loop around that. Empty where there is none.
    Span scope;
    /// The service that it holds, such as "Services.tides", or the table of all services. Otherwise empty.
    QString heldService;
};

/// The globals of a mod that always hold a service, with their `Definition::heldService`.
using ServiceAliases = std::map<std::string, std::string, std::less<>>;

/// A read of a global, with the constant fields that follow it. What the game itself supplies is left out.
struct GlobalUse {
    enum class Role : uint8_t {
        /// Only tested, or kept in a local whose uses are followed. Nil would do no harm.
        Probed,
        /// Handed on, to code that may do anything with it.
        Passed,
        /// Indexed with a computed key, or given a field.
        Indexed,
        Called,
        /// Called with `:`, which hands on the table before the last dot.
        CalledAsMethod,
    };

    QString path;
    Role role = Role::Passed;
    Site site;
    /// Written through a local that holds the global.
    bool throughLocal = false;
    /// It is probed by a comparison with a real value, so this is no test of whether it exists.
    bool isCompared = false;
};

/// What the text alone tells of an argument.
struct Argument {
    enum class Literal : uint8_t { Unknown, Nil, Bool, Int, Float, String, Table, Function };

    /// Empty for a positional one, or for a list's item.
    QString name;
    Literal literal = Literal::Unknown;
    Range range;
    /// A string's value, or the spelling of a number or a boolean.
    QString text;
    /// Of a Table.
    std::vector<Argument> fields;
    /// `fields` may lack some.
    bool isOpen = false;
};

/// A call of one of the bus's functions. Each language's reader gives these.
struct BusUse {
    enum class Kind : uint8_t { Publish, Subscribe, Provide, Call };

    Kind kind = Kind::Publish;
    /// The topic or named service. When `isComputed`, only its known start, which may be empty.
    QString name;
    /// Of the name's argument, with its quotes.
    Site site;
    bool isComputed = false;
    /// The dotted name of the handler; empty when there is none, or it is computed.
    QString handler;
    Range handlerRange;
    /// The handler is a function that no global can hold.
    bool hasNamelessHandler = false;
    /// What a Call hands over.
    Argument value;

    bool isOffer() const { return kind == Kind::Publish || kind == Kind::Provide; }
};

/// A mention of a service that has functions.
struct ServiceUse {
    enum class Kind : uint8_t {
        Call,
        /// A table with `service` and `call`. Its arguments are named.
        Effect,
        /// The service or function is only named, tested or handed on.
        Mention,
    };

    Kind kind = Kind::Call;
    QString service;
    /// Empty when it is computed, or not named.
    QString function;
    /// Of the callee, or of an effect's opening brace.
    Site site;
    /// Of the names, without quotes. Empty unless they are spelt out there.
    Range serviceRange;
    Range functionRange;
    std::vector<Argument> arguments;
    /// More arguments may follow, as after `...`.
    bool isOpen = false;

    /// The rest is for effects: the names of fields beside `args`, which may stand for arguments.
    QStringList roles;
    /// Its `optional` field, if it has one.
    std::optional<Argument> optional;
    bool isOptional = false;
    /// The end of its last field.
    uint32_t fieldsEnd = 0;
};

/// The text names another mod, as in a path into it or a test for it.
struct ModMention {
    QString mod;
    /// As written.
    QString text;
    Site site;
};

/// The file runs another file of its mod.
struct FileLoad {
    /// The path as far as it is known, with `/`, and `*` for each computed part.
    QString pattern;
    Site site;
};

/// The text spells out the whole name of a file that must exist.
struct FileUse {
    enum class Kind : uint8_t {
        /// `name` is below the mod's folder.
        Path,
        /// `name` is below a folder that a variable holds, most likely the mod's or one in it.
        PathEnd,
        /// `name` is below the mod's folder, or beside the file that asks for it.
        Module,
        /// `name` is that of a file of any mod, without its folder.
        Media,
        /// The same, also without its number and its ending.
        Sound,
    };

    Kind kind = Kind::Path;
    /// Empty for the file's own mod.
    QString mod;
    QString name;
    Site site;
};

/// The names of a file's variables or fields, kept small: it may also say yes to a name that it lacks.
class NameSet {
public:
    void add(std::string_view name) { m_hashes.push_back(hashOf(name)); }
    /// Call it after the last `add`.
    void seal();
    bool contains(QStringView name) const;

private:
    static uint32_t hashOf(std::string_view name) { return uint32_t(std::hash<std::string_view>()(name)); }

    std::vector<uint32_t> m_hashes;
};

/// A `mortise: ignore RULE` comment.
struct Ignore {
    /// The line that it silences.
    int line = 0;
    QString rule;
    Range range;
};

/// A service that code makes, with no contract file.
struct CodeService {
    /// As much of a contract as the code shows; `file` is the source file.
    Contract contract;
    /// It may have more functions than are listed.
    bool isOpen = false;
};

/// A finding that a reader makes from one file alone.
struct ReaderFinding {
    Diagnostic finding;
    /// It does not hold if the mod has a source file at this path.
    QString unlessSource;
};

struct Flow;

/// What one source file says, read without running it. A reader fills what its language has, each list in text order.
struct FileFacts {
    /// The checker sets these three.
    QString path;
    size_t contentHash = 0;
    /// Of the ServiceAliases that it was read with.
    size_t aliasesHash = 0;

    /// The first `syntax-error`, or `unreadable`; the checker sets its `mod`. The facts may then be incomplete.
    std::optional<Diagnostic> fault;
    std::vector<Guard> guards;
    /// The offsets from which another guard holds for statements and strings, in text order.
    std::vector<std::pair<uint32_t, GuardId>> guardChanges;
    std::vector<Definition> definitions;
    std::vector<GlobalUse> globals;
    std::vector<BusUse> bus;
    std::vector<ServiceUse> services;
    std::vector<CodeService> codeServices;
    std::vector<ModMention> mods;
    std::vector<FileLoad> loads;
    std::vector<Ignore> ignores;
    std::vector<FileUse> files;
    /// The tests for a mod that a game's code makes by name.
    std::vector<ModMention> modTests;
    /// The uses of the game's globals that only some stages of loading have, by the global's name alone.
    std::vector<GlobalUse> stagedGlobals;
    /// The functions and flags in modules, and the calls of such functions. Their paths start with a dot.
    std::vector<Definition> moduleFields;
    std::vector<GlobalUse> moduleCalls;
    /// Its locals, but for those that are second names of globals.
    NameSet localNames;
    /// The fields that it sets in tables that are not known to be globals.
    NameSet looseFields;
    /// It gives code other globals, as by `setfenv` or `_ENV`.
    bool setsEnvironment = false;
    std::vector<ReaderFinding> findings;
    /// Null unless it is Lua for Mortise's own runtime.
    std::shared_ptr<const Flow> flow;

    GuardId addGuard(Guard guard);
    void noteGuard(uint32_t offset, GuardId guard);
    /// Of a statement or a string. It has no lines and columns, and does not know whether it is `atLoad`.
    Site siteOf(Span span) const;
    /// What a flag hints at by being true, given that it is cleared at this place: the mods whose absence leads there.
    std::vector<Guard> hintsOfClearing(GuardId place) const;
};

using FileFactsPtr = std::shared_ptr<const FileFacts>;

} // namespace mortise::semantics
