#include "refactor/extract/CallerFile.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"
#include "semantics/lua/GlobalPath.h"

#include <ranges>
#include <unordered_set>

namespace mortise::refactor {
namespace {

using syntax::Kind;
using syntax::Node;
using syntax::Op;
using Parents = LuaFile::Parents;

/// An expression that stands for the table or for something in it, and what to do about it.
struct Reference {
    const Node* node = nullptr;
    /// Why it stays as it is; empty when it is rewritten.
    QString obstacle;
    /// The local that it is the value of.
    const syntax::Local* alias = nullptr;
    /// The table, where a dotted call hands it on as `self`.
    const Node* self = nullptr;
    std::optional<FunctionUse> use;
    /// It becomes the service or one of its functions. A test does not: its edit replaces it.
    bool namesService = true;
    bool namesFunction = false;
    std::vector<std::pair<Span, QString>> edits;
};

const syntax::Local* rootLocal(const Node& reference)
{
    const Node* node = &reference;
    while (node->first)
        node = node->kind == Kind::Call ? semantics::argumentOf(*node, 0) : node->first;
    return node->local;
}

/// The call of this global function whose first argument the node is, or null.
const Node* callWith(const Node& node, Parents parents, std::string_view function)
{
    const Node* call = parents.size() > 2 ? parents[parents.size() - 2] : nullptr;
    const bool matches =
        call && call->kind == Kind::Call && call->first->isGlobal(function) && semantics::argumentOf(*call, 0) == &node;
    return matches ? call : nullptr;
}

/// Whether only its being true or false matters.
bool isCondition(const Node* node, Parents parents)
{
    for (; !parents.empty(); parents = parents.first(parents.size() - 1)) {
        const Node* parent = parents.back();
        if (parent->kind == Kind::If || parent->kind == Kind::While || parent->kind == Kind::Repeat ||
            parent->op == Op::Not)
            return node->kind != Kind::Block;
        if (callWith(*node, parents, "assert"))
            return parents[parents.size() - 3]->kind == Kind::Block;
        if (parent->kind != Kind::Paren && parent->op != Op::And && parent->op != Op::Or)
            return false;
        node = parent;
    }
    return false;
}

/// A comparison that only asks whether a value is there.
struct PresenceTest {
    Span span;
    bool isNegated = false;
};

/// Such as `x ~= nil` or `type(x) == "table"`, where `type` is what the value is when it is there.
std::optional<PresenceTest> presenceTest(const Node& node, Parents parents, std::string_view type)
{
    const Node* typeCall = callWith(node, parents, "type");
    const Node& subject = typeCall ? *typeCall : node;
    const Node& comparison = *parents[parents.size() - (typeCall ? 3 : 1)];
    if (comparison.op != Op::Equal && comparison.op != Op::NotEqual)
        return {};
    const Node& other = subject.next ? *subject.next : *comparison.first;
    const bool isAbsence = typeCall ? semantics::constantString(other) == "nil" : other.kind == Kind::Nil;
    if (!isAbsence && (!typeCall || semantics::constantString(other) != type))
        return {};
    return PresenceTest{comparison.span, isAbsence == (comparison.op == Op::Equal)};
}

const syntax::Local* localHolding(const Node& value, Parents parents)
{
    const Node& statement = *parents[parents.size() - 2];
    if (statement.kind != Kind::Local)
        return nullptr;
    for (const Node& name : *statement.first) {
        if (name.local->value == &value && !name.local->reassigned)
            return name.local;
    }
    return nullptr;
}

bool mentions(const Node& node, const Node& name, const SourceText& source)
{
    if (node.kind == name.kind && source.text(node.span) == source.text(name.span))
        return true;
    for (const Node& child : node) {
        if (mentions(child, name, source))
            return true;
    }
    return false;
}

/// Whether a call's arguments name a function that the call stands in.
bool handsOnItsCaller(const Node* argument, Parents parents, const SourceText& source)
{
    for (; argument; argument = argument->next) {
        for (const Node* parent : parents) {
            const bool isNamed = parent->kind == Kind::LocalFunction || parent->kind == Kind::FunctionStatement;
            if (isNamed && mentions(semantics::valueOf(*argument), *parent->first, source))
                return true;
            if (isNamed && argument->local && argument->local == parent->first->local)
                return true;
        }
    }
    return false;
}

class Rewriter {
public:
    Rewriter(const LuaFile& file, const Extraction& extraction)
        : m_file(file), m_extraction(extraction), m_table(extraction.global.toStdString())
    {
        findMentions();
        m_file.visit([this](const Node& node, Parents parents) { return mayMatter(node) && meet(node, parents); });
    }

