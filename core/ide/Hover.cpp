#include "ide/Hover.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "ide/EditedTypes.h"
#include "ide/Navigation.h"
#include "markup/Markdown.h"

namespace mortise::ide {
namespace {

using semantics::Index;
using semantics::Link;

Html headline(const QString& code)
{
    return html::element(u"p", html::code(code), u"headline");
}

Html aside(const QString& text)
{
    return html::element(u"p", text, u"muted");
}

Html body(const QString& markdown)
{
    constexpr qsizetype longest = 1200;
    return markdownToHtml(markdown.size() > longest ? markdown.first(longest) + u'…' : markdown);
}

Html deprecation(const std::optional<QString>& reason)
{
    return reason ? html::element(u"p", Tr::tr("Deprecated. %1").arg(*reason), u"warning") : Html();
}

Html argumentLine(const QString& name, const QString& doc)
{
    return doc.isEmpty() ? Html() : html::element(u"p", html::code(name) + u" \u00a0"_s + inlineMarkdownToHtml(doc));
}

Html ofService(const Index& index, const Symbol& symbol)
{
    const std::vector<semantics::HeldContract> held = index.contractsOf(symbol.name);
    if (held.empty())
        return {};
    QStringList providers;
    for (const semantics::HeldContract& one : held)
        providers += index.mod(one.mod).id;
    const Html provided = aside(Tr::tr("Provided by %1.").arg(listOfNames(providers)));
    const Contract& contract = *held.front().contract;
    if (symbol.kind == Symbol::Kind::Service)
        return headline(contract.id) + body(contract.doc) + provided;
    if (const TypedName* record = symbol.kind == Symbol::Kind::Record ? contract.type(symbol.member) : nullptr)
        return headline(record->name + u" = "_s + record->type.text()) + body(record->doc);
    const ContractFunction* function = contract.function(symbol.member);
    if (!function)
        return {};
    Html text = headline(contract.id + u'.' + signature(*function));
    text += deprecation(function->deprecated);
    text += body(function->doc);
    for (const TypedName& argument : function->args)
        text += argumentLine(argument.name, argument.doc);
    return text + provided;
}

Html ofChannel(const Index& index, const Symbol& symbol)
{
    const bool isTopic = symbol.kind == Symbol::Kind::Topic;
    const Contract* contract = index.contract(symbol.name.section(u'.', 0, 0)).contract;
    const ContractEvent* event = contract && isTopic ? eventOf(*contract, symbol.name) : nullptr;
    const semantics::Typed payload = isTopic ? semantics::typedPayloadOf(index, symbol.name) : semantics::Typed();
    Html text = headline(payload.type ? symbol.name + u": "_s + payload.type->text() : symbol.name);
    if (const TypedName* record = event && event->payload ? event->payload->definition(contract->scope()) : nullptr)
        text += html::element(u"p", html::code(record->type.text()));
    if (event)
        text += body(event->doc);

    QStringList offering, taking;
    for (const Link* link : index.linksTo(isTopic ? Link::Target::Topic : Link::Target::NamedService, symbol.name))
        (link->kind == Link::Kind::Publishes || link->kind == Link::Kind::Provides ? offering : taking) +=
            index.mod(link->mod).id;
    offering.removeDuplicates();
    taking.removeDuplicates();
    if (!offering.isEmpty())
        text += aside((isTopic ? Tr::tr("Published by %1.") : Tr::tr("Provided by %1.")).arg(listOfNames(offering)));
    if (!taking.isEmpty())
        text += aside((isTopic ? Tr::tr("Heard by %1.") : Tr::tr("Called by %1.")).arg(listOfNames(taking)));
    return text;
}

Html ofMod(const Index& index, const QString& id)
{
    const ModIndex found = index.resolution().find(id);
    if (found < 0)
        return {};
    const Mod& mod = index.mod(found);
    return headline(QString(id + u' ' + mod.version.text()).trimmed()) +
           (mod.description.isEmpty() ? Html() : html::element(u"p", mod.description));
}

Html ofEntry(const Index& index, const semantics::ApiEntry& entry, const QString& title)
{
    Html text = headline(title) + deprecation(entry.deprecated) + body(entry.doc);
    for (const semantics::ApiEntry::Parameter& parameter : entry.parameters)
        text += argumentLine(parameter.name, parameter.doc);
    const Mod* mod = modOf(index, entry.location.file);
    return mod ? text + aside(Tr::tr("In %1, %2.").arg(mod->id, entry.location.file.sliced(mod->folder.size() + 1)))
               : text;
}

/// Empty unless its type comes from a contract or from an event.
Html ofTypedValue(semantics::Query& query, const SourceText& source, Span name)
{
    EditedTypes types(query, source.path());
    const semantics::Typed value = types.typeOfName(name);
    if (!value.type || value.origin == semantics::Typed::Origin::Code)
        return {};
    Html text = headline(toQString(source.text(name)) + u": "_s + value.type->text());
    if (const TypedName* named = types.definitionOf(*value.type))
        text += html::element(u"p", html::code(named->type.text())) + body(named->doc);
    text += body(types.docOfField(name));
    if (value.origin == semantics::Typed::Origin::Inferred)
        text += aside(Tr::tr("Inferred from what %1 publishes.").arg(query.index().mod(value.owner).id));
    return text;
}

/// A function shows its signature, and a value with no known type the line that declares it.
Html ofCode(const Index& index, const SourceText& source, const Symbol& symbol)
{
    semantics::Query query(index, source);
    if (const Html typed = ofTypedValue(query, source, symbol.location.range.span); !typed.isEmpty())
        return typed;
    const std::optional<semantics::ApiEntry> entry = query.describe(symbol);
    if (!entry || (!entry->isFunction && entry->location == symbol.location))
        return {};
    if (entry->isFunction || !entry->group.isEmpty())
        return ofEntry(index, *entry, entry->signature());
    const std::vector<Place> places = placesOf(index, source, {entry->location});
    return places.empty() ? Html() : ofEntry(index, *entry, places.front().line);
}

} // namespace

QString keyMeaning(ulmod::Key key)
{
    using ulmod::Key;
    // clang-format off
    switch (key) {
    case Key::UniqueId: return Tr::tr("The id by which other mods name this one. By default it is the folder's name.");
    case Key::Name: return Tr::tr("The name that players see.");
    case Key::Version: return Tr::tr("Compared as numbers, part by part.");
    case Key::Author: return Tr::tr("Who made it.");
    case Key::Link: return Tr::tr("Where to find out more.");
    case Key::Description: return Tr::tr("What it does, in a sentence or two.");
    case Key::Provides: return Tr::tr("Services that it provides. Each needs a contract in Services/.");
    case Key::Services: return Tr::tr("Services that it cannot load without.");
    case Key::Uses: return Tr::tr("Services that it adapts to. Ask Services.has before each call.");
    case Key::Requirements: return Tr::tr("Mods that it cannot load without.");
    case Key::Conflicts: return Tr::tr("Mods that it cannot load beside.");
    case Key::Scripts: return Tr::tr("Its scripts, in order. By default every Lua file runs, by path.");
    case Key::Library: return Tr::tr("A native library, by stem or path.");
    case Key::Unknown: break;
    }
    // clang-format on
    return {};
}

Html hoverHtml(const Index& index, const SourceText& source, const Symbol& symbol)
{
    switch (symbol.kind) {
    case Symbol::Kind::Function:
        // A remote interface has no contract, only code.
        if (const Html html = index.contract(symbol.name).contract ? Html() : ofCode(index, source, symbol);
            !html.isEmpty())
            return html;
        [[fallthrough]];
    case Symbol::Kind::Service:
    case Symbol::Kind::Record:
        return ofService(index, symbol);
    case Symbol::Kind::Topic:
    case Symbol::Kind::NamedService:
        return ofChannel(index, symbol);
    case Symbol::Kind::Mod:
        return ofMod(index, symbol.name);
    case Symbol::Kind::Field:
    case Symbol::Kind::Global:
    case Symbol::Kind::Local:
        return ofCode(index, source, symbol);
    case Symbol::Kind::ManifestKey:
        for (int key = 0; key < int(ulmod::Key::Unknown); ++key) {
            if (keyName(ulmod::Key(key)) == symbol.name)
                return headline(symbol.name) + html::element(u"p", keyMeaning(ulmod::Key(key)));
        }
        break;
    case Symbol::Kind::File:
    case Symbol::Kind::None:
        break;
    }
    return {};
}

std::optional<Signature> signatureAt(const Index& index, const SourceText& source, uint32_t offset)
{
    if (fileKind(source.path()) != FileKind::Lua)
        return {};
    semantics::Query query(index, source);
    const LuaTokens tokens(query, source);
    const std::optional<LuaTokens::Call> call = tokens.callAround(tokens.wordBefore(offset));
    const Symbol callee = call ? query.target(tokens.symbolEndingAt(call->callee)) : Symbol();
    if (!callee)
        return {};
    if (const std::optional<semantics::ApiEntry> entry = query.describe(callee); entry && entry->isFunction) {
        // A colon hands over the table as the first argument.
        const bool hasColon = tokens.at(call->callee - 1).token == syntax::Token::Colon;
        return Signature{entry->name(), entry->parameterTexts(), entry->returns.join(u", "),
                         call->argument + int(hasColon) - int(entry->isMethod), entry->doc};
    }
    const Contract* contract = callee.kind == Symbol::Kind::Function ? index.contract(callee.name).contract : nullptr;
    const ContractFunction* function = contract ? contract->function(callee.member) : nullptr;
    if (!function)
        return {};
    QStringList parameters;
    for (const TypedName& argument : function->args)
        parameters += argument.name + u": "_s + argument.type.text();
    return Signature{function->name, parameters, function->returns ? function->returns->text() : QString(),
                     call->argument, function->doc};
}

Html signatureHtml(const Index& index, const SourceText& source, uint32_t offset)
{
    const std::optional<Signature> call = signatureAt(index, source, offset);
    if (!call)
        return {};
    QList<Html> marked(call->parameters.begin(), call->parameters.end());
    if (call->active >= 0 && call->active < marked.size())
        marked[call->active] = html::element(u"b", marked[call->active]);
    return call->name + u'(' + html::join(marked, u", "_s) +
           (call->result.isEmpty() ? u")"_s : u") → "_s + call->result);
}

} // namespace mortise::ide
