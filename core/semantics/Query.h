#pragma once

#include "semantics/ApiEntry.h"
#include "semantics/Index.h"
#include "semantics/ModFacts.h"
#include "semantics/lua/ParsedFile.h"

namespace mortise::semantics {

/// The one way to ask what code means, across mods. Make one for each request, and use it on one thread.
/// It parses the files that it needs, and the index keeps them for later queries.
class Query {
public:
    explicit Query(const Index& index) : m_index(index) {}
    /// With the text of one file as it is now, which may be newer than the index.
    Query(const Index& index, const SourceText& edited);

    const Index& index() const { return m_index; }
    /// A mod's Lua file or the game's stubs; null when it cannot be read.
    const ParsedFile* file(const QString& path);

    /// What the game gives to a file.
    const Environment& environmentOf(const QString& path);

    /// The name that `offset` is in or just after, in code, a manifest or a contract.
    Symbol symbolAt(const QString& path, uint32_t offset);
    Symbol symbolOf(const ParsedFile& file, const Occurrence& occurrence);
    /// What a path such as `file.aliases().pathOf(node)` names. Aliases of its tables are followed.
    Symbol symbolOf(const ParsedFile& file, const ValuePath& path);
    /// The global at a dotted path, as a file sees it.
    Symbol globalNamed(const QString& path, const QString& dotted);
    /// A field of a table or of the module that a File returns, whether or not anything sets it.
    Symbol fieldOf(const Symbol& table, const QString& name) { return field(environmentOf({}), table, name); }
    /// The end of the chain of aliases that starts at a symbol: the service, for `Tides` after `Tides =
    /// Services.tides`.
    Symbol target(const Symbol& symbol);
    /// All that a dotted name might mean: a service, a function, a topic or a global. Some may be named nowhere.
    std::vector<Symbol> symbolsNamed(const QString& name);

    /// Every place in code that names it, its definitions too, by file and position.
    std::vector<Reference> references(const Symbol& symbol);
    /// For each function, those of its `references` in a game's mods that call it or hand it on. It takes one pass
    /// over the workspace, on all cores.
    static std::vector<std::vector<Reference>> callersOf(const Index& index, std::span<const Symbol> functions);
    /// Calls `work` for each of `mods`, on all cores, with a Query of that thread's own.
    static void forEachMod(const Index& index, std::span<const ModIndex> mods,
                           const std::function<void(Query&, ModIndex)>& work);
    /// Where it is declared: for a service in its contracts, the one in force first. Empty when nothing defines it.
    std::vector<Location> definitions(const Symbol& symbol);

    /// A global, a field or a local, with its parameters and its doc comment.
    std::optional<ApiEntry> describe(const Symbol& symbol);
    /// The fields that code or the game gives a table. For a Global without a name: the globals seen from `from`.
    std::vector<ApiEntry> members(const Symbol& table, const QString& from);
    /// The functions that a mod offers: in its globals, the modules that it returns, and its remote interfaces.
    std::vector<ApiEntry> apiOf(ModIndex mod);

private:
    struct Defined {
        const ParsedFile* file = nullptr;
        const Occurrence* name = nullptr;
    };
    using AliasKey = std::tuple<Symbol::Kind, ModIndex, uint32_t, QString, QString>;

    // Query.cpp: from a name to its symbol.
    ModIndex modAt(const QString& path);
    const FileFacts* factsOf(const QString& path);
    /// What a file in another language than Lua names.
    std::vector<std::pair<Symbol, Reference::Role>> symbolsInFacts(const FileFacts& file);
    Symbol symbolOfString(const ParsedFile& file, const Occurrence& string);
    Symbol symbolOfValue(const ParsedFile& file, const syntax::Node* value);
    Symbol root(const ParsedFile& file, const syntax::Node& node);
    Symbol loadedFile(const ParsedFile& from, const syntax::Node& name);
    Symbol global(const QString& path, const QString& name);
    Symbol field(const Environment& environment, const Symbol& of, const QString& name);
    bool hasOwnGlobals(ModIndex mod, const FileFacts* file);
    ModIndex ownerOfGlobal(const QString& path, const QString& name);
    /// The symbol, what it is an alias of, what that is an alias of, and so on.
    std::vector<Symbol> aliasChain(const Symbol& symbol);
    /// One step along that chain; None at its end.
    Symbol aliased(const Symbol& symbol);
    Symbol findAliased(const Symbol& symbol);

    // References.cpp: from a symbol to its names.
    /// False for a copy that another copy of the mod hides, unless it is being edited.
    bool counts(ModIndex mod);
    std::vector<const ParsedFile*> filesAt(QStringList paths);
    std::vector<const ParsedFile*> filesMentioning(std::string_view word);
    /// Whether the occurrence makes a global or a field an alias of the symbol, from a value that ends in `word`.
    bool isSecondName(const ParsedFile& file, const Occurrence& occurrence, std::string_view word,
                      const Symbol& symbol);
    void addReference(const ParsedFile& file, const Occurrence& occurrence, const Symbol& symbol,
                      std::vector<Reference>& found);
    void addReferencesToLocal(const Symbol& local, std::vector<Reference>& found);
    void addOtherLanguages(const Symbol& symbol, std::vector<Reference>& found);

    // Definitions.cpp: from a symbol to where it is set, and what it holds.
    Defined declarationOf(const Symbol& local);
    const ApiEntry* builtIn(const Symbol& symbol);
    /// What the facts know to set a global or, with `ofFields`, anything below it.
    std::vector<InFile<Definition>> settersOf(const Symbol& global, bool ofFields);
    std::vector<const ParsedFile*> filesSetting(const std::vector<Symbol>& symbols, bool ofFields);
    std::vector<Defined> assignmentsOf(const Symbol& symbol);
    std::vector<ApiEntry> globalsSeenFrom(const QString& path);

    const Index& m_index;
    SourceText m_edited;
    QHash<QString, ModIndex> m_mods;
    QHash<QString, std::shared_ptr<const ParsedFile>> m_files;
    std::map<AliasKey, Symbol> m_aliased;
    QHash<ModIndex, QSet<const FileFacts*>> m_filesWithOwnGlobals;
    /// For a global, the mods that set it or a field below it.
    std::map<QString, std::vector<ModIndex>> m_modsSetting;
    int m_depth = 0;
};

/// The name at `offset` in a manifest or a contract; None in any other file.
Symbol declaredSymbolAt(const SourceText& source, uint32_t offset);

} // namespace mortise::semantics
