#include "support/ContractModel.h"

#include "base/Text.h"
#include "ulmod/ContractReader.h"

namespace mortise::test {

using Action = ContractEdit::Action;
using Kind = ContractPart::Kind;

QStringList awkwardTexts()
{
    return {u"plain"_s,
            u"say \"hi\" and 'bye'"_s,
            u"back\\slash \\n \\"_s,
            u"a]]b]=]c]==]"_s,
            u"ends in ]"_s,
            u"two\nlines ]]\n"_s,
            u"\nstarts low"_s,
            u"cr\r\nlf\r"_s,
            u"tide 🌊 ünï\u00a0\u2028"_s,
            u"\0001\t\x7f"_s,
            u"-- no comment %1"_s,
            u"x\n]="_s,
            {}};
}

QByteArrayList awkwardContracts()
{
    const QByteArray tidy =
        "-- KEPT\nreturn {\n  id = \"tides\", -- KEPT\n  version = 2,\n  own = { 'KEPT' },\n  doc = [[\nTwo\nlines]],\n"
        "  functions = {\n    level = {\n      args = { port = \"string\", hour = \"integer?\" },\n      returns = "
        "\"Mark[]\",\n"
        "      argDocs = { port = \"Where.\" },\n    },\n    flush = { deprecated = true }\n  },\n"
        "  types = { Mark = { next = \"Mark?\" } },\n  events = {\n    flood = { payload = 'Mark' }; ebb = {};\n  }, "
        "--[[ KEPT ]]\n}\n";
    const QByteArray shared =
        "local T = 'int' -- KEPT\nlocal A = { a = T, b = (T) }\nlocal T = 'bool'\nlocal K = 'g'\n"
        "local F = { args = A, returns = T, doc = 'x' .. K }\nlocal ONCE = { f = F, [K] = F, h = { args = A }, gone = "
        "nil }\n"
        "local C = { id = 't' --[[ KEPT ]], functions = ONCE, types = { R = A }, events = nil, 'KEPT' }\nreturn C";
    QByteArray windows = "\xEF\xBB\xBF" + tidy;
    const QString wide = QChar::ByteOrderMark + QString::fromUtf8(shared);
    return {tidy, shared, windows.replace("\n", "\r\n").replace("  ", "\t"),
            "return{id='t'--KEPT\n,functions={--[[\n]]}}",
            QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())};
}

Contract readContract(const QByteArray& bytes)
{
    std::vector<Diagnostic> faults;
    return ulmod::readContract({u"t.ulservice"_s, bytes}, faults);
}

QString summary(const Contract& contract)
{
    const auto type = [](const std::optional<Type>& one) { return one ? one->text() : u"-"_s; };
    QStringList parts{contract.id, contract.version.text(), contract.impl, contract.doc};
    const auto addMembers = [&](const std::vector<TypedName>& members) {
        for (const TypedName& member : members)
            parts << member.name << member.type.text() << member.doc;
    };
    for (const ContractFunction& function : contract.functions) {
        parts << u"function"_s << function.name << type(function.returns) << function.doc
              << function.deprecated.value_or(u"-"_s);
        addMembers(function.args);
    }
    for (const TypedName& record : contract.types) {
        parts << u"record"_s << record.name << record.doc;
        addMembers(record.type.fields);
    }
    for (const ContractEvent& event : contract.events)
        parts << u"event"_s << event.name << type(event.payload) << event.doc;
    return parts.join(u'|');
}

QString ContractModel::anyText()
{
    const QStringList texts = awkwardTexts();
    return texts[qsizetype(below(texts.size()))] + (below(3) == 0 ? texts[qsizetype(below(texts.size()))] : QString());
}

QString ContractModel::newName()
{
    const QStringList stems{u"n"_s, u"two words "_s, u"é\"]]"_s, u"9x"_s};
    return stems[qsizetype(below(4))] + QString::number(++m_names);
}

QString ContractModel::anyType()
{
    const QStringList builtIn{u"int"_s, u"string[]"_s, u"person?"_s, u"table<string, 'a'|2>"_s};
    return m_contract.types.empty() || below(2) ? builtIn[qsizetype(below(4))]
                                                : m_contract.types[below(m_contract.types.size())].name + u"[]"_s;
}

void ContractModel::renameType(const QString& from, const QString& to)
{
    const auto rename = [&](Type* type) {
        if (type)
            type->forEachName([&](Type& named) { named.name = named.name == from ? to : named.name; });
    };
    for (ContractFunction& function : m_contract.functions) {
        rename(function.returns ? &*function.returns : nullptr);
        for (TypedName& argument : function.args)
            rename(&argument.type);
    }
    for (TypedName& record : m_contract.types)
        rename(&record.type);
    for (ContractEvent& event : m_contract.events)
        rename(event.payload ? &*event.payload : nullptr);
}

