#include "refactor/extract/SharedFunction.h"

#include "base/Text.h"
#include "refactor/LuaFile.h"
#include "refactor/diff/Subtyping.h"
#include "semantics/lua/GlobalPath.h"

#include <QRegularExpression>

namespace mortise::refactor {
namespace {

using syntax::Kind;
using syntax::Node;
using syntax::Op;
using Base = Type::Base;

bool anyReturn(const Node& node, bool (*test)(const Node&))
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

bool mayReturnNil(const Node& function)
{
    const auto givesNil = [](const Node& statement) { return !statement.first || statement.first->kind == Kind::Nil; };
    return anyReturn(function, givesNil) || mayRunOut(*function.child(1));
}

/// The lines of the comments that stand right above a place, without their marks.
QStringList commentAbove(const SourceText& source, uint32_t offset)
{
    static const QRegularExpression marks(uR"(^\s*--(\[=*\[|-*) ?|(--)?\]=*\]$)"_s);
    static const QRegularExpression opening(uR"(^--\[=*\[)"_s), closing(uR"(\]=*\]$)"_s);
    // After two dashes these are LDoc's tags, in which prose stands where LuaLS has a type.
    static const QRegularExpression untyped(uR"(^--\s*@(?=param|return))"_s);
    QStringList lines;
    qsizetype certain = 0;
    bool isInLongComment = false;
    for (int number = source.lineAt(offset) - 1; number > 0; --number) {
        QString line = toQString(trimmed(source.text(source.line(number))));
        isInLongComment |= line.contains(closing);
        if (!isInLongComment && !line.startsWith(u"--"))
            break;
        // Code with a comment at its end, or code that only looked like the end of a comment.
        if (isInLongComment && !line.contains(opening) && line.contains(u"[["))
            break;
        isInLongComment &= !line.contains(opening);
        lines.prepend(line.replace(untyped, u"@ldoc-"_s).remove(marks).trimmed());
        if (!isInLongComment)
            certain = lines.size();
    }
    return lines.last(certain);
}

QString proseOf(QStringList lines)
{
    lines.removeIf([](const QString& line) { return line.startsWith(u'@') || line.startsWith(u"mortise:"); });
    return lines.join(u'\n').trimmed();
}

Type optional(Type type)
{
    if (!type.acceptsNil())
        type.wrappers.insert(type.wrappers.begin(), Type::Wrapper::Optional);
    return type;
}

/// A LuaLS type as a contract's. What a contract cannot say, such as a class or a union, is `any`.
Type annotatedType(QString text)
{
    static const QRegularExpression orNil(uR"(^nil\||\|nil$)"_s), table(uR"(^(table<.*>|\{.*\})(?=\??$))"_s);
    const bool takesNil = text.remove(u' ').contains(orNil);
    text.remove(orNil).replace(table, u"table"_s);
    const Type type = Type::parse(text.startsWith(u"fun(") && !text.contains(u'?') ? u"function"_s : text);
    return type.base == Base::Unknown ? Type() : takesNil ? optional(type) : type;
}

void readAnnotations(const QStringList& comment, SharedFunction& function)
{
    static const QString type = uR"(((?:[^\s<({|]|<[^>]*>|\([^)]*\)(?::\s*)?|\{[^}]*\}|\s*\|\s*)+))"_s;
    static const QRegularExpression parameter(uR"(^@param\s+(\w+)(\??)\s+%1\s*[#@]?\s*(.*))"_s.arg(type));
    static const QRegularExpression result(uR"(^@return\s+%1)"_s.arg(type));
    static const QRegularExpression described(uR"(^@ldoc-param\s+(\w+)\s+(.*))"_s);
    ContractFunction& declared = function.declared;
    bool hasResult = false;
    for (const QString& line : comment) {
        if (const auto match = parameter.match(line); match.hasMatch()) {
            const auto argument = std::ranges::find(declared.args, match.captured(1), &TypedName::name);
            if (argument == declared.args.end())
                continue;
            const Type written = annotatedType(match.captured(3));
            argument->type = match.capturedLength(2) ? optional(written) : written;
            argument->doc = match.captured(4);
            function.annotated += argument->name;
        } else if (const auto prose = described.match(line); prose.hasMatch()) {
            const auto argument = std::ranges::find(declared.args, prose.captured(1), &TypedName::name);
            if (argument != declared.args.end())
                argument->doc = prose.captured(2);
        } else if (const auto returned = result.match(line); returned.hasMatch() && !std::exchange(hasResult, true)) {
            declared.returns = annotatedType(returned.captured(1).remove(u','));
        } else if (line.startsWith(u"@deprecated")) {
            declared.deprecated = line.section(u' ', 1);
        }
    }
}

SharedFunction readFunction(const SourceText& source, const Node& name, const Node& body)
{
    SharedFunction function{.takesSelf = body.isMethod, .hasOneResult = hasOneResult(body)};
    for (const Node& parameter : *body.first) {
        QString text = toQString(parameter.text);
        if (parameter.kind == Kind::Vararg) {
            function.takesMore = true;
        } else if (&parameter == body.first->first && !body.isMethod && (text == u"self" || text == u"this")) {
            function.takesSelf = true;
        } else {
            std::vector<TypedName>& args = function.declared.args;
            while (std::ranges::count(args, text, &TypedName::name))
                text += u'_';
            args.push_back({.name = text});
        }
    }
    if (anyReturn(body, [](const Node& statement) { return statement.first != nullptr; }))
        function.declared.returns = Type();
    QStringList comment = commentAbove(source, body.span.begin);
    if (comment.isEmpty())
        comment = commentAbove(source, name.span.begin);
    function.declared.doc = proseOf(comment);
    readAnnotations(comment, function);
    // Annotations often forget this, and a contract would turn it into an error.
    if (function.declared.returns && mayReturnNil(body))
        function.declared.returns = optional(*function.declared.returns);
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
            table.doc = proseOf(commentAbove(file.source(), definition.site.range.span.begin));
    }
    file.visit([&](const Node& node, LuaFile::Parents parents) {
        const semantics::Definition* definition = byEnd.value(node.span.end);
        const Node* value = definition ? assignedValue(node, parents) : nullptr;
        if (!value || semantics::valueOf(*value).kind != Kind::Function)
            return true;
        SharedFunction function = readFunction(file.source(), node, semantics::valueOf(*value));
        function.declared.name = definition->path.sliced(path.size() + 1);
        function.isDefinedAtLoad = definition->site.atLoad && definition->site.guard == semantics::unguarded;
        function.order = int(table.functions.size());
        // Of several definitions, the one with the most parameters can take every call.
        const auto [known, isNew] = table.functions.try_emplace(function.declared.name, function);
        if (!isNew && function.declared.args.size() > known->second.declared.args.size())
            known->second = function;
        return true;
    });
}

bool fits(const Type& type, Base given)
{
    const bool wantsTable = type.base == Base::Person || std::ranges::count(type.wrappers, Type::Wrapper::List);
    return given == Base::Any || (given == Base::Table && wantsTable) || accepts(type, {.base = given});
}

Type agreedType(const std::vector<GivenValue>& given, const std::optional<Type>& annotated)
{
    std::vector<Base> bases;
    for (const GivenValue& value : given) {
        if (!value.isNil)
            bases.push_back(value.base);
    }
    Type type = annotated.value_or(Type());
    if (!annotated && !bases.empty() && !std::ranges::count(bases, Base::Any))
        type.base = std::ranges::count(bases, Base::Number) ? Base::Number : bases.front();
    if (!std::ranges::all_of(bases, [&](Base base) { return fits(type, base); }))
        return {};
    return bases.size() < given.size() ? optional(type) : type;
}

} // namespace

