#include "debug/dap/ValueHandles.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::dap {

debug::Variable ValueHandles::describe(const QString& name, ValueView value)
{
    constexpr qsizetype longestSummary = 100;
    constexpr qsizetype entryBytes = 128;
    const QString json = toQString(value.toJson());
    if (value.count() == 0)
        return {name, json};
    const int reference = firstReference + int(m_made++ % firstReference);
    m_values.insert(reference, new Value(value), qsizetype(value.bytes().size()) + entryBytes);
    return {name, json.size() > longestSummary ? json.left(longestSummary) + u'…' : json, u"table"_s, reference,
            int(value.count())};
}

Result<QList<debug::Variable>> ValueHandles::children(int reference, int start, int count)
{
    if (!m_values.contains(reference))
        return Failure{Tr::tr("This value is no longer kept.")};
    // A copy, since describing its children may push it out.
    const Value parent = *m_values[reference];
    std::vector<ValueView::Entry> entries;
    for (const ValueView::Entry entry : parent.view())
        entries.push_back(entry);
    std::ranges::stable_sort(entries, {}, &ValueView::Entry::key);

    const bool isList = parent.view().kind() == ValueView::Kind::Array;
    QList<debug::Variable> found;
    for (auto index = size_t(start); index < entries.size() && found.size() < count; ++index)
        found += describe(isList ? u"[%1]"_s.arg(index + 1) : toQString(entries[index].key), entries[index].value);
    return found;
}

} // namespace mortise::dap
