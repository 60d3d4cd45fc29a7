#include "ide/Completion.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractEdit.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"
#include "ide/ContentNames.h"
#include "ide/EditedTypes.h"
#include "ide/Hover.h"
#include "ide/LuaTokens.h"
#include "ide/Suggestions.h"
#include "semantics/CodeHost.h"

#include <QRegularExpression>

namespace mortise::ide {
namespace {

using semantics::Definition;
using semantics::Index;
using Kind = Suggestion::Kind;
using syntax::Token;

Completion inManifest(const Index& index, const SourceText& source, uint32_t offset)
{
    using ulmod::Key;
    const Span line = source.line(source.lineAt(offset));
    const QString before = toQString(source.text({line.begin, std::max(line.begin, offset)}));
    static const QRegularExpression lastWord(u"[\\w./-]*\\z"_s);
    const QString typed = lastWord.match(before).captured();
    const Mod* mod = modOf(index, source.path());
    Suggestions found(index, mod, typed);
    if (before.trimmed() == typed) {
        for (int key = 0; key < int(Key::Unknown); ++key)
            found.add({Kind::Keyword, keyName(Key(key)), {}, keyMeaning(Key(key)), keyName(Key(key)) + u": "_s});
        return found.finish(false);
    }
    for (const ulmod::ManifestLine& written : ulmod::manifestLines(source)) {
        if (written.keySpan.begin < line.begin || written.keySpan.begin > line.end || before.contains(u'#'))
            continue;
        if (written.key >= Key::Provides && written.key <= Key::Uses)
            found.addServices();
        else if (written.key == Key::Requirements || written.key == Key::Conflicts)
            found.addMods();
        for (const QString& script : mod&& written.key == Key::Scripts ? mod->sources : QStringList())
            found.add({.label = script.sliced(mod->folder.size() + 1)});
    }
    return found.finish(true);
}

/// A game's own manifest is known only as its format reads it, so a name needs its first letter.
Completion inGamesManifest(const Index& index, const SourceText& source, uint32_t offset)
{
    const Symbol named = symbolAt(index, source, offset);
    if (named.kind != Symbol::Kind::Mod)
        return {};
    Suggestions found(index, modOf(index, source.path()),
                      toQString(source.text({named.location.range.span.begin, offset})));
    found.addMods();
    return found.finish(true);
}

class LuaCompleter {
public:
    LuaCompleter(const Index& index, const SourceText& source, uint32_t offset)
        : m_source(source),
          m_offset(offset),
          m_mod(modOf(index, source.path())),
          m_query(index, source),
          m_tokens(m_query, source),
          m_word(m_tokens.wordBefore(offset)),
          m_found(index, m_mod, typed())
    {
    }

    Completion run(const content::KnownNames* names)
    {
        const FileKind kind = fileKind(m_source.path());
        if (m_tokens.isInString(m_offset)) {
            if (names && m_mod && m_tokens.meaningOf(m_word) == semantics::StringMeaning::None)
                return m_found.finish(
                    suggestContent(*names, *m_query.file(m_source.path()), m_offset, typed(), m_found));
            kind == FileKind::Contract ? addContractValues() : addStringValues();
            return m_found.finish(true);
        }
        const int before = m_word - (isInName() ? 1 : 0);
        const Token token = m_tokens.at(before).token;
        const bool namesSomethingNew = token == Token::Local || token == Token::For;
        if (m_tokens.isInComment(m_offset) || kind == FileKind::Other || namesSomethingNew)
            return {};
        if (kind == FileKind::Contract) {
            if (token == Token::OpenBrace || token == Token::Comma)
                addContractKeys();
            return m_found.finish(false);
        }
        const bool isField = token == Token::Dot || token == Token::Colon;
        isField ? addFields(before) : addNames(token == Token::Function);
        return m_found.finish(isField);
    }

private:
    bool isInName() const
    {
        const LuaTokens::Word& word = m_tokens.at(m_word);
        const bool isKeyword = word.token >= Token::And && word.token <= Token::While;
        return (word.token == Token::Name || isKeyword) && m_offset <= word.span.end;
    }

    QString typed() const
    {
        const bool inString = m_tokens.isInString(m_offset);
        const uint32_t begin = m_tokens.at(m_word).span.begin + (inString ? 1 : 0);
        return inString || isInName() ? toQString(m_source.text({begin, m_offset})) : QString();
    }

