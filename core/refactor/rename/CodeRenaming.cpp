#include "refactor/rename/CodeRenaming.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"
#include "refactor/LuaFile.h"
#include "semantics/ModFacts.h"
#include "semantics/lua/GlobalPath.h"

#include <ranges>
#include <set>

namespace mortise::refactor {
namespace {

using syntax::Kind;
using syntax::Node;
using Target = RenameRequest::Kind;
using Bus = semantics::BusUse::Kind;

std::optional<Bus> busKind(std::string_view function)
{
    if (function == "publish" || function == "publish_retained" || function == "Test.publish")
        return Bus::Publish;
    if (function == "subscribe" || function == "unsubscribe" || function == "useEvent" || function == "Test.events")
        return Bus::Subscribe;
    if (function == "call_service" || function == "Test.calls")
        return Bus::Call;
    return function == "provide" ? std::optional(Bus::Provide) : std::nullopt;
}

/// Whether a Name is that of a local which was given a string literal.
bool isConstant(const Node& name)
{
    return name.local && name.local->value && name.local->value->kind == Kind::String;
}

QString computedNameReason(const RenameRequest& request)
{
    return Tr::tr("This name is computed, and may be '%1'.").arg(request.from);
}

class LuaRenamer {
public:
    LuaRenamer(const RenameRequest& request, const QString& impl, bool isTest, FileEdits& edits)
        : m_request(request),
          m_edits(edits),
          m_file(edits.source),
          m_impl(impl.toStdString()),
          m_oldName(request.from.toStdString()),
          m_service(semantics::rootOf(request.from).toString().toStdString()),
          m_newKey(request.kind == Target::Service ? request.to : request.to.section(u'.', 1)),
          m_oldKey((request.kind == Target::Service ? request.from : request.from.section(u'.', 1)).toStdString()),
          m_holders{"Services"},
          m_isTest(isTest)
    {
        if (isTest)
            m_holders.emplace_back("Test.fakes");
        for (std::string& holder : m_holders)
            holder += request.kind == Target::Service ? "" : '.' + m_service;
        if (!impl.isEmpty())
            m_holders.push_back(m_impl);
        for (const semantics::Definition& definition : m_file.facts()->definitions) {
            if (!impl.isEmpty() && definition.path == impl + u'.' + toQString(m_oldKey))
                m_definitions.insert(definition.site.range.span.begin);
        }
    }

    void run()
    {
        if (const std::optional<Diagnostic>& fault = m_file.facts()->fault)
            m_edits.leave(fault->location.range.span, Tr::tr("Near this syntax error a name may have been missed."));
        m_file.visit([this](const Node& node, LuaFile::Parents parents) {
            meet(node, parents);
            return true;
        });
        // A constant that serves for nothing else is renamed where it is declared.
        for (const auto& [local, uses] : m_throughLocals) {
            if (uses.size() == m_useCounts[local]) {
                write(*local->value, uses.front().second);
                continue;
            }
            for (const auto& [use, text] : uses)
                write(*use, text);
        }
        for (const Node* literal : m_lookalikes) {
            if (!m_written.contains(literal))
                m_edits.leave(literal->span, Tr::tr("This text is the old name. Change it if that is what it means."));
        }
    }

private:
    void meet(const Node& node, LuaFile::Parents parents)
    {
        if (node.kind == Kind::Name && isConstant(node) && !isDeclaration(node))
            ++m_useCounts[node.local];
        else if (node.kind == Kind::Call)
            meetCall(node);
        else if (node.kind == Kind::String && !node.isBareName && node.text == m_oldName)
            m_lookalikes.push_back(&node);
        else if (m_request.kind == Target::Topic)
            return;
        else if (node.kind == Kind::Index || node.kind == Kind::MethodCall)
            meetField(*node.first, *node.first->next, parents);
        else if (node.kind == Kind::Table)
            meetTable(node);
        else if (node.kind == Kind::Field && node.fieldKey() && m_definitions.contains(node.first->span.begin))
            spell(*node.first, m_newKey);
    }

