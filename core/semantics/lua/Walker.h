#pragma once

#include "semantics/FactReader.h"
#include "semantics/lua/Aliases.h"
#include "semantics/lua/GuardBuilder.h"

#include <unordered_map>

namespace mortise::semantics {

/// One pass over a Lua file that notes its definitions and its uses of globals, each with its guard. `Aliases` says
/// what names stand for, and `GuardBuilder` makes the guards. A subclass knows one game's API, and adds the facts that
/// come from it.
class Walker {
public:
    Walker(const SourceText& source, const Environment& environment, const ServiceAliases* services = nullptr);
    virtual ~Walker() = default;

    FileFacts read() &&;

protected:
    using Node = syntax::Node;
    using Role = GlobalUse::Role;

    /// A call of something built in, or of a method of it. Returns what holds when the result is true.
    virtual std::optional<Guard> onBuiltInCall(const GlobalPath& callee, const Node& call) = 0;
    /// Any other use of something built in. After a computed key the path ends in an empty part.
    virtual std::optional<Guard> onBuiltInUse(const GlobalPath& path, const Node& node, Role role) = 0;
    /// What a built-in test gives when it does not hold: Nil or False, where it is known which.
    virtual std::optional<syntax::Kind> refusalOf(const GlobalPath& /*test*/) const { return {}; }
    /// A call of something that is not built in, by the last name in its callee.
    virtual void onOtherCall(std::string_view /*name*/, const Node& /*call*/) {}
    /// Who calls the functions stored under this key, if that is another mod. Empty otherwise.
    virtual std::string_view callerOfField(std::string_view /*key*/, const Node& /*value*/) const { return {}; }
    /// The mod that a value's being equal to this string would point to. Empty if none.
    virtual std::string_view modHintedBy(std::string_view /*text*/) const { return {}; }
    virtual void onTable(const Node&) {}
    /// A string, or a whole chain of `..`. A string that a local holds counts where the local is used.
    virtual void onText(const Node&) {}

    /// What a node names, without noting a use.
    std::optional<GlobalPath> pathOf(const Node& node) const;
    QString textOf(const GlobalPath& path);
    Site siteOf(Span span) const { return {m_source.range(span), m_guards.current, m_functionDepth == 0}; }
    /// The range of a String's value, where the file spells it as it is. Otherwise an empty range.
    Range spelling(const Node& node) const;
    void use(const GlobalPath& path, const Node& node, Role role);
    /// Notes that a call runs the file or module with this `stringPattern`.
    void addLoad(std::string written, const Node& call);
    /// Notes that the call needs the module with this `stringPattern`, unless that is partly computed.
    void addModule(const QString& mod, std::string written, const Node& name);
    /// Like `addLoad`, for a function of the mod's own, if its name suggests that it loads files.
    void addLoadByHelper(std::string_view function, const Node& call);

    const Aliases& aliases() const { return m_aliases; }
    const SourceText& source() const { return m_source; }
    FileFacts& facts() { return m_facts; }
    const syntax::Tree& tree() const { return m_tree; }
    const Node& root() const { return *m_tree.root; }

private:
    using Outcome = GuardBuilder::Outcome;
    struct LocalState {
        /// What its being true or false adds; for a function, what a true result adds.
        Outcome value;
        /// A OneOf guard that gathers the references to a function or to a table of functions, or the true
        /// assignments of a reassigned local.
        GuardId ways = unguarded;
    };

    // Walker.cpp: statements.
    void walkBlock(const Node& block);
    void walkStatement(const Node& statement);
    void walkLoop(const Node& statement);
    void walkIf(const Node& statement);
    void walkReturn(const Node& statement);
    GuardId walkFunction(const Node& function, GuardId entry);
    void noteLocals();

    // WalkerDefinitions.cpp: what is given a value.
    const ValuePath* globalHeldBy(const syntax::Local& local) const;
    void declare(const syntax::Local& local, const Node* value);
    void assign(const Node& target, const Node* value);
    void assignLocal(const syntax::Local& local, const Node* value);
    void assignField(const Node& table, const Node& key, const Node& target, const Node* value);
    void define(const GlobalPath& path, const Node& name, const Node* value);
    void defineInModule(const Node& key, const Node& value);
    bool isFunction(const syntax::Local& local) const;
    /// Whether the expression is a module: a table at the top of the file, one that was loaded, or `self`.
    bool isModule(const Node& node) const;
    QString fieldPath(std::string_view name);
    /// The current guard, and what holds wherever the local table being built is used.
    GuardId whereStored();
    GuardId publishFunction(const syntax::Local& local, const QString& path);
    GuardId publishGlobal(const Node& name, const QString& path);

    // WalkerExpressions.cpp: what is used, and what tests prove.
    void visit(const Node& node, Role role = Role::Passed);
    Outcome test(const Node& node, Role role = Role::Probed);
    Outcome testComparison(const Node& node);
    Outcome testReference(const Node& node, Role role);
    Outcome call(const Node& node, bool isTested);
    bool callLibrary(const GlobalPath& callee, const Node& node);
    template <class Walk>
    void underKey(const Node& key, const Node& value, Walk walk);
    void walkTable(const Node& table, const GlobalPath* owner, bool isModuleTable = false);
    void walkConcat(const Node& node);
    void markCompared(const Node& operand);
    /// The name of the module's function that a call runs, or empty.
    std::string_view moduleFunctionOf(const Node& call) const;
    bool isLooseAlias(const Node& node) const;
    /// Enters what holds when the path's loose alias is set, and returns the guard from before.
    GuardId enterAlias(const GlobalPath& path);
    bool follow(const Node& node, GlobalPath& path);
    bool followKey(const Node& node, const Node& table, const Node& key, GlobalPath& path);

    const SourceText& m_source;
    syntax::Tree m_tree;
    FileFacts m_facts;
    std::vector<LocalState> m_locals;
    Aliases m_aliases;
    std::unordered_map<std::string, QString> m_texts;
    GuardBuilder m_guards{m_facts};
    int m_functionDepth = 0;
    /// The innermost function, or outside functions the outermost loop.
    Span m_scope;
    /// The local whose constructor is being walked.
    const syntax::Local* m_tableLocal = nullptr;
    /// The callee of the latest call.
    const Node* m_callee = nullptr;
    /// The constructor that the innermost `for` goes through, if it is one.
    const Node* m_loopList = nullptr;
    /// Of the function being walked: what holds at its start, and when it has returned something true.
    GuardId m_entry = unguarded;
    GuardId m_trueResult = unreachable;
};

template <class Walk>
void Walker::underKey(const Node& key, const Node& value, Walk walk)
{
    const std::string_view caller = key.isBareName ? callerOfField(key.text, value) : std::string_view();
    if (!caller.empty())
        m_guards.callers.push_back(caller);
    walk();
    if (!caller.empty())
        m_guards.callers.pop_back();
}

} // namespace mortise::semantics
