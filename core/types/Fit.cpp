#include "types/Fit.h"

#include "base/Text.h"

#include <map>

namespace mortise {
namespace {

using Kind = Type::Kind;

/// A run refuses values that nest deeper, so what lies below cannot matter.
constexpr int mostDepth = 128;

const Type& plain(Kind kind)
{
    static const std::array<Type, 6> types{
        {{Kind::Any}, {Kind::Nil}, {Kind::Bool}, {Kind::Int}, {Kind::Number}, {Kind::String}}};
    return types.at(size_t(kind));
}

const Type& nthOrNil(std::span<const Type> types, size_t at)
{
    return at < types.size() ? types[at] : plain(Kind::Nil);
}

bool isTable(Kind kind)
{
    return kind == Kind::Table || kind == Kind::List || kind == Kind::Map || kind == Kind::Record;
}

Fit fitOfScalars(const Type& given, const Type& wanted)
{
    if (given.kind == Kind::Number && wanted.kind == Kind::Int)
        return given.isLiteral ? Fit::Never : Fit::Maybe;
    if (given.kind != wanted.kind && !(given.kind == Kind::Int && wanted.kind == Kind::Number))
        return Fit::Never;
    if (!wanted.isLiteral)
        return Fit::Always;
    return !given.isLiteral ? Fit::Maybe : given.name == wanted.name ? Fit::Always : Fit::Never;
}

/// Two things inside a pair of tables that must fit each other.
struct Part {
    const Type& given;
    const Type& wanted;
    /// A field's name, or else an item's position, if it has one.
    QStringView field = {};
    size_t position = 0;
    /// It may not be there at all, as in an empty list, so it rules out no more than some values.
    bool mayBeAbsent = false;
};

class Fitting {
public:
    Fitting(const TypeScope& given, const TypeScope& wanted) : m_givenScope(&given), m_wantedScope(&wanted) {}

    /// Recursive types are first taken to fit. Where that proves wrong, all that relied on it is compared again.
    Fit settle(const Type& given, const Type& wanted)
    {
        for (;;) {
            ++m_round;
            m_hasChanged = false;
            if (const Fit found = types(given, wanted); !m_hasChanged)
                return found;
        }
    }

    /// Goes inwards for as long as there is one table on each side, with a part that never fits.
    Misfit locate(const Type& given, const Type& wanted)
    {
        Misfit misfit{{}, &given, &wanted};
        bool hasMoved = true;
        for (int depth = 0; depth < mostDepth && std::exchange(hasMoved, false); ++depth) {
            const Type* outer = misfit.given->soleAlternative(*m_givenScope);
            const Type* target = misfit.wanted->soleAlternative(*m_wantedScope);
            if (!outer || !target || !isTable(outer->kind) || !isTable(target->kind))
                break;
            forEachPart(*outer, *target, [&](const Part& part) {
                if (hasMoved || part.mayBeAbsent || types(part.given, part.wanted) != Fit::Never)
                    return;
                hasMoved = true;
                const bool isMissing = &part.given == &plain(Kind::Nil);
                const bool isKey = &part.given == &plain(Kind::Int) || &part.given == &plain(Kind::String);
                if (isKey) {
                    depth = mostDepth;
                    return;
                }
                const QString step = part.position ? u"[%1]"_s.arg(part.position) : u".%1"_s.arg(part.field);
                misfit = {misfit.path + step, isMissing ? misfit.given : &part.given, &part.wanted, isMissing};
            });
            hasMoved &= !misfit.isMissing;
        }
        return misfit;
    }

private:
    Fit types(const Type& given, const Type& wanted)
    {
        if (given.kind == Kind::Results || wanted.kind == Kind::Results) {
            Fit all = Fit::Always;
            for (size_t at = 0; at < wanted.results().size(); ++at)
                all = std::min(all, types(nthOrNil(given.results(), at), wanted.results()[at]));
            return all;
        }
        const auto targets = wanted.alternatives(*m_wantedScope);
        const auto bestFor = [&](const Type& one) {
            Fit best = Fit::Never;
            for (auto target = targets.begin(); target != targets.end() && best != Fit::Always; ++target)
                best = std::max(best, alternative(one, **target));
            return best;
        };
        static const Type yes = Type::literal(Kind::Bool, u"true"_s), no = Type::literal(Kind::Bool, u"false"_s);
        std::optional<Fit> all;
        const auto add = [&](Fit one) { all = all.value_or(one) == one ? one : Fit::Maybe; };
        for (const Type* one : given.alternatives(*m_givenScope)) {
            const bool isEitherBool = one->kind == Kind::Bool && !one->isLiteral;
            add(bestFor(isEitherBool ? yes : *one));
            if (isEitherBool)
                add(bestFor(no));
        }
        return all.value_or(Fit::Maybe);
    }

