#include "semantics/lua/Walker.h"

#include "base/Text.h"
#include "semantics/LoadGraph.h"
#include "syntax/Parser.h"

namespace mortise::semantics {

using syntax::Kind;

Walker::Walker(const SourceText& source, const Environment& environment, const ServiceAliases* services)
    : m_source(source),
      m_tree(syntax::parse(source, environment.setup().dialect)),
      m_locals(m_tree.localCount),
      m_aliases(m_tree, environment, services)
{
}

FileFacts Walker::read() &&
{
    if (m_tree.error)
        setSyntaxError(m_facts, m_source, m_tree.error->span, m_tree.error->message);
    walkBlock(root());
    for (const Span comment : m_tree.comments)
        readIgnoreComment(m_facts, m_source, comment);
    noteLocals();
    m_facts.looseFields.seal();
    return std::move(m_facts);
}

void Walker::noteLocals()
{
    for (const syntax::Local* local = m_tree.lastLocal; local; local = local->previous) {
        m_facts.setsEnvironment |= local->name == "_ENV";
        const ValuePath* alias = local->value ? m_aliases.aliasOf(*local) : nullptr;
        if (!alias || alias->root || alias->parts[0] != local->name)
            m_facts.localNames.add(local->name);
    }
    m_facts.localNames.seal();
}

void Walker::walkBlock(const Node& block)
{
    const GuardId start = m_guards.current;
    for (const Node& statement : block) {
        // Any `goto` of the block may arrive at a label.
        if (statement.kind == Kind::Label)
            m_guards.current = start;
        else
            walkStatement(statement);
    }
}

void Walker::walkStatement(const Node& statement)
{
    const GuardId before = m_guards.current;
    m_facts.noteGuard(statement.span.begin, before);
    switch (statement.kind) {
    case Kind::Local:
    case Kind::Assign: {
        const Node* value = statement.child(1)->first;
        for (const Node& target : *statement.first) {
            if (statement.kind == Kind::Local)
                declare(*target.local, value);
            else
                assign(target, value);
            value = value ? value->next : nullptr;
        }
        for (; value; value = value->next)
            visit(*value);
        break;
    }
    case Kind::LocalFunction:
        declare(*statement.first->local, statement.child(1));
        break;
    case Kind::FunctionStatement:
        assign(*statement.first, statement.child(1));
        break;
    case Kind::Call:
    case Kind::MethodCall:
        call(statement, false);
        return;
    case Kind::Do:
        walkBlock(*statement.first);
        return;
    case Kind::If:
        walkIf(statement);
        return;
    case Kind::While:
        m_guards.current = test(*statement.first).yes;
        walkBlock(*statement.child(1));
        break;
    case Kind::Repeat:
        walkBlock(*statement.first);
        test(*statement.child(1));
        break;
    case Kind::NumericFor:
    case Kind::GenericFor:
        walkLoop(statement);
        break;
    case Kind::Return:
        walkReturn(statement);
        [[fallthrough]];
    case Kind::Break:
    case Kind::Goto:
        m_guards.current = unreachable;
        return;
    default:
        break;
    }
    m_guards.current = before;
}

void Walker::walkLoop(const Node& statement)
{
    const Node& values = *statement.child(1);
    visit(values);
    const Node* list = values.first && values.first->kind == Kind::Call ? argumentOf(*values.first, 0) : nullptr;
    const bool isConstructor = list && valueOf(*list).kind == Kind::Table;
    const Node* outerList = std::exchange(m_loopList, isConstructor ? &valueOf(*list) : nullptr);
    const Span outerScope = std::exchange(m_scope, m_scope.size() ? m_scope : statement.span);
    walkBlock(*statement.child(2));
    m_scope = outerScope;
    m_loopList = outerList;
}

void Walker::walkIf(const Node& statement)
{
    const GuardId before = m_guards.current;
    GuardId after = unreachable;
    const Node* part = statement.first;
    for (; part && part->next; part = part->next->next) {
        const Outcome outcome = test(*part);
        m_guards.current = outcome.yes;
        walkBlock(*part->next);
        after = m_guards.oneOf(after, m_guards.current, before);
        m_guards.current = outcome.no;
    }
    if (part)
        walkBlock(*part);
    m_guards.current = m_guards.oneOf(after, m_guards.current, before);
}

void Walker::walkReturn(const Node& statement)
{
    for (const Node& value : statement) {
        if (value.kind == Kind::Table && m_functionDepth == 0)
            walkTable(value, nullptr, true);
        else if (&value == statement.first)
            m_trueResult = m_guards.oneOf(m_trueResult, test(value, Role::Passed).yes, m_entry);
        else
            visit(value);
    }
}

GuardId Walker::walkFunction(const Node& function, GuardId entry)
{
    entry = m_guards.asCallback(entry);
    const std::vector<std::string_view> outerCallers = std::exchange(m_guards.callers, {});
    const GuardId outerGuard = std::exchange(m_guards.current, entry);
    const GuardId outerEntry = std::exchange(m_entry, entry);
    const GuardId outerResult = std::exchange(m_trueResult, unreachable);
    const Span outerScope = std::exchange(m_scope, function.span);
    const syntax::Local* outerTable = std::exchange(m_tableLocal, nullptr);
    ++m_functionDepth;
    walkBlock(*function.child(1));
    --m_functionDepth;
    m_tableLocal = outerTable;
    m_scope = outerScope;
    m_guards.current = outerGuard;
    m_entry = outerEntry;
    m_guards.callers = outerCallers;
    const GuardId result = std::exchange(m_trueResult, outerResult);
    return result == entry || result == unreachable ? m_guards.current : result;
}

QString Walker::textOf(const GlobalPath& path)
{
    // Equal paths share their characters, which keeps a large workspace's facts small.
    const auto [entry, isNew] = m_texts.try_emplace(path.text());
    if (isNew)
        entry->second = toQString(entry->first);
    return entry->second;
}

QString Walker::fieldPath(std::string_view name)
{
    return textOf({.parts = {"", name}, .size = 2});
}

void Walker::addModule(const QString& mod, std::string written, const Node& name)
{
    if (written.empty() || written.find('*') != std::string::npos)
        return;
    QString path = loadPattern(std::move(written));
    if (!path.endsWith(".lua"_L1))
        path += ".lua"_L1;
    m_facts.files.push_back({FileUse::Kind::Module, mod, std::move(path), siteOf(name.span)});
}

void Walker::addLoad(std::string written, const Node& call)
{
    const QString pattern = loadPattern(std::move(written));
    const Site site = siteOf(call.first->span);
    m_facts.loads.push_back({pattern, site});

    // In a loop over a list of names, the last computed part is each of them in turn.
    const qsizetype computed = pattern.lastIndexOf(u'*');
    if (!m_loopList || computed < 0)
        return;
    for (const Node& item : *std::exchange(m_loopList, nullptr)) {
        if (const std::optional<std::string_view> name = constantString(item.fieldValue()))
            m_facts.loads.push_back({QString(pattern).replace(computed, 1, toQString(*name)), site});
    }
}

void Walker::addLoadByHelper(std::string_view function, const Node& call)
{
    const auto isInName = [function](std::string_view word) { return function.find(word) != std::string_view::npos; };
    if (!isInName("load") && !isInName("file") && !isInName("include") && !isInName("require") && !isInName("import"))
        return;
    for (const Node& argument : *call.lastChild()) {
        if (std::string pattern = stringPattern(argument); pattern.find_first_not_of("*/.") != std::string::npos)
            addLoad(std::move(pattern), call);
    }
}

Range Walker::spelling(const Node& node) const
{
    if (node.kind != Kind::String)
        return {};
    const Span span = node.isBareName ? node.span : Span{node.span.begin + 1, node.span.end - 1};
    return m_source.text(span) == node.text ? m_source.range(span) : Range();
}

} // namespace mortise::semantics
