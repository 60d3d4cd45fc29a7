#include "resolve/plan/Plan.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;

namespace {

using Need = Dependency::Need;
using State = ModStatus::State;

struct Engine final : ModFormat {
    const FormatTraits& traits() const override { return own; }
    bool recognises(const ModFolder&) const override { return false; }
    void read(const ModFolder&, Mod&) const override {}

    FormatTraits own;
};

/// A small random workspace, a profile and a request.
struct Puzzle {
    explicit Puzzle(quint32 seed) : random(seed)
    {
        engine.own.load.cycles = seed % 3 == 0 ? LoadRules::Cycles::Refuse : LoadRules::Cycles::LoadTogether;
        engine.own.load.optionalMods =
            seed % 3 == 0 ? LoadRules::OptionalMods(random.bounded(3)) : LoadRules::OptionalMods::Nothing;
        // The engines that refuse cycles have no services.
        if (seed % 3 != 0)
            services = {u"s"_s, u"t"_s};
        workspace->root = u"/w"_s;
        workspace->formats = {&engine};
        for (const QString& id : std::as_const(ids))
            addMod(id, id);
        if (chance(40))
            addMod(u"a"_s, u"other-a"_s);
        for (const QString& id : std::as_const(ids)) {
            if (chance(45))
                profile.disabled.insert(id);
        }
        for (const QString& service : std::as_const(services)) {
            if (chance(25))
                profile.providers.insert(service, pick(ids));
        }
        // The last mod may be a stand-in, which loads only when another asks for it.
        if (chance(75))
            request.load = {pick(ids.first(5)), pick(ids.first(5))};
        if (chance(30))
            request.disable = {pick(ids)};
        if (!services.isEmpty() && chance(20))
            request.bind.insert(pick(services), pick(ids));
        if (chance(25))
            request.wish = {pick(ids.first(5))};
        before = resolve(workspace, profile);
    }

    bool chance(int percent) { return random.bounded(100) < percent; }
    QString pick(const QStringList& names) { return names[random.bounded(int(names.size()))]; }
    Version version() { return Version(QString::number(random.bounded(1, 4))); }

    void addMod(const QString& id, const QString& folder)
    {
        auto mod =
            std::make_shared<Mod>(Mod{.id = id, .version = version(), .format = &engine, .folder = u"/w/"_s + folder});
        for (const QString& service : std::as_const(services)) {
            if (chance(40)) {
                mod->provides.push_back({service});
                mod->contracts.push_back({.id = service, .version = version()});
            }
        }
        const bool isStandIn = id == u"f" && !services.isEmpty() && chance(30);
        mod->origin = isStandIn ? Mod::Origin::Bundled : Mod::Origin::Workspace;
        for (int count = isStandIn ? 0 : random.bounded(3); count > 0; --count) {
            const bool isService = !services.isEmpty() && chance(50);
            Dependency dependency{isService ? Dependency::Target::Service : Dependency::Target::Mod,
                                  chance(65)                ? Need::Required
                                  : isService || chance(35) ? Need::Optional
                                                            : Need::Conflict,
                                  pick(isService ? services : ids)};
            if (chance(35))
                dependency.bounds.push_back({Bound::Op(random.bounded(5)), version()});
            mod->dependencies.push_back(dependency);
        }
        workspace->mods.push_back(mod);
    }

    static bool works(const Resolution& after, const QString& id) { return after.loads(after.find(id)); }

    /// The request is met, `alsoLoad` load, and nothing is newly refused.
    bool isMetBy(const Profile& candidate, const QStringList& alsoLoad) const
    {
        const ResolutionPtr after = resolve(workspace, candidate);
        bool met = std::ranges::all_of(request.load + alsoLoad, [&](const QString& id) { return works(*after, id); });
        for (const QString& id : request.disable)
            met &= candidate.disabled.contains(id);
        for (const auto& [service, id] : request.bind.asKeyValueRange())
            met &= after->provider(service) == after->find(id) && candidate.providers.value(service) == id;
        for (const ModIndex index : after->refused())
            met &= before->state(before->find(after->mod(index).id)) == State::Refused;
        return met;
    }

    bool canBeMet(const QStringList& alsoLoad) const
    {
        std::vector<Profile> all(1);
        const auto vary = [&](const std::vector<std::function<void(Profile&)>>& edits) {
            for (size_t i = 0, count = all.size(); i < count; ++i) {
                for (const auto& edit : edits)
                    edit(all.emplace_back(Profile(all[i])));
            }
        };
        for (const QString& id : ids) {
            if (!request.load.contains(id))
                vary({[id](Profile& one) { one.disabled.insert(id); }});
        }
        if (workspace->mods.size() > size_t(ids.size()))
            vary({[](Profile& one) { one.copies = {{u"a"_s, u"a"_s}}; },
                  [](Profile& one) { one.copies = {{u"a"_s, u"other-a"_s}}; }});
        for (const QString& service : services) {
            std::vector<std::function<void(Profile&)>> choices;
            for (const ModPtr& mod : workspace->mods) {
                if (mod->providesService(service))
                    choices.emplace_back([=](Profile& one) { one.providers.insert(service, mod->id); });
            }
            vary(choices);
        }
        return std::ranges::any_of(all, [&](const Profile& one) { return isMetBy(one, alsoLoad); });
    }

