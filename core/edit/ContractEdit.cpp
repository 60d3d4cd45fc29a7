#include "edit/ContractEdit.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"
#include "edit/TableEditor.h"
#include "syntax/Tree.h"
#include "ulmod/ContractReader.h"
#include "ulmod/GameTypes.h"

#include <QRegularExpression>

namespace mortise {
namespace {

using Action = ContractEdit::Action;

QStringList pathOf(const ContractPart& part)
{
    // clang-format off
    switch (part.kind) {
    case ContractPart::Kind::Service: break;
    case ContractPart::Kind::Function: return {u"functions"_s, part.name};
    case ContractPart::Kind::Argument: return {u"functions"_s, part.name, u"args"_s, part.member};
    case ContractPart::Kind::Record: return {u"types"_s, part.name};
    case ContractPart::Kind::Field: return {u"types"_s, part.name, part.member};
    case ContractPart::Kind::Event: return {u"events"_s, part.name};
    }
    // clang-format on
    return {};
}

QStringList docPath(const ContractPart& part)
{
    if (part.kind == ContractPart::Kind::Argument)
        return {u"functions"_s, part.name, u"argDocs"_s, part.member};
    if (part.kind == ContractPart::Kind::Record || part.kind == ContractPart::Kind::Field)
        return {u"typeDocs"_s, part.isMember() ? QString(part.name + u'.' + part.member) : part.name};
    return pathOf(part) << u"doc"_s;
}

QStringList typePath(const ContractPart& part)
{
    if (part.isMember() || part.kind == ContractPart::Kind::Record)
        return pathOf(part);
    return pathOf(part) << (part.kind == ContractPart::Kind::Event ? u"payload"_s : u"returns"_s);
}

template <class Named>
QStringList namesOf(const std::vector<Named>& all)
{
    QStringList names;
    for (const Named& one : all)
        names += one.name;
    return names;
}

Result<Contract> read(const SourceText& source)
{
    std::vector<Diagnostic> faults;
    Contract contract = ulmod::readContract(source, faults);
    if (!contract.usable)
        return Failure{faults.back().message};
    return contract;
}

class Editing {
public:
    Editing(const SourceText& source, const Contract& contract, const ContractPart& part)
        : m_table(source, contractKeys),
          m_contract(contract),
          m_part(part),
          m_path(pathOf(part)),
          m_siblings(siblingNames(contract, part))
    {
    }

    const SourceText& source() const { return m_table.source(); }

    void run(Action action, const QString& value)
    {
        const bool isService = m_part.kind == ContractPart::Kind::Service;
        if (isService && (action == Action::Add || action == Action::Remove))
            refuse(Tr::tr("A contract describes exactly one service."));
        if (!isService && action != Action::Add && !m_siblings.contains(m_path.last()))
            refuse(Tr::tr("The contract has no '%1'.").arg(m_path.last()));
        // clang-format off
        switch (action) {
        case Action::Add: return add(value);
        case Action::Remove: return remove();
        case Action::Rename: return isService ? m_table.setString({u"id"_s}, value) : rename(value);
        case Action::MoveUp: return move(-1);
        case Action::MoveDown: return move(1);
        case Action::SetDoc: return setText(docPath(m_part), value);
        case Action::SetType: return setType(value);
        case Action::SetVersion: return setVersion(value);
        case Action::SetImpl: return setText({u"impl"_s}, value);
        case Action::Deprecate: return deprecate(value);
        case Action::Undeprecate: return m_table.remove(m_path + QStringList{u"deprecated"_s});
        }
        // clang-format on
    }

private:
    [[noreturn]] static void refuse(const QString& message) { throw syntax::SyntaxError{{}, message}; }

    void requireFree(const QString& name) const
    {
        if (name.trimmed().isEmpty())
            refuse(Tr::tr("A name cannot be empty."));
        if (m_siblings.contains(name))
            refuse(Tr::tr("The name '%1' is taken.").arg(name));
        const Type asType = Type::parse(name, ulmod::gameTypes());
        if (m_part.kind == ContractPart::Kind::Record &&
            (asType.kind != Type::Kind::Named || asType.gameType || asType.name != name))
            refuse(Tr::tr("'%1' already means another type.").arg(name));
    }

    void add(const QString& type)
    {
        requireFree(m_path.last());
        if (m_part.isMember() && !m_table.has(m_path.first(2)))
            refuse(Tr::tr("The contract has no '%1'.").arg(m_part.name));
        // A key that is set to nil would hold the new entry to its own place in the order.
        m_table.remove(m_path);
        if (m_part.isMember() || (m_part.kind == ContractPart::Kind::Record && !type.isEmpty()))
            return m_table.setString(m_path, type.isEmpty() ? u"any"_s : type);
        m_table.addTable(m_path);
        if (m_part.kind == ContractPart::Kind::Function)
            m_table.set(m_path + QStringList{u"args"_s}, u"{}"_s);
    }

    /// The docs that stand apart from `part`, and must follow it. Those of a type include its fields'.
    std::vector<QStringList> docsApart(const ContractPart& part) const
    {
        if (!part.isMember() && part.kind != ContractPart::Kind::Record)
            return {};
        std::vector<QStringList> paths{docPath(part)};
        if (part.kind == ContractPart::Kind::Record) {
            for (const TypedName& field : m_contract.type(m_part.name)->type.fields)
                paths.push_back(docPath({ContractPart::Kind::Field, part.name, field.name}));
        }
        return paths;
    }

    void remove()
    {
        m_table.remove(m_path);
        for (const QStringList& path : docsApart(m_part))
            m_table.remove(path);
    }

