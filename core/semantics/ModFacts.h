#pragma once

#include "base/Files.h"
#include "model/Mod.h"
#include "semantics/Facts.h"

#include <mutex>
#include <span>

namespace mortise::semantics {

class CodeHost;
class LoadGraph;
class ParsedFiles;

template <class Fact>
struct InFile {
    const FileFacts* file = nullptr;
    const Fact* fact = nullptr;

    const Fact* operator->() const { return fact; }
    Location locate(const Range& range) const { return {file->path, range}; }
    Location location() const { return locate(fact->site.range); }
};

/// "Health" for "Health.service.bruise".
QStringView rootOf(QStringView path);
/// "Health.service" for the same; empty for "Health".
QStringView parentOf(QStringView path);
/// ".bruise" for the same: the path that it would have as a field of a module. Empty for "Health".
QStringView fieldOf(QStringView path);

/// The facts of one mod's files, put together. It depends on no other mod, so it lasts until the mod changes.
class ModFacts {
public:
    /// `files` are sorted by path.
    ModFacts(ModPtr mod, std::vector<FileFactsPtr> files);
    ~ModFacts();

    const ModPtr& mod() const { return m_mod; }
    const CodeHost& host() const { return m_host; }
    const std::vector<FileFactsPtr>& files() const { return m_files; }
    /// Null for a path that is none of them.
    FileFactsPtr file(const QString& path) const;

    const std::vector<InFile<BusUse>>& bus() const { return m_bus; }
    const std::vector<InFile<ServiceUse>>& services() const { return m_services; }
    const std::vector<InFile<ModMention>>& mentions() const { return m_mentions; }
    const std::vector<const CodeService*>& codeServices() const { return m_codeServices; }
    const std::vector<InFile<Ignore>>& ignores() const { return m_ignores; }
    const std::vector<const Diagnostic*>& faults() const { return m_faults; }
    /// Part of its code cannot be seen: a file did not parse, or it has a native library.
    bool isOpaque() const { return !m_faults.empty() || !m_mod->nativeLibrary.isEmpty(); }

    /// The globals that it sets, and those that it reads without setting them. Empty where mods share globals.
    const QStringList& ownGlobals() const { return m_ownGlobals; }
    const QStringList& outsideGlobals() const { return m_outsideGlobals; }
    std::span<const InFile<Definition>> definitionsOf(QStringView path) const;
    /// Those of the fields below a path, at any depth.
    std::span<const InFile<Definition>> definitionsBelow(const QString& path) const;
    /// The paths of the functions that it defines.
    QStringList functionPaths() const;
    /// Where the global at exactly this path is used, or named as a handler. For ".name", the calls of such a field.
    std::span<const InFile<Site>> referencesTo(const QString& path) const;
    /// Whether any of those is a call.
    bool calls(const QString& path) const;
    const LoadGraph& loadGraph() const;
    /// Whether it has a source or an asset at this path below its folder.
    bool hasFile(QStringView path) const;
    ParsedFiles& parsedFiles() const { return *m_parsedFiles; }

    /// Whether it is certain, without running the code, that the path names no function.
    bool plainlyLacksFunction(const QString& path) const;
    /// Whether its code may name the service, or a topic or named service below its id.
    bool mayMention(const QString& service) const;
    /// Whether its code may publish or provide the name.
    bool mayOffer(BusUse::Kind kind, const QString& name) const;
    QStringList offeredNames(BusUse::Kind kind) const;
    /// The type of what it publishes on each topic, as far as its own code and contracts show it.
    const std::map<QString, Type>& payloads() const;

    /// Whether a comment in the finding's file silences it. A manifest or a contract is read at the first question.
    bool silences(const Diagnostic& finding, const Files& files) const;

private:
    void collectGlobals();
    const std::vector<InFile<Definition>>& sortedDefinitions() const;
    bool mayGainFields(QStringView table) const;

    ModPtr m_mod;
    const CodeHost& m_host;
    std::vector<FileFactsPtr> m_files;
    std::vector<InFile<BusUse>> m_bus;
    std::vector<InFile<ServiceUse>> m_services;
    std::vector<InFile<ModMention>> m_mentions;
    std::vector<const CodeService*> m_codeServices;
    std::vector<InFile<Ignore>> m_ignores;
    std::vector<const Diagnostic*> m_faults;
    QSet<std::pair<int, QString>> m_spelledOffers;
    std::vector<const BusUse*> m_computedOffers;
    QStringList m_ownGlobals;
    QStringList m_outsideGlobals;
    std::unique_ptr<ParsedFiles> m_parsedFiles;

    // Most mods are never asked for these.
    mutable std::once_flag m_definitionsSorted;
    mutable std::vector<InFile<Definition>> m_definitions;
    mutable std::once_flag m_referencesFound;
    mutable QHash<QString, std::vector<InFile<Site>>> m_references;
    mutable QSet<QString> m_called;
    mutable std::once_flag m_fieldsSorted;
    mutable std::vector<InFile<Definition>> m_moduleFields;
    mutable std::once_flag m_pathsListed;
    mutable QSet<QStringView> m_paths;
    mutable std::once_flag m_escapesFound;
    mutable QSet<QStringView> m_escapes;
    mutable std::once_flag m_loadsFollowed;
    mutable std::unique_ptr<LoadGraph> m_loadGraph;
    mutable std::once_flag m_payloadsInferred;
    mutable std::map<QString, Type> m_payloads;
    mutable std::mutex m_dataIgnoresLock;
    mutable QHash<QString, std::vector<Ignore>> m_dataIgnores;
};

} // namespace mortise::semantics
