#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace mortise {

/// Yes-or-no variables with rules between them, solved by libsolv. It knows nothing of mods.
class Constraints {
public:
    using Variable = int;
    using Variables = std::vector<Variable>;
    /// Rules are numbered in the order in which they were added.
    using Rule = size_t;

    struct Outcome {
        enum class Kind : uint8_t { Solved, Impossible, Stopped };

        Kind kind = Kind::Stopped;
        std::vector<bool> values;
        /// When Impossible: rules that cannot all hold beside the demands.
        std::vector<Rule> clash;

        bool holds(Variable variable) const { return values[size_t(variable)]; }
    };

    Variable add() { return m_count++; }
    /// If `subject` holds, one of `options` does. With no options it never holds.
    Rule require(Variable subject, Variables options);
    /// If `subject` holds, none of `others` does.
    Rule exclude(Variable subject, Variables others);

    /// Every demand holds. Each preference holds unless the demands and the earlier preferences rule it out.
    /// `mustStop` is asked at each dead end of the search.
    Outcome solve(const Variables& demands, const Variables& preferences, const std::function<bool()>& mustStop) const;

private:
    struct Entry {
        Variable subject = 0;
        bool excludes = false;
        Variables others;
    };
    class Search;

    int m_count = 0;
    std::vector<Entry> m_rules;
};

} // namespace mortise