    void rename(const QString& name)
    {
        if (name == m_path.last())
            return;
        requireFree(name);
        if (m_part.kind == ContractPart::Kind::Record)
            renameUses(name);
        m_table.rename(m_path, name);
        ContractPart renamed = m_part;
        (renamed.isMember() ? renamed.member : renamed.name) = name;
        const std::vector<QStringList> from = docsApart(m_part), to = docsApart(renamed);
        for (size_t at = 0; at < from.size(); ++at)
            m_table.rename(from[at], to[at].last());
    }

    void renameUses(const QString& name)
    {
        const auto update = [&](const ContractPart& user, std::optional<Type> type) {
            if (!type)
                return;
            bool isUsed = false;
            type->forEachName([&](Type& named) {
                if (named.service == m_contract.id && named.name == m_part.name) {
                    named.name = name;
                    isUsed = true;
                }
            });
            if (isUsed)
                m_table.setString(typePath(user), type->text());
        };
        for (const ContractFunction& function : m_contract.functions) {
            update({ContractPart::Kind::Function, function.name}, function.returns);
            for (const TypedName& argument : function.args)
                update({ContractPart::Kind::Argument, function.name, argument.name}, argument.type);
        }
        for (const TypedName& definition : m_contract.types) {
            if (isAlias(definition)) {
                update({ContractPart::Kind::Record, definition.name}, definition.type);
                continue;
            }
            for (const TypedName& field : definition.type.fields)
                update({ContractPart::Kind::Field, definition.name, field.name}, field.type);
        }
        for (const ContractEvent& event : m_contract.events)
            update({ContractPart::Kind::Event, event.name}, event.payload);
    }

    void move(int step)
    {
        const qsizetype place = m_path.isEmpty() ? -1 : m_siblings.indexOf(m_path.last()) + step;
        if (place >= 0 && place < m_siblings.size())
            m_table.swap(m_path, m_siblings[place]);
    }

    void setText(const QStringList& path, const QString& text)
    {
        if (!text.isEmpty() || m_table.has(path))
            m_table.setString(path, text);
    }

    void setType(const QString& type)
    {
        if (m_part.kind == ContractPart::Kind::Service ||
            (m_part.kind == ContractPart::Kind::Record && !isAlias(*m_contract.type(m_part.name))))
            refuse(Tr::tr("Only arguments, fields, aliases, results and payloads have a type."));
        if (!type.trimmed().isEmpty())
            m_table.setString(typePath(m_part), type.trimmed());
        else if (m_part.isMember() || m_part.kind == ContractPart::Kind::Record)
            refuse(Tr::tr("Give it a type. 'any' passes every value."));
        else
            m_table.remove(typePath(m_part));
    }

    void setVersion(const QString& version)
    {
        static const QRegularExpression dotted(u"\\A[0-9]+(\\.[0-9]+)*\\z"_s);
        if (!dotted.match(version).hasMatch())
            refuse(Tr::tr("A version is a number, such as 2."));
        m_table.set({u"version"_s}, version.contains(u'.') ? quotedString(version) : version);
    }

    void deprecate(const QString& reason)
    {
        if (m_part.kind != ContractPart::Kind::Function)
            refuse(Tr::tr("Only a function can be deprecated."));
        const QStringList path = m_path + QStringList{u"deprecated"_s};
        reason.isEmpty() ? m_table.set(path, u"true"_s) : m_table.setString(path, reason);
    }

    TableEditor m_table;
    const Contract& m_contract;
    const ContractPart& m_part;
    QStringList m_path;
    QStringList m_siblings;
};

} // namespace

QStringList contractKeys(const QStringList& table)
{
    if (table.isEmpty())
        return {u"id"_s, u"version"_s, u"doc"_s, u"impl"_s, u"functions"_s, u"types"_s, u"typeDocs"_s, u"events"_s};
    if (table.size() == 2 && table.first() == u"functions")
        return {u"args"_s, u"returns"_s, u"doc"_s, u"argDocs"_s, u"deprecated"_s};
    if (table.size() == 2 && table.first() == u"events")
        return {u"payload"_s, u"doc"_s};
    return {};
}

bool isAlias(const TypedName& definition)
{
    return definition.type.kind != Type::Kind::Record || definition.type.range != Range();
}

QStringList siblingNames(const Contract& contract, const ContractPart& part)
{
    const ContractFunction* function = contract.function(part.name);
    const TypedName* record = contract.type(part.name);
    // clang-format off
    switch (part.kind) {
    case ContractPart::Kind::Service: break;
    case ContractPart::Kind::Function: return namesOf(contract.functions);
    case ContractPart::Kind::Argument: return function ? namesOf(function->args) : QStringList();
    case ContractPart::Kind::Record: return namesOf(contract.types);
    case ContractPart::Kind::Field: return record && !isAlias(*record) ? namesOf(record->type.fields) : QStringList();
    case ContractPart::Kind::Event: return namesOf(contract.events);
    }
    // clang-format on
    return {};
}

Result<QByteArray> editContract(const SourceText& source, const ContractEdit& edit)
{
    const Result<Contract> before = read(source);
    if (!before)
        return before.failure();
    Editing editing(source, *before, edit.part);
    try {
        editing.run(edit.action, edit.value);
    } catch (const syntax::SyntaxError& error) {
        return Failure{error.message};
    }
    if (const Result<Contract> after = read(editing.source()); !after)
        return after.failure();
    const std::string_view text = editing.source().text();
    return QByteArray(text.data(), qsizetype(text.size()));
}

} // namespace mortise
