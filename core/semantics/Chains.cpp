#include "semantics/Chains.h"

namespace mortise::semantics {

Chains::Chains(const Resolution& resolution, ModIndex from)
    : m_through(walk(resolution, from, false, m_lacksAny)), m_required(walk(resolution, from, true, m_lacksRequired))
{
}

QHash<QString, QString> Chains::walk(const Resolution& resolution, ModIndex from, bool onlyRequired, bool& lacks) const
{
    const auto& builtIn = resolution.mod(from).format->traits().load.builtInMods;
    QHash<QString, QString> firstLinks;
    std::vector<ModIndex> queue{from};
    for (size_t next = 0; next < queue.size(); ++next) {
        const Mod& mod = resolution.mod(queue[next]);
        for (const Dependency& dependency : mod.dependencies) {
            const bool counts = dependency.need == Dependency::Need::Required ||
                                (dependency.need == Dependency::Need::Optional && !onlyRequired);
            if (!counts || dependency.target != Dependency::Target::Mod || firstLinks.contains(dependency.name))
                continue;
            firstLinks.insert(dependency.name, next == 0 ? dependency.name : firstLinks.value(mod.id));
            if (const ModIndex found = resolution.find(dependency.name); found >= 0)
                queue.push_back(found);
            else
                lacks |= !builtIn.contains(dependency.name);
        }
    }
    return firstLinks;
}

} // namespace mortise::semantics
