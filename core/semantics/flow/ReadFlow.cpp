#include "semantics/flow/ReadFlow.h"

#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/FlowReader.h"
#include "syntax/Parser.h"

#include <ranges>

namespace mortise::semantics {

namespace {

/// The facts do not have these.
bool mayUseHooksOrScenes(std::string_view text)
{
    // A NUL byte follows the text.
    for (size_t at = text.find("use"); at != std::string_view::npos; at = text.find("use", at + 1)) {
        if (const char next = *(text.data() + at + 3); next >= 'A' && next <= 'Z')
            return true;
    }
    return text.find("Scenes") != std::string_view::npos;
}

/// Notes what the bodies that were left out do to globals, as far as the facts tell.
void addWritesOfBodies(Flow& flow, const FileFacts& facts)
{
    for (const Definition& definition : facts.definitions) {
        if (!definition.site.atLoad)
            flow.globalWrites.push_back(
                {pathKey(definition.path), {}, definition.value == Definition::Value::ComputedFields});
    }
    for (const GlobalUse& use : facts.globals) {
        const bool isMethod = use.role == GlobalUse::Role::CalledAsMethod;
        if (!use.site.atLoad && (isMethod || use.role == GlobalUse::Role::Passed))
            flow.globalWrites.push_back({pathKey(isMethod ? parentOf(use.path) : QStringView(use.path)), {}, true});
    }
}

std::shared_ptr<const Flow> read(const syntax::Tree& tree, const Aliases& aliases, const FileFacts& facts,
                                 Flow::Extent extent)
{
    std::optional<Flow> flow = FlowReader(tree, aliases, extent).read();
    if (flow && extent == Flow::Extent::TopLevel)
        addWritesOfBodies(*flow, facts);
    // A copy takes no more room than it needs.
    return flow ? std::make_shared<const Flow>(*flow) : nullptr;
}

} // namespace

size_t pathKey(QStringView path)
{
    size_t key = 0;
    const QByteArray bytes = path.toUtf8();
    for (const auto name : std::views::split(std::string_view(bytes.constData(), size_t(bytes.size())), '.'))
        key = pathKey(key, {name.begin(), name.end()});
    return key;
}

std::shared_ptr<const Flow> readFlow(const SourceText& source, const syntax::Tree& tree, const Aliases& aliases,
                                     const FileFacts& facts)
{
    const bool usesRuntime = !facts.services.empty() || !facts.bus.empty() || mayUseHooksOrScenes(source.text());
    return read(tree, aliases, facts, usesRuntime ? Flow::Extent::Whole : Flow::Extent::TopLevel);
}

void completeFlows(const Files& files, const Mod& mod, std::span<FileFactsPtr> all)
{
    const auto isPartial = [](const FileFactsPtr& file) {
        return file->flow && file->flow->extent != Flow::Extent::Whole;
    };
    if (std::ranges::none_of(all, isPartial))
        return;
    QSet<QStringView> handlers;
    for (const FileFactsPtr& file : all) {
        for (const BusUse& use : file->bus)
            handlers.insert(use.handler);
    }
    const auto hasRole = [&](const Definition& definition) {
        const auto implements = [&](const Contract& contract) {
            const qsizetype dot = contract.impl.size();
            return definition.path.startsWith(contract.impl) && definition.path.size() > dot &&
                   definition.path[dot] == u'.' && contract.function(QStringView(definition.path).sliced(dot + 1));
        };
        return handlers.contains(definition.path) || std::ranges::any_of(mod.contracts, implements);
    };
    for (FileFactsPtr& file : all) {
        if (!isPartial(file))
            continue;
        const auto wanted =
            std::ranges::any_of(file->definitions, hasRole) ? Flow::Extent::Completed : Flow::Extent::TopLevel;
        if (wanted == file->flow->extent)
            continue;
        const Result<SourceText> source = files.readText(file->path);
        if (!source)
            continue;
        const syntax::Tree tree = syntax::parse(*source);
        FileFacts facts = *file;
        facts.flow = read(tree, Aliases(tree, hostOf(mod).environment(mod, file->path)), facts, wanted);
        file = std::make_shared<const FileFacts>(std::move(facts));
    }
}

} // namespace mortise::semantics
