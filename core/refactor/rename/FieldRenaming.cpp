#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractEdit.h"
#include "refactor/rename/NameWriter.h"
#include "refactor/rename/Renamings.h"
#include "refactor/rename/WorkspaceEdits.h"
#include "semantics/FactReader.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/RecordKeys.h"

namespace mortise::refactor {
namespace {

using syntax::Kind;
using syntax::Node;

/// A field's name, as "service.Record.field" gives it, and its new one.
struct FieldName {
    QString service;
    QString record;
    QString from;
    QString to;
};

bool hasField(const Contract& contract, const QString& record, const QString& field)
{
    const TypedName* type = contract.type(record);
    return type && type->type.field(field);
}

bool mayHandleRecords(const semantics::ModFacts& facts, const QString& service)
{
    const Mod& mod = *facts.mod();
    return mod.contract(service) || mod.dependency(Dependency::Target::Service, service) || facts.mayMention(service);
}

/// Every key, and every string that might be used as one.
void renameKeys(const Node& node, const Node* parent, const semantics::RecordKeys& keys, const FieldName& name,
                NameWriter& writer, FileEdits& edits)
{
    const bool isKey = parent && ((parent->kind == Kind::Index && parent->first != &node) ||
                                  (parent->kind == Kind::Field && parent->fieldKey() == &node));
    if ((node.kind == Kind::String || isKey) && semantics::constantString(node) == name.from.toStdString()) {
        const auto key = keys.find(&node);
        if (key != keys.end() && key->second == name.record)
            writer.rename(node, name.to);
        else if (key == keys.end() && parent->kind != Kind::MethodCall)
            edits.leave(node.span,
                        Tr::tr("The code does not show whether this is the field of a '%1'.").arg(name.record));
    }
    for (const Node& child : node)
        renameKeys(child, &node, keys, name, writer, edits);
}

void renameInFile(semantics::Query& query, const QString& path, const Contract& contract, const FieldName& name,
                  WorkspaceEdits& edits)
{
    FileEdits& file = edits.of(path);
    const size_t first = file.source.text().find(name.from.toStdString());
    if (first == std::string_view::npos)
        return;
    const semantics::ParsedFile* parsed = semantics::isLuaFile(path) ? query.file(path) : nullptr;
    if (!parsed || parsed->tree().error)
        return file.leave({uint32_t(first), uint32_t(first)},
                          Tr::tr("This file cannot be read as Lua, and may use the field."));
    NameWriter writer(file);
    renameKeys(*parsed->tree().root, nullptr, semantics::recordKeys(query, *parsed, contract), name, writer, file);
    writer.finish();
}

Result<> renameInContract(const Mod& mod, const Contract& contract, const FieldName& name, WorkspaceEdits& edits)
{
    if (mod.origin != Mod::Origin::Workspace)
        return Failure{Tr::tr("'%1' belongs to '%2', which is read-only.").arg(name.record, mod.id)};
    FileEdits& file = edits.of(contract.file);
    const ContractPart field{ContractPart::Kind::Field, name.record, name.from};
    return file.replaceAll(editContract(file.source, {ContractEdit::Action::Rename, field, name.to}));
}

} // namespace

std::vector<RecordField> recordFields(const Contract& contract)
{
    std::vector<RecordField> fields;
    for (const TypedName& record : contract.types) {
        for (const TypedName& field : record.type.fields) {
            if (record.type.kind == Type::Kind::Record)
                fields.push_back({u"%1.%2.%3"_s.arg(contract.id, record.name, field.name), field.range});
        }
    }
    return fields;
}

std::vector<Range> typesTakenFrom(const Contract& contract, const QString& service)
{
    std::vector<Range> ranges;
    contract.forEachType([&](const Type& type) {
        type.forEachName([&](const Type& named) {
            if (named.isQualified && named.service == service)
                ranges.push_back(named.range);
        });
    });
    return ranges;
}

QString recordFieldAt(semantics::Query& query, const semantics::ParsedFile& file, const Node& key)
{
    const QString field = toQString(semantics::constantString(key).value_or(""));
    for (const QString& service : query.index().serviceNames()) {
        const Contract& contract = *query.index().contract(service).contract;
        if (std::ranges::none_of(contract.types, [&](const TypedName& record) { return record.type.field(field); }))
            continue;
        if (const QString record = semantics::recordKeys(query, file, contract)[&key]; !record.isEmpty())
            return u"%1.%2.%3"_s.arg(service, record, field);
    }
    return {};
}

Result<Refactoring> renameField(const semantics::Index& index, const RenameRequest& request)
{
    const QString record = request.from.section(u'.', 0, 1) + u'.';
    const FieldName name{record.section(u'.', 0, 0), record.section(u'.', 1, 1), request.from.section(u'.', 2),
                         request.to.startsWith(record) ? request.to.sliced(record.size()) : request.to};
    WorkspaceEdits edits(index.workspace());
    const Contract* common = nullptr;
    Result<> done = name.from == name.to ? nameInUse(name.to) : checkLuaName(name.to);
    for (const ModPtr& mod : index.workspace().mods) {
        const Contract* contract = mod->contract(name.service);
        if (!done || !contract || !hasField(*contract, name.record, name.from))
            continue;
        common = common ? common : contract;
        done = renameInContract(*mod, *contract, name, edits);
    }
    if (!done)
        return done.failure();
    if (!common)
        return noSuchName(request.from, renameableNames(index, RenameRequest::Kind::Field));

    // The users of a service that passes these records on handle them too.
    QStringList services{name.service};
    for (qsizetype at = 0; at < services.size(); ++at) {
        for (const QString& other : index.serviceNames()) {
            if (!typesTakenFrom(*index.contract(other).contract, services[at]).empty() && !services.contains(other))
                services += other;
        }
    }
    semantics::Query query(index);
    for (const semantics::ModFactsPtr& facts : index.allFacts()) {
        const Mod& mod = *facts->mod();
        if (std::ranges::none_of(services, [&](const QString& service) { return mayHandleRecords(*facts, service); }))
            continue;
        const Contract* own = mod.contract(name.service);
        for (const QString& path : mod.sources)
            renameInFile(query, path, own && own->usable ? *own : *common, name, edits);
        if (!mod.nativeLibrary.isEmpty())
            edits.of(mod.manifest).leave({}, Tr::tr("This mod's native library may use the old name."));
    }
    if (index.gameStubs())
        renameInFile(query, index.workspace().gameStubs, *common, name, edits);
    return edits.renaming(request.from, record + name.to);
}

} // namespace mortise::refactor
