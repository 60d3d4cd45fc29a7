// A type's text, read and written.

#include "base/Text.h"
#include "base/Tr.h"
#include "types/Type.h"

namespace mortise {
namespace {

using Kind = Type::Kind;

/// The standard spelling of a kind comes first.
constexpr std::array<std::pair<QStringView, Kind>, 11> builtInTypes{{
    {u"any", Kind::Any},
    {u"nil", Kind::Nil},
    {u"bool", Kind::Bool},
    {u"boolean", Kind::Bool},
    {u"int", Kind::Int},
    {u"integer", Kind::Int},
    {u"number", Kind::Number},
    {u"float", Kind::Number},
    {u"string", Kind::String},
    {u"table", Kind::Table},
    {u"function", Kind::Function},
}};

int depthOf(const Type& type)
{
    int inner = 0;
    for (const Type& part : type.parts)
        inner = std::max(inner, depthOf(part));
    for (const TypedName& field : type.fields)
        inner = std::max(inner, depthOf(field.type));
    return inner + (type.kind != Kind::Union);
}

/// After a fault it reads on as if the text had ended.
class Parser {
public:
    /// A contract may name a type with any words. In an annotation, prose follows the type.
    enum class Names : uint8_t { MayHaveSpaces, EndAtSpace };

    Parser(QStringView text, std::span<const TypedName> gameTypes, Names names)
        : m_text(text), m_gameTypes(gameTypes), m_names(names)
    {
    }

    Type whole()
    {
        Type all{Kind::Results};
        do {
            all.parts.push_back(alternatives(true));
        } while (skip(u","));
        if (!rest().trimmed().isEmpty())
            fail(Tr::tr("'%1' does not belong here.").arg(rest().trimmed().left(20)));
        if (all.parts.size() == 1)
            return std::move(all.parts.front());
        return all;
    }

    /// `ownsCommas` is false inside a list, where a comma ends a function's results.
    Type alternatives(bool ownsCommas)
    {
        if (++m_depth > Type::mostDepth)
            failTooDeep();
        std::vector<Type> all;
        do {
            all.push_back(withSuffixes(primary(ownsCommas)));
        } while (skip(u"|"));
        --m_depth;
        return all.size() == 1 ? std::move(all.front()) : Type::unionOf(std::move(all));
    }

    QStringView rest() const { return m_text.sliced(m_at); }
    const QString& fault() const { return m_fault; }

private:
    void fail(const QString& why)
    {
        if (m_fault.isEmpty())
            m_fault = why;
        m_at = m_text.size();
    }
    void failTooDeep() { fail(Tr::tr("It nests deeper than %n level(s).", nullptr, Type::mostDepth)); }

    qsizetype afterSpaces() const
    {
        qsizetype at = m_at;
        while (at < m_text.size() && m_text[at].isSpace())
            ++at;
        return at;
    }

    bool skip(QStringView mark)
    {
        const qsizetype at = afterSpaces();
        const bool isThere = m_text.sliced(at).startsWith(mark);
        if (isThere)
            m_at = at + mark.size();
        return isThere;
    }

    void expect(QStringView mark)
    {
        if (!skip(mark))
            fail(Tr::tr("A '%1' is missing.").arg(mark));
    }

    QStringView word()
    {
        const qsizetype start = m_at = afterSpaces();
        while (m_at < m_text.size() && !QStringView(u"|?[<>(){},:").contains(m_text[m_at]) &&
               (m_names == Names::MayHaveSpaces || !m_text[m_at].isSpace()))
            ++m_at;
        return m_text.sliced(start, m_at - start).trimmed();
    }

    Type withSuffixes(Type type)
    {
        for (bool isOptional = false;;) {
            if (skip(u"[]")) {
                Type list{Kind::List};
                list.parts.push_back(std::move(type));
                type = std::move(list);
                isOptional = false;
                if (m_depth + depthOf(type) > Type::mostDepth + 1)
                    failTooDeep();
            } else if (!skip(u"?")) {
                return type;
            } else if (!std::exchange(isOptional, true)) {
                type = type.orNil();
            }
        }
    }

    Type primary(bool ownsCommas)
    {
        if (skip(u"(")) {
            Type inner = alternatives(true);
            expect(u")");
            return inner;
        }
        for (const QStringView quote : {u"'", u"\""}) {
            if (!skip(quote))
                continue;
            const QStringView value = rest().first(std::max<qsizetype>(rest().indexOf(quote), 0));
            m_at += value.size();
            expect(quote);
            return Type::literal(Kind::String, value.toString());
        }
        if (skip(u"{"))
            return {.kind = Kind::Record, .fields = typedNames(u"}")};
        const auto start = uint32_t(afterSpaces());
        const QStringView name = word();
        if (name == u"fun" && skip(u"("))
            return function(ownsCommas);
        if (name == u"table" && skip(u"<"))
            return map();
        Type type = plain(name);
        if (type.kind == Kind::Named)
            type.range.span = {start, start + uint32_t(name.size())};
        return type;
    }

    Type plain(QStringView name)
    {
        if (name.isEmpty())
            fail(Tr::tr("A type is missing."));
        for (const auto& [spelling, kind] : builtInTypes) {
            if (spelling == name)
                return {kind};
        }
        if (name == u"true" || name == u"false")
            return Type::literal(Kind::Bool, name.toString());
        bool isInteger = false;
        if (const qint64 number = name.toLongLong(&isInteger); isInteger)
            return Type::literal(Kind::Int, QString::number(number));
        const auto known = std::ranges::find_if(m_gameTypes, [&](const TypedName& one) { return one.name == name; });
        return {
            .kind = Kind::Named, .name = name.toString(), .gameType = known == m_gameTypes.end() ? nullptr : &*known};
    }

