#include "semantics/flow/RecordKeys.h"

#include "base/Text.h"
#include "semantics/flow/FileValues.h"
#include "semantics/flow/FlowValues.h"

namespace mortise::semantics {
namespace {

using syntax::Kind;
using syntax::Node;
using Source = Flow::Source;

QString textOf(const Node* constant)
{
    return constant ? toQString(constantString(*constant).value_or("")) : QString();
}

/// Takes the types that contracts want back to the values that are given, such as constructors.
struct KeyFinder {
    Query& query;
    const ParsedFile& file;
    const Contract& contract;
    FileValues values{query.index(), file};
    std::unordered_map<Flow::Id, const Type*> wanted;
    RecordKeys keys;

    /// The record, list or map that a contract's type stands for.
    const Type* tableOf(const Type* type)
    {
        const Type* sole = type ? type->soleAlternative(values.types().scope()) : nullptr;
        return sole && !sole->isClosed && sole->kind >= Type::Kind::List && sole->kind <= Type::Kind::Record ? sole
                                                                                                             : nullptr;
    }

    const Type* partOf(const Type* table, std::string_view name)
    {
        const Typed whole{table, Typed::Origin::Contract};
        return (name.empty() ? values.types().partOf(whole, Source::Item) : values.types().fieldOf(whole, name)).type;
    }

    const Type* tableOf(Flow::Ref value, int depth = 0)
    {
        constexpr int deepest = 8;
        if (!FlowValues::canNarrow(value) || !(value.kinds & kinds::table) || depth == deepest)
            return nullptr;
        if (const Type* own = tableOf(values.types().typeOf(*values.file(), value).type))
            return own;
        if (const auto found = wanted.find(value.id); found != wanted.end())
            return found->second;
        const Flow::Value& made = values.flow().values[value.id];
        const Type* first = tableOf(made.first, depth + 1);
        if (made.source == Source::Either)
            return first ? first : tableOf(made.second, depth + 1);
        const bool isPart = made.source == Source::Field || made.source == Source::Item;
        return isPart ? tableOf(partOf(first, values.flow().text(made.text))) : nullptr;
    }

    void want(Flow::Ref value, const Type* type)
    {
        if (const Type* table = tableOf(type); table && FlowValues::canNarrow(value) && (value.kinds & kinds::table))
            wanted.emplace(Flow::Id(value.id), table);
    }

    void want(const Node* expression, const Type* type)
    {
        if (expression)
            want(values.at(*expression), type);
    }

    void wantNamed(const Node* table, const ContractFunction* function)
    {
        if (!function || !table || valueOf(*table).kind != Kind::Table)
            return;
        for (const Node& field : valueOf(*table)) {
            const auto argument = std::ranges::find(function->args, textOf(field.fieldKey()), &TypedName::name);
            if (argument == function->args.end())
                continue;
            keys.emplace(field.fieldKey(), QString());
            want(&field.fieldValue(), &argument->type);
        }
    }

    const ContractFunction* functionOf(const Symbol& symbol)
    {
        const Symbol target = query.target(symbol);
        return target.kind == Symbol::Kind::Function && target.name == contract.id ? contract.function(target.member)
                                                                                   : nullptr;
    }

    void implement(const Flow::Function& function, const ContractFunction& declared)
    {
        const Flow& flow = values.flow();
        for (size_t at = 0; at < function.parameterCount && at + function.isMethod < declared.args.size(); ++at)
            want(flow.entries[function.firstParameter + at].value, &declared.args[at + function.isMethod].type);
        for (int exit = function.lastReturn; declared.returns && exit >= 0;
             exit = flow.returns[size_t(exit)].previous) {
            const Flow::Return& given = flow.returns[size_t(exit)];
            for (size_t at = 0; at < given.valueCount && at < declared.returns->results().size(); ++at)
                want(flow.entries[given.firstValue + at].value, &declared.returns->results()[at]);
        }
    }

