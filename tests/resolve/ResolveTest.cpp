#include "resolve/Explanation.h"
#include "support/Folder.h"
#include "support/Test.h"
#include "ulmod/UlmodFormat.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

using Need = Dependency::Need;

ModPtr randomMod(int number, const ModFormat& format, QRandomGenerator& random)
{
    const auto version = [&] { return Version(QString::number(random.bounded(1, 4))); };
    Mod mod{.id = u"m%1"_s.arg(number), .version = version(), .format = &format};
    for (int service = 0; service < 4; ++service) {
        if (random.bounded(4) == 0) {
            mod.provides.push_back({u"s%1"_s.arg(service)});
            mod.contracts.push_back({mod.provides.back().name, version()});
        }
    }
    for (int count = random.bounded(4); count > 0; --count) {
        const int kind = random.bounded(12);
        Dependency dependency{kind < 8 ? Dependency::Target::Service : Dependency::Target::Mod,
                              kind == 11 ? Need::Conflict
                              : kind < 4 ? Need::Optional
                                         : Need::Required};
        dependency.name = kind < 8 ? u"s%1"_s.arg(random.bounded(4)) : u"m%1"_s.arg(random.bounded(9));
        if (random.bounded(4) == 0)
            dependency.bounds.push_back({Bound::Op(random.bounded(5)), version()});
        mod.dependencies.push_back(dependency);
    }
    return std::make_shared<Mod>(mod);
}

QString summary(const Resolution& resolution)
{
    QString text;
    for (const ModIndex index : resolution.order)
        text += resolution.mod(index).id + u' ';
    for (const ModIndex index : resolution.refused())
        text += resolution.mod(index).id + explainState(resolution, index);
    for (const Binding& binding : resolution.bindings)
        text += resolution.mod(binding.provider).id;
    return text;
}

bool requiresInTheEnd(const Resolution& resolution, ModIndex from, ModIndex to, QSet<ModIndex> seen = {})
{
    seen.insert(from);
    const std::vector<ModIndex>& links = resolution.status[from].links;
    for (size_t at = 0; at < links.size(); ++at) {
        if (resolution.mod(from).dependencies[at].need == Need::Required && !seen.contains(links[at]) &&
            requiresInTheEnd(resolution, links[at], to, seen))
            return true;
    }
    return from == to;
}

} // namespace

class ResolveTest : public QObject {
    Q_OBJECT

private slots:
    void randomWorkspacesKeepTheRules()
    {
        const UlmodFormat format;
        QRandomGenerator random(7);
        for (int round = 0; round < 2000; ++round) {
            Workspace workspace;
            for (int number = 0; number < 8; ++number)
                workspace.mods.push_back(randomMod(number, format, random));
            const ResolutionPtr result = resolve(std::make_shared<Workspace>(workspace), {});
            QCOMPARE(result->order.size() + result->refused().size(), 8U);
            for (auto mod = result->order.begin(); mod != result->order.end(); ++mod) {
                const std::vector<ModIndex>& links = result->status[*mod].links;
                for (size_t at = 0; at < links.size(); ++at) {
                    if (result->mod(*mod).dependencies[at].need != Need::Required)
                        continue;
                    QVERIFY(result->loads(links[at]));
                    QVERIFY(std::find(result->order.begin(), mod, links[at]) != mod ||
                            requiresInTheEnd(*result, links[at], *mod));
                }
            }
            for (const ModIndex index : result->refused()) {
                const ModIndex cause = result->status[index].refusal->cause;
                QCOMPARE(result->status[cause].refusal->cause, cause);
            }
            std::shuffle(workspace.mods.begin(), workspace.mods.end(), random);
            QCOMPARE(summary(*resolve(std::make_shared<Workspace>(workspace), {})), summary(*result));
        }
    }

    void theProfilePicksACopy()
    {
        const Folder folder{{"new/m.ulmod", "MODULE_UNIQUEID: m\nMODULE_VERSION: 2"},
                            {"old/m.ulmod", "MODULE_UNIQUEID: m"}};
        const ResolutionPtr result = folder.resolve({.copies = {{"m", "old"}}});
        QCOMPARE(result->order, std::vector<ModIndex>{1});
        VERIFY_CONTAINS(explainState(*result, 0), "'old'");
    }

    void aCycleNamesItsRing()
    {
        const Folder folder{{"a/a.ulmod", "\nMODULE_REQUIREMENTS: c"},
                            {"b/b.ulmod", "MODULE_REQUIREMENTS: a"},
                            {"c/c.ulmod", "MODULE_REQUIREMENTS: b, c"}};
        const ResolutionPtr result = folder.resolve();
        QCOMPARE(result->cycles.size(), 1U);
        QCOMPARE(result->ringText(result->cycles[0]), "a → c → b → a");
        QCOMPARE(result->cycles[0].location.range.start.line, 2);
        QCOMPARE(dependantsOf(*result, 0).at(0).mod, 1);
    }
};

MORTISE_TEST(ResolveTest)
#include "ResolveTest.moc"
