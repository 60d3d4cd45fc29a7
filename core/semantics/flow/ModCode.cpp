#include "semantics/flow/ModCode.h"

#include "base/Text.h"

namespace mortise::semantics {

using Source = Flow::Source;

namespace {

constexpr int deepestGlobal = 8;

ModCode::Held tableOf(ModCode::Held global)
{
    return {global.file, global->first};
}

} // namespace

ModCode::ModCode(const ModFacts& facts, const FileFacts* edited)
{
    const Mod& mod = *facts.mod();
    m_files.reserve(facts.files().size());
    for (const FileFactsPtr& stored : facts.files()) {
        const FileFacts* file = edited && edited->path == stored->path ? edited : stored.get();
        if (file->flow)
            m_files.push_back({file, file->flow.get(), m_files.size(), mod.tests.contains(file->path)});
        else
            m_changedTables.push_back(0);
    }
    for (const File& file : m_files) {
        m_hasUnreadBodies |= file.flow->extent == Flow::Extent::TopLevel && !file.isTest;
        for (const Flow::GlobalWrite& write :
             file.isTest ? std::span<const Flow::GlobalWrite>() : std::span(file.flow->globalWrites)) {
            if (write.changesFields)
                m_changedTables.push_back(write.key);
            else
                m_globals.push_back({write.key, {&file, write.value}});
        }
    }
    std::ranges::sort(m_globals, {}, &GlobalWrite::key);
    std::ranges::sort(m_changedTables);
    if (!m_files.empty())
        findRoles(mod);
}

const ModCode::File* ModCode::file(const QString& path) const
{
    const auto found =
        std::ranges::lower_bound(m_files, path, std::less(), [](const File& one) { return one.facts->path; });
    return found != m_files.end() && found->facts->path == path ? &*found : nullptr;
}

void ModCode::findRoles(const Mod& mod)
{
    for (const Contract& contract : mod.contracts) {
        for (const ContractFunction& function : contract.functions) {
            if (contract.usable && !contract.impl.isEmpty())
                addRole(functionNamed(QString(contract.impl + u'.' + function.name)), {&contract, &function});
        }
    }
    for (const File& file : m_files) {
        for (const Flow::Call& call : file.flow->calls) {
            const std::string_view name = file.flow->text(call.name);
            if (call.kind == Flow::Call::Kind::Subscribe) {
                addRole(functionOf({&file, call.argument.value}), {.topics = {name}});
            } else if (call.kind == Flow::Call::Kind::Provide) {
                const QString service = toQString(name);
                const Contract* contract = mod.contract(rootOf(service));
                const ContractFunction* function = contract ? contract->function(service.section(u'.', 1)) : nullptr;
                addRole(functionOf({&file, call.argument.value}), {function ? contract : nullptr, function, true});
            }
        }
    }
}

void ModCode::addRole(Held function, Role role)
{
    if (!function)
        return;
    File& file = m_files[function.file->index];
    file.roles.resize(file.flow->functions.size());
    std::optional<Role>& known = file.roles[function->index];
    constexpr size_t mostTopics = 16;
    if (!known)
        known = std::move(role);
    else if (!known->topics.empty() && !role.topics.empty() && known->topics.size() < mostTopics)
        known->topics.push_back(role.topics.front());
    else if (!role.function || known->function != role.function || known->takesTable != role.takesTable)
        known = Role();
}

size_t ModCode::keyOf(Held global)
{
    QVarLengthArray<std::string_view, deepestGlobal> names;
    for (; global->first; global = tableOf(global)) {
        if (names.size() == deepestGlobal)
            return 1;
        names.push_back(global.file->flow->text(global->text));
    }
    return std::accumulate(names.rbegin(), names.rend(), size_t(0),
                           [](size_t table, std::string_view name) { return pathKey(table, name); });
}

std::span<const ModCode::GlobalWrite> ModCode::writesOf(size_t key) const
{
    return std::ranges::equal_range(m_globals, key, {}, &GlobalWrite::key);
}

ModCode::Held ModCode::soleValue(size_t key) const
{
    const std::span<const GlobalWrite> writes = writesOf(key);
    return writes.size() == 1 ? writes.front().held : Held();
}

ModCode::Held ModCode::constantOf(Held global) const
{
    const Held value = global.file->isTest ? Held() : soleValue(keyOf(global));
    for (Held table = tableOf(global); value && table.value; table = tableOf(table)) {
        const size_t key = keyOf(table);
        if (std::ranges::binary_search(m_changedTables, key))
            return {};
        if (key == 0)
            break;
        Held made = soleValue(key);
        if (made && made->source == Source::Either) {
            const Held before{made.file, made->first};
            made.value = before->source == Source::Global && keyOf(before) == key ? made->second : Flow::Ref();
        }
        if (!made || made->source != Source::Table || made->isHandedOn || made->isRewritten)
            return {};
    }
    return value;
}

ModCode::Held ModCode::functionOf(Held value) const
{
    if (value->source == Source::Global && !value.file->isTest)
        value = soleValue(keyOf(value));
    return value && value->source == Source::Function ? value : Held();
}

ModCode::Held ModCode::functionNamed(QStringView path) const
{
    const Held value = soleValue(pathKey(path));
    return value ? functionOf(value) : value;
}

bool ModCode::assignsField(std::string_view name) const
{
    if (!m_assignedFields) {
        m_assignedFields.emplace();
        for (const File& file : m_files) {
            for (const Flow::Write& write : file.flow->writes) {
                if (file.flow->values[write.table].source != Source::Table)
                    m_assignedFields->insert(file.flow->text(write.name));
            }
        }
    }
    return m_assignedFields->contains(name);
}

} // namespace mortise::semantics
