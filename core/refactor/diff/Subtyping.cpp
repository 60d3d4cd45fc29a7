#include "refactor/diff/Subtyping.h"

#include <set>
#include <span>

namespace mortise::refactor {
namespace {

using Base = Type::Base;
using Wrappers = std::span<const Type::Wrapper>;

bool passesAll(const Type& type, Wrappers wrappers)
{
    return wrappers.empty() && (type.base == Base::Any || type.base == Base::Unknown);
}

bool peel(Wrappers& wrappers, Type::Wrapper wrapper)
{
    const bool isThere = !wrappers.empty() && wrappers.front() == wrapper;
    wrappers = wrappers.subspan(isThere);
    return isThere;
}

const TypedName* fieldOf(const RecordType& record, QStringView name)
{
    const auto found = std::ranges::find(record.fields, name, &TypedName::name);
    return found == record.fields.end() ? nullptr : &*found;
}

/// Records may hold each other to any depth, so their pairs wait in a list, and each is compared once.
class Comparison {
public:
    Comparison(const Contract& wide, const Contract& narrow) : m_wide(wide), m_narrow(narrow) {}

    bool holds(const Type& wide, const Type& narrow)
    {
        bool holds = types(wide, narrow);
        for (size_t next = 0; holds && next < m_records.size(); ++next)
            holds = records(*m_records[next].first, *m_records[next].second);
        return holds;
    }

private:
    using Pair = std::pair<const RecordType*, const RecordType*>;

    bool types(const Type& wide, const Type& narrow)
    {
        for (Wrappers outer = wide.wrappers, inner = narrow.wrappers;;) {
            const bool takesNil = peel(outer, Type::Wrapper::Optional);
            if (passesAll(wide, outer))
                return true;
            if (peel(inner, Type::Wrapper::Optional) && !takesNil)
                return false;
            const bool wantsList = peel(outer, Type::Wrapper::List);
            const bool isList = peel(inner, Type::Wrapper::List);
            if (!wantsList)
                return isList ? wide.base == Base::Table : bases(wide, narrow);
            if (!isList)
                return false;
        }
    }

    bool bases(const Type& wide, const Type& narrow)
    {
        const RecordType* given = narrow.base == Base::Record ? m_narrow.type(narrow.name) : nullptr;
        if (wide.base == Base::Record) {
            const Pair pair{m_wide.type(wide.name), given};
            if (given && m_seen.insert(pair).second)
                m_records.push_back(pair);
            return given != nullptr;
        }
        if (wide.base == Base::Person && given) {
            const TypedName* id = fieldOf(*given, u"id");
            return id && id->type.wrappers.empty() && (id->type.base == Base::Int || id->type.base == Base::String);
        }
        return wide.base == narrow.base || (wide.base == Base::Number && narrow.base == Base::Int) ||
               (wide.base == Base::Table && (given || narrow.base == Base::Person));
    }

    bool records(const RecordType& wide, const RecordType& narrow)
    {
        return std::ranges::all_of(wide.fields, [&](const TypedName& wanted) {
            const TypedName* given = fieldOf(narrow, wanted.name);
            return given ? types(wanted.type, given->type) : wanted.type.acceptsNil();
        });
    }

    const Contract& m_wide;
    const Contract& m_narrow;
    std::vector<Pair> m_records;
    std::set<Pair> m_seen;
};

} // namespace

bool accepts(const Contract& wideContract, const Type& wide, const Contract& narrowContract, const Type& narrow)
{
    return Comparison(wideContract, narrowContract).holds(wide, narrow);
}

bool accepts(const Type& wide, const Type& narrow)
{
    static const Contract none;
    return accepts(none, wide, none, narrow);
}

} // namespace mortise::refactor
