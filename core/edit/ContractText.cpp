#include "edit/ContractText.h"

#include "base/Text.h"
#include "edit/LuaText.h"
#include "types/Example.h"
#include "ulmod/GameTypes.h"

namespace mortise {
namespace {

QString entry(const QString& key, const QString& value)
{
    return luaKey(key) + u" = "_s + value;
}

QString inlineTable(const QStringList& entries)
{
    return entries.isEmpty() ? u"{}"_s : u"{ "_s + entries.join(u", ") + u" }"_s;
}

QString blockTable(const QStringList& entries, qsizetype depth)
{
    if (entries.isEmpty())
        return u"{}"_s;
    const QString indent(2 * depth, u' ');
    QString text = u"{\n"_s;
    for (const QString& one : entries)
        text += indent + u"  "_s + one + u",\n"_s;
    return text + indent + u'}';
}

QString typeTable(const std::vector<TypedName>& names)
{
    QStringList entries;
    for (const TypedName& name : names)
        entries += entry(name.name, quotedString(name.type.text()));
    return inlineTable(entries);
}

QString functionTable(const ContractFunction& function)
{
    QStringList entries{entry(u"args"_s, typeTable(function.args))};
    if (function.returns)
        entries += entry(u"returns"_s, quotedString(function.returns->text()));
    if (!function.doc.isEmpty())
        entries += entry(u"doc"_s, luaString(function.doc));
    QStringList argDocs;
    for (const TypedName& argument : function.args) {
        if (!argument.doc.isEmpty())
            argDocs += entry(argument.name, luaString(argument.doc));
    }
    if (!argDocs.isEmpty())
        entries += entry(u"argDocs"_s, inlineTable(argDocs));
    if (function.deprecated)
        entries += entry(u"deprecated"_s, function.deprecated->isEmpty() ? u"true"_s : luaString(*function.deprecated));
    return blockTable(entries, 2);
}

QString eventTable(const ContractEvent& event)
{
    QStringList entries;
    if (event.payload)
        entries += entry(u"payload"_s, quotedString(event.payload->text()));
    if (!event.doc.isEmpty())
        entries += entry(u"doc"_s, luaString(event.doc));
    return inlineTable(entries);
}

QString typedList(const std::vector<TypedName>& names)
{
    QStringList parts;
    for (const TypedName& name : names)
        parts += name.name + u": "_s + name.type.text();
    return parts.join(u", ");
}

} // namespace

QString contractText(const Contract& contract)
{
    bool isNumber = false;
    contract.version.text().toUInt(&isNumber);
    QStringList entries{
        entry(u"id"_s, quotedString(contract.id)),
        entry(u"version"_s, isNumber ? contract.version.text() : quotedString(contract.version.text()))};
    if (!contract.doc.isEmpty())
        entries += entry(u"doc"_s, luaString(contract.doc));
    if (!contract.impl.isEmpty())
        entries += entry(u"impl"_s, quotedString(contract.impl));

    QStringList functions, types, typeDocs, events;
    for (const ContractFunction& function : contract.functions)
        functions += entry(function.name, functionTable(function));
    const auto addDoc = [&](const QString& key, const QString& doc) {
        if (!doc.isEmpty())
            typeDocs += entry(key, luaString(doc));
    };
    for (const auto& [name, type, doc, range] : contract.types) {
        types += entry(name, type.kind == Type::Kind::Record ? typeTable(type.fields) : quotedString(type.text()));
        addDoc(name, doc);
        for (const TypedName& field : type.fields)
            addDoc(name + u'.' + field.name, field.doc);
    }
    for (const ContractEvent& event : contract.events)
        events += entry(event.name, eventTable(event));
    entries += entry(u"functions"_s, blockTable(functions, 1));
    if (!types.isEmpty())
        entries += entry(u"types"_s, blockTable(types, 1));
    if (!typeDocs.isEmpty())
        entries += entry(u"typeDocs"_s, blockTable(typeDocs, 1));
    if (!events.isEmpty())
        entries += entry(u"events"_s, blockTable(events, 1));
    return u"return "_s + blockTable(entries, 0) + u'\n';
}

QString signature(const ContractFunction& function)
{
    const QString call = function.name + u'(' + typedList(function.args) + u')';
    return function.returns ? call + u" → "_s + function.returns->text() : call;
}

QString parameterList(const ContractFunction& function)
{
    QStringList names;
    for (const TypedName& argument : function.args)
        names += variableName(argument.name);
    return u'(' + names.join(u", ") + u')';
}

QString annotationType(const Type& type)
{
    return type.text([](const QString& text, const Type* word) -> QString {
        if (!word || word->gameType || word->isLiteral)
            return text;
        if (word->kind == Type::Kind::Named)
            return word->service.isEmpty() ? u"any"_s
                                           : u"%1.%2"_s.arg(variableName(word->service), variableName(word->name));
        return word->kind == Type::Kind::Int ? u"integer"_s : word->kind == Type::Kind::Bool ? u"boolean"_s : text;
    });
}

QString sampleValue(const TypeScope& scope, const Type& type)
{
    static const Notation lua{
        u"nil"_s, u"function() end"_s, u"{}"_s, [](const QString& text) { return quotedString(text); },
        [](const QString& name, const QString& value) { return value == u"nil" ? QString() : entry(name, value); }};
    return exampleOf(type, scope, lua);
}

QString implementationStub(const Contract& contract, const ContractFunction& function, const TypeScope& scope)
{
    QString text;
    if (const QString summary = function.doc.trimmed().section(u'\n', 0, 0).simplified(); !summary.isEmpty())
        text += u"-- "_s + summary + u'\n';
    for (const TypedName& argument : function.args)
        text += u"---@param %1 %2\n"_s.arg(variableName(argument.name), annotationType(argument.type));
    for (const Type& result : function.returns ? function.returns->results() : std::span<const Type>())
        text += u"---@return %1\n"_s.arg(annotationType(result));
    const QString target = luaField(contract.impl, function.name);
    text +=
        (target.endsWith(u']') ? target + u" = function"_s : u"function "_s + target) + parameterList(function) + u'\n';
    if (function.returns)
        text += u"  return %1\n"_s.arg(sampleValue(scope, *function.returns));
    return text + u"end\n"_s;
}

QString callSnippet(const QString& service, const ContractFunction& function)
{
    const QString call = luaField(luaField(u"Services"_s, service), function.name) + parameterList(function);
    QString names = u"result"_s;
    for (size_t number = 2; function.returns && number <= function.returns->results().size(); ++number)
        names += u", result%1"_s.arg(number);
    return function.returns ? u"local %1 = %2"_s.arg(names, call) : call;
}

QString remoteCallSnippet(const QString& interface, const ContractFunction& function)
{
    return u"remote.call(%1, %2%3%4"_s.arg(quotedString(interface), quotedString(function.name),
                                           function.args.empty() ? u"" : u", ", parameterList(function).sliced(1));
}

QString effectSnippet(const Contract& contract, const ContractFunction& function, const TypeScope& scope)
{
    QStringList entries{entry(u"service"_s, quotedString(contract.id)), entry(u"call"_s, quotedString(function.name))};
    const QStringList taken{u"service"_s, u"call"_s, u"args"_s, u"optional"_s};
    QStringList args;
    for (const TypedName& argument : function.args) {
        if (argument.type.acceptsNil(scope))
            continue;
        if (argument.type.gameType == ulmod::roleType().gameType && !taken.contains(argument.name))
            entries += entry(argument.name, u"\"target\""_s);
        else
            args += entry(argument.name, sampleValue(scope, argument.type));
    }
    if (!args.isEmpty())
        entries += entry(u"args"_s, inlineTable(args));
    return inlineTable(entries);
}

QString subscribeSnippet(const QString& topic, const std::optional<Type>& payload)
{
    return (payload ? u"---@param event %1\n"_s.arg(annotationType(*payload)) : QString()) +
           u"function %1(event)\nend\n\nsubscribe(%2, \"%1\")"_s.arg(variableName(u"on_"_s + topic),
                                                                     quotedString(topic));
}

} // namespace mortise