    Type map()
    {
        Type type{Kind::Map};
        type.parts.push_back(alternatives(false));
        expect(u",");
        type.parts.push_back(alternatives(false));
        expect(u">");
        return type;
    }

    Type function(bool ownsCommas)
    {
        Type type{.kind = Kind::Function, .fields = typedNames(u")"), .hasSignature = true};
        for (bool hasMore = skip(u":"); hasMore; hasMore = ownsCommas && skip(u","))
            type.parts.push_back(alternatives(false));
        return type;
    }

    std::vector<TypedName> typedNames(QStringView end)
    {
        std::vector<TypedName> all;
        if (skip(end))
            return all;
        do {
            TypedName one{word().toString()};
            if (one.name.isEmpty())
                fail(Tr::tr("A name is missing."));
            const bool isOptional = skip(u"?");
            if (skip(u":"))
                one.type = isOptional ? alternatives(false).orNil() : alternatives(false);
            all.push_back(std::move(one));
        } while (skip(u","));
        expect(end);
        return all;
    }

    QStringView m_text;
    std::span<const TypedName> m_gameTypes;
    Names m_names;
    qsizetype m_at = 0;
    int m_depth = 0;
    QString m_fault;
};

class Writer {
public:
    explicit Writer(const Type::Spelling& spelling) : m_spelling(spelling) {}

    QString text(const Type& type) const
    {
        switch (type.kind) {
        case Kind::List:
            return bracketedIf(type.parts[0].kind == Kind::Union, type.parts[0]) + mark(u"[]"_s);
        case Kind::Map:
            return mark(u"table<"_s) + joined(type.parts) + mark(u">"_s);
        case Kind::Record:
            return type.fields.empty() ? mark(u"{}"_s) : mark(u"{ "_s) + joined(type.fields) + mark(u" }"_s);
        case Kind::Union:
            return alternatives(type.parts);
        case Kind::Results:
            return joined(type.parts);
        default:
            if (!type.hasSignature)
                return m_spelling ? m_spelling(word(type), &type) : word(type);
            return mark(u"fun("_s) + joined(type.fields) + mark(type.parts.empty() ? u")"_s : u"): "_s) +
                   joined(type.parts);
        }
    }

private:
    static QString word(const Type& type)
    {
        if (type.kind == Kind::Named)
            return type.isQualified ? QString(type.service + u'.' + type.name) : type.name;
        if (!type.isLiteral)
            return std::ranges::find(builtInTypes, type.kind, &std::pair<QStringView, Kind>::second)->first.toString();
        const QChar quote = type.name.contains(u'\'') ? u'"' : u'\'';
        return type.kind == Kind::String ? QString(quote + type.name + quote) : type.name;
    }

    QString mark(const QString& text) const { return m_spelling ? m_spelling(text, nullptr) : text; }

    /// A function's results would take in whatever follows them, so it always gets brackets.
    QString bracketedIf(bool isNeeded, const Type& type) const
    {
        if (isNeeded || (type.kind == Kind::Function && !type.parts.empty()))
            return mark(u"("_s) + text(type) + mark(u")"_s);
        return text(type);
    }

    QString item(const Type& type) const { return bracketedIf(false, type); }
    QString item(const TypedName& one) const { return mark(one.name + u": "_s) + item(one.type); }

    template <class Item>
    QString joined(const std::vector<Item>& items) const
    {
        QStringList texts;
        for (const Item& one : items)
            texts += item(one);
        return texts.join(mark(u", "_s));
    }

    QString alternatives(const std::vector<Type>& parts) const
    {
        QStringList texts;
        for (const Type& part : parts) {
            if (part.kind != Kind::Nil)
                texts += item(part);
        }
        const QString all = texts.join(mark(u"|"_s));
        if (size_t(texts.size()) == parts.size())
            return all;
        return texts.size() == 1 ? QString(all + mark(u"?"_s)) : QString(all + mark(u"|nil"_s));
    }

    const Type::Spelling& m_spelling;
};

} // namespace

Type Type::parse(QStringView text, std::span<const TypedName> gameTypes, QString* fault)
{
    Parser parser(text, gameTypes, Parser::Names::MayHaveSpaces);
    Type type = parser.whole();
    if (fault)
        *fault = parser.fault();
    if (parser.fault().isEmpty())
        return type;
    return {.kind = Kind::Named, .name = text.trimmed().toString()};
}

Type Type::take(QStringView& text, std::span<const TypedName> gameTypes)
{
    Parser parser(text, gameTypes, Parser::Names::EndAtSpace);
    Type type = parser.alternatives(false);
    if (!parser.fault().isEmpty())
        return {};
    text = parser.rest();
    return type;
}

QStringList Type::builtInNames()
{
    QStringList names;
    for (const auto& builtIn : builtInTypes)
        names += Type{builtIn.second}.text();
    names.removeDuplicates();
    return names;
}

QString Type::text(const Spelling& spelling) const
{
    return Writer(spelling).text(*this);
}

QString Type::explainedText(const TypeScope& scope) const
{
    constexpr qsizetype longest = 200;
    QString meaning = text([&](const QString& piece, const Type* word) {
        const TypedName* alias = word ? word->definition(scope) : nullptr;
        if (!alias || alias->type.kind == Kind::Record)
            return piece;
        const bool needsBrackets = word != this && alias->type.kind == Kind::Union;
        return needsBrackets ? u"(%1)"_s.arg(alias->type.text()) : alias->type.text();
    });
    const QString written = text();
    if (meaning == written)
        return written;
    if (meaning.size() > longest)
        meaning = meaning.first(longest) + u'…';
    return u"%1 (%2)"_s.arg(written, meaning);
}

} // namespace mortise