    std::vector<FunctionUse> rewrite(FileEdits& edits)
    {
        keepNeededAliases();
        const QString service = luaField(u"Services"_s, m_extraction.service);
        std::unordered_set<const syntax::Local*> converted;
        std::vector<FunctionUse> uses;
        for (Reference& reference : m_references) {
            const Node& node = *reference.node;
            if (m_hidesServices)
                reference.obstacle = Tr::tr("A local of this file is called 'Services'. Rename it first.");
            if (!reference.obstacle.isEmpty()) {
                edits.leave(node.span, reference.obstacle);
                continue;
            }
            if (reference.namesService && !converted.contains(rootLocal(node))) {
                if (!reference.namesFunction)
                    edits.replace(node.span, service);
                else if (node.kind == Kind::Index)
                    edits.replace(node.first->span, service);
                else
                    edits.replace(node.span, luaField(service, reference.use->function->declared.name));
            }
            for (const auto& [span, text] : reference.edits)
                edits.replace(span, text);
            if (reference.alias)
                converted.insert(reference.alias);
            if (reference.use)
                uses.push_back(std::move(*reference.use));
        }
        return uses;
    }

private:
    void findMentions()
    {
        const auto add = [this, root = semantics::rootOf(m_extraction.global)](const auto& facts) {
            for (const auto& fact : facts) {
                if (semantics::rootOf(fact.path) == root)
                    m_mentions.push_back(fact.site.range.span.begin);
            }
        };
        add(m_file.facts()->globals);
        add(m_file.facts()->definitions);
        const std::string_view text = m_file.source().text();
        for (size_t at = text.find("Services"); at != std::string_view::npos; at = text.find("Services", at + 1))
            m_mentions.push_back(uint32_t(at));
        std::ranges::sort(m_mentions);
    }

    bool mayMatter(const Node& node) const
    {
        const auto next = std::ranges::lower_bound(m_mentions, node.span.begin);
        return next != m_mentions.end() && *next < node.span.end;
    }

    bool meet(const Node& node, Parents parents)
    {
        if (isDeclaration(node)) {
            m_hidesServices |= node.text == "Services";
            return false;
        }
        if (m_selves.contains(&node))
            return false;
        const std::string path = m_file.pathOf(node);
        if (path.empty())
            return true;
        if (isAtOrBelow(path, m_table)) {
            Reference reference{&node};
            reference.obstacle = classify(reference, toQString(path).mid(m_extraction.global.size() + 1), parents);
            m_references.push_back(std::move(reference));
        } else if (isAtOrBelow(m_table, path)) {
            m_references.push_back({&node, Tr::tr("This uses the table that holds '%1'.").arg(m_extraction.global)});
        }
        return false;
    }

    const SharedFunction* functionNamed(const QString& name) const
    {
        const auto found = m_extraction.table.functions.find(name);
        return found == m_extraction.table.functions.end() ? nullptr : &found->second;
    }

