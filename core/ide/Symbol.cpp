#include "ide/Symbol.h"

#include "base/Text.h"

namespace mortise::ide {

using semantics::Index;

namespace {

/// The mod that a game's manifest names at `offset`, as its format read it.
Symbol dependencyAt(const Index& index, const SourceText& source, uint32_t offset)
{
    const Mod* mod = modOf(index, source.path());
    for (const Dependency& need : mod ? std::span(mod->dependencies) : std::span<const Dependency>()) {
        if (need.target == Dependency::Target::Mod && need.location.file == source.path() &&
            semantics::touches(need.location.range.span, offset))
            return {.kind = Symbol::Kind::Mod, .name = need.name, .location = need.location};
    }
    return {};
}

} // namespace

FileKind fileKind(const QString& path)
{
    const QString ending = path.section(u'.', -1).toLower();
    return ending == u"lua"         ? FileKind::Lua
           : ending == u"ulservice" ? FileKind::Contract
           : ending == u"ulmod"     ? FileKind::Manifest
                                    : FileKind::Other;
}

Symbol symbolAt(const Index& index, const SourceText& source, uint32_t offset)
{
    semantics::Query query(index, source);
    const Symbol written = query.symbolAt(source.path(), offset);
    if (!written && fileKind(source.path()) == FileKind::Other)
        return dependencyAt(index, source, offset);
    if (written.kind != Symbol::Kind::Local)
        return written;
    const semantics::ParsedFile& file = *query.file(source.path());
    const std::optional<semantics::ValuePath> path = file.pathOf(*file.occurrenceAt(offset));
    Symbol meant = path && path->size > 0 ? query.symbolOf(file, *path) : Symbol();
    meant.location = written.location;
    // A local that copies a plain value, as `local x = pos.x` does, is a thing of its own.
    const bool isService = meant.kind == Symbol::Kind::Service || meant.kind == Symbol::Kind::Function;
    const std::optional<semantics::ApiEntry> entry = meant && !isService ? query.describe(meant) : std::nullopt;
    return isService || (entry && (entry->isFunction || meant.kind == Symbol::Kind::Global)) ? meant : written;
}

const Mod* modOf(const Index& index, const QString& path)
{
    const ModIndex mod = index.workspace().modAt(path);
    return mod < 0 ? nullptr : &index.mod(mod);
}

std::vector<std::pair<const semantics::FileFacts*, const semantics::Definition*>> definitionsIn(const Index& index,
                                                                                                const Mod* mod)
{
    std::vector<std::pair<const semantics::FileFacts*, const semantics::Definition*>> all;
    for (const QString& path : mod ? mod->sources : QStringList()) {
        const semantics::FileFacts* file = index.fileFacts(path);
        for (const semantics::Definition& definition :
             file ? std::span(file->definitions) : std::span<const semantics::Definition>()) {
            if (definition.value != semantics::Definition::Value::ComputedFields)
                all.emplace_back(file, &definition);
        }
    }
    return all;
}

} // namespace mortise::ide
