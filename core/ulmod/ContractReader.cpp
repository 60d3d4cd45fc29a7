#include "ulmod/ContractReader.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/EncodingWarnings.h"
#include "model/Spelling.h"
#include "syntax/Parser.h"
#include "ulmod/Constants.h"
#include "ulmod/GameTypes.h"
#include "ulmod/ManifestText.h"

namespace mortise::ulmod {
namespace {

using syntax::Kind;
using syntax::SyntaxError;
using Entry = Constants::Entry;

class ContractReader {
public:
    ContractReader(const SourceText& source, const syntax::Tree& tree, Contract& contract)
        : m_source(source), m_constants(tree), m_contract(contract)
    {
    }

    std::vector<Diagnostic> read()
    {
        const std::vector<Entry> fields = fieldsOf(
            m_constants.result(), {},
            {u"id"_s, u"version"_s, u"doc"_s, u"impl"_s, u"functions"_s, u"types"_s, u"typeDocs"_s, u"events"_s});
        readId(find(fields, u"id"));
        const std::vector<Entry> types = entries(find(fields, u"types"));
        for (const Entry& definition : types)
            m_typeNames.insert(definition.name);

        if (const Entry* version = find(fields, u"version"))
            readVersion(*version);
        m_contract.doc = string(find(fields, u"doc"));
        if (const Entry* impl = find(fields, u"impl")) {
            m_contract.impl = string(impl).trimmed();
            m_contract.implRange = m_source.range(impl->value->span);
        }
        for (const Entry& function : entries(find(fields, u"functions")))
            m_contract.functions.push_back(readFunction(function));
        const QHash<QString, QString> typeDocs = docs(find(fields, u"typeDocs"));
        for (const Entry& definition : types)
            m_contract.types.push_back(readDefinition(definition, typeDocs));
        for (const Entry& event : entries(find(fields, u"events"))) {
            const std::vector<Entry> parts = fieldsOf(*event.value, event.name, {u"payload"_s, u"doc"_s});
            m_contract.events.push_back({event.name, optionalType(find(parts, u"payload")), string(find(parts, u"doc")),
                                         m_source.range(event.nameSpan)});
        }
        return std::move(m_warnings);
    }

private:
    static const Entry* find(const std::vector<Entry>& fields, QStringView name)
    {
        const auto found = std::ranges::find_if(fields, [&](const Entry& field) { return field.name == name; });
        return found == fields.end() ? nullptr : &*found;
    }

    /// A constant local may be used in many places, and gets each warning once.
    bool isFirstWarningAt(Span span)
    {
        const qsizetype before = m_warnedAt.size();
        m_warnedAt.insert(span.begin);
        return m_warnedAt.size() > before;
    }

    std::vector<Entry> fieldsOf(const syntax::Node& table, const QString& what, const QStringList& known)
    {
        std::vector<Entry> fields = m_constants.entries(table, what, true);
        for (const Entry& field : fields) {
            if (!known.contains(field.name) && isFirstWarningAt(field.nameSpan))
                spelling::checkKey(m_source, field.name, field.nameSpan, known, m_warnings);
        }
        return fields;
    }

    QString string(const Entry* field)
    {
        QString text = field ? m_constants.string(*field->value, field->name) : QString();
        if (text.contains(QChar::ReplacementCharacter) && !std::exchange(m_warnedOfEncoding, true))
            m_warnings.push_back(encoding::notUtf8(m_source.locate(field->value->span)));
        return text;
    }

    std::vector<Entry> entries(const Entry* field)
    {
        return field ? m_constants.entries(*field->value, field->name) : std::vector<Entry>();
    }

    QHash<QString, QString> docs(const Entry* field)
    {
        QHash<QString, QString> byName;
        for (const Entry& doc : entries(field))
            byName.insert(doc.name, string(&doc));
        return byName;
    }

    void readId(const Entry* field)
    {
        if (!field)
            throw SyntaxError{m_constants.result().span,
                              Tr::tr("The contract has no id. Add id = \"%1\".").arg(m_contract.id)};
        const QString id = string(field).normalized(QString::NormalizationForm_C);
        const Span span = field->value->span;
        if (id.contains(QChar::ReplacementCharacter))
            throw SyntaxError{span, encoding::notUtf8({}).message};
        if (!isId(id))
            throw SyntaxError{span, Tr::tr("'%1' is not an id. Use only letters, digits, '_' and '-'.").arg(id)};
        m_contract.id = id;
        m_contract.idRange = m_source.range(span);
        if (id == u"has" || id == u"provider")
            throw SyntaxError{span, Tr::tr("A service cannot be called '%1', as Services.%1 is taken.").arg(id)};
    }

    void readVersion(const Entry& field)
    {
        const syntax::Node& value = m_constants.resolve(*field.value);
        if (value.kind != Kind::Number && !m_constants.isString(value))
            throw SyntaxError{field.value->span, Tr::tr("'version' must be a number, such as 2.")};
        m_contract.version = Version(value.kind == Kind::Number ? toQString(value.text) : string(&field));
    }

