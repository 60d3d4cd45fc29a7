#include "refactor/rename/CodeRenaming.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/rename/NameWriter.h"
#include "semantics/FactReader.h"
#include "semantics/ModFacts.h"
#include "semantics/Query.h"

namespace mortise::refactor {
namespace {

using semantics::Occurrence;
using semantics::StringMeaning;
using semantics::Symbol;
using syntax::Kind;
using syntax::Node;

/// The names of one kind on the bus, topics or named services, as a renaming changes them.
struct BusNames {
    /// Empty when the name stays.
    QString renamed(const QString& name) const
    {
        if (renaming.ownsBusNames && name.startsWith(renaming.from + u'.'))
            return renaming.to + name.sliced(renaming.from.size());
        return whole.value(name);
    }

    /// Whether a computed name with this start may be one that changes.
    bool mayStartWith(const QString& start) const
    {
        const auto starts = [&](const QString& name) { return name.startsWith(start); };
        if (renaming.ownsBusNames)
            return starts(renaming.from) || !renamed(start).isEmpty();
        return std::any_of(whole.keyBegin(), whole.keyEnd(), starts);
    }

    const CodeRenaming& renaming;
    const QMap<QString, QString>& whole;
};

QString computedName()
{
    return Tr::tr("This name is computed, and may be the old one.");
}

QString handedOn(const QString& table)
{
    return Tr::tr("'%1' is handed on or given a computed key here, so the old name may be used unseen.").arg(table);
}

class LuaRenamer {
public:
    struct Scope {
        bool isTest = false;
        bool isConcerned = false;
        bool isOwner = false;
        bool holderEscapes = false;
    };

    LuaRenamer(semantics::Query& query, const semantics::ParsedFile& file, const CodeRenaming& renaming, Scope scope,
               FileEdits& edits)
        : m_query(query),
          m_file(file),
          m_renaming(renaming),
          m_scope(scope),
          m_edits(edits),
          m_writer(edits),
          m_from(renaming.from.toStdString()),
          m_renamesService(std::ranges::count(renaming.symbols, Symbol::Kind::Service, &Symbol::kind))
    {
    }

    void run()
    {
        if (const std::optional<syntax::SyntaxError>& error = m_file.tree().error)
            m_edits.leave(error->span, Tr::tr("Near this syntax error a name may have been missed."));
        for (const Occurrence& occurrence : m_file.occurrences())
            meet(occurrence);
        walk(*m_file.tree().root);
        m_writer.finish();
        for (const Node* literal : m_lookalikes) {
            if (m_scope.isConcerned && !m_writer.hasWritten(*literal))
                m_edits.leave(literal->span, Tr::tr("This text is the old name. Change it if that is what it means."));
        }
        for (const auto& [key, isOfOwnTable] : m_otherKeys) {
            if ((m_hasStandIn || (m_scope.holderEscapes && !isOfOwnTable)) && !m_writer.hasWritten(*key))
                m_edits.leave(key->span, Tr::tr("The code does not show whose '%1' this is.").arg(m_renaming.from));
        }
    }

private:
    bool isRenamed(const Symbol& symbol) const { return std::ranges::count(m_renaming.symbols, symbol); }