template <class Named>
ContractEdit ContractModel::editList(std::vector<Named>& list, ContractPart part)
{
    QString& name = part.isMember() ? part.member : part.name;
    if (list.empty() || below(3) == 0) {
        list.push_back({.name = name = newName()});
        return ContractEdit{Action::Add, part};
    }
    const size_t at = below(list.size());
    name = list[at].name;
    const Action action = std::array{Action::Remove, Action::Rename, Action::MoveUp, Action::MoveDown}[below(4)];
    const QString other = newName();
    if (action == Action::Rename && part.kind == Kind::Record)
        renameType(name, other);
    if (action == Action::Remove)
        list.erase(list.begin() + qsizetype(at));
    else if (action == Action::Rename)
        list[at].name = other;
    else
        std::swap(list[at],
                  list[action == Action::MoveUp ? std::max<size_t>(at, 1) - 1 : std::min(at + 1, list.size() - 1)]);
    return ContractEdit{action, part, other};
}

ContractEdit ContractModel::editService()
{
    switch (below(4)) {
    case 0:
        return ContractEdit{Action::Rename, {}, m_contract.id = u"s-%1"_s.arg(below(99))};
    case 1:
        m_contract.version = Version(below(2) ? u"7"_s : u"1.10"_s);
        return ContractEdit{Action::SetVersion, {}, m_contract.version.text()};
    case 2:
        return ContractEdit{Action::SetImpl, {}, m_contract.impl = below(2) ? u"Sea.service"_s : QString()};
    default:
        return ContractEdit{Action::SetDoc, {}, m_contract.doc = anyText()};
    }
}

ContractEdit ContractModel::editMember(std::vector<TypedName>& members, ContractPart part)
{
    if (members.empty() || below(2))
        return editList(members, part);
    TypedName& member = members[below(members.size())];
    part.member = member.name;
    if (below(2))
        return ContractEdit{Action::SetDoc, part, member.doc = anyText()};
    member.type = Type::parse(anyType());
    return ContractEdit{Action::SetType, part, member.type.text()};
}

ContractEdit ContractModel::editFunction()
{
    if (m_contract.functions.empty() || below(4) == 0)
        return editList(m_contract.functions, {Kind::Function});
    ContractFunction& function = m_contract.functions[below(m_contract.functions.size())];
    const ContractPart part{Kind::Function, function.name};
    switch (below(8)) {
    case 0:
        return ContractEdit{Action::SetDoc, part, function.doc = anyText()};
    case 1:
        function.returns = below(3) ? std::optional(Type::parse(anyType())) : std::nullopt;
        return ContractEdit{Action::SetType, part, function.returns ? function.returns->text() : QString()};
    case 2:
        function.deprecated = anyText();
        return ContractEdit{Action::Deprecate, part, *function.deprecated};
    case 3:
        function.deprecated.reset();
        return ContractEdit{Action::Undeprecate, part};
    default:
        return editMember(function.args, {Kind::Argument, function.name});
    }
}

ContractEdit ContractModel::editRecord()
{
    if (m_contract.types.empty() || below(2)) {
        const ContractEdit edit = editList(m_contract.types, {Kind::Record});
        if (edit.action == Action::Add)
            m_contract.types.back().type.kind = Type::Kind::Record;
        return edit;
    }
    TypedName& record = m_contract.types[below(m_contract.types.size())];
    if (below(4) == 0)
        return ContractEdit{Action::SetDoc, {Kind::Record, record.name}, record.doc = anyText()};
    return editMember(record.type.fields, {Kind::Field, record.name});
}

ContractEdit ContractModel::editEvent()
{
    if (m_contract.events.empty() || below(2))
        return editList(m_contract.events, {Kind::Event});
    ContractEvent& event = m_contract.events[below(m_contract.events.size())];
    if (below(2))
        return ContractEdit{Action::SetDoc, {Kind::Event, event.name}, event.doc = anyText()};
    event.payload = below(3) ? std::optional(Type::parse(anyType())) : std::nullopt;
    return ContractEdit{Action::SetType, {Kind::Event, event.name}, event.payload ? event.payload->text() : QString()};
}

ContractEdit ContractModel::editAtRandom()
{
    const size_t choice = below(8);
    return choice == 0 ? editService() : choice == 1 ? editEvent() : choice < 4 ? editRecord() : editFunction();
}

} // namespace mortise::test
