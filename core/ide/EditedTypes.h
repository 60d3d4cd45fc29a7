#pragma once

#include "ide/LuaTokens.h"
#include "semantics/flow/ModTypes.h"

namespace mortise::ide {

/// The types in a Lua text that is being edited. In a game's mod, which has no contracts, none is known.
class EditedTypes {
public:
    /// `query` has the file at `path` as its edited text.
    EditedTypes(semantics::Query& query, const QString& path);

    /// Of the variable or field with its name at this span.
    semantics::Typed typeOfName(Span name);
    /// Of `a.b[i].c`, when it ends at a word. The statement need not parse.
    semantics::Typed typeEndingAt(const LuaTokens& tokens, int index);
    /// The fields of the records that a value may be.
    std::vector<const TypedName*> fieldsOf(const semantics::Typed& table) const;
    bool hasNoOtherFields(const semantics::Typed& table) const
    {
        return table.type && m_types->allFieldsOf(*table.type);
    }
    /// What the contract says of the field with its name at this span.
    QString docOfField(Span name);
    /// What a named type, or an optional one, stands for; null for any other.
    const TypedName* definitionOf(const Type& type) const;

private:
    const semantics::Flow::Entry* entryAt(Span name) const;
    semantics::Typed typeOfVariable(const LuaTokens::Word& name);

    const semantics::ParsedFile* m_parsed = nullptr;
    semantics::FileFacts m_facts;
    std::optional<semantics::ModTypes> m_types;
    const semantics::ModCode::File* m_file = nullptr;
};

} // namespace mortise::ide
