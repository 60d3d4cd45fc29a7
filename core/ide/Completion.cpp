#include "ide/Completion.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractEdit.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"
#include "ide/Hover.h"
#include "ide/LuaReading.h"
#include "ide/Suggestions.h"
#include "semantics/CodeHost.h"

#include <QRegularExpression>

namespace mortise::ide {
namespace {

using semantics::Definition;
using semantics::Index;
using Kind = Suggestion::Kind;
using Role = LuaReading::Role;
using syntax::Token;

/// The fields of Lua's own tables that every supported dialect has; the globals for an empty name.
QString standardNames(const QString& table)
{
    // Not translated: Lua's names.
    static const QHash<QString, QString> names{
        {{},
         u"assert coroutine error getmetatable ipairs math next os pairs pcall rawget rawset select setmetatable "
         "string table tonumber tostring type xpcall"_s},
        {u"coroutine"_s, u"create resume running status wrap yield"_s},
        {u"math"_s, u"abs acos asin atan ceil cos exp floor fmod huge log max min modf pi random sin sqrt tan"_s},
        {u"os"_s, u"clock date time"_s},
        {u"string"_s, u"byte char find format gmatch gsub len lower match rep reverse sub upper"_s},
        {u"table"_s, u"concat insert remove sort"_s},
    };
    return names.value(table);
}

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

class LuaCompleter {
public:
    LuaCompleter(const Index& index, const SourceText& source, uint32_t offset)
        : m_source(source),
          m_offset(offset),
          m_mod(modOf(index, source.path())),
          m_reading(source, m_mod ? m_mod->format->traits().luaDialect : syntax::Dialect::Lua54),
          m_word(m_reading.wordBefore(offset)),
          m_index(index),
          m_found(index, m_mod, typed())
    {
    }

    Completion run()
    {
        const FileKind kind = fileKind(m_source.path());
        if (m_reading.isInString(m_offset)) {
            kind == FileKind::Contract ? addContractValues() : addStringValues();
            return m_found.finish(true);
        }
        const int before = m_word - (isInName() ? 1 : 0);
        const Token token = m_reading.at(before).token;
        const bool namesSomethingNew = token == Token::Local || token == Token::For;
        if (m_reading.isInComment(m_offset) || kind == FileKind::Other || namesSomethingNew)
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
        const LuaReading::Word& word = m_reading.at(m_word);
        const bool isKeyword = word.token >= Token::And && word.token <= Token::While;
        return (word.token == Token::Name || isKeyword) && m_offset <= word.span.end;
    }

    QString typed() const
    {
        const bool inString = m_reading.isInString(m_offset);
        const uint32_t begin = m_reading.at(m_word).span.begin + (inString ? 1 : 0);
        return inString || isInName() ? toQString(m_source.text({begin, m_offset})) : QString();
    }

    bool hasApi() const { return !m_mod || !m_mod->format->traits().needsGame; }

    void addContractKeys()
    {
        const QStringList tables = m_reading.tablePath(m_word);
        for (const QString& key : tables.isEmpty() ? QStringList() : contractKeys(tables.sliced(1)))
            m_found.add({.kind = Kind::Keyword, .label = key, .before = key + u" = "_s});
    }

