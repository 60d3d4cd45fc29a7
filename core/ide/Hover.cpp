#include "ide/Hover.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "ide/LuaReading.h"
#include "ide/Navigation.h"
#include "markup/Markdown.h"
#include "semantics/CodeHost.h"

namespace mortise::ide {
namespace {

using semantics::Index;
using semantics::Link;
using Kind = Symbol::Kind;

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

Html argumentLine(const QString& name, const QString& doc)
{
    return doc.isEmpty() ? Html() : html::element(u"p", html::code(name) + u" \u00a0"_s + inlineMarkdownToHtml(doc));
}

Html ofService(const Index& index, const Symbol& symbol)
{
    const std::vector<semantics::HeldContract> held = contractsOf(index, symbol.name);
    if (held.empty())
        return {};
    QStringList providers;
    for (const semantics::HeldContract& one : held)
        providers += index.mod(one.mod).id;
    const Html provided = aside(Tr::tr("Provided by %1.").arg(listOfNames(providers)));
    const Contract& contract = *held.front().contract;
    if (symbol.kind == Kind::Service)
        return headline(contract.id) + body(contract.doc) + provided;
    if (const TypedName* record = symbol.kind == Kind::Record ? contract.type(symbol.member) : nullptr)
        return headline(record->name + u" = "_s + record->type.text()) + body(record->doc);
    const ContractFunction* function = contract.function(symbol.member);
    if (!function)
        return {};
    Html text = headline(contract.id + u'.' + signature(*function));
    if (function->deprecated)
        text += html::element(u"p", Tr::tr("Deprecated. %1").arg(*function->deprecated), u"warning");
    text += body(function->doc);
    for (const TypedName& argument : function->args)
        text += argumentLine(argument.name, argument.doc);
    return text + provided;
}

Html ofChannel(const Index& index, const Symbol& symbol)
{
    const bool isTopic = symbol.kind == Kind::Topic;
    const Contract* contract = index.contract(symbol.name.section(u'.', 0, 0)).contract;
    const ContractEvent* event = contract && isTopic ? eventOf(*contract, symbol.name) : nullptr;
    Html text = headline(event && event->payload ? symbol.name + u": "_s + event->payload->text() : symbol.name);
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

Html ofApi(const semantics::ApiEntry& entry)
{
    Html text = headline(entry.signature()) + body(entry.doc);
    for (const semantics::ApiEntry::Parameter& parameter : entry.parameters)
        text += argumentLine(parameter.name, parameter.doc);
    return text;
}

/// The declaring line, and the comment above it.
Html ofCode(const Index& index, const Symbol& symbol)
{
    const std::vector<Place> places = declarationsOf(index, symbol);
    if (places.empty())
        return {};
    const Location& place = places.front().location;
    const Result<SourceText> source = index.workspace().files->readText(place.file);
    if (!source || (place.file == symbol.location.file && place.range.start.line == symbol.location.range.start.line))
        return {};
    QList<Html> comment;
    for (int number = place.range.start.line - 1; number > 0 && comment.size() < 12; --number) {
        const std::string_view line = trimmed(source->text(source->line(number)));
        if (!line.starts_with("--"))
            break;
        comment.prepend(toQString(line.substr(std::min(line.find_first_not_of("- "), line.size()))));
    }
    return headline(places.front().line) +
           (comment.isEmpty() ? Html() : html::element(u"p", html::join(comment, html::lineBreak())));
}

Html markedSignature(const QString& name, const QStringList& parameters, int active, const QString& result)
{
    QList<Html> marked(parameters.begin(), parameters.end());
    if (active >= 0 && active < marked.size())
        marked[active] = html::element(u"b", marked[active]);
    return name + u'(' + html::join(marked, u", "_s) + (result.isEmpty() ? u")"_s : u") → "_s + result);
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
    case Key::Provides: return Tr::tr("Services that it renders. Each needs a contract in Services/.");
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

Html hoverHtml(const Index& index, const Symbol& symbol)
{
    switch (symbol.kind) {
    case Kind::Service:
    case Kind::Function:
    case Kind::Record:
        return ofService(index, symbol);
    case Kind::Topic:
    case Kind::NamedService:
        return ofChannel(index, symbol);
    case Kind::Mod:
        return ofMod(index, symbol.name);
    case Kind::Api:
        return ofApi(*semantics::runtimeEnvironment().find(symbol.name));
    case Kind::Global:
    case Kind::Local:
        return ofCode(index, symbol);
    case Kind::ManifestKey:
        for (int key = 0; key < int(ulmod::Key::Unknown); ++key) {
            if (keyName(ulmod::Key(key)) == symbol.name)
                return headline(symbol.name) + html::element(u"p", keyMeaning(ulmod::Key(key)));
        }
        break;
    case Kind::File:
    case Kind::None:
        break;
    }
    return {};
}

Html signatureHtml(const Index& index, const SourceText& source, uint32_t offset)
{
    const Mod* mod = modOf(index, source.path());
    if (fileKind(source.path()) != FileKind::Lua || (mod && mod->format->traits().needsGame))
        return {};
    const LuaReading reading(source, syntax::Dialect::Lua54);
    const std::optional<LuaReading::Call> call = reading.callAround(reading.wordBefore(offset));
    if (!call)
        return {};
    QStringList parameters;
    if (const semantics::ApiEntry* entry = semantics::runtimeEnvironment().find(call->callee.join(u'.'))) {
        for (const semantics::ApiEntry::Parameter& parameter : entry->parameters)
            parameters += parameter.name + u": "_s + parameter.type;
        return markedSignature(entry->name(), parameters, call->argument, entry->returns.join(u", "));
    }
    const bool isService = call->callee.size() == 3 && call->callee[0] == u"Services";
    const Contract* contract = isService ? index.contract(call->callee[1]).contract : nullptr;
    const ContractFunction* function = contract ? contract->function(call->callee[2]) : nullptr;
    if (!function)
        return {};
    for (const TypedName& argument : function->args)
        parameters += argument.name + u": "_s + argument.type.text();
    return markedSignature(function->name, parameters, call->argument,
                           function->returns ? function->returns->text() : QString());
}

} // namespace mortise::ide