    ContractFunction readFunction(const Entry& field)
    {
        const std::vector<Entry> parts =
            fieldsOf(*field.value, field.name, {u"args"_s, u"returns"_s, u"doc"_s, u"argDocs"_s, u"deprecated"_s});
        ContractFunction function{.name = field.name,
                                  .args = typedNames(find(parts, u"args")),
                                  .returns = optionalType(find(parts, u"returns"), true),
                                  .doc = string(find(parts, u"doc")),
                                  .range = m_source.range(field.nameSpan)};
        const QHash<QString, QString> argDocs = docs(find(parts, u"argDocs"));
        for (TypedName& argument : function.args)
            argument.doc = argDocs.value(argument.name);
        if (const Entry* deprecated = find(parts, u"deprecated")) {
            const Kind kind = m_constants.resolve(*deprecated->value).kind;
            if (kind != Kind::False)
                function.deprecated = kind == Kind::True ? QString() : string(deprecated);
        }
        return function;
    }

    std::vector<TypedName> typedNames(const Entry* field)
    {
        std::vector<TypedName> names;
        for (const Entry& entry : entries(field))
            names.push_back({entry.name, readType(entry), {}, m_source.range(entry.nameSpan)});
        return names;
    }

    TypedName readDefinition(const Entry& entry, const QHash<QString, QString>& docs)
    {
        Type type = m_constants.isString(*entry.value) ? readType(entry)
                                                       : Type{.kind = Type::Kind::Record, .fields = typedNames(&entry)};
        for (TypedName& field : type.fields)
            field.doc = docs.value(entry.name + u'.' + field.name);
        return {entry.name, std::move(type), docs.value(entry.name), m_source.range(entry.nameSpan)};
    }

    std::optional<Type> optionalType(const Entry* field, bool mayBeSeveral = false)
    {
        return field ? std::optional(readType(*field, mayBeSeveral)) : std::nullopt;
    }

    Type readType(const Entry& field, bool mayBeSeveral = false)
    {
        const QString text = string(&field);
        const Span literal = m_constants.resolve(*field.value).span;
        QString fault;
        Type type = Type::parse(text, gameTypes(), &fault);
        if (type.kind == Type::Kind::Results && !mayBeSeveral) {
            type = {Type::Kind::Named, text};
            fault = Tr::tr("Only 'returns' takes several types. Write '|' between alternatives.");
        }
        if (!fault.isEmpty() && !m_typeNames.contains(type.name)) {
            type.range = m_source.range(literal);
            warn(literal, Tr::tr("'%1' cannot be read as a type, so every value passes. %2").arg(text.left(80), fault));
            return type;
        }
        // Only where the text stands in the file as it is can a name in it be pointed at.
        const bool isVerbatim = fault.isEmpty() && literal.size() == text.size() + 2 &&
                                m_source.text({literal.begin + 1, literal.end - 1}) == toView(text.toUtf8());
        type.forEachName([&](Type& named) {
            const Span inText = named.range.span;
            const uint32_t start = literal.begin + 1;
            named.range = m_source.range(isVerbatim ? Span{start + inText.begin, start + inText.end} : literal);
            findService(named, isVerbatim);
        });
        if (type.kind != Type::Kind::Named)
            type.range = m_source.range(literal);
        return type;
    }

    /// The types of other services are judged by the check, which knows their contracts.
    void findService(Type& named, bool canBeFixed)
    {
        if (named.gameType)
            return;
        named.service = m_contract.id;
        if (const QString service = named.name.section(u'.', 0, 0);
            !m_typeNames.contains(named.name) && service.size() + 1 < named.name.size() && isId(service)) {
            named.service = service;
            named.name.remove(0, service.size() + 1);
            named.isQualified = true;
        }
        if (named.service != m_contract.id || m_typeNames.contains(named.name))
            return;
        const Span span = named.range.span;
        QStringList known = Type::builtInNames() + m_typeNames.values();
        for (const TypedName& type : gameTypes())
            known += type.name;
        const QString match = nearMatch(named.name, known);
        std::optional<Fix> fix;
        if (canBeFixed && !match.isEmpty())
            fix = Fix{Tr::tr("Change to '%1'").arg(match), {{m_source.path(), span, match.toUtf8()}}};
        warn(span,
             Tr::tr("'%1' is not built in or under 'types', so every value passes.").arg(named.name) +
                 didYouMean(match),
             fix);
    }

    void warn(Span span, const QString& message, const std::optional<Fix>& fix = {})
    {
        if (isFirstWarningAt(span))
            m_warnings.push_back({u"unknown-type"_s, Severity::Warning, {}, m_source.locate(span), message, fix});
    }

    const SourceText& m_source;
    Constants m_constants;
    Contract& m_contract;
    QSet<QString> m_typeNames;
    QSet<uint32_t> m_warnedAt;
    bool m_warnedOfEncoding = false;
    std::vector<Diagnostic> m_warnings;
};

} // namespace

Contract unusableContract(const QString& file)
{
    return {.id = fileName(file).section(u'.', 0, -2), .file = file, .usable = false};
}

Contract readContract(const SourceText& source, std::vector<Diagnostic>& diagnostics)
{
    Contract contract = unusableContract(source.path());
    const syntax::Tree tree = syntax::parse(source);
    try {
        std::ranges::move(ContractReader(source, tree, contract).read(), std::back_inserter(diagnostics));
        contract.usable = true;
        return contract;
    } catch (const SyntaxError& error) {
        diagnostics.push_back({u"bad-contract"_s, Severity::Error, {}, source.locate(error.span), error.message});
        return {.id = contract.id, .file = contract.file, .usable = false};
    }
}

} // namespace mortise::ulmod
