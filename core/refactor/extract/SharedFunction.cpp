#include "refactor/extract/SharedFunction.h"

#include "base/Text.h"
#include "refactor/extract/LuaFile.h"
#include "semantics/lua/DocComment.h"
#include "semantics/lua/Environment.h"
#include "types/Fit.h"
#include "ulmod/GameTypes.h"

#include <set>

namespace mortise::refactor {
namespace {

using syntax::Kind;
using syntax::Node;
using syntax::Op;
using Base = Type::Kind;

bool anyReturn(const Node& node, const std::function<bool(const Node&)>& test)
{
    if (node.kind == Kind::Return)
        return test(node);
    for (const Node& child : node) {
        if (child.kind != Kind::Function && anyReturn(child, test))
            return true;
    }
    return false;
}

/// Whether control may reach the end of a Block.
bool mayRunOut(const Node& block)
{
    const Node* last = block.lastChild();
    if (last && last->kind == Kind::Do)
        return mayRunOut(*last->first);
    if (!last || last->kind != Kind::If)
        return !last || (last->kind != Kind::Return && !(last->kind == Kind::Call && last->first->isGlobal("error")));
    bool mayEnd = last->childCount() % 2 == 0; // It has no `else`.
    for (const Node& part : *last)
        mayEnd = mayEnd || (part.kind == Kind::Block && mayRunOut(part));
    return mayEnd;
}

std::vector<GivenValue> resultsOf(const Node& function)
{
    std::vector<GivenValue> results;
    anyReturn(function, [&results](const Node& statement) {
        results.push_back(statement.first ? GivenValue::of(*statement.first) : GivenValue{.isNil = true});
        return false;
    });
    if (mayRunOut(*function.child(1)))
        results.push_back({.isNil = true});
    return results;
}

/// Notes what a function of the table calls, also by way of local functions.
class CalleeReader {
public:
    CalleeReader(const LuaFile& file, const QString& table, SharedFunction& function)
        : m_file(file), m_table(table.toStdString()), m_function(function)
    {
    }

    void readBody(const Node& function)
    {
        for (m_pending = {&function}; !m_pending.empty();) {
            const Node* next = m_pending.back();
            m_pending.pop_back();
            if (m_seen.insert(next).second)
                read(*next->child(1));
        }
    }

private:
    void read(const Node& node)
    {
        if (node.kind == Kind::Function)
            return;
        if (node.kind == Kind::Call)
            readCallee(*node.first, semantics::argumentOf(node, 0));
        else if (node.kind == Kind::MethodCall && isTheTable(*node.first))
            m_function.callees += toQString(node.child(1)->text);
        else if (node.kind == Kind::MethodCall)
            m_function.mayRunOtherCode |= semantics::valueOf(*node.first).kind != Kind::String;
        else if (node.kind == Kind::GenericFor && !node.child(1)->first->isCall())
            readCallee(*node.child(1)->first, nullptr);
        for (const Node& child : node)
            read(child);
    }

    void readCallee(const Node& callee, const Node* firstArgument)
    {
        const std::string path = m_file.pathOf(callee);
        const std::string root = path.substr(0, path.find('.'));
        if (const Node& value = semantics::valueOf(callee); value.kind == Kind::Function)
            m_pending.push_back(&value);
        else if (callee.kind == Kind::Index && isTheTable(*callee.first) && callee.child(1)->kind == Kind::String)
            m_function.callees += toQString(callee.child(1)->text);
        else if ((path == "pcall" || path == "xpcall") && firstArgument)
            readCallee(*firstArgument, nullptr);
        else
            m_function.mayRunOtherCode |= !semantics::isLuaGlobal(root) || root == "coroutine" || root == "require";
    }

    bool isTheTable(const Node& node) const
    {
        return m_file.pathOf(node) == m_table ||
               (m_function.takesSelf && node.kind == Kind::Name && node.text == "self");
    }