    void meetField(const Node& table, const Node& key, LuaFile::Parents parents)
    {
        const std::optional<std::string_view> name = semantics::constantString(key);
        if (name && *name != m_oldKey)
            return;
        if (!std::ranges::count(m_holders, pathOf(table, parents)))
            return;
        if (!name)
            return m_edits.leave(key.span, computedNameReason(m_request));
        const QString field = luaField({}, m_newKey);
        if (key.isBareName && field.startsWith(u'['))
            m_edits.replace({table.span.end, key.span.end}, field);
        else
            spell(key, m_newKey);
    }

    /// Knows too that `self` in one of a table's methods is that table.
    std::string pathOf(const Node& table, LuaFile::Parents parents) const
    {
        if (table.kind != Kind::Name || table.text != "self" || !table.local || table.local->declaration)
            return m_file.pathOf(table);
        for (const Node* statement : parents | std::views::reverse) {
            if (statement->kind == Kind::FunctionStatement && statement->child(1)->isMethod)
                return m_file.pathOf(*statement->first->first);
        }
        return {};
    }

    void meetTable(const Node& table)
    {
        meetEffect(table);
        if (const Node* fakes = m_isTest ? table.field("fake") : nullptr)
            meetFakes(semantics::valueOf(*fakes));
        const Node* absent = m_isTest && m_request.kind == Target::Service ? table.field("without") : nullptr;
        if (!absent || semantics::valueOf(*absent).kind != Kind::Table)
            return;
        for (const Node& item : semantics::valueOf(*absent)) {
            if (semantics::constantString(item.fieldValue()) == m_service)
                spell(item.fieldValue(), m_newKey);
        }
    }

    void meetFakes(const Node& fakes)
    {
        const Node* holder = &fakes;
        if (fakes.kind == Kind::Table && m_request.kind == Target::Function) {
            const Node* fake = fakes.field(m_service);
            if (!fake)
                return;
            holder = &semantics::valueOf(*fake);
        }
        if (holder->kind != Kind::Table)
            return m_edits.leave(holder->span, Tr::tr("This fake is computed, and may use the old name."));
        for (const Node& field : *holder) {
            if (const Node* key = field.fieldKey(); key && semantics::constantString(*key) == m_oldKey)
                spell(*key, key->isBareName ? luaKey(m_newKey) : m_newKey);
        }
    }

    void meetEffect(const Node& table)
    {
        const Node* service = table.field("service");
        const Node* function = service ? table.field("call") : nullptr;
        if (!function || semantics::constantString(*service) != m_service)
            return;
        const Node& name = m_request.kind == Target::Service ? *service : *function;
        if (semantics::constantString(name) == m_oldKey)
            spell(name, m_newKey);
    }

    void meetCall(const Node& call)
    {
        const Node* name = semantics::argumentOf(call, 0);
        if (!name)
            return;
        std::string callee = m_file.pathOf(*call.first);
        if (callee == "Test.fails" && name->next)
            name = name->next;
        if ((callee == "pcall" || callee == "Test.fails") && name->next)
            callee = m_file.pathOf(*std::exchange(name, name->next));
        if (callee == "Services.has" || callee == "Services.provider") {
            if (m_request.kind == Target::Service && semantics::constantString(*name) == m_service)
                spell(*name, m_newKey);
        } else if (const std::optional<Bus> kind = busKind(callee)) {
            if (isOfKind(m_request.kind, *kind))
                meetBusName(*name);
            const bool hasHandler = name->next && (*kind == Bus::Subscribe || *kind == Bus::Provide);
            if (hasHandler && !m_impl.empty() && semantics::constantString(*name->next) == m_impl + '.' + m_oldKey)
                spell(*name->next, toQString(m_impl) + u'.' + m_newKey);
        }
    }