    void addContractValues()
    {
        const std::string_view key = m_reading.at(m_word - 2).text;
        const QStringList tables = m_reading.tablePath(m_word);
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
        const Role role = hasApi() ? m_reading.roleOf(m_word) : Role::None;
        if (role == Role::Service)
            m_found.addServices();
        else if (role == Role::Function)
            m_found.addFunctions(m_reading.siblingField(m_word, "service"));
        else if (role == Role::Subscribed || role == Role::Published)
            m_found.addTopics(role == Role::Published);
        else if (role == Role::Called || role == Role::Provided)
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

    void addApi(const QString& table, bool methods)
    {
        for (const semantics::ApiEntry* entry :
             hasApi() ? semantics::runtimeEnvironment().membersOf(table) : std::vector<const semantics::ApiEntry*>()) {
            if (entry->isMethod == methods)
                m_found.add({entry->isFunction ? Kind::Function : Kind::Variable, entry->name(),
                             entry->signature().sliced(entry->path.size()), entry->doc});
        }
    }

    void addOwnGlobals(const QString& table)
    {
        for (const auto& [file, definition] : definitionsIn(m_index, m_mod)) {
            if (definition->path.section(u'.', 0, -2) == table)
                m_found.add({definition->value == Definition::Value::Function ? Kind::Function : Kind::Variable,
                             definition->path.section(u'.', -1), fileName(file->path)});
        }
    }

    /// Functions get their parentheses, and a field that is no Lua name its brackets.
    void completeCalls(bool isField)
    {
        const bool hasParentheses =
            m_reading.at(m_word + 1).token == Token::OpenParen && m_reading.at(m_word + 1).span.begin == m_offset;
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

    void addFields(int dot)
    {
        bool isLocal = false;
        const QStringList path = m_reading.pathEndingAt(dot - 1, &isLocal);
        const QString table = path.join(u'.');
        if (m_reading.at(dot - 2 * int(path.size())).token == Token::Function)
            return addImplementations(table);
        const bool isService = !isLocal && hasApi() && path.value(0) == u"Services";
        if (isService && path.size() == 1)
            m_found.addServices();
        if (isService && path.size() == 2)
            m_found.addFunctions(path[1]);
        if (!isLocal && !path.isEmpty()) {
            addApi(table, m_reading.at(dot).token == Token::Colon);
            addOwnGlobals(table);
            m_found.addWords(standardNames(table), Kind::Function);
        }
        completeCalls(true);
        for (int word = 2; !isService && !path.isEmpty() && word < std::ssize(m_reading.words()); ++word) {
            if (word != dot + 1 && m_reading.at(word).token == Token::Name &&
                m_reading.at(word - 1).token == m_reading.at(dot).token &&
                m_reading.at(word - 2).text == m_reading.at(dot - 1).text)
                m_found.add({.label = toQString(m_reading.at(word).text), .rank = 1});
        }
    }

    void addNames(bool declaresFunction)
    {
        if (declaresFunction && hasApi()) {
            for (const QString& callback :
                 {u"init()"_s, u"loaded()"_s, u"frame(t, dt)"_s, u"reload()"_s, u"unload()"_s})
                m_found.add(
                    {Kind::Function, callback.section(u'(', 0, 0), Tr::tr("called by the runtime"), {}, callback});
        }
        for (const syntax::Local* local : m_reading.localsAt(m_offset)) {
            const bool isFunction = local->value && local->value->kind == syntax::Kind::Function;
            if (local->declaration && local->declaration->span != m_reading.at(m_word).span)
                m_found.add({.kind = isFunction ? Kind::Function : Kind::Variable,
                             .label = toQString(local->name),
                             .rank = -1});
        }
        addOwnGlobals({});
        if (declaresFunction)
            return;
        addApi({}, false);
        completeCalls(false);
        m_found.addWords(standardNames({}), Kind::Function, 1);
        // Not translated: Lua's keywords.
        m_found.addWords(u"and break do else elseif end false for function if in local nil not or repeat return then "
                         "true until while"_s,
                         Kind::Keyword);
    }

    const SourceText& m_source;
    uint32_t m_offset;
    const Mod* m_mod;
    LuaReading m_reading;
    int m_word;
    const Index& m_index;
    Suggestions m_found;
};

} // namespace

Completion complete(const Index& index, const SourceText& source, uint32_t offset)
{
    const FileKind kind = fileKind(source.path());
    if (kind == FileKind::Manifest)
        return inManifest(index, source, offset);
    if (kind == FileKind::Other && !index.fileFacts(source.path()))
        return {};
    return LuaCompleter(index, source, offset).run();
}

} // namespace mortise::ide