    void addContractKeys()
    {
        const QStringList tables = m_tokens.tablePath(m_word);
        for (const QString& key : tables.isEmpty() ? QStringList() : contractKeys(tables.sliced(1)))
            m_found.add({.kind = Kind::Keyword, .label = key, .before = key + u" = "_s});
    }

    void addContractValues()
    {
        const std::string_view key = m_tokens.at(m_word - 2).text;
        const QStringList tables = m_tokens.tablePath(m_word);
        if (tables.size() == 1 && key == "impl")
            m_found.addGlobalPaths(Definition::Value::Table);
        if (tables.size() == 1 && key == "id")
            m_found.addServices();
        const bool isType = tables.size() == 4
                                ? tables.last() == u"args"
                                : tables.size() == 3 && (tables[1] == u"types" || key == "returns" || key == "payload");
        if (!isType)
            return;
        for (const Contract& contract : m_mod ? std::span(m_mod->contracts) : std::span<const Contract>()) {
            for (const TypedName& type : contract.file == m_source.path() ? contract.types : std::vector<TypedName>())
                m_found.add({Kind::Type, type.name, type.type.text()});
        }
        for (const TypedName& type : m_mod ? m_mod->format->traits().types : std::span<const TypedName>())
            m_found.add({Kind::Type, type.name});
        for (const QString& name : Type::builtInNames())
            m_found.add({Kind::Type, name});
    }

    void addStringValues()
    {
        using Role = semantics::StringMeaning;
        const Role role = m_tokens.meaningOf(m_word);
        if (role == Role::Service)
            m_found.addServices();
        else if (role == Role::Function)
            m_found.addFunctions(m_tokens.serviceBeside(m_word));
        else if (role == Role::Topic || role == Role::Subscribed || role == Role::Published)
            m_found.addTopics(role == Role::Published);
        else if (role == Role::NamedService || role == Role::Called || role == Role::Provided)
            m_found.addNamedServices(role == Role::Provided);
        else if (role == Role::Handler)
            m_found.addGlobalPaths(Definition::Value::Function);
        else if (role == Role::Mod)
            m_found.addMods();
        for (const QString& path : role == Role::Module && m_mod ? m_mod->sources : QStringList()) {
            if (path != m_source.path() && fileKind(path) == FileKind::Lua)
                m_found.add({.label = path.sliced(m_mod->folder.size() + 1).chopped(4).replace(u'/', u'.')});
        }
    }

    /// With `methods`, only functions; otherwise all but the game's methods.
    void addMembers(const Symbol& table, bool methods)
    {
        std::vector<semantics::ApiEntry> members = m_query.members(table, m_source.path());
        // Of several with one name, a function says the most.
        std::ranges::stable_partition(members, &semantics::ApiEntry::isFunction);
        for (const semantics::ApiEntry& entry : members) {
            const bool isBuiltIn = !entry.group.isEmpty();
            if (isBuiltIn ? entry.isMethod != methods : methods && !entry.isFunction)
                continue;
            // The globals of mods come from the index alone, which has no parameters.
            const bool isDescribed = isBuiltIn || (entry.isFunction && !table.name.isEmpty());
            m_found.add(
                {.kind = entry.isFunction ? Kind::Function : Kind::Variable,
                 .label = entry.name(),
                 .detail = isDescribed ? entry.signature().sliced(entry.path.size()) : fileName(entry.location.file),
                 .doc = entry.doc,
                 .rank = entry.deprecated || (entry.isStandard && table.name.isEmpty()) ? 1 : 0});
        }
    }

    /// Functions get their parentheses, and a field that is no Lua name its brackets.
    void completeCalls(bool isField)
    {
        const bool hasParentheses =
            m_tokens.at(m_word + 1).token == Token::OpenParen && m_tokens.at(m_word + 1).span.begin == m_offset;
        m_found.forEach([&](Suggestion& suggestion) {
            suggestion.before = isField ? luaKey(suggestion.label) : suggestion.label;
            suggestion.reach = suggestion.before != suggestion.label;
            if (suggestion.kind != Kind::Function || hasParentheses || !suggestion.detail.startsWith(u'('))
                return;
            const bool takesNothing = suggestion.detail.startsWith(u"()");
            suggestion.before += takesNothing ? u"()" : u"(";
            suggestion.after = takesNothing ? QString() : u")"_s;
        });
    }