    /// Returns the obstacle, if there is one.
    QString classify(Reference& reference, const QString& member, Parents parents)
    {
        const Node& node = *reference.node;
        const Node& parent = *parents.back();
        const Node& outer = *parents[parents.size() - 2];
        const bool isFirst = parent.first == &node;
        reference.namesFunction = !member.isEmpty();
        if (parent.kind == Kind::FunctionStatement || (outer.kind == Kind::Assign && outer.first == &parent))
            return Tr::tr("This writes to another mod's table. Give that mod a function that does it.");
        if (isFirst && parent.kind == Kind::MethodCall) {
            const QString name = toQString(node.next->text);
            return readCall(reference, member.isEmpty() ? name : member + u'.' + name, parent.lastChild()->first,
                            parents);
        }
        if (isFirst && parent.kind == Kind::Call)
            return readCall(reference, member, parent.lastChild()->first, parents);
        if (isFirst && outer.kind == Kind::Call && outer.first->isGlobal("pcall"))
            return readCall(reference, member, node.next, parents);

        const SharedFunction* function = functionNamed(member);
        if (!member.isEmpty() && !function)
            return Tr::tr("This reads the field '%1', and a service has only functions. Add one that returns it.")
                .arg(member);
        const bool isFixed = function ? function->isFixed : m_extraction.table.isFixed;
        const QString unsteady = Tr::tr("'%1' sets this late, twice or under a condition, and a service never changes.")
                                     .arg(m_extraction.mod);
        if (readTest(reference, parents))
            return isFixed ? QString() : unsteady;
        reference.alias = localHolding(node, parents);
        if (reference.alias && !isFixed)
            return unsteady;
        if (reference.alias && function)
            reference.use = FunctionUse{function};
        if (reference.alias)
            return {};
        if (parent.kind == Kind::Index)
            return Tr::tr("The name of this field is computed.");
        return function ? Tr::tr("This hands the function on, to code that may call it in any way.")
                        : Tr::tr("This hands the whole table on, to code that may do anything with it.");
    }

    bool readTest(Reference& reference, Parents parents) const
    {
        const Node& node = *reference.node;
        const Node& parent = *parents.back();
        const QString has = serviceTest(m_extraction.service);
        if (const auto test = presenceTest(node, parents, reference.namesFunction ? "function" : "table"))
            reference.edits.emplace_back(test->span, test->isNegated ? u"not "_s + has : has);
        else if (isCondition(&node, parents))
            reference.edits.emplace_back(node.span, has);
        else if (parent.op == Op::And && parent.first == &node) // Without the service, the result stays nil.
            reference.edits.emplace_back(node.span, u"Services.provider(%1)"_s.arg(quotedString(m_extraction.service)));
        reference.namesService = reference.edits.empty();
        return !reference.namesService;
    }

    QString readCall(Reference& reference, const QString& name, const Node* argument, Parents parents)
    {
        const Node& node = *reference.node;
        const SharedFunction* function = functionNamed(name);
        if (!function)
            return Tr::tr("'%1' does not plainly define '%2' as a function of '%3'.")
                .arg(m_extraction.mod, name, m_extraction.global);
        if (function->mayRunOtherCode && m_extraction.hasCoroutines)
            return Tr::tr("'%1' may yield, which no call of a service can.").arg(name);
        if (function->mayRunOtherCode && handsOnItsCaller(argument, parents, m_file.source()))
            return Tr::tr("This may call itself through '%1', and calls of services cannot nest deeply.").arg(name);
        if (parents.back()->kind == Kind::MethodCall) {
            if (!function->takesSelf)
                return Tr::tr("This calls '%1' with ':', but it takes no self.").arg(name);
            const std::string_view text = m_file.source().text();
            const auto colon = uint32_t(text.find_last_not_of(" \t\r\n", node.next->span.begin - 1));
            if (trimmed(m_file.source().text({node.span.end, node.next->span.begin})) != ":")
                return Tr::tr("A comment stands inside this call.");
            reference.edits.emplace_back(Span{colon, colon + 1}, u"."_s);
        } else if (function->takesSelf) {
            if (!argument || m_file.pathOf(*argument) != m_table)
                return Tr::tr("This calls the method '%1' on something other than its table.").arg(name);
            m_selves.insert(reference.self = argument);
            // After `pcall(f, self)` the comma before it has to go too.
            const uint32_t begin = node.next == argument && !argument->next ? node.span.end : argument->span.begin;
            reference.edits.emplace_back(Span{begin, argument->next ? argument->next->span.begin : argument->span.end},
                                         QString());
            argument = argument->next;
        }
        reference.use = FunctionUse{function, node.span.begin};
        return readArguments(reference, argument);
    }

