#include "docs/PageParts.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/ArgumentType.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/ModTypes.h"

namespace mortise::docs {
namespace {

using namespace html;
using semantics::Link;

/// One type for all the values: `3` counts as `int`, and tables become one record whose rarer fields are optional.
Type merged(const std::vector<Type>& values)
{
    std::vector<Type> kinds;
    std::vector<const Type*> records;
    QMap<QString, std::vector<Type>> fields;
    for (const Type& value : values) {
        if (value.kind == Type::Kind::Record && !value.fields.empty()) {
            records.push_back(&value);
            for (const TypedName& field : value.fields)
                fields[field.name].push_back(field.type);
        } else if (value.kind != Type::Kind::Any) {
            kinds.push_back({value.kind == Type::Kind::Record ? Type::Kind::Table : value.kind});
        }
    }
    Type record{Type::Kind::Record};
    for (auto field = fields.cbegin(); field != fields.cend(); ++field)
        record.fields.push_back(
            {field.key(), field->size() < records.size() ? merged(*field).orNil() : merged(*field)});
    if (!records.empty())
        kinds.push_back(std::move(record));
    return kinds.empty() ? Type() : Type::unionOf(std::move(kinds));
}

} // namespace

DocPage page(const QString& title, const Html& lead, const Html& rest)
{
    return {title, heading(1, u"top"_s, title) + note(lead) + rest};
}

Html section(const QString& anchor, const QString& title, const Html& inner)
{
    return inner.isEmpty() ? inner : heading(2, anchor, title) + inner;
}

Html note(const Html& sentence, QStringView cssClass)
{
    return element(u"p", sentence, cssClass);
}

Html listing(const QStringList& titles, const Html& rows)
{
    return rows.isEmpty() ? rows : element(u"div", table(titles, rows), u"listing");
}

Html modLink(const DocIndex& docs, const QString& id)
{
    return docs.mods().contains(id) ? link(Address::mod(id).text(), id) : id;
}

Html modLink(const DocIndex& docs, ModIndex mod)
{
    return modLink(docs, docs.index().mod(mod).id);
}

Html placeHtml(const Mod& mod, const Location& location, const Medium& medium)
{
    // A path from the mod's id is the same on every machine, wherever a library lies.
    const QString path = mod.id + location.file.mid(mod.folder.size());
    return medium.sourceLink(location, path + u':' + QString::number(std::max(1, location.range.start.line)));
}

std::vector<Place> placesOf(std::span<const Link* const> links, Link::Kind kind)
{
    std::vector<Place> places;
    for (const Link* link : links) {
        if (link->kind == kind)
            places.push_back({link->mod, &link->location});
    }
    return places;
}

Html placesByMod(const DocIndex& docs, std::span<const Place> places, const Medium& medium)
{
    Html lines;
    const Place* last = nullptr;
    for (const Place& place : places.first(std::min(places.size(), medium.mostRows))) {
        const Location& location = *place.location;
        const bool isNewMod = !last || last->mod != place.mod;
        const bool isNewFile = isNewMod || last->location->file != location.file;
        if (!isNewFile && last->location->range.start.line == location.range.start.line)
            continue;
        if (isNewMod)
            lines += (last ? lineBreak() : Html()) + modLink(docs, place.mod);
        QString text = QString::number(location.range.start.line);
        if (isNewFile)
            text = location.file.mid(docs.index().mod(place.mod).folder.size() + 1) + u':' + text;
        lines += isNewMod ? u" \u00a0"_s : u", "_s;
        lines += medium.sourceLink(location, text);
        last = &place;
    }
    return lines.isEmpty() ? lines : note(lines, u"sites") + leftOutHtml(places.size(), medium);
}

Html commentHtml(const semantics::ApiEntry& entry, const LinkFinder& findLink)
{
    Html all = entry.deprecated ? note(Tr::tr("Deprecated. %1").arg(*entry.deprecated), u"warning") : Html();
    // Few comments are written as Markdown, so their lines stay lines.
    all += markdownToHtml(QString(entry.doc).replace(u'\n', u"  \n"_s), findLink);
    Html rows;
    for (const semantics::ApiEntry::Parameter& parameter : entry.parameters) {
        if (!parameter.doc.isEmpty())
            rows += row({code(parameter.name), inlineMarkdownToHtml(parameter.doc, findLink)});
    }
    return rows.isEmpty() ? all : all + listing({Tr::tr("Argument"), Tr::tr("Meaning")}, rows);
}

Html payloadHtml(const semantics::Index& index, std::span<const Link* const> links, Link::Kind kind)
{
    QSet<ModIndex> mods;
    QSet<std::pair<QString, uint32_t>> places;
    std::vector<Type> values;
    for (const auto& [mod, location] : placesOf(links, kind))
        places.insert({location->file, location->range.span.begin});
    for (const auto& [mod, location] : placesOf(links, kind)) {
        if (mods.contains(mod))
            continue;
        mods.insert(mod);
        for (const auto& use : index.facts(mod).bus()) {
            if (places.contains({use.file->path, use->site.range.span.begin}))
                values.push_back(semantics::typeOf(use->value));
        }
    }
    if (values.empty())
        return {};
    // Where no literal shows a type, following the publisher's code may.
    const Type followed = kind == Link::Kind::Publishes ? semantics::payloadOf(index, links.front()->name) : Type();
    Type type = merged(values);
    if (type.kind == Type::Kind::Any)
        type = followed;
    for (TypedName& field : type.fields) {
        if (const TypedName* known = followed.field(field.name); known && field.type.kind == Type::Kind::Any)
            field.type = known->type;
    }
    if (type.kind == Type::Kind::Any)
        return note(Tr::tr("It is computed, so the code does not show its type."));
    if (type.kind != Type::Kind::Record)
        return element(u"p", type.kind == Type::Kind::Nil ? Tr::tr("Nothing.") : span(u"type", type.text()));
    Html rows;
    for (const TypedName& field : type.fields)
        rows += row({code(field.name), span(u"type", field.type.text())});
    return listing({Tr::tr("Field"), Tr::tr("Type")}, rows);
}

Html leftOutHtml(size_t rows, const Medium& medium)
{
    return rows <= medium.mostRows ? Html() : note(Tr::tr("%n more not listed.", nullptr, int(rows - medium.mostRows)));
}

} // namespace mortise::docs