GivenValue GivenValue::of(const Node& expression)
{
    const Node& value = semantics::valueOf(expression);
    // clang-format off
    switch (value.kind) {
    case Kind::Nil: return {.isNil = true};
    case Kind::True: case Kind::False: return {.base = Base::Bool};
    case Kind::String: return {.base = Base::String};
    case Kind::Table: return {.base = Base::Table};
    case Kind::Function: return {.base = Base::Function};
    case Kind::Number: return {.base = value.text.find_first_not_of("0123456789") == std::string_view::npos ? Base::Int : Base::Number};
    default: break;
    }
    // clang-format on
    if (value.op == Op::Negate && value.first->kind == Kind::Number)
        return of(*value.first);
    if (value.op == Op::Not || (value.op >= Op::Less && value.op <= Op::Equal))
        return {.base = Base::Bool};
    return {.base = value.op == Op::Concat ? Base::String : Base::Any};
}

ContractFunction SharedFunction::fittedTo(const std::vector<GivenArguments>& calls) const
{
    ContractFunction function = declared;
    for (const GivenArguments& call : calls) {
        while (function.args.size() < call.values.size())
            function.args.push_back({.name = u"extra_%1"_s.arg(function.args.size() - declared.args.size() + 1)});
    }
    for (size_t at = 0; at < function.args.size(); ++at) {
        std::vector<GivenValue> given;
        given.reserve(calls.size());
        for (const GivenArguments& call : calls)
            given.push_back(at < call.values.size() ? call.values[at] : GivenValue{.isNil = !call.isOpen});
        TypedName& argument = function.args[at];
        argument.type =
            agreedType(given, annotated.contains(argument.name) ? std::optional(argument.type) : std::nullopt);
    }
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
    // A function that is set again, perhaps to a wrapper, has to be looked up at each call.
    for (auto& [name, function] : table.functions) {
        if (mod.definitionsOf(QString(path + u'.' + name)).size() > 1)
            function.isDefinedAtLoad = function.hasOneResult = false;
    }
    return table;
}

bool hasOneResult(const Node& function)
{
    return !anyReturn(function, [](const Node& statement) {
        return statement.first && (statement.first->next || semantics::givesManyValues(*statement.first));
    });
}

} // namespace mortise::refactor
