#include "ide/Annotations.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"
#include "semantics/CodeHost.h"

#include <QRegularExpression>

namespace mortise::ide {
namespace {

constexpr auto marker = "---@meta";

/// A line of docs that starts with `@` would be read as an annotation.
QString docComment(const QString& doc)
{
    static const QRegularExpression lineEnd(u"\r\n|[\r\n]"_s);
    QString comment;
    for (const QString& line : doc.isEmpty() ? QStringList() : doc.split(lineEnd))
        comment += (line.trimmed().startsWith(u'@') ? u"--- \\"_s + line.trimmed() : u"--- "_s + line) + u'\n';
    return comment;
}

QString functionDefinition(const ContractFunction& function)
{
    QString text = docComment(function.doc);
    if (function.deprecated)
        text += docComment(*function.deprecated) + u"---@deprecated\n"_s;
    QStringList names;
    for (const TypedName& argument : function.args) {
        names += variableName(argument.name);
        text += u"---@param %1 %2 # %3\n"_s.arg(names.last(), annotationType(argument.type), argument.doc.simplified());
    }
    for (const Type& result : function.returns ? function.returns->results() : std::span<const Type>())
        text += u"---@return %1\n"_s.arg(annotationType(result));
    return text + u"%1 = function(%2) end\n\n"_s.arg(luaField(u"service"_s, function.name), names.join(u", "));
}

QString typeDefinition(const Contract& contract, const TypedName& definition)
{
    const QString name = annotationType({.kind = Type::Kind::Named, .name = definition.name, .service = contract.id});
    if (definition.type.kind != Type::Kind::Record)
        return docComment(definition.doc) + u"---@alias %1 %2\n\n"_s.arg(name, annotationType(definition.type));
    QString text = docComment(definition.doc) + u"---@class %1\n"_s.arg(name);
    for (const TypedName& field : definition.type.fields)
        text += docComment(field.doc) + u"---@field %1 %2\n"_s.arg(luaKey(field.name), annotationType(field.type));
    return text + u'\n';
}

QString serviceDefinition(const Contract& contract)
{
    const QString name = u"Services."_s + variableName(contract.id);
    QString text = u"do\n"_s;
    for (const TypedName& definition : contract.types)
        text += typeDefinition(contract, definition);
    text += docComment(contract.doc) + u"---@class %1\nlocal service = {}\n\n"_s.arg(name);
    for (const ContractFunction& function : contract.functions)
        text += functionDefinition(function);
    return text + u"---@class Services\n---@field %1 %2\nend\n\n"_s.arg(luaKey(contract.id), name);
}

template <class Member>
void addMissing(std::vector<Member>& members, const std::vector<Member>& others)
{
    for (const Member& other : others) {
        if (std::ranges::find(members, other.name, &Member::name) == members.end())
            members.push_back(other);
    }
}

/// One contract for each service: the bound provider's, with what only its rivals have, since their code names that.
QMap<QString, Contract> mergedContracts(const Resolution& resolution)
{
    QMap<QString, Contract> merged;
    for (const bool isBound : {true, false}) {
        for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
            for (const Contract& contract : resolution.mod(index).contracts) {
                if (!contract.usable || (resolution.provider(contract.id) == index) != isBound)
                    continue;
                const auto known = merged.find(contract.id);
                if (known == merged.end()) {
                    merged.insert(contract.id, contract);
                    continue;
                }
                addMissing(known->functions, contract.functions);
                addMissing(known->types, contract.types);
                addMissing(known->events, contract.events);
            }
        }
    }
    return merged;
}

/// What LuaLS would not find stands for any value, as it does in a run.
QString unknownTypes(const QMap<QString, Contract>& contracts)
{
    QStringList aliases;
    for (const Contract& contract : contracts) {
        contract.forEachType([&](const Type& type) {
            type.forEachName([&](const Type& named) {
                const auto owner = contracts.find(named.service);
                if (!named.service.isEmpty() && (owner == contracts.end() || !owner->type(named.name)))
                    aliases += u"---@alias %1 any\n\n"_s.arg(annotationType(named));
            });
        });
    }
    aliases.removeDuplicates();
    return aliases.join(QString());
}

/// A signature of the bus's functions for each topic with a payload.
QString topicDefinitions(const QMap<QString, Contract>& contracts)
{
    const auto overloads = [&](const QString& pattern, const QString& general) {
        QString text;
        for (const Contract& contract : contracts) {
            for (const ContractEvent& event : contract.events) {
                if (event.payload)
                    text += pattern.arg(quotedString(contract.id + u'.' + event.name), annotationType(*event.payload));
            }
        }
        return text.isEmpty() ? text : text + general;
    };
    const QString publish = u"---@overload fun(topic: %1, value: %2)\n"_s;
    return overloads(u"---@overload fun(topic: %1, handler: string|fun(event: %2))\n"_s,
                     u"function subscribe(topic, handler) end\n\n"_s) +
           overloads(u"---@overload fun(topic: %1, discriminator?: any): fun(): integer?, %2\n"_s,
                     u"function useEvent(topic, discriminator) end\n\n"_s) +
           overloads(publish, u"function publish(topic, value) end\n\n"_s) +
           overloads(publish, u"function publish_retained(topic, value) end\n"_s);
}

QString allServices(const Resolution& resolution)
{
    const QMap<QString, Contract> contracts = mergedContracts(resolution);
    // Not translated: a generated file is the same in every language.
    QString text =
        QString::fromLatin1(marker) + u"\n-- Written by 'mortise annotations' from the workspace's contracts.\n\n"_s;
    for (const Contract& contract : contracts)
        text += serviceDefinition(contract);
    return text + unknownTypes(contracts) + topicDefinitions(contracts);
}

} // namespace

Result<Change> writeAnnotations(const Resolution& resolution, const QString& folder)
{
    if (const int inside = resolution.workspace->modAt(folder + u'/');
        inside >= 0 && !folder.sliced(resolution.mod(inside).folder.size()).contains(u"/."))
        return Failure{Tr::tr("'%1' lies in the mod '%2', which would run the definitions as scripts. Choose a folder "
                              "outside it, or one whose name starts with a dot.")
                           .arg(folder, resolution.mod(inside).id)};
    const FilesPtr disk = diskFiles();
    QMap<QString, QByteArray> files{{u"services.lua"_s, allServices(resolution).toUtf8()}};
    for (const QString& path : semantics::runtimeEnvironment().setup().files) {
        const auto bytes = disk->read(path);
        if (!bytes)
            return bytes.failure();
        files.insert(fileName(path), *bytes);
    }
    Change change(Tr::tr("Write annotations"));
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const QString path = folder + u'/' + name;
        if (const auto old = disk->read(path); old && !old->startsWith(marker))
            return Failure{
                Tr::tr("'%1' is not a definition file, so it is not replaced. Choose another folder.").arg(path)};
        if (const auto written = change.write(*disk, path, bytes); !written)
            return written.failure();
    }
    return change;
}

} // namespace mortise::ide