    Fit alternative(const Type& given, const Type& wanted)
    {
        if (wanted.kind == Kind::Any || (wanted.kind == Kind::Table && isTable(given.kind)))
            return Fit::Always;
        if (given.kind == Kind::Any || (given.kind == Kind::Table && isTable(wanted.kind)))
            return Fit::Maybe;
        const bool areFunctions = given.kind == Kind::Function && wanted.hasSignature;
        if (!areFunctions && !(isTable(given.kind) && isTable(wanted.kind)))
            return fitOfScalars(given, wanted);

        Known& known = m_known[{&given, &wanted, m_givenScope}];
        if (m_depth >= mostDepth || std::exchange(known.round, m_round) == m_round)
            return known.fit;
        ++m_depth;
        const Fit found = areFunctions ? functions(given, wanted) : tables(given, wanted);
        --m_depth;
        m_hasChanged |= found < known.fit;
        return known.fit = std::min(known.fit, found);
    }

    Fit tables(const Type& given, const Type& wanted)
    {
        Fit parts = Fit::Always;
        const Fit outline = forEachPart(given, wanted, [&](const Part& part) {
            const Fit one = types(part.given, part.wanted);
            parts = std::min(parts, part.mayBeAbsent ? std::max(one, Fit::Maybe) : one);
        });
        return std::min(outline, parts);
    }

    /// Gives the best that the pair can fit, whatever its parts are.
    Fit forEachPart(const Type& given, const Type& wanted, const std::function<void(const Part&)>& visit) const
    {
        if (given.kind == Kind::Table || wanted.kind == Kind::Table)
            return Fit::Maybe;
        const bool isComplete = given.isClosed || given.kind == Kind::List;
        if (wanted.kind == Kind::Record) {
            for (const TypedName& field : wanted.fields) {
                if (const TypedName* found = given.field(field.name))
                    visit({found->type, field.type, field.name});
                else
                    visit({plain(Kind::Nil), field.type, field.name, 0, !isComplete});
            }
            return given.kind == Kind::Map && !wanted.fields.empty() ? Fit::Maybe : Fit::Always;
        }

        const Type& item = wanted.parts.back();
        const auto visitEntry = [&](const Type& key, const Part& value) {
            if (wanted.kind == Kind::Map)
                visit({key, wanted.parts.front(), {}, 0, value.mayBeAbsent});
            visit(value);
        };
        if (given.kind != Kind::Record) {
            const bool isMap = given.kind == Kind::Map;
            visitEntry(isMap ? given.parts.front() : plain(Kind::Int), {given.parts.back(), item, {}, 0, true});
            return isMap && wanted.kind == Kind::List ? Fit::Maybe : Fit::Always;
        }
        for (size_t at = 0; at < given.parts.size(); ++at) {
            const Type& value = given.parts[at];
            if (value.kind != Kind::Nil)
                visitEntry(plain(Kind::Int), {value, item, {}, at + 1, value.acceptsNil(*m_givenScope)});
        }
        Fit outline = isComplete ? Fit::Always : Fit::Maybe;
        for (const TypedName& field : given.fields) {
            const bool mayBeAbsent = field.type.acceptsNil(*m_givenScope);
            if (wanted.kind == Kind::Map)
                visitEntry(plain(Kind::String), {field.type, item, field.name, 0, mayBeAbsent});
            else // A run takes a table for a list if it has a first item, or nothing at all.
                outline = std::min(outline, mayBeAbsent || !given.parts.empty() ? Fit::Maybe : Fit::Never);
        }
        return outline;
    }

    /// A run checks only that it is a function, so this is never Never.
    Fit functions(const Type& given, const Type& wanted)
    {
        bool agree = given.hasSignature;
        for (size_t at = 0; agree && at < wanted.parts.size(); ++at)
            agree = types(nthOrNil(given.parts, at), wanted.parts[at]) == Fit::Always;
        // Arguments go the other way.
        std::swap(m_givenScope, m_wantedScope);
        for (size_t at = 0; agree && at < given.fields.size(); ++at) {
            const Type& argument = at < wanted.fields.size() ? wanted.fields[at].type : plain(Kind::Nil);
            agree = types(argument, given.fields[at].type) == Fit::Always;
        }
        std::swap(m_givenScope, m_wantedScope);
        return agree ? Fit::Always : Fit::Maybe;
    }

    struct Known {
        Fit fit = Fit::Always;
        int round = 0;
    };

    const TypeScope* m_givenScope;
    const TypeScope* m_wantedScope;
    std::map<std::tuple<const Type*, const Type*, const TypeScope*>, Known> m_known;
    int m_round = 0;
    int m_depth = 0;
    bool m_hasChanged = false;
};

} // namespace

Fit fit(const Type& given, const Type& wanted, const TypeScope& scope)
{
    return fit(given, scope, wanted, scope);
}

Fit fit(const Type& given, const TypeScope& givenScope, const Type& wanted, const TypeScope& wantedScope)
{
    return Fitting(givenScope, wantedScope).settle(given, wanted);
}

std::optional<Misfit> findMisfit(const Type& given, const Type& wanted, const TypeScope& scope)
{
    Fitting fitting(scope, scope);
    if (fitting.settle(given, wanted) != Fit::Never)
        return {};
    return fitting.locate(given, wanted);
}

} // namespace mortise