    /// After `function Impl.`, the functions that the contract asks for.
    void addImplementations(const QString& table)
    {
        for (const Contract& contract : m_mod ? std::span(m_mod->contracts) : std::span<const Contract>()) {
            for (const ContractFunction& function :
                 contract.impl == table ? contract.functions : std::vector<ContractFunction>())
                m_found.add({Kind::Function, function.name, signature(function).sliced(function.name.size()),
                             function.doc, function.name + parameterList(function)});
        }
    }

    /// Those that a contract or an event's publisher gives. Returns whether they are all that there are.
    bool addTypedFields(int dot)
    {
        EditedTypes types(m_query, m_source.path());
        const semantics::Typed table = types.typeEndingAt(m_tokens, dot - 1);
        if (table.origin == semantics::Typed::Origin::Code)
            return false;
        for (const TypedName* field : types.fieldsOf(table))
            m_found.add({.label = field->name, .detail = field->type.text(), .doc = field->doc});
        return types.hasNoOtherFields(table);
    }

    void addFields(int dot)
    {
        int first = 0;
        const Symbol written = m_tokens.symbolEndingAt(dot - 1, &first);
        const Symbol table = m_query.target(written);
        if (written && m_tokens.at(first - 1).token == Token::Function)
            return addImplementations(table.name);
        const bool holdsServices = m_query.environmentOf(m_source.path()).setup().serviceTables.contains(table.name);
        const bool isService = holdsServices || table.kind == Symbol::Kind::Service;
        if (!isService && m_tokens.at(dot).token == Token::Dot && addTypedFields(dot))
            return completeCalls(true);
        if (holdsServices)
            m_found.addServices();
        if (table.kind == Symbol::Kind::Service)
            m_found.addFunctions(table.name);
        else if (written)
            addMembers(written, m_tokens.at(dot).token == Token::Colon);
        completeCalls(true);
        for (int word = 2; !isService && written && word < std::ssize(m_tokens.words()); ++word) {
            if (word != dot + 1 && m_tokens.at(word).token == Token::Name &&
                m_tokens.at(word - 1).token == m_tokens.at(dot).token &&
                m_tokens.at(word - 2).text == m_tokens.at(dot - 1).text)
                m_found.add({.label = toQString(m_tokens.at(word).text), .rank = 1});
        }
    }

    void addNames(bool declaresFunction)
    {
        if (declaresFunction && (!m_mod || semantics::hostOf(*m_mod).hostTraits().hasContracts)) {
            for (const QString& callback :
                 {u"init()"_s, u"loaded()"_s, u"frame(t, dt)"_s, u"reload()"_s, u"unload()"_s})
                m_found.add(
                    {Kind::Function, callback.section(u'(', 0, 0), Tr::tr("called by the runtime"), {}, callback});
        }
        for (const syntax::Local* local : m_query.file(m_source.path())->localsAt(m_offset)) {
            const bool isFunction = local->value && local->value->kind == syntax::Kind::Function;
            if (!local->declaration || local->declaration->span != m_tokens.at(m_word).span)
                m_found.add({.kind = isFunction ? Kind::Function : Kind::Variable,
                             .label = toQString(local->name),
                             .rank = -1});
        }
        if (declaresFunction)
            return m_found.addGlobalPaths(Definition::Value::Table);
        addMembers({Symbol::Kind::Global}, false);
        completeCalls(false);
        // Not translated: Lua's keywords.
        m_found.addWords(u"and break do else elseif end false for function if in local nil not or repeat return then "
                         "true until while"_s,
                         Kind::Keyword);
    }

    const SourceText& m_source;
    uint32_t m_offset;
    const Mod* m_mod;
    semantics::Query m_query;
    LuaTokens m_tokens;
    int m_word;
    Suggestions m_found;
};

} // namespace

Completion complete(const Index& index, const SourceText& source, uint32_t offset, const content::KnownNames* names)
{
    const FileKind kind = fileKind(source.path());
    if (kind == FileKind::Manifest)
        return inManifest(index, source, offset);
    if (kind == FileKind::Other && !index.fileFacts(source.path()))
        return inGamesManifest(index, source, offset);
    return LuaCompleter(index, source, offset).run(names);
}

} // namespace mortise::ide
