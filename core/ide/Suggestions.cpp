#include "ide/Suggestions.h"

#include "base/Match.h"
#include "base/Text.h"
#include "edit/ContractText.h"

namespace mortise::ide {
namespace {

using semantics::Link;
using Kind = Suggestion::Kind;

constexpr size_t mostSuggestions = 500;

/// Lower is better; -1 for no match.
int matchScore(const QString& label, const QString& typed)
{
    // In code, the letter case that was typed breaks a tie.
    if (const Match match = matchName(label, typed); match != Match::None)
        return 2 * int(match) + int(!label.contains(typed));
    // An abbreviation, such as "pbr" for "publish_retained", comes last.
    if (!label.startsWith(typed[0], Qt::CaseInsensitive))
        return -1;
    qsizetype at = -1;
    for (const QChar letter : typed) {
        if ((at = label.indexOf(letter, at + 1, Qt::CaseInsensitive)) < 0)
            return -1;
    }
    return 2 * int(Match::None);
}

} // namespace

void Suggestions::add(Suggestion suggestion)
{
    const int score = matchScore(suggestion.label, m_typed);
    if (score < 0 || m_labels.contains(suggestion.label))
        return;
    m_labels.insert(suggestion.label);
    if (suggestion.before.isEmpty())
        suggestion.before = suggestion.label;
    m_scored.emplace_back(score, std::move(suggestion));
}

void Suggestions::addWords(const QString& words, Kind kind, int rank)
{
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts))
        add({.kind = kind, .label = word, .rank = rank});
}

std::vector<const Contract*> Suggestions::contracts(bool ownOnly) const
{
    std::vector<const Contract*> found;
    for (const Contract& own : m_mod ? std::span(m_mod->contracts) : std::span<const Contract>())
        found.push_back(&own);
    for (const QString& service : ownOnly ? QStringList() : m_index.serviceNames())
        found.push_back(m_index.contract(service).contract);
    return found;
}

void Suggestions::addServices()
{
    for (const QString& service : m_index.serviceNames()) {
        const semantics::HeldContract held = m_index.contract(service);
        const bool isDeclared =
            m_mod && (m_mod->providesService(service) || m_mod->dependency(Dependency::Target::Service, service));
        add({.kind = Kind::Service,
             .label = service,
             .detail = m_index.mod(held.mod).id,
             .doc = held.contract->doc,
             .rank = isDeclared ? -1 : 1});
    }
    for (const auto& [mod, made] : m_index.codeServices())
        add({.kind = Kind::Service, .label = made->contract.id, .detail = m_index.mod(mod).id});
}

void Suggestions::addFunctions(const QString& service, const QString& prefix)
{
    const std::vector<semantics::HeldContract> held = m_index.contractsOf(service);
    const Contract* contract = held.empty() ? nullptr : held.front().contract;
    for (const ContractFunction& function :
         contract ? std::span(contract->functions) : std::span<const ContractFunction>())
        add({.kind = Kind::Function,
             .label = prefix + function.name,
             .detail = signature(function).sliced(function.name.size()),
             .doc = function.doc,
             .rank = function.deprecated ? 1 : 0});
}

void Suggestions::addMods()
{
    for (const ModIndex index : m_index.resolution().copyInUse) {
        if (const Mod& mod = m_index.mod(index); &mod != m_mod)
            add({.kind = Kind::Mod, .label = mod.id, .detail = mod.version.text(), .doc = mod.description});
    }
}

void Suggestions::addLinked(Link::Kind kind, Link::Target target, bool ownOnly)
{
    for (const Link& link : m_index.links()) {
        if (link.kind == kind && link.target == target && (!ownOnly || &m_index.mod(link.mod) == m_mod))
            add({.kind = target == Link::Target::Topic ? Kind::Topic : Kind::Service,
                 .label = link.name,
                 .detail = m_index.mod(link.mod).id});
    }
    if (ownOnly && m_mod)
        add({.kind = Kind::Mod, .label = m_mod->id + u'.', .rank = 1});
}

void Suggestions::addTopics(bool ownOnly)
{
    for (const Contract* contract : contracts(ownOnly)) {
        for (const ContractEvent& event : contract->events)
            add({.kind = Kind::Topic,
                 .label = contract->id + u'.' + event.name,
                 .detail = event.payload ? event.payload->text() : QString(),
                 .doc = event.doc});
    }
    addLinked(Link::Kind::Publishes, Link::Target::Topic, ownOnly);
}

void Suggestions::addNamedServices(bool ownOnly)
{
    for (const Contract* contract : contracts(ownOnly))
        addFunctions(contract->id, contract->id + u'.');
    addLinked(Link::Kind::Provides, Link::Target::NamedService, ownOnly);
}

void Suggestions::addGlobalPaths(semantics::Definition::Value value)
{
    for (const auto& [file, definition] : definitionsIn(m_index, m_mod)) {
        if (definition->value == value)
            add({.kind = value == semantics::Definition::Value::Function ? Kind::Function : Kind::Variable,
                 .label = definition->path,
                 .detail = fileName(file->path)});
    }
}

void Suggestions::forEach(const std::function<void(Suggestion&)>& change)
{
    for (auto& scored : m_scored)
        change(scored.second);
}

Completion Suggestions::finish(bool isExpected)
{
    const auto order = [this](const std::pair<int, Suggestion>& one) {
        return std::tuple(one.second.label != m_typed, one.first, one.second.rank, QStringView(one.second.label));
    };
    const auto kept = m_scored.begin() + qsizetype(std::min(m_scored.size(), mostSuggestions));
    std::ranges::partial_sort(m_scored, kept, {}, order);
    Completion completion{.typed = m_typed, .isExpected = isExpected};
    for (auto scored = m_scored.begin(); scored != kept; ++scored)
        completion.suggestions.push_back(std::move(scored->second));
    return completion;
}

} // namespace mortise::ide
