#include "ide/Symbol.h"

#include "base/Text.h"

namespace mortise::ide {

using semantics::Index;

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
    Symbol meant = written.kind == Symbol::Kind::Local ? query.target(written) : written;
    meant.location = written.location;
    return meant;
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