    void meet(const Occurrence& occurrence)
    {
        if (occurrence.meaning == StringMeaning::Handler || occurrence.meaning == StringMeaning::Global)
            return meetDottedPath(*occurrence.node);
        const Node& node = *occurrence.node;
        const bool isVariable =
            node.kind == Kind::Name && !occurrence.table && occurrence.meaning == StringMeaning::None;
        if (!m_renaming.nameGiver.isEmpty() && m_scope.isOwner && occurrence.table &&
            toQString(occurrence.name) == m_renaming.nameGiver)
            m_edits.leave(node.span, Tr::tr("This will give the new name. Check what is made from it."));
        if (m_renamesService && occurrence.role == semantics::Reference::Role::HandedOn)
            meetHandedOn(occurrence);
        if (occurrence.name != m_from || (isVariable && (node.local || node.text != m_from)))
            return;
        const Symbol symbol = m_query.symbolOf(m_file, occurrence);
        const std::optional<semantics::ValuePath> path = m_file.pathOf(occurrence);
        if (isRenamed(symbol) && isVariable) {
            m_writer.renameGlobal(node, m_renaming.to, m_file);
        } else if (isRenamed(symbol)) {
            m_writer.rename(node, m_renaming.to);
            m_hasStandIn |=
                path && path->certainty == semantics::ValuePath::Certainty::Likely && occurrence.table->text != "self";
        } else if (symbol.kind == Symbol::Kind::Global &&
                   std::ranges::count(m_renaming.symbols, symbol.name, &Symbol::name) &&
                   m_query.definitions(symbol).empty()) {
            m_edits.leave(node.span,
                          Tr::tr("Nothing here defines '%1', so it may be the renamed one.").arg(symbol.name));
        } else if (occurrence.table && (!path || path->root) && symbol.kind != Symbol::Kind::Global &&
                   symbol.kind != Symbol::Kind::Function) {
            m_otherKeys.emplace_back(&node, tableMadeFor(m_query, symbol));
        }
    }

    void meetHandedOn(const Occurrence& occurrence)
    {
        const std::optional<semantics::ValuePath> path = m_file.pathOf(occurrence);
        const QString table = path && path->isBuiltIn ? toQString(path->text()) : QString();
        if (m_scope.isConcerned && m_file.environment().setup().serviceTables.contains(table))
            m_edits.leave(occurrence.node->span, handedOn(table));
    }

    /// Any part of a string such as "Boat.on_flood" may be the renamed one.
    void meetDottedPath(const Node& string)
    {
        std::vector<std::string_view> parts = splitTrimmed(semantics::constantString(string).value_or(""), ".");
        QStringList renamed;
        bool changes = false;
        semantics::ValuePath path;
        for (const std::string_view part : parts) {
            const bool isIt =
                m_file.aliases().extend(path, part) && part == m_from && isRenamed(m_query.symbolOf(m_file, path));
            renamed += isIt ? m_renaming.to : toQString(part);
            changes |= isIt;
        }
        if (changes)
            m_writer.rename(string, renamed.join(u'.'));
    }

    void walk(const Node& node)
    {
        if (node.kind == Kind::Call)
            meetCall(node);
        else if (node.kind == Kind::String && !node.isBareName)
            meetString(node);
        else if (node.kind == Kind::Table && m_scope.isTest)
            meetTestSetup(node);
        for (const Node& child : node)
            walk(child);
    }

    void meetString(const Node& string)
    {
        const QString text = toQString(string.text);
        const bool isKey = text == m_renaming.from && !m_renaming.symbols.empty();
        if (isKey || m_renaming.topics.contains(text) || m_renaming.namedServices.contains(text))
            m_lookalikes.push_back(&string);
        if (!m_renaming.inStrings || string.text.find(m_from) == std::string_view::npos)
            return;
        // As Latin-1, a match's offsets are those of the bytes.
        const QString written = QString::fromLatin1(QByteArrayView(m_edits.source.text(string.span)));
        for (const QRegularExpressionMatch& match : m_renaming.inStrings->globalMatch(written)) {
            const Span span{string.span.begin + uint32_t(match.capturedStart()),
                            string.span.begin + uint32_t(match.capturedEnd())};
            m_edits.edits.push_back({m_file.path(), span, m_renaming.to.toUtf8()});
        }
    }

    void meetTestSetup(const Node& table)
    {
        for (const Symbol& symbol : m_renaming.symbols) {
            if (const Node* fakes = table.field("fake"))
                meetFakes(semantics::valueOf(*fakes), symbol);
            if (symbol.kind == Symbol::Kind::Service || symbol.kind == Symbol::Kind::Mod)
                meetIds(table.field("without"));
            if (symbol.kind == Symbol::Kind::Mod)
                meetIds(table.field("with"));
        }
    }