    const LuaFile& m_file;
    std::string m_table;
    SharedFunction& m_function;
    std::vector<const Node*> m_pending;
    std::set<const Node*> m_seen;
};

/// Whether a statement with these parents runs whenever its file does.
bool alwaysRuns(LuaFile::Parents parents)
{
    return std::ranges::none_of(parents, [](const Node* parent) {
        return parent->kind == Kind::Function || parent->kind == Kind::Binary ||
               (parent->kind >= Kind::While && parent->kind <= Kind::GenericFor);
    });
}

Type optional(const Type& type)
{
    return type.acceptsNil({}) ? type : type.orNil();
}

/// A LuaLS type as a contract's. What a contract cannot say, such as a class, is `any`.
Type annotatedType(const QString& text)
{
    const Type type = Type::parse(text, ulmod::gameTypes());
    bool namesAClass = false;
    type.forEachName([&](const Type& named) { namesAClass |= !named.gameType; });
    return namesAClass ? Type() : type.kind == Base::Function ? Type{Base::Function} : type;
}

QString docOf(const semantics::ApiEntry& entry)
{
    QStringList lines = entry.doc.split(u'\n');
    lines.removeIf([](const QString& line) { return line.startsWith(u"mortise:"); });
    return lines.join(u'\n').trimmed();
}

SharedFunction readFunction(const LuaFile& file, const Node& name, const Node& body)
{
    const semantics::ApiEntry entry = semantics::readDeclaration(file.source(), file.tree(), name.span, &body);
    SharedFunction function{.declared = {.doc = docOf(entry), .deprecated = entry.deprecated},
                            .takesSelf = body.isMethod,
                            .hasOneResult = hasOneResult(body),
                            .results = resultsOf(body)};
    std::vector<TypedName>& args = function.declared.args;
    for (const semantics::ApiEntry::Parameter& parameter : entry.parameters) {
        QString text = QString(parameter.name).remove(u'?');
        if (text == u"...") {
            function.takesMore = true;
        } else if (&parameter == entry.parameters.data() && !body.isMethod && (text == u"self" || text == u"this")) {
            function.takesSelf = true;
        } else {
            while (std::ranges::count(args, text, &TypedName::name))
                text += u'_';
            const Type type = parameter.type.isEmpty() ? Type() : annotatedType(parameter.type);
            args.push_back({text, parameter.name.endsWith(u'?') ? optional(type) : type, parameter.doc});
            if (!parameter.type.isEmpty())
                function.annotated += text;
        }
    }
    if (!entry.returns.isEmpty())
        function.declared.returns = annotatedType(entry.returns.front()).results().front();
    else if (anyReturn(body, [](const Node& statement) { return statement.first != nullptr; }))
        function.declared.returns = Type();
    return function;
}

/// What a statement or a constructor's field gives to `target`, or null.
const Node* assignedValue(const Node& target, LuaFile::Parents parents)
{
    if (parents.size() < 2)
        return nullptr;
    const Node& parent = *parents.back();
    if (parent.kind == Kind::FunctionStatement || parent.kind == Kind::Field)
        return target.next;
    const Node& statement = *parents[parents.size() - 2];
    if (statement.kind != Kind::Assign || statement.first != &parent)
        return nullptr;
    const Node* value = parent.next->first;
    for (const Node* other = parent.first; value && other != &target; other = other->next)
        value = value->next;
    return value;
}

void readFunctions(const LuaFile& file, const QString& path, SharedTable& table)
{
    QHash<uint32_t, const semantics::Definition*> byEnd;
    for (const semantics::Definition& definition : file.facts()->definitions) {
        if (definition.value == semantics::Definition::Value::Function && semantics::parentOf(definition.path) == path)
            byEnd.insert(definition.site.range.span.end, &definition);
        else if (definition.path == path && table.doc.isEmpty())
            table.doc =
                docOf(semantics::readDeclaration(file.source(), file.tree(), definition.site.range.span, nullptr));
    }
    file.visit([&](const Node& node, LuaFile::Parents parents) {
        const semantics::Definition* definition = byEnd.value(node.span.end);
        const Node* value = definition ? assignedValue(node, parents) : nullptr;
        if (!value || semantics::valueOf(*value).kind != Kind::Function)
            return true;
        SharedFunction function = readFunction(file, node, semantics::valueOf(*value));
        function.declared.name = definition->path.sliced(path.size() + 1);
        function.isFixed = alwaysRuns(parents) && definition->site.guard == semantics::unguarded;
        CalleeReader(file, path, function).readBody(semantics::valueOf(*value));
        function.order = int(table.functions.size());
        // Of several definitions, the one with the most parameters can take every call.
        const auto [known, isNew] = table.functions.try_emplace(function.declared.name, function);
        if (!isNew && function.declared.args.size() > known->second.declared.args.size())
            known->second = function;
        return true;
    });
}

bool fits(const Type& type, const GivenValue& given)
{
    const Type shown = given.isPerson       ? ulmod::roleType()
                       : given.isEmptyTable ? Type{.kind = Base::Record, .isClosed = true}
                                            : Type{given.base};
    return fit(shown, type, {}) == Fit::Always;
}

/// The annotated type, or without one that of the literals, if every value is certain to fit it. Otherwise `any`.
Type certainType(std::vector<GivenValue> given, const std::optional<Type>& annotated)
{
    const bool mayBeNil = std::erase_if(given, [](const GivenValue& value) { return value.isNil; }) > 0;
    Type type = annotated.value_or(Type());
    if (!annotated && !given.empty())
        type.kind = std::ranges::count(given, Base::Number, &GivenValue::base) ? Base::Number : given.front().base;
    if (!std::ranges::all_of(given, [&](const GivenValue& value) { return fits(type, value); }))
        return {};
    return mayBeNil ? optional(type) : type;
}

/// A function may run other code if one that it calls does, or is unknown.
void spreadToCallers(SharedTable& table)
{
    QMultiHash<QString, SharedFunction*> callers;
    QStringList pending;
    for (auto& [name, function] : table.functions) {
        for (const QString& callee : std::as_const(function.callees)) {
            callers.insert(callee, &function);
            function.mayRunOtherCode |= !table.functions.contains(callee);
        }
        if (function.mayRunOtherCode)
            pending += name;
    }
    while (!pending.isEmpty()) {
        for (SharedFunction* caller : callers.values(pending.takeLast())) {
            if (!std::exchange(caller->mayRunOtherCode, true))
                pending += caller->declared.name;
        }
    }
}

} // namespace

GivenValue GivenValue::of(const Node& expression)
{
    // A table in a local may have changed since it was made.
    if (expression.kind == Kind::Table) {
        const Base id = expression.field("id") ? of(*expression.field("id")).base : Base::Any;
        return {
            .base = Base::Table, .isEmptyTable = !expression.first, .isPerson = id == Base::Int || id == Base::String};
    }
    const Node& value = semantics::valueOf(expression);
    constexpr size_t mostIntegerDigits = 18;
    // clang-format off
    switch (value.kind) {
    case Kind::Nil: return {.isNil = true};
    case Kind::True: case Kind::False: return {.base = Base::Bool};
    case Kind::String: return {.base = Base::String};
    case Kind::Table: return {.base = Base::Table};
    case Kind::Function: return {.base = Base::Function};
    case Kind::Number: return {.base = value.text.find_first_not_of("0123456789") == std::string_view::npos && value.text.size() <= mostIntegerDigits ? Base::Int : Base::Number};
    default: break;
    }
    // clang-format on
    if (value.op == Op::Negate && value.first->kind == Kind::Number)
        return of(*value.first);
    if (value.op == Op::Not || (value.op >= Op::Less && value.op <= Op::Equal))
        return {.base = Base::Bool};
    return {.base = value.op == Op::Concat ? Base::String : Base::Any};
}

ContractFunction SharedFunction::fittedTo(const std::vector<GivenArguments>& calls, QStringList& unproven) const
{
    ContractFunction function = declared;
    for (size_t extra = 1; extra <= extraCount.value_or(0); ++extra)
        function.args.push_back({.name = u"extra_%1"_s.arg(extra)});
    const auto settle = [&](Type& type, bool isAnnotated, std::vector<GivenValue> given, const QString& label) {
        const Type written = type;
        type = certainType(std::move(given), isAnnotated ? std::optional(written) : std::nullopt);
        if (type == Type() && written != Type())
            unproven += u"%1 (%2)"_s.arg(label, written.text());
    };
    for (size_t at = 0; at < function.args.size(); ++at) {
        std::vector<GivenValue> given;
        given.reserve(calls.size());
        for (const GivenArguments& call : calls)
            given.push_back(at < call.size() ? call[at] : GivenValue{.isNil = true});
        TypedName& argument = function.args[at];
        settle(argument.type, annotated.contains(argument.name), given, function.name + u'.' + argument.name);
    }
    if (function.returns)
        settle(*function.returns, true, results, function.name + u"()"_s);
    return function;
}

Result<SharedTable> readSharedTable(const semantics::ModFacts& mod, const QString& path, const Files& files)
{
    SharedTable table;
    for (const semantics::FileFactsPtr& file : mod.files()) {
        const auto isOfTable = [&](const auto& one) {
            return one.path == path || semantics::parentOf(one.path) == path;
        };
        if (std::ranges::none_of(file->definitions, isOfTable) || mod.mod()->tests.contains(file->path))
            continue;
        Result<SourceText> source = files.readText(file->path);
        if (!source)
            return source.failure();
        readFunctions(LuaFile(std::move(*source)), path, table);
    }
    table.isFixed = std::ranges::all_of(mod.definitionsOf(path), [](const auto& one) { return one->site.atLoad; });
    for (auto& [name, function] : table.functions) {
        function.isFixed &= table.isFixed;
        if (mod.definitionsOf(QString(path + u'.' + name)).size() <= 1)
            continue;
        // It is set again, perhaps to a wrapper, so nothing is known of what a call runs.
        function.isFixed = function.hasOneResult = false;
        function.mayRunOtherCode = true;
        function.results = {GivenValue()};
    }
    spreadToCallers(table);
    return table;
}

bool hasOneResult(const Node& function)
{
    return !anyReturn(function, [](const Node& statement) {
        return statement.first && (statement.first->next || semantics::givesManyValues(*statement.first));
    });
}

} // namespace mortise::refactor
