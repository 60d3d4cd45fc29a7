#include "semantics/ParsedFiles.h"

#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"

namespace mortise::semantics {

std::shared_ptr<const ParsedFile> ParsedFiles::file(const Files& files, const QString& path)
{
    return parseIfMentions(files, path, {});
}

std::vector<std::shared_ptr<const ParsedFile>> ParsedFiles::mentioning(const Files& files, std::string_view word)
{
    std::vector<std::shared_ptr<const ParsedFile>> found;
    for (const FileFactsPtr& file : m_facts.files()) {
        if (auto parsed = isLuaFile(file->path) ? parseIfMentions(files, file->path, word) : nullptr)
            found.push_back(std::move(parsed));
    }
    return found;
}

std::shared_ptr<const ParsedFile> ParsedFiles::parseIfMentions(const Files& files, const QString& path,
                                                               std::string_view word)
{
    const std::scoped_lock lock(m_lock);
    auto known = m_entries.find(path);
    if (known == m_entries.end())
        known = m_entries.emplace(path, Entry{files.readText(path)}).first;
    auto& [source, parsed] = known->second;
    if (!source || source->text().find(word) == std::string_view::npos)
        return nullptr;
    if (!parsed)
        parsed = std::make_shared<const ParsedFile>(*source, m_facts.host().environment(*m_facts.mod(), path));
    return parsed;
}

} // namespace mortise::semantics
