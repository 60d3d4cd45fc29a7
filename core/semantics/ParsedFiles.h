#pragma once

#include "semantics/lua/ParsedFile.h"

namespace mortise::semantics {

class ModFacts;

/// The Lua files of one mod, read and parsed when a query first needs them. It is safe to ask from several threads.
class ParsedFiles {
public:
    explicit ParsedFiles(const ModFacts& facts) : m_facts(facts) {}

    /// Null for a file that cannot be read.
    std::shared_ptr<const ParsedFile> file(const Files& files, const QString& path);
    /// Those whose text holds `word`.
    std::vector<std::shared_ptr<const ParsedFile>> mentioning(const Files& files, std::string_view word);

private:
    struct Entry {
        Result<SourceText> source;
        std::shared_ptr<const ParsedFile> parsed;
    };

    const ModFacts& m_facts;
    std::mutex m_lock;
    std::map<QString, Entry> m_entries;

    std::shared_ptr<const ParsedFile> parseIfMentions(const Files& files, const QString& path, std::string_view word);
};

} // namespace mortise::semantics