    void meetIds(const Node* list)
    {
        if (!list || semantics::valueOf(*list).kind != Kind::Table)
            return;
        for (const Node& item : semantics::valueOf(*list)) {
            if (semantics::constantString(item.fieldValue()) == m_from)
                m_writer.rename(item.fieldValue(), m_renaming.to);
        }
    }

    void meetFakes(const Node& fakes, const Symbol& symbol)
    {
        const bool isFunction = symbol.kind == Symbol::Kind::Function;
        const Node* holder = fakes.kind == Kind::Table && isFunction ? fakes.field(symbol.name.toStdString()) : &fakes;
        if (!holder || (!isFunction && symbol.kind != Symbol::Kind::Service))
            return;
        if (holder = &semantics::valueOf(*holder); holder->kind != Kind::Table)
            return m_edits.leave(holder->span, Tr::tr("This fake is computed, and may use the old name."));
        for (const Node& field : *holder) {
            if (const Node* key = field.fieldKey(); key && semantics::constantString(*key) == m_from)
                m_writer.rename(*key, m_renaming.to);
        }
    }

    void meetCall(const Node& call)
    {
        const semantics::EffectiveCall effective = m_file.aliases().effectiveCall(call);
        if (const auto callee = m_file.pathOf(*effective.callee);
            callee && effective.firstArgument && !callee->root &&
            (callee->is({"load"}) || callee->is({"loadstring"}) || callee->is({"Test", "eval"})) &&
            semantics::stringPattern(*effective.firstArgument).find(m_from) != std::string::npos)
            m_edits.leave(effective.firstArgument->span, Tr::tr("The code in this string may use the old name."));
        const Node* argument = effective.firstArgument;
        for (const StringMeaning meaning : m_file.aliases().meaningsOf(*effective.callee)) {
            if (!argument)
                return;
            if (meaning >= StringMeaning::Topic && meaning <= StringMeaning::Published)
                meetBusName(*argument, {m_renaming, m_renaming.topics});
            else if (meaning >= StringMeaning::NamedService && meaning <= StringMeaning::Provided)
                meetBusName(*argument, {m_renaming, m_renaming.namedServices});
            else if (meaning == StringMeaning::Service && m_renamesService && m_scope.isConcerned &&
                     !semantics::constantString(*argument))
                m_edits.leave(argument->span, computedName());
            argument = argument->next;
        }
    }

    void meetBusName(const Node& name, const BusNames& names)
    {
        // Of `"tides." .. port`, a new id changes the first piece.
        const Node* piece = &name;
        while (m_renaming.ownsBusNames && semantics::valueOf(*piece).op == syntax::Op::Concat)
            piece = semantics::valueOf(*piece).first;
        const std::optional<std::string_view> text = semantics::constantString(*piece);
        const std::string pattern = semantics::stringPattern(name);
        const QString start = toQString(std::string_view(pattern).substr(0, pattern.find('*')));
        const bool isComputed = pattern.find('*') != std::string::npos;
        if (const QString renamed = text ? names.renamed(toQString(*text)) : QString(); !renamed.isEmpty())
            m_writer.rename(*piece, renamed);
        else if (text == m_from && m_renaming.ownsBusNames && !names.renamed(start).isEmpty())
            m_writer.rename(*piece, m_renaming.to);
        else if (isComputed && m_scope.isConcerned && names.mayStartWith(start))
            m_edits.leave(name.span, computedName());
        else if (!isComputed && !names.renamed(start).isEmpty())
            m_writer.rename(name, names.renamed(start));
    }