    void meetCall(const Node& call)
    {
        const auto [callee, first] = file.aliases().effectiveCall(call);
        const std::optional<ValuePath> path = file.pathOf(*callee);
        if (!path)
            return;
        const std::span<const StringMeaning> meanings = file.aliases().meaningsOf(*callee);
        const StringMeaning meaning = meanings.empty() || !first ? StringMeaning::None : meanings.front();
        const QString name = textOf(first), member = rootOf(name) == contract.id ? name.section(u'.', 1) : QString();
        if (meaning == StringMeaning::Published || meaning == StringMeaning::Topic) {
            const ContractEvent* event = contract.event(member);
            want(first->next, event && event->payload ? &*event->payload : nullptr);
        } else if (meaning == StringMeaning::Called) {
            wantNamed(first->next, contract.function(member));
        } else if (!path->root && path->is({"table", "insert"}) && first && first->next) {
            want(call.lastChild()->lastChild(), partOf(tableOf(values.at(*first)), ""));
        } else if (const ContractFunction* function = functionOf(query.symbolOf(file, *path))) {
            const Node* argument = first;
            for (size_t at = 0; argument && at < function->args.size(); argument = argument->next)
                want(argument, &function->args[at++].type);
            want(&call, function->returns && callee == call.first ? &function->returns->results().front() : nullptr);
        }
    }

    /// Notes the key, and gives the type of what is stored at it.
    const Type* meetKey(const Node& owner, const Node* key)
    {
        const Type* table = tableOf(values.at(owner));
        if (table && table->field(textOf(key))) {
            QString name;
            bool isLookalike = false;
            for (const TypedName& record : contract.types) {
                const Type named{.kind = Type::Kind::Named, .name = record.name, .service = contract.id};
                const TypedName* known = named.definition(values.types().scope());
                name = known && &known->type == table ? record.name : name;
                isLookalike |= record.type == *table;
            }
            // A copy of a record has lost its name.
            if (!name.isEmpty() || !isLookalike)
                keys.emplace(key, name);
        }
        return partOf(table, key ? constantString(*key).value_or("") : "");
    }

    void walk(const Node& node)
    {
        if (node.kind == Kind::Call) {
            meetCall(node);
        } else if (node.kind == Kind::Index) {
            meetKey(*node.first, node.child(1));
        } else if (node.kind == Kind::Table) {
            for (const Node& field : node)
                want(&field.fieldValue(), meetKey(node, field.fieldKey()));
            if (textOf(node.field("service")) == contract.id)
                wantNamed(node.field("args"), contract.function(textOf(node.field("call"))));
        } else if (node.kind == Kind::Assign || node.kind == Kind::Local) {
            const Node* value = node.child(1)->first;
            for (const Node* target = node.first->first; target && value; target = target->next, value = value->next)
                want(value, target->kind == Kind::Index ? meetKey(*target->first, target->child(1))
                                                        : tableOf(values.at(*target)));
        }
        for (const Node& child : node)
            walk(child);
    }

    void find()
    {
        const Flow& flow = values.flow();
        for (const Occurrence& name : file.occurrences()) {
            const Flow::Value* value = name.value ? &flow.values[values.at(*name.value).id] : nullptr;
            if (!value || value->source != Source::Function)
                continue;
            if (const ContractFunction* declared = functionOf(query.symbolOf(file, name)))
                implement(flow.functions[value->index], *declared);
        }
        // A value may be wanted on a later line than its first use.
        constexpr int mostPasses = 8;
        size_t known = 0;
        for (int pass = 0; pass < mostPasses && (pass == 0 || known != wanted.size()); ++pass) {
            known = wanted.size();
            walk(*file.tree().root);
            for (auto id = Flow::Id(flow.values.size()); id-- > 0;) {
                const Type* both = flow.values[id].source == Source::Either ? tableOf(Flow::Ref{id}) : nullptr;
                // A constructor takes the type of the value that it stands in for. Anything else may be another table.
                for (const Flow::Ref side : {flow.values[id].first, flow.values[id].second}) {
                    if (wanted.contains(id) || flow.values[side.id].source == Source::Table)
                        want(side, both);
                }
            }
        }
    }
};

} // namespace

RecordKeys recordKeys(Query& query, const ParsedFile& file, const Contract& contract)
{
    KeyFinder finder{.query = query, .file = file, .contract = contract};
    if (finder.values.file())
        finder.find();
    return std::move(finder.keys);
}

} // namespace mortise::semantics
