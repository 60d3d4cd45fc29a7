#pragma once

#include "semantics/Query.h"

#include <unordered_map>

namespace mortise::refactor {

/// Finds the keys in one Lua file that are fields of a service's records.
///
/// Types start where code meets the contract: a call's arguments and result, the provider's parameters and results,
/// and an event's payload. They follow locals, fields, list items, `ipairs` and `pairs`, in both directions.
class RecordFlow {
public:
    RecordFlow(semantics::Query& query, const semantics::ParsedFile& file, const Contract& contract);

    /// The name of the record whose field the key is; empty when the code does not show one.
    QString recordOf(const syntax::Node& key) const;
    /// Whether the key is a field of anything that the contract describes, such as a function's named arguments.
    bool knows(const syntax::Node& key) const { return m_keys.contains(&key); }

private:
    using Node = syntax::Node;

    void start(const semantics::Occurrence& occurrence);
    void walk(const Node& node);
    void meetCall(const Node& call);
    void meetLoop(const Node& loop);
    void meetEffect(const Node& table);
    void expect(const Node* value, const Type* type);
    void expectNamed(const Node* table, const ContractFunction& function);
    void expectResults(const Node& node, const Type& results);
    const Type* typeOf(const Node& value);
    const Type* memberOf(const Type* table, const Node* key);
    const ContractFunction* functionOf(const semantics::Symbol& symbol) const;
    const ContractFunction* functionNamed(const Node* name) const;
    const ContractFunction* calledBy(const Node& call);
    const Type* payloadOf(const QString& topic) const;
    void implement(const Node& function, const ContractFunction& declared);

    semantics::Query& m_query;
    const semantics::ParsedFile& m_file;
    const Contract& m_contract;
    TypeScope m_scope;
    std::unordered_map<const syntax::Local*, const Type*> m_locals;
    std::unordered_map<const Node*, QString> m_keys;
};

} // namespace mortise::refactor