    semantics::Query& m_query;
    const semantics::ParsedFile& m_file;
    const CodeRenaming& m_renaming;
    Scope m_scope;
    FileEdits& m_edits;
    NameWriter m_writer;
    std::string m_from;
    bool m_renamesService;
    std::vector<const Node*> m_lookalikes;
    /// Keys with the old name in tables that are not global, and whether the code shows where that table is made.
    std::vector<std::pair<const Node*, bool>> m_otherKeys;
    /// A rewritten key may also be one of another table, as after `local t = Health or {}`.
    bool m_hasStandIn = false;
};

/// For other languages, of which only the names that they hand to the bus are known.
void renameBusNames(const CodeRenaming& renaming, const semantics::FileFacts& facts, FileEdits& file)
{
    using Use = semantics::BusUse::Kind;
    for (const semantics::BusUse& use : facts.bus) {
        const bool isTopic = use.kind == Use::Publish || use.kind == Use::Subscribe;
        const BusNames names{renaming, isTopic ? renaming.topics : renaming.namedServices};
        const Span span = use.site.range.span;
        if (span.end > file.source.text().size())
            continue;
        const QString renamed = names.renamed(use.name);
        const QByteArray old = use.name.toUtf8();
        const bool isWhole = !use.isComputed || renaming.ownsBusNames;
        if (!renamed.isEmpty() && isWhole && file.source.text(span).find(toView(old)) == 1)
            file.edits.push_back(
                {facts.path, {span.begin + 1, span.begin + 1 + uint32_t(old.size())}, renamed.toUtf8()});
        else if (!renamed.isEmpty() || (use.isComputed && names.mayStartWith(use.name)))
            file.leave(span, computedName());
    }
}

/// Whether the table that is handed on at a place only gets a second name there, whose uses are found too.
bool isFollowed(semantics::Query& query, const Symbol& table, const Location& place)
{
    const semantics::ParsedFile* file = query.file(place.file);
    const auto endsThere = [&](const Node* value) { return value && value->span.end == place.range.span.end; };
    if (!file || endsThere(file->result()))
        return file;
    return std::ranges::any_of(file->occurrences(), [&](const Occurrence& name) {
        const Symbol named = endsThere(name.value) ? query.symbolOf(*file, name) : Symbol();
        return named && (!name.table || named == table) && query.target(named) == query.target(table);
    });
}

/// After `table:f()`, a parameter of `f` holds the table under whatever name.
bool isGivenAsSelf(semantics::Query& query, const Location& place)
{
    const semantics::ParsedFile* file = semantics::isLuaFile(place.file) ? query.file(place.file) : nullptr;
    const SourceText source = file ? file->source() : SourceText();
    const size_t next = source.text().find_first_not_of(" \t\r\n'\"])", place.range.span.end);
    return next != std::string_view::npos && source.text()[next] == ':';
}

/// Lists where the holders are handed on. Returns whether other names may stand for them.
bool listEscapes(const semantics::Index& index, const CodeRenaming& renaming, WorkspaceEdits& edits)
{
    semantics::Query query(index);
    bool escapes = false;
    for (const Symbol& holder : renaming.holders) {
        // A module may be loaded in ways that nobody can follow.
        escapes |= holder.kind == Symbol::Kind::Local || holder.kind == Symbol::Kind::Field;
        for (const semantics::Reference& reference : query.references(holder)) {
            escapes |= isGivenAsSelf(query, reference.location);
            if (reference.role != semantics::Reference::Role::HandedOn || isFollowed(query, holder, reference.location))
                continue;
            escapes = true;
            edits.of(reference.location.file).leave(reference.location.range.span, handedOn(holder.text()));
        }
    }
    return escapes;
}

} // namespace

std::vector<Symbol> holdersOf(semantics::Query& query, Symbol symbol)
{
    if (symbol.kind == Symbol::Kind::Function)
        return {{.kind = Symbol::Kind::Service, .name = symbol.name}};
    std::vector<Symbol> holders;
    const Node* made = tableMadeFor(query, symbol);
    while (symbol.kind != Symbol::Kind::Service && symbol.name.contains(u'.')) {
        symbol.name.truncate(symbol.name.lastIndexOf(u'.'));
        holders.push_back(symbol);
    }
    if (made && made->local && !holders.empty())
        holders.back().kind = Symbol::Kind::Local;
    else if (symbol.kind == Symbol::Kind::Field)
        holders.push_back({.kind = Symbol::Kind::Field, .declaration = symbol.declaration});
    return holders;
}

const Node* tableMadeFor(semantics::Query& query, const Symbol& field)
{
    const semantics::ParsedFile* file =
        field.kind == Symbol::Kind::Field ? query.file(field.declaration.file) : nullptr;
    const uint32_t start = field.declaration.range.span.begin;
    const Node* node = file ? file->tree().root : nullptr;
    while (node && !(node->span.begin == start && (node->kind == Kind::Table || node->kind == Kind::Name))) {
        node = node->first;
        while (node && node->span.end <= start)
            node = node->next;
    }
    const Node* value = node && node->local ? node->local->value : node;
    if (value && value->kind == Kind::Call && value->first->isGlobal("setmetatable"))
        value = semantics::argumentOf(*value, 0);
    return value && value->kind == Kind::Table ? node : nullptr;
}

void renameInCode(const semantics::Index& index, const CodeRenaming& renaming, WorkspaceEdits& edits)
{
    const bool holderEscapes = listEscapes(index, renaming, edits);
    const bool changesBus = renaming.ownsBusNames || !renaming.topics.isEmpty() || !renaming.namedServices.isEmpty();
    const QByteArray word = renaming.from.toUtf8(), giver = renaming.nameGiver.toUtf8();

    const bool stubsNameServices = index.gameStubs() && !index.gameStubs()->services.empty();

    // The game's stubs come after the mods.
    std::vector<std::vector<FileEdits>> parts(size_t(index.modCount()) + 1);
    parallelFor(parts.size(), [&](size_t at) {
        const semantics::ModFacts* mod = ModIndex(at) < index.modCount() ? &index.facts(ModIndex(at)) : nullptr;
        const bool isConcerned =
            !mod || (renaming.concerns ? renaming.concerns(*mod) : mod->mod()->origin != Mod::Origin::Bundled);
        const bool isOwner = mod && mod->mod()->id == renaming.owner && !giver.isEmpty();
        semantics::Query query(index);
        for (const semantics::FileFactsPtr& facts : mod ? mod->files() : std::vector{index.gameStubs()}) {
            if (!facts)
                continue;
            const QString& path = mod ? facts->path : index.workspace().gameStubs;
            const bool isTest = mod && mod->mod()->tests.contains(path);
            // A test may fake or watch what its mod never names, and the stubs may give any mod a service.
            if (!isConcerned && (!(isTest || stubsNameServices) || mod->mod()->origin == Mod::Origin::Bundled))
                continue;
            const Result<SourceText> source = index.workspace().files->readText(path);
            if (!source && isConcerned)
                parts[at].emplace_back(FileEdits{SourceText(path, {})}).leave({}, source.error());
            const auto has = [&](const QByteArray& text) {
                return source->text().find(toView(text)) != std::string::npos;
            };
            if (!source || !(has(word) || (isOwner && has(giver)) ||
                             (changesBus && isConcerned && (!facts->bus.empty() || !facts->services.empty()))))
                continue;
            if (!semantics::isLuaFile(path))
                renameBusNames(renaming, *facts, parts[at].emplace_back(FileEdits{*source}));
            else if (const semantics::ParsedFile* file = query.file(path))
                LuaRenamer(query, *file, renaming, {isTest, isConcerned || isTest, isOwner, holderEscapes},
                           parts[at].emplace_back(FileEdits{file->source()}))
                    .run();
        }
    });
    for (std::vector<FileEdits>& part : parts) {
        for (FileEdits& file : part)
            edits.add(std::move(file));
    }
}

} // namespace mortise::refactor