    void meetBusName(const Node& name)
    {
        // Of `"tides." .. port`, a service's new id changes the first piece.
        const Node* piece = &name;
        while (m_request.kind == Target::Service && semantics::valueOf(*piece).op == syntax::Op::Concat)
            piece = semantics::valueOf(*piece).first;
        const std::optional<std::string_view> text = semantics::constantString(*piece);
        const QString renamed = text ? renamedBusName(m_request, toQString(*text)) : QString();
        const std::string pattern = semantics::stringPattern(name);
        const QString start = toQString(std::string_view(pattern).substr(0, pattern.find('*')));
        if (!renamed.isEmpty())
            spell(*piece, renamed);
        else if (text == m_service && start.startsWith(m_request.from + u'.'))
            spell(*piece, m_request.to);
        else if (pattern.find('*') != std::string::npos && m_request.from.startsWith(start))
            m_edits.leave(name.span, computedNameReason(m_request));
        else if (const QString whole = renamedBusName(m_request, start);
                 !whole.isEmpty() && start == toQString(pattern))
            write(name, whole);
    }

    void spell(const Node& node, const QString& text)
    {
        if (!m_spelt.insert(&node).second)
            return;
        if (node.kind == Kind::Name && isConstant(node))
            m_throughLocals[node.local].emplace_back(&node, text);
        else
            write(node, text);
    }

    void write(const Node& node, const QString& text)
    {
        m_written.insert(&node);
        m_edits.replace(node.span, node.isBareName ? text : luaString(text, toQString(m_edits.source.text(node.span))));
    }

    const RenameRequest& m_request;
    FileEdits& m_edits;
    LuaFile m_file;
    std::string m_impl;
    std::string m_oldName;
    std::string m_service;
    /// The service's id or the function's name, and the tables that have it as a key.
    QString m_newKey;
    std::string m_oldKey;
    std::vector<std::string> m_holders;
    bool m_isTest;
    /// Where the implementation's definitions start.
    std::set<uint32_t> m_definitions;
    std::map<const syntax::Local*, size_t> m_useCounts;
    std::map<const syntax::Local*, std::vector<std::pair<const Node*, QString>>> m_throughLocals;
    std::vector<const Node*> m_lookalikes;
    std::set<const Node*> m_spelt;
    std::set<const Node*> m_written;
};

} // namespace

bool isOfKind(Target kind, Bus use)
{
    return kind == Target::Service || (kind == Target::Topic) == (use == Bus::Publish || use == Bus::Subscribe);
}

QString renamedBusName(const RenameRequest& request, const QString& name)
{
    if (request.kind != Target::Service)
        return name == request.from ? request.to : QString();
    const bool isBelow = name.size() > request.from.size() && semantics::rootOf(name) == request.from;
    return isBelow ? request.to + name.sliced(request.from.size()) : QString();
}

void renameInLua(const RenameRequest& request, const QString& impl, bool isTest, FileEdits& file)
{
    LuaRenamer(request, impl, isTest, file).run();
}

void renameBusNames(const RenameRequest& request, const semantics::FileFacts& facts, FileEdits& file)
{
    for (const semantics::BusUse& use : facts.bus) {
        const Span span = use.site.range.span;
        if (!isOfKind(request.kind, use.kind) || span.end > file.source.text().size())
            continue;
        const QString renamed = renamedBusName(request, use.name);
        const QByteArray old = use.name.toUtf8();
        const bool isWhole = !use.isComputed || request.kind == Target::Service;
        if (!renamed.isEmpty() && isWhole && file.source.text(span).find(toView(old)) == 1)
            file.edits.push_back(
                {facts.path, {span.begin + 1, span.begin + 1 + uint32_t(old.size())}, renamed.toUtf8()});
        else if (!renamed.isEmpty() || (use.isComputed && request.from.startsWith(use.name)))
            file.leave(span, computedNameReason(request));
    }
}

} // namespace mortise::refactor