    // Lua drops surplus arguments, but a contract refuses them, and fills missing ones with nil.
    QString readArguments(Reference& reference, const Node* argument) const
    {
        const SharedFunction& function = *reference.use->function;
        const size_t named = function.declared.args.size();
        GivenArguments& given = reference.use->arguments;
        for (; argument; argument = argument->next) {
            given.push_back(GivenValue::of(*argument));
            if (argument->next || !semantics::givesManyValues(*argument) || givesOneValue(*argument, function))
                continue;
            if (!function.takesMore && given.size() < named && givesTwoValues(*argument)) {
                given.emplace_back();
                break;
            }
            if (function.takesMore || given.size() < named)
                return Tr::tr("This may pass any number of arguments, and a contract names each one.");
            reference.edits.emplace_back(Span{argument->span.begin, argument->span.begin}, u"("_s);
            reference.edits.emplace_back(Span{argument->span.end, argument->span.end}, u")"_s);
        }
        if (function.takesMore) {
            const size_t extra = std::max(given.size(), named) - named;
            if (function.extraCount.value_or(extra) == extra)
                return {};
            return Tr::tr("The service always gives %n value(s) to the '...' of '%1', as most calls do.", nullptr,
                          int(*function.extraCount))
                .arg(function.declared.name);
        }
        while (!given.empty() && given.back().isNil)
            given.pop_back();
        if (given.size() > named)
            return Tr::tr("This passes more arguments than '%1' takes.").arg(function.declared.name);
        return {};
    }

    bool givesTwoValues(const Node& call) const
    {
        return call.kind == Kind::MethodCall ? call.child(1)->text == "gsub"
                                             : call.kind == Kind::Call && m_file.pathOf(*call.first) == "string.gsub";
    }

    bool givesOneValue(const Node& call, const SharedFunction& receiver) const
    {
        static const std::unordered_set<std::string_view> library{
            "math.abs",     "math.ceil",    "math.floor", "math.max",     "math.min", "math.random", "string.format",
            "string.lower", "string.upper", "string.sub", "table.concat", "tonumber", "tostring",    "type"};
        if (!call.isCall())
            return false;
        // A function with one result may also give none, and `...` can tell that from nil.
        if (receiver.takesMore)
            return call.kind == Kind::Call && library.contains(m_file.pathOf(*call.first));
        if (const Node& callee = semantics::valueOf(*call.first); callee.kind == Kind::Function)
            return hasOneResult(callee);
        std::string path = m_file.pathOf(*call.first);
        if (call.kind == Kind::MethodCall)
            path.append(".").append(call.child(1)->text);
        const SharedFunction* shared =
            isAtOrBelow(path, m_table) ? functionNamed(toQString(path).mid(m_extraction.global.size() + 1)) : nullptr;
        return shared ? shared->hasOneResult : library.contains(path);
    }

    // A local is declared before its uses, so going backwards settles each one in time.
    void keepNeededAliases()
    {
        std::unordered_set<const syntax::Local*> needed;
        for (Reference& reference : m_references | std::views::reverse) {
            if (reference.alias && needed.contains(reference.alias))
                reference.obstacle = Tr::tr("The local '%1' keeps its value, as one of its uses is left.")
                                         .arg(toQString(reference.alias->name));
            if (reference.obstacle.isEmpty())
                continue;
            needed.insert(rootLocal(*reference.node));
            if (reference.self)
                needed.insert(rootLocal(*reference.self));
        }
    }

    const LuaFile& m_file;
    const Extraction& m_extraction;
    std::string m_table;
    /// Where the table, a local that holds it, or `Services` is named. Most of a file is elsewhere.
    std::vector<uint32_t> m_mentions;
    std::vector<Reference> m_references;
    std::unordered_set<const Node*> m_selves;
    bool m_hidesServices = false;
};

} // namespace

std::vector<FunctionUse> rewriteCallerFile(const LuaFile& file, const Extraction& extraction, FileEdits& edits)
{
    return Rewriter(file, extraction).rewrite(edits);
}

QString serviceTest(const QString& service)
{
    return u"Services.has(%1)"_s.arg(quotedString(service));
}

} // namespace mortise::refactor
