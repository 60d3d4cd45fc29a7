#include "refactor/diff/FieldReads.h"

#include "base/Text.h"
#include "refactor/diff/TypeDiff.h"
#include "semantics/FactReader.h"

namespace mortise::refactor {
namespace {

using semantics::Link;
using semantics::ParsedFile;
using syntax::Kind;
using syntax::Node;
using syntax::Op;

/// How many steps of the change's path lead from the result or payload to a value.
using Steps = qsizetype;
constexpr Steps unrelated = -2;
/// Inside the result or payload, but off the path.
constexpr Steps elsewhere = -1;

/// Follows results and payloads through the locals, fields and loops of one file.
class ReadFinder {
public:
    explicit ReadFinder(const ContractChange& change) : m_change(change), m_path(change.path) {}

    /// By where their callee ends. Those that `find` meets as plain calls are taken out.
    QSet<uint32_t> calls;
    QHash<const syntax::Local*, Steps> locals;

    std::vector<Span> find(const Node& root)
    {
        visit(root);
        return std::move(m_found);
    }

private:
    bool holdsTheField(Steps steps) const { return steps >= 0 && steps < m_path.size(); }

    void handOn(const Node& node, size_t result = 0)
    {
        if (holdsTheField(visit(node, result)))
            m_found.push_back(node.span);
    }

    /// A null `key` stands for each of the table's values.
    Steps step(Steps from, const Node* key, Span where)
    {
        if (from == unrelated || from == m_path.size())
            return unrelated;
        const bool isName = key && key->kind == Kind::String;
        const auto names = [&](const QString& field) { return isName && toQString(key->text) == field; };
        Steps to = elsewhere;
        if (from >= 0 && (!isName || m_path[from] == TypeChange::item || names(m_path[from])))
            to = from + 1;
        else if (m_change.isRecursive && names(m_path.last()))
            to = m_path.size();
        if (to == m_path.size())
            m_found.push_back(where);
        return to;
    }

    /// `result` says which value of a call is meant.
    Steps visit(const Node& node, size_t result = 0)
    {
        switch (node.kind) {
        case Kind::Name:
            return locals.value(node.local, unrelated);
        case Kind::Paren:
            return visit(*node.first);
        case Kind::Index:
            handOn(*node.first->next);
            return step(visit(*node.first), node.first->next, node.span);
        case Kind::Binary:
        case Kind::Unary: {
            const Steps left = visit(*node.first), right = node.first->next ? visit(*node.first->next) : unrelated;
            return node.op == Op::Or ? std::max(left, right) : node.op == Op::And ? right : unrelated;
        }
        case Kind::Call:
            return visitCall(node, result);
        case Kind::Local:
        case Kind::Assign:
            visitAssignment(*node.first, *node.first->next);
            return unrelated;
        case Kind::GenericFor:
            visitLoop(node);
            return unrelated;
        case Kind::Function:
            return visit(*node.child(1));
        case Kind::Block:
        case Kind::If:
        case Kind::While:
        case Kind::Repeat:
            // A test or a statement keeps no value.
            for (const Node& child : node)
                visit(child);
            return unrelated;
        default:
            for (const Node& child : node)
                handOn(child, child.next ? 0 : m_change.position);
            return unrelated;
        }
    }

    Steps visitCall(const Node& call, size_t result)
    {
        const Node& arguments = *call.first->next;
        if (call.first->isGlobal("assert") && arguments.first) {
            for (const Node* other = arguments.first->next; other; other = other->next)
                visit(*other);
            return visit(*arguments.first, result);
        }
        visit(*call.first);
        visit(arguments);
        return calls.remove(call.first->span.end) && result == m_change.position ? 0 : unrelated;
    }

