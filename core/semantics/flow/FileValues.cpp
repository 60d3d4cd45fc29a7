#include "semantics/flow/FileValues.h"

#include "semantics/flow/FlowReader.h"

namespace mortise::semantics {

FileValues::FileValues(const Index& index, const ParsedFile& parsed)
{
    const ModIndex mod = index.workspace().modAt(parsed.path());
    std::optional<Flow> flow = FlowReader(parsed.tree(), parsed.aliases(), Flow::Extent::WithNames).readExpressions();
    if (mod < 0 || !flow)
        return;
    for (const Flow::Entry& entry : flow->names)
        m_bySpan.insert({entry.span.begin, entry.span.end}, entry.value);
    m_facts.path = parsed.path();
    m_facts.flow = std::make_shared<const Flow>(std::move(*flow));
    m_file = m_types.emplace(index, mod, &m_facts).code().file(parsed.path());
}

Flow::Ref FileValues::at(const syntax::Node& expression) const
{
    return expression.kind == syntax::Kind::Paren ? at(*expression.first)
                                                  : m_bySpan.value({expression.span.begin, expression.span.end});
}

} // namespace mortise::semantics
