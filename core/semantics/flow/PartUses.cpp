#include "semantics/flow/PartUses.h"

#include "semantics/flow/FileValues.h"

namespace mortise::semantics {
namespace {

using syntax::Kind;
using syntax::Node;
using Source = Flow::Source;
using Held = ModCode::Held;

/// How many steps of the part's path lead from the result or payload to a value.
using Steps = qsizetype;
constexpr Steps unrelated = -2;
/// Inside the result or payload, but off the path.
constexpr Steps elsewhere = -1;

/// Not a list of expressions, which may have the span of its only one.
bool givesValue(const Node& node)
{
    return node.isCall() || node.op != syntax::Op::None || node.kind == Kind::Name || node.kind == Kind::Index ||
           node.kind == Kind::Paren;
}

struct UseFinder {
    const ContractPartPath& part;
    const ParsedFile& file;
    FileValues& values;
    PartUses& uses;
    const Steps whole = std::ssize(part.steps);
    /// By value.
    std::vector<Steps> known = std::vector<Steps>(values.flow().values.size(), unrelated);
    /// A handler takes the payload in `...`.
    bool losesPayload = false;

    /// An empty `key` stands for any.
    Steps step(Steps from, std::string_view key) const
    {
        if (from == unrelated || from == whole)
            return unrelated;
        if (from >= 0 && (key.empty() || part.steps[size_t(from)].empty() || part.steps[size_t(from)] == key))
            return from + 1;
        return part.isRecursive && !key.empty() && key == part.steps.back() ? whole : elsewhere;
    }

    /// For a function or one of its parameters.
    bool isOfHandler(Held value) const
    {
        const ModCode::Role* role = value ? value.file->roleOf(int(value->index)) : nullptr;
        return part.isPayload && role && std::ranges::count(role->topics, part.member) &&
               !value.file->flow->functions[value->index].isMethod;
    }

    bool isResult(Held value) const
    {
        return !part.isPayload && value->source == Source::ServiceResult &&
               value.file->flow->text(value->text) == part.member;
    }

    Steps stepsOf(Held value, int depth = 0) const
    {
        constexpr int deepest = 8;
        if (!value.value || !(value.value.kinds & kinds::table) || depth == deepest)
            return unrelated;
        if (depth > 0 && value.file == values.file())
            return known[value.value.id];
        const std::string_view text = value.file->flow->text(value->text);
        const auto of = [&](Flow::Ref other) { return stepsOf({value.file, other}, depth + 1); };
        switch (value->source) {
        case Source::Global:
            return std::max(step(of(value->first), text), stepsOf(values.types().code().constantOf(value), depth + 1));
        case Source::Field:
        case Source::Item:
            return step(of(value->first), text);
        case Source::Either:
            return std::max(of(value->first), of(value->second));
        case Source::Parameter:
            return value->position == 0 && isOfHandler(value) ? 0 : unrelated;
        default:
            return isResult(value) && value->position == part.result ? 0 : unrelated;
        }
    }

    Held at(const Node& expression) const { return {values.file(), values.at(expression)}; }

    void read(const Node& table, const Node* key, Span where)
    {
        if (step(known[at(table).value.id], key ? constantString(*key).value_or("") : "") == whole)
            uses.places.push_back(file.locate(where));
    }

    void handOn(const Node& expression)
    {
        const Steps steps = known[at(expression).value.id];
        const bool givesAll = !expression.next && expression.isCall() && isResult(at(expression));
        if (givesAll || (steps >= 0 && steps < whole))
            uses.places.push_back(file.locate(expression.span));
    }

    void walkAssignment(const Node& targets, const Node& given)
    {
        const Node* target = targets.first;
        for (const Node& value : given) {
            // The last call's results go to all the targets that are left.
            for (size_t left = value.isCall() && !value.next ? part.result : 0; target && left > 0; --left)
                target = target->next;
            if (target && (!target->local || file.aliases().isPublished(*target->local)))
                handOn(value);
            walk(value);
            target = target ? target->next : nullptr;
        }
        for (const Node& assigned : targets) {
            for (const Node& piece : assigned)
                walk(piece);
        }
    }

    void walk(const Node& node, const Node* parent = nullptr)
    {
        const Node* first = node.kind == Kind::Call ? argumentOf(node, 0) : nullptr;
        if (node.kind == Kind::Local || node.kind == Kind::Assign)
            return walkAssignment(*node.first, *node.child(1));
        if (node.kind == Kind::Call && isResult(at(node)))
            uses.followed.insert({file.path(), node.first->span.end});
        if (node.kind == Kind::GenericFor && !node.child(1)->first->next) {
            const Node& call = *node.child(1)->first;
            const Node* table = call.kind == Kind::Call ? argumentOf(call, 0) : nullptr;
            if (table && (call.first->isGlobal("ipairs") || call.first->isGlobal("pairs"))) {
                read(*table, nullptr, call.span);
                walk(*table);
                return walk(*node.child(2));
            }
        }
        // Only the first value is followed through `assert`.
        if (first && node.first->isGlobal("assert") && (part.result == 0 || !first->isCall())) {
            for (const Node& argument : *node.child(1))
                walk(argument);
            return;
        }
        if (node.kind == Kind::Index)
            read(*node.first, node.child(1), node.span);
        if (node.kind == Kind::Function && node.first->first && !node.first->first->local)
            losesPayload |= isOfHandler(at(node));
        // A test, an operation or a statement keeps no value.
        const bool keepsNone =
            node.op != syntax::Op::None || (parent && parent->kind == Kind::Function) ||
            (parent && parent->kind == Kind::GenericFor && parent->first == &node) ||
            std::ranges::count(std::array{Kind::Paren, Kind::Index, Kind::Block, Kind::If, Kind::While, Kind::Repeat},
                               node.kind);
        for (const Node& child : node) {
            if (!keepsNone && givesValue(child))
                handOn(child);
            walk(child, &node);
        }
    }

    void find()
    {
        // A local that is assigned in a loop or in another function may get its value from a later line.
        for (bool grew = true; std::exchange(grew, false);) {
            for (Flow::Id id = 0; id < known.size(); ++id) {
                const Steps steps = stepsOf({values.file(), {id}});
                grew |= steps > known[id];
                known[id] = std::max(known[id], steps);
            }
        }
        walk(*file.tree().root);
        for (const Flow::Call& call : values.flow().calls) {
            if (call.kind == Flow::Call::Kind::Subscribe &&
                isOfHandler(values.types().code().functionOf({values.file(), call.argument.value})))
                uses.followed.insert({file.path(), call.span.end});
        }
    }
};

} // namespace

PartUses usesOfPart(Query& query, ModIndex mod, const ContractPartPath& part)
{
    PartUses uses;
    bool losesPayload = false;
    for (const FileFactsPtr& facts : query.index().facts(mod).files()) {
        const ParsedFile* file = facts->flow ? query.file(facts->path) : nullptr;
        // A file that uses nothing of the runtime can only read the part through a global.
        if (!file || (facts->flow->extent == Flow::Extent::TopLevel &&
                      file->source().text().find(part.steps.back()) == std::string_view::npos))
            continue;
        FileValues values(query.index(), *file);
        if (!values.file())
            continue;
        UseFinder finder{part, *file, values, uses};
        finder.find();
        losesPayload |= finder.losesPayload;
    }
    if (losesPayload)
        uses.followed.clear();
    return uses;
}

} // namespace mortise::semantics
