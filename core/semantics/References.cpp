#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "semantics/ParsedFiles.h"
#include "semantics/Query.h"

namespace mortise::semantics {

using Kind = Symbol::Kind;
using Role = Reference::Role;

namespace {

/// The word that every direct use of a symbol is written with.
std::string lastNameOf(const Symbol& symbol)
{
    return (symbol.kind == Kind::File ? fileName(symbol.name).chopped(4) : symbol.text().section(u'.', -1))
        .toStdString();
}

/// Whether a topic or a named service starts with a service's id.
bool isBelowService(const Symbol& symbol, const Symbol& service)
{
    return service.kind == Kind::Service && symbol.text().startsWith(service.name + u'.') &&
           (symbol.kind == Kind::Topic || symbol.kind == Kind::NamedService || symbol.kind == Kind::Function);
}

bool mayName(const Occurrence& occurrence, std::string_view word)
{
    return occurrence.meaning == StringMeaning::None ? occurrence.name == word
                                                     : occurrence.name.find(word) != std::string_view::npos;
}

Reference::Spelling spellingOf(const Occurrence& occurrence)
{
    if (occurrence.node->kind == syntax::Kind::String)
        return occurrence.node->isBareName ? Reference::Spelling::Name : Reference::Spelling::String;
    return occurrence.table || occurrence.meaning != StringMeaning::None ? Reference::Spelling::Constant
                                                                         : Reference::Spelling::Name;
}

} // namespace

bool Query::counts(ModIndex mod)
{
    return m_index.resolution().state(mod) != ModStatus::State::Shadowed || mod == modAt(m_edited.path());
}

std::vector<const ParsedFile*> Query::filesMentioning(std::string_view word)
{
    std::vector<std::vector<std::shared_ptr<const ParsedFile>>> byMod(size_t(m_index.modCount()));
    parallelFor(byMod.size(), [&](size_t mod) {
        byMod[mod] = m_index.facts(ModIndex(mod)).parsedFiles().mentioning(*m_index.workspace().files, word);
    });
    QStringList paths{m_edited.path(), m_index.workspace().gameStubs};
    for (ModIndex mod = 0; mod < m_index.modCount(); ++mod) {
        for (const std::shared_ptr<const ParsedFile>& parsed : byMod[size_t(mod)]) {
            m_mods.insert(parsed->path(), mod);
            if (counts(mod))
                paths << parsed->path();
        }
    }
    return filesAt(paths);
}

std::vector<const ParsedFile*> Query::filesAt(QStringList paths)
{
    paths.removeDuplicates();
    std::vector<const ParsedFile*> files;
    for (const QString& path : paths) {
        if (const ParsedFile* parsed = isLuaFile(path) ? file(path) : nullptr)
            files.push_back(parsed);
    }
    return files;
}

std::vector<Reference> Query::references(const Symbol& symbol)
{
    std::vector<Reference> found;
    if (symbol.name.isEmpty() || symbol.kind == Kind::Record || symbol.kind == Kind::ManifestKey)
        return found;
    if (symbol.kind == Kind::Local) {
        addReferencesToLocal(symbol, found);
        return found;
    }
    // A global or a field that is given the symbol is one more name to look for.
    std::vector<std::string> words{lastNameOf(symbol)};
    if (builtIn(symbol)) {
        for (const ApiEntry& entry : environmentOf(symbol.location.file).entries()) {
            if (entry.aliasOf == symbol.name)
                words.push_back(entry.name().toStdString());
        }
    }
    // Nothing in another file is followed to a parameter's or a loop variable's table.
    const Occurrence* table = symbol.kind == Kind::Field ? declarationOf(symbol).name : nullptr;
    const bool staysInFile = table && !table->node->local->value && !table->node->local->startsNil;
    for (size_t next = 0; next < words.size(); ++next) {
        const std::string word = words[next];
        for (const ParsedFile* parsed : staysInFile ? filesAt({symbol.declaration.file}) : filesMentioning(word)) {
            for (const Occurrence& occurrence : parsed->occurrences()) {
                if (mayName(occurrence, word))
                    addReference(*parsed, occurrence, symbol, found);
                if (isSecondName(*parsed, occurrence, word, symbol) && !std::ranges::count(words, occurrence.name))
                    words.emplace_back(occurrence.name);
            }
        }
    }
    addOtherLanguages(symbol, found);

    const auto place = [](const Reference& one) { return std::tie(one.location.file, one.location.range.span.begin); };
    std::ranges::stable_sort(found, std::less(), place);
    found.erase(std::ranges::unique(found, std::equal_to(), place).begin(), found.end());
    return found;
}

bool Query::isSecondName(const ParsedFile& file, const Occurrence& occurrence, std::string_view word,
                         const Symbol& symbol)
{
    const std::optional<ValuePath> value =
        occurrence.value && !occurrence.node->local ? file.aliases().pathOf(*occurrence.value) : std::nullopt;
    return value && value->last() == word && std::ranges::count(aliasChain(symbolOf(file, occurrence)), symbol);
}

void Query::addReference(const ParsedFile& file, const Occurrence& occurrence, const Symbol& symbol,
                         std::vector<Reference>& found)
{
    const Symbol named = symbolOf(file, occurrence);
    const bool isBelow = occurrence.meaning > StringMeaning::Function && isBelowService(named, symbol);
    const bool isVariable = !occurrence.table && occurrence.meaning == StringMeaning::None;
    const bool isAlias = !isBelow && (named != symbol || (isVariable && occurrence.node->text != lastNameOf(symbol)));
    if (isAlias && !std::ranges::count(aliasChain(named), symbol))
        return;
    // Where an alias is made, the symbol's own name is on the same line.
    if (isAlias && occurrence.role == Role::Defined)
        return;
    const std::optional<ValuePath> path = occurrence.table ? file.pathOf(occurrence) : std::nullopt;
    const bool isElsewhere =
        path && (path->throughLocal || (path->root ? path->root->kind == syntax::Kind::Call
                                                   : !toQString(path->text()).endsWith(symbol.text())));
    found.push_back({.location = file.locate(file.spanOf(occurrence)),
                     .mod = modAt(file.path()),
                     .role = isBelow ? Role::Read : occurrence.role,
                     .spelling = spellingOf(occurrence),
                     .isAlias = isAlias,
                     .throughAlias = isAlias || isElsewhere});
}

void Query::addReferencesToLocal(const Symbol& local, std::vector<Reference>& found)
{
    const auto [holder, declaration] = declarationOf(local);
    for (const Occurrence& one : holder ? std::span(holder->occurrences()) : std::span<const Occurrence>()) {
        if (one.node->local == declaration->node->local && spellingOf(one) == Reference::Spelling::Name)
            found.push_back({holder->locate(one.node->span), modAt(holder->path()), one.role});
    }
}

void Query::addOtherLanguages(const Symbol& symbol, std::vector<Reference>& found)
{
    for (ModIndex mod = 0; mod < m_index.modCount(); ++mod) {
        for (const FileFactsPtr& file : m_index.facts(mod).files()) {
            if (isLuaFile(file->path) || !counts(mod))
                continue;
            for (const auto& [named, role] : symbolsInFacts(*file)) {
                if (named == symbol || isBelowService(named, symbol))
                    found.push_back(
                        {named.location, mod, named == symbol ? role : Role::Read, Reference::Spelling::Constant});
            }
        }
    }
}

} // namespace mortise::semantics
