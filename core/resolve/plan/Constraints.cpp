#include "resolve/plan/Constraints.h"

#include <QtGlobal>

#include <csetjmp>
#include <numeric>

#define LIBSOLV_SOLVABLE_PREPEND_DEP // `requires` is a keyword
#include <solv/pool.h>
#include <solv/repo.h>
#include <solv/solver.h>

namespace mortise {
namespace {

struct IdQueue : Queue {
    IdQueue() : Queue() { queue_init(this); }
    ~IdQueue() { queue_free(this); }
    Q_DISABLE_COPY_MOVE(IdQueue)
};

struct Escape {
    const std::function<bool()>& mustStop;
    std::jmp_buf point;
};

/// libsolv cannot be told to stop, but it can log each dead end, and the log's callback can jump out.
/// Only C frames lie between the two.
bool solveOrStop(Pool* pool, Solver* solver, Queue* jobs, Escape& escape)
{
    const auto onLog = [](Pool*, void* data, int, const char*) {
        if (auto* const to = static_cast<Escape*>(data); to->mustStop())
            std::longjmp(to->point, 1); // NOLINT
    };
    pool_setdebugcallback(pool, onLog, &escape);
    pool_setdebugmask(pool, SOLV_DEBUG_ANALYZE);
    if (setjmp(escape.point) != 0) // NOLINT
        return false;
    solver_solve(solver, jobs);
    pool_setdebugmask(pool, 0);
    return true;
}

} // namespace

/// A variable is a solvable, and a rule is a dependency of its own whose providers are set directly.
class Constraints::Search {
public:
    Search(const Constraints& constraints, size_t preferences) : m_constraints(constraints)
    {
        Repo* const variables = repo_create(m_pool.get(), "variables");
        variables->priority = 1;
        m_firstVariable = addSolvables(variables, constraints.m_count);
        // Each preference is a job with a way out, which the solver takes last as its repository ranks lower.
        m_firstWayOut = addSolvables(repo_create(m_pool.get(), "ways out"), int(preferences));

        const std::vector<Entry>& rules = constraints.m_rules;
        m_firstRule = m_pool->ss.nstrings;
        for (Rule rule = 0; rule < rules.size(); ++rule)
            pool_str2id(m_pool.get(), ('#' + std::to_string(rule)).c_str(), 1);
        pool_createwhatprovides(m_pool.get());

        // A solvable's list grows in place only while it is the newest list.
        std::vector<Rule> order(rules.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](Rule rule) { return std::pair(rules[rule].subject, rules[rule].excludes); });
        for (const Rule rule : order) {
            Solvable* const subject = pool_id2solvable(m_pool.get(), m_firstVariable + rules[rule].subject);
            Offset& list = rules[rule].excludes ? subject->dep_conflicts : subject->dep_requires;
            list = repo_addid(variables, list, m_firstRule + Id(rule));
            m_pool->whatprovides[m_firstRule + Id(rule)] = Offset(selection(rules[rule].others));
        }
    }

    Outcome run(const Variables& demands, const Variables& preferences, const std::function<bool()>& mustStop)
    {
        IdQueue jobs;
        for (const Variable demand : demands)
            queue_push2(&jobs, SOLVER_INSTALL | SOLVER_SOLVABLE, m_firstVariable + demand);
        Variable wayOut = m_firstWayOut - m_firstVariable;
        for (const Variable preference : preferences)
            queue_push2(&jobs, SOLVER_INSTALL | SOLVER_SOLVABLE_ONE_OF, selection({preference, wayOut++}));

        const std::unique_ptr<Solver, decltype(&solver_free)> solver(solver_create(m_pool.get()), solver_free);
        solver_set_flag(solver.get(), SOLVER_FLAG_IGNORE_RECOMMENDED, 1);
        Escape escape{mustStop, {}};
        if (mustStop() || !solveOrStop(m_pool.get(), solver.get(), &jobs, escape))
            return {};
        if (solver_problem_count(solver.get()) > 0)
            return {.kind = Outcome::Kind::Impossible, .clash = clash(solver.get())};
        Outcome outcome{Outcome::Kind::Solved};
        for (Variable variable = 0; variable < m_constraints.m_count; ++variable)
            outcome.values.push_back(solver_get_decisionlevel(solver.get(), m_firstVariable + variable) > 0);
        return outcome;
    }

private:
    Id addSolvables(Repo* repo, int count)
    {
        const Id first = repo_add_solvable_block(repo, count);
        const Id name = pool_str2id(m_pool.get(), "variable", 1);
        for (Solvable& solvable : std::span(pool_id2solvable(m_pool.get(), first), size_t(count))) {
            solvable.name = name;
            solvable.arch = ARCH_NOARCH;
            solvable.evr = ID_EMPTY;
        }
        return first;
    }

    Id selection(const Variables& variables)
    {
        queue_empty(&m_scratch);
        for (const Variable variable : variables)
            queue_push(&m_scratch, m_firstVariable + variable);
        return pool_queuetowhatprovides(m_pool.get(), &m_scratch);
    }

    std::vector<Rule> clash(Solver* solver) const
    {
        IdQueue involved;
        solver_findallproblemrules(solver, 1, &involved);
        std::vector<Rule> rules;
        for (const Id id : std::span(involved.elements, size_t(involved.count))) {
            Id dependency = 0;
            if (solver_ruleclass(solver, id) == SOLVER_RULE_PKG)
                solver_ruleinfo(solver, id, nullptr, nullptr, &dependency);
            if (dependency >= m_firstRule)
                rules.push_back(Rule(dependency - m_firstRule));
        }
        return rules;
    }

    const Constraints& m_constraints;
    std::unique_ptr<Pool, decltype(&pool_free)> m_pool{pool_create(), pool_free};
    IdQueue m_scratch;
    Id m_firstVariable = 0;
    Id m_firstWayOut = 0;
    Id m_firstRule = 0;
};

Constraints::Rule Constraints::require(Variable subject, Variables options)
{
    std::ranges::sort(options);
    m_rules.push_back({subject, false, std::move(options)});
    return m_rules.size() - 1;
}

Constraints::Rule Constraints::exclude(Variable subject, Variables others)
{
    std::erase(others, subject);
    m_rules.push_back({subject, true, std::move(others)});
    return m_rules.size() - 1;
}

Constraints::Outcome Constraints::solve(const Variables& demands, const Variables& preferences,
                                        const std::function<bool()>& mustStop) const
{
    return Search(*this, preferences.size()).run(demands, preferences, mustStop);
}

} // namespace mortise
