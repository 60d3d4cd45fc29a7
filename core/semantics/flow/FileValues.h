#pragma once

#include "semantics/flow/ModTypes.h"
#include "semantics/lua/ParsedFile.h"

namespace mortise::semantics {

/// The value of each expression in one Lua file, among the flows of its mod.
class FileValues {
public:
    FileValues(const Index& index, const ParsedFile& parsed);

    /// Null for a file that belongs to no mod or cannot be followed. Then nothing else may be asked.
    const ModCode::File* file() const { return m_file; }
    const Flow& flow() const { return *m_file->flow; }
    ModTypes& types() { return *m_types; }
    Flow::Ref at(const syntax::Node& expression) const;

private:
    FileFacts m_facts;
    std::optional<ModTypes> m_types;
    const ModCode::File* m_file = nullptr;
    QHash<std::pair<uint32_t, uint32_t>, Flow::Ref> m_bySpan;
};

} // namespace mortise::semantics