    void visitAssignment(const Node& targets, const Node& values)
    {
        const Node* target = targets.first;
        for (const Node& value : values) {
            // The last call's results go to all the targets that are left.
            const size_t result = value.isCall() && !value.next ? m_change.position : 0;
            const Node* receiver = target;
            for (size_t skipped = 0; receiver && skipped < result; ++skipped)
                receiver = receiver->next;
            if (receiver && !receiver->local) {
                handOn(value, result);
            } else if (const Steps steps = visit(value, result); receiver && steps != unrelated) {
                locals[receiver->local] = std::max(steps, locals.value(receiver->local, unrelated));
            }
            target = target ? target->next : nullptr;
        }
        for (const Node& assigned : targets) {
            for (const Node& part : assigned)
                visit(part);
        }
    }

    void visitLoop(const Node& loop)
    {
        const Node& values = *loop.child(1);
        const Node* call = values.first && values.first->kind == Kind::Call ? values.first : nullptr;
        const bool iterates = call && (call->first->isGlobal("ipairs") || call->first->isGlobal("pairs"));
        if (const Node* table = iterates ? call->first->next->first : nullptr) {
            const Steps steps = step(visit(*table), nullptr, call->span);
            if (const Node* item = loop.first->child(1))
                locals[item->local] = steps;
        } else {
            visit(values);
        }
        visit(*loop.child(2));
    }

    const ContractChange& m_change;
    const QStringList& m_path;
    std::vector<Span> m_found;
};

/// The file and the first parameter of each function that a subscription's handler may be; none if one is not known.
std::vector<std::pair<QString, const syntax::Local*>> payloadsOf(const Link& site, semantics::Query& query)
{
    const auto& uses = query.index().facts(site.mod).bus();
    const auto use = std::ranges::find_if(uses, [&](const auto& one) { return one.location() == site.location; });
    if (use == uses.end() || (*use)->handler.isEmpty())
        return {};
    const semantics::Symbol handler = query.symbolAt(site.location.file, (*use)->handlerRange.span.end - 1);
    std::vector<std::pair<QString, const syntax::Local*>> payloads;
    for (const Location& place : query.definitions(query.target(handler))) {
        const ParsedFile* file = query.file(place.file);
        const semantics::Occurrence* name = file ? file->occurrenceAt(place.range.span.end - 1) : nullptr;
        if (!name || !name->value || name->value->kind != Kind::Function || name->value->isMethod)
            return {};
        const Node* parameter = name->value->first->first;
        if (parameter && !parameter->local)
            return {};
        payloads.emplace_back(place.file, parameter ? parameter->local : nullptr);
    }
    return payloads;
}

} // namespace

void narrowToReads(ContractChange& change, semantics::Query& query)
{
    struct Search {
        ReadFinder finder;
        /// What each read that is found takes its mod and member from.
        Link like;
    };
    std::map<QString, Search> byFile;
    const auto finderFor = [&](const QString& file, const Link& site) -> ReadFinder& {
        return byFile.try_emplace(file, Search{ReadFinder(change), site}).first->second.finder;
    };
    std::erase_if(change.sites, [&](const Link& site) {
        if (!semantics::isLuaFile(site.location.file) || !query.file(site.location.file))
            return false;
        if (change.reach == ContractChange::Reach::Result) {
            finderFor(site.location.file, site).calls.insert(site.location.range.span.end);
            return false;
        }
        const auto payloads = payloadsOf(site, query);
        for (const auto& [file, parameter] : payloads) {
            if (parameter)
                finderFor(file, site).locals.insert(parameter, 0);
        }
        return !payloads.empty();
    });

    for (auto& [path, search] : byFile) {
        const ParsedFile& file = *query.file(path);
        QSet<uint32_t> followed = search.finder.calls;
        const std::vector<Span> reads = search.finder.find(*file.tree().root);
        followed -= search.finder.calls;
        std::erase_if(change.sites, [&](const Link& site) {
            return site.location.file == file.path() && followed.contains(site.location.range.span.end);
        });
        for (const Span read : reads)
            change.sites.emplace_back(search.like).location = file.locate(read);
    }
    const auto lineOf = [](const Link& site) { return std::tie(site.location.file, site.location.range.start.line); };
    std::ranges::stable_sort(change.sites, {}, lineOf);
    const auto repeats = std::ranges::unique(change.sites, {}, lineOf);
    change.sites.erase(repeats.begin(), repeats.end());
}

} // namespace mortise::refactor
