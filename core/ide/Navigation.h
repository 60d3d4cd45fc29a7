#pragma once

#include "ide/Symbol.h"

namespace mortise::ide {

/// Somewhere to go.
struct Place {
    Location location;
    /// The id of the mod that it is in, if any.
    QString mod;
    /// Its line of source, trimmed.
    QString line;
};

struct NamedPlace {
    QString name;
    QString mod;
    Location location;
};

// In each of these, `source` is the text being edited, which may be newer than the index.

std::vector<Place> placesOf(const semantics::Index& index, const SourceText& source,
                            const std::vector<Location>& locations);
/// Where the symbol is declared. For a service that is its contract, the one in force first.
std::vector<Place> declarationsOf(const semantics::Index& index, const SourceText& source, const Symbol& symbol);
/// Where "go to definition" leads from `source`. In a provider that is its own contract, and from there its code.
std::vector<Place> definitionsOf(const semantics::Index& index, const SourceText& source, const Symbol& symbol);
/// The code behind it: each provider's function, or each publisher of a topic.
std::vector<Place> implementationsOf(const semantics::Index& index, const SourceText& source, const Symbol& symbol);
/// Its callers and subscribers; for a mod, those that name it.
std::vector<Place> usesOf(const semantics::Index& index, const SourceText& source, const Symbol& symbol);
/// The same places, with all that declare or implement it, or with none of those.
std::vector<Location> referencesTo(const semantics::Index& index, const SourceText& source, const Symbol& symbol,
                                   bool withDeclarations);

struct NameUses {
    std::vector<Place> definitions;
    std::vector<Place> uses;
};

/// For a global's path, a service, a function or a topic, by file and position. `a:b` counts as `a.b`.
NameUses usesOfName(const semantics::Index& index, const QString& name);

/// Every function that a mod puts in a global or in a field of one, by its dotted path.
std::vector<NamedPlace> functionsInCode(const semantics::Index& index);

/// Where the manifests, contracts and code of the workspace's own mods hold `text`, in any case of ASCII letters.
std::vector<Place> findText(const Workspace& workspace, const QString& text, size_t most,
                            const Cancellation& cancellation = {});

/// The event that a contract declares for the topic, or null.
const ContractEvent* eventOf(const Contract& contract, const QString& topic);

} // namespace mortise::ide
