#include "refactor/diff/TypeDiff.h"

#include "types/Fit.h"

#include <set>

namespace mortise::refactor {
namespace {

using Kind = Type::Kind;

/// A run refuses values that nest deeper.
constexpr qsizetype longestPath = 128;

/// The types of other services that `type` itself names, and whose contracts are not at hand.
QStringList unknownNames(const Type& type, const TypeScope& scope)
{
    QStringList names;
    type.forEachName([&](const Type& named) {
        if (named.isQualified && !named.definition(scope))
            names += named.text();
    });
    return names;
}

class TypeComparison {
public:
    TypeComparison(const TypeScope& oldScope, const TypeScope& newScope) : m_old(oldScope), m_new(newScope) {}

    std::vector<TypeChange> changes(const Type& before, const Type& after) &&
    {
        static const Type nil{Kind::Nil}, any;
        const std::span<const Type> olds = before.results(), news = after.results();
        for (size_t at = 0; at < std::max(olds.size(), news.size()); ++at) {
            // Nothing was promised of a new result, and one that is gone reads as nil.
            const TypeChange whole{at, {}, at < olds.size() ? &olds[at] : &any, at < news.size() ? &news[at] : &nil};
            const size_t earlier = m_changes.size();
            m_seen.clear();
            m_isRecursive = false;
            compare(whole);
            for (TypeChange& change : std::span(m_changes).subspan(earlier)) {
                change.isRecursive = m_isRecursive;
                // A surplus result is no fault.
                change.isNarrower &= at < news.size();
            }
            if (m_changes.size() == earlier && whole.before->text() != whole.after->text())
                m_changes.push_back(whole);
        }
        return std::move(m_changes);
    }

private:
    void compare(TypeChange place)
    {
        if (!place.before || !place.after) {
            place.isNarrower = place.after && !place.after->acceptsNil(m_new);
            place.isWider = place.before && !place.before->acceptsNil(m_old);
            return m_changes.push_back(place);
        }
        if (unknownNames(*place.before, m_old) != unknownNames(*place.after, m_new)) {
            // A run may know what they stand for, so nothing can be promised.
            place.isNarrower = place.isWider = true;
        } else if (goesInside(place)) {
            place.isNarrower = place.before->acceptsNil(m_old) && !place.after->acceptsNil(m_new);
            place.isWider = place.after->acceptsNil(m_new) && !place.before->acceptsNil(m_old);
        } else {
            place.isNarrower = fit(*place.before, m_old, *place.after, m_new) != Fit::Always;
            place.isWider = fit(*place.after, m_new, *place.before, m_old) != Fit::Always;
        }
        if (place.isNarrower || place.isWider)
            m_changes.push_back(place);
    }

    /// Where both have the same outline, nil aside, their insides are compared next.
    bool goesInside(const TypeChange& place)
    {
        auto olds = place.before->alternatives(m_old), news = place.after->alternatives(m_new);
        for (auto* all : {&olds, &news})
            all->removeIf([](const Type* one) { return one->kind == Kind::Nil; });
        const bool mayHaveMoved =
            olds.size() > 1 && place.before->explainedText(m_old) != place.after->explainedText(m_new);
        const auto isAlike = [&](const Type* old, const Type* now) {
            if (old->kind != now->kind)
                return false;
            if (old->kind == Kind::Record || old->kind == Kind::List)
                return true;
            return old->kind == Kind::Map ? isSame(old->parts.front(), now->parts.front()) : isSame(*old, *now);
        };
        if (mayHaveMoved || place.path.size() >= longestPath || !std::ranges::equal(olds, news, isAlike))
            return false;
        for (qsizetype at = 0; at < olds.size(); ++at)
            openParts(place, *olds[at], *news[at]);
        return true;
    }

    bool isSame(const Type& old, const Type& now) const
    {
        return fit(old, m_old, now, m_new) == Fit::Always && fit(now, m_new, old, m_old) == Fit::Always;
    }

    void openParts(const TypeChange& place, const Type& old, const Type& now)
    {
        const auto open = [&](const QString& step, const Type* before, const Type* after) {
            compare({place.result, place.path + QStringList{step}, before, after});
        };
        if (old.kind != Kind::Record && old.kind != Kind::List && old.kind != Kind::Map)
            return;
        if (!m_seen.emplace(&old, &now).second) {
            m_isRecursive = true;
            return;
        }
        if (!old.parts.empty())
            open(TypeChange::item.toString(), &old.parts.back(), &now.parts.back());
        for (const TypedName& field : old.fields) {
            const TypedName* kept = now.field(field.name);
            open(field.name, &field.type, kept ? &kept->type : nullptr);
        }
        for (const TypedName& field : now.fields) {
            if (!old.field(field.name))
                open(field.name, nullptr, &field.type);
        }
        if (--m_repeatsLeft > 0)
            m_seen.erase({&old, &now});
    }

    const TypeScope& m_old;
    const TypeScope& m_new;
    /// Records may share each other so that their paths are countless. After this many, each is compared only once.
    int m_repeatsLeft = 200;
    bool m_isRecursive = false;
    /// The tables that are not compared again: at first, those that lead to the present place.
    std::set<std::pair<const Type*, const Type*>> m_seen;
    std::vector<TypeChange> m_changes;
};

} // namespace

QString TypeChange::pathText() const
{
    QString text;
    for (const QString& step : path)
        text += text.isEmpty() || step == item ? step : u'.' + step;
    return text;
}

std::vector<TypeChange> compareTypes(const Type& before, const TypeScope& oldScope, const Type& after,
                                     const TypeScope& newScope)
{
    return TypeComparison(oldScope, newScope).changes(before, after);
}

} // namespace mortise::refactor
