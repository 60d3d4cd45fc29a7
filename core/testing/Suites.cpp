#include "testing/Suites.h"

namespace mortise::testing {
namespace {

QStringList partsBelowTests(const Mod& mod, const QString& file)
{
    return file.sliced(mod.folder.size() + 1).split(u'/').mid(1);
}

/// By service. A stand-in's contract is not the game's, so its tests bind nobody else.
QHash<QString, std::vector<Suite>> contractTests(const Resolution& resolution)
{
    QHash<QString, std::vector<Suite>> found;
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        if (mod.origin == Mod::Origin::Bundled || resolution.find(mod.id) != index)
            continue;
        for (const QString& file : mod.tests) {
            if (const QString service = serviceTestedBy(mod, file); !service.isEmpty())
                found[service].push_back({-1, index, file});
        }
    }
    return found;
}

} // namespace

QString serviceTestedBy(const Mod& mod, const QString& file)
{
    const QStringList parts = mod.tests.contains(file) ? partsBelowTests(mod, file) : QStringList();
    const bool isOfContract = parts.size() == 2 && parts[0].compare(u"Services", Qt::CaseInsensitive) == 0;
    return isOfContract ? parts[1].section(u'.', 0, -2) : QString();
}

std::vector<Suite> findSuites(const Resolution& resolution)
{
    const auto ofContracts = contractTests(resolution);
    std::vector<Suite> suites;
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        if (mod.origin != Mod::Origin::Workspace || resolution.find(mod.id) != index)
            continue;
        for (const QString& file : mod.tests) {
            if (partsBelowTests(mod, file).size() == 1)
                suites.push_back({index, index, file});
        }
        for (const ProvidedService& provided : mod.provides) {
            const Contract* const own = mod.contract(provided.name);
            for (const Suite& suite : ofContracts.value(provided.name)) {
                const Contract* const theirs = resolution.mod(suite.owner).contract(provided.name);
                if (!own || !theirs || own->version == theirs->version)
                    suites.push_back({index, suite.owner, suite.file});
            }
        }
    }
    return suites;
}

} // namespace mortise::testing