    /// Each difference between the profile and `planned`, as an edit.
    std::vector<std::function<void(Profile&)>> changesIn(const Profile& planned) const
    {
        std::vector<std::function<void(Profile&)>> changes;
        for (const QString& id : planned.disabled - profile.disabled)
            changes.emplace_back([id](Profile& one) { one.disabled.insert(id); });
        for (const QString& id : profile.disabled - planned.disabled)
            changes.emplace_back([id](Profile& one) { one.disabled.remove(id); });
        for (const QString& service : services) {
            if (const QString id = planned.providers.value(service); id != profile.providers.value(service))
                changes.emplace_back([=](Profile& one) { one.providers.insert(service, id); });
        }
        if (planned.copies != profile.copies)
            changes.emplace_back([=](Profile& one) { one.copies = planned.copies; });
        return changes;
    }

    QRandomGenerator random;
    Engine engine;
    QStringList ids{u"a"_s, u"b"_s, u"c"_s, u"d"_s, u"e"_s, u"f"_s};
    QStringList services;
    std::shared_ptr<Workspace> workspace = std::make_shared<Workspace>();
    Profile profile;
    PlanRequest request;
    ResolutionPtr before;
};

} // namespace

// libsolv's working memory is not freed when a search is abandoned in the middle.
extern "C" const char* __lsan_default_suppressions() // NOLINT
{
    return "leak:solv_";
}

class BruteForceTest : public QObject {
    Q_OBJECT

private slots:
    void plansAreCompleteSoundAndMinimal()
    {
        const int rounds =
            qEnvironmentVariableIsSet("PLAN_ROUNDS") ? qEnvironmentVariableIntValue("PLAN_ROUNDS") : 1000;
        int impossible = 0;
        int large = 0;
        for (int seed = 0; seed < rounds; ++seed) {
            const Puzzle puzzle{quint32(seed)};
            const QByteArray where = "seed " + QByteArray::number(seed);
            const auto plan = makePlan(*puzzle.before, puzzle.request);
            QVERIFY2(plan, where);
            if (!plan->after) {
                QVERIFY2(!puzzle.canBeMet({}),
                         where + ": a plan exists, in spite of " + plan->clash.join(u' ').toUtf8());
                QVERIFY2(!plan->clash.isEmpty(), where + ": no reason is given");
                ++impossible;
                continue;
            }
            const QStringList granted = plan->stuck.empty() ? puzzle.request.wish : QStringList();
            QVERIFY2(puzzle.isMetBy(plan->after->profile, granted), where + ": the plan does not resolve");
            QVERIFY2(plan->stuck.empty() || !puzzle.canBeMet(puzzle.request.wish), where + ": the wish can be granted");

            const auto changes = puzzle.changesIn(plan->after->profile);
            large += changes.size() > 2;
            for (unsigned part = 0; part + 1 < 1U << changes.size(); ++part) {
                Profile smaller = puzzle.profile;
                for (size_t i = 0; i < changes.size(); ++i) {
                    if (part >> i & 1)
                        changes[i](smaller);
                }
                QVERIFY2(!puzzle.isMetBy(smaller, granted), where + ": a part of the plan would do");
            }
        }
        QVERIFY(impossible > rounds / 10 && large > rounds / 30);
    }

    void aHardSearchEndsWithItsBudgetOrOnRequest()
    {
        // Sixteen services, fifteen seats, and one provider to a seat: no search gets through that.
        const Engine engine;
        auto workspace = std::make_shared<Workspace>();
        Mod all{.id = u"all"_s, .format = &engine};
        const auto idOf = [](int service, int seat) { return u"p%1-%2"_s.arg(service).arg(seat); };
        for (int service = 0; service < 16; ++service) {
            const QString name = QString::number(service);
            all.dependencies.push_back({Dependency::Target::Service, Need::Required, name});
            for (int seat = 0; seat < 15; ++seat) {
                Mod provider{.id = idOf(service, seat), .format = &engine, .provides = {{name}}, .contracts = {{name}}};
                for (int other = 0; other < service; ++other)
                    provider.dependencies.push_back({Dependency::Target::Mod, Need::Conflict, idOf(other, seat)});
                workspace->mods.push_back(std::make_shared<Mod>(provider));
            }
        }
        workspace->mods.push_back(std::make_shared<Mod>(all));
        const ResolutionPtr before = resolve(workspace, {});
        VERIFY_CONTAINS(makePlan(*before, {.load = {all.id}, .budget = std::chrono::milliseconds(100)}).error(),
                        u"out of time");
        const Cancellation cancellation;
        cancellation.request();
        VERIFY_CONTAINS(makePlan(*before, {.load = {all.id}}, cancellation).error(), u"cancelled");
    }
};

MORTISE_TEST(BruteForceTest)
#include "BruteForceTest.moc"
