#include "testing/Stage.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"

namespace mortise::testing {
namespace {

using Need = Dependency::Need;
using Target = Dependency::Target;

/// What the harness says to a test's author, as a Lua file. The sentences stand here, where they can be translated.
QByteArray harnessSentences()
{
    const std::pair<const char*, QString> sentences[] = {
        {"badTest", Tr::tr("'test' takes a name, perhaps a setup table, and a function.")},
        {"badSetup", Tr::tr("A test's setup has the tables 'fake', 'without' and 'with', not this '%1'.")},
        {"badFake", Tr::tr("Write a fake as in 'fake = { injuries = {} }'.")},
        {"yielded", Tr::tr("A test's body must not yield. To let frames pass, call Test.step.")},
        {"outside", Tr::tr("This works only in a test's own body.")},
        {"badFrames", Tr::tr("'Test.step' takes a whole number of frames, 0 or more, not %1.")},
        {"unequal", Tr::tr("expected %1, but got %2")},
        {"noError", Tr::tr("expected an error with '%1', but got none")},
        {"otherError", Tr::tr("expected an error with '%1', but got %2")},
    };
    QByteArray file = "return {";
    for (const auto& [id, sentence] : sentences)
        file += id + ('=' + quotedString(sentence).toUtf8()) + ',';
    return file + '}';
}

class Stage {
public:
    Stage(const Resolution& all, const Suite& suite) : m_all(all), m_suite(suite)
    {
        const Mod& owner = all.mod(suite.owner);
        m_testMod = {.id = testModId.toString(), .format = owner.format, .folder = owner.folder};
        m_testMod.placement = Mod::Placement::First;
        m_testMod.sources = owner.sources;
    }

    Result<> addFake(const QString& service, const QStringList& given)
    {
        const Contract* const found = contractOf(service);
        if (!found)
            return Failure{Tr::tr("No mod has a contract for '%1', so no fake can be made of it.").arg(service)};
        const TypeScope scope = found->scope([this](const QString& other) { return contractOf(other); });
        QStringList names;
        m_defaults += luaKey(service) + u" = {"_s;
        for (const ContractFunction& function : found->functions) {
            names += function.name;
            m_defaults += u"%1 = function() return %2 end,"_s.arg(
                luaKey(function.name), function.returns ? sampleValue(scope, *function.returns) : QString());
        }
        m_defaults += u"},"_s;
        for (const QString& name : given) {
            if (!names.contains(name))
                return Failure{Tr::tr("The contract of '%1' has no function '%2'.").arg(service, name) +
                               didYouMean(nearMatch(name, names))};
        }
        m_testMod.contracts.emplace_back(*found).impl = u"Harness.fakes."_s + service;
        m_testMod.provides.push_back({service});
        m_profile.providers.insert(service, m_testMod.id);
        return {};
    }

    Result<> addTestedMod(const QStringList& without)
    {
        auto tested = std::make_shared<Mod>(m_all.mod(m_suite.tested));
        for (const QString& name : without) {
            const auto absent = std::ranges::find(tested->dependencies, name, &Dependency::name);
            if (absent == tested->dependencies.end() || absent->need != Need::Optional)
                return Failure{
                    Tr::tr("'%1' is not optional for '%2', so the test cannot do without it.").arg(name, tested->id)};
            // Outside its bounds it is absent for this mod, even if another mod brings its provider along.
            absent->bounds = {{Bound::Op::Less, Version(u"0"_s)}};
        }
        for (const ProvidedService& provided : tested->provides)
            m_profile.providers.insert(provided.name, m_profile.providers.value(provided.name, tested->id));
        m_cast.insert(m_suite.tested, tested);
        for (const Dependency& dependency : tested->dependencies) {
            if (dependency.need != Need::Conflict && !without.contains(dependency.name))
                addWithNeeds(targetOf(dependency));
        }
        return {};
    }

    Result<> addMod(const QString& id)
    {
        if (m_all.find(id) < 0)
            return Failure{Tr::tr("There is no mod '%1'.").arg(id) + didYouMean(nearMatch(id, m_all.copyInUse.keys()))};
        addWithNeeds(m_all.find(id));
        return {};
    }

    /// `number` is that of the test to run, or 0.
    Result<ResolutionPtr> finish(int number)
    {
        const auto harness = diskFiles()->read(installation::dataPath(u"testing/harness.lua"_s));
        if (!harness)
            return harness.failure();
        const QString before = m_testMod.folder + u"/(harness).lua"_s;
        const QString after = m_testMod.folder + u"/(setup).lua"_s;
        const QString sentences = m_testMod.folder + u"/(sentences).lua"_s;
        const QString choice =
            number > 0 ? u"Harness.choose(%1, {%2})"_s.arg(QString::number(number), m_defaults) : QString();
        m_testMod.scripts = {before, m_suite.file, after};
        m_testMod.sources += {before, after, sentences};

        auto workspace = std::make_shared<Workspace>(Workspace{static_cast<const WorkspaceSource&>(*m_all.workspace)});
        workspace->files = withBuffers(workspace->files,
                                       {{before, *harness}, {after, choice.toUtf8()}, {sentences, harnessSentences()}});
        workspace->gameStubs = m_all.workspace->gameStubs;
        // A test may call every service on stage, yet starts first, so that its fakes are there for the others.
        for (const ModPtr& mod : std::as_const(m_cast)) {
            workspace->mods.push_back(mod);
            for (const ProvidedService& provided : mod->provides)
                m_testMod.dependencies.push_back({Target::Service, Need::Optional, provided.name, {}, false});
        }
        workspace->mods.push_back(std::make_shared<Mod>(m_testMod));
        return resolve(workspace, m_profile);
    }

private:
    /// The bound provider's, or else that of any mod that has one.
    const Contract* contractOf(const QString& service) const
    {
        if (const ModIndex bound = m_all.provider(service); bound >= 0)
            return m_all.mod(bound).contract(service);
        for (const ModPtr& mod : m_all.workspace->mods) {
            if (const Contract* contract = mod->contract(service); contract && contract->usable)
                return contract;
        }
        return nullptr;
    }

    ModIndex targetOf(const Dependency& dependency)
    {
        if (dependency.target == Target::Mod)
            return m_all.find(dependency.name);
        if (m_profile.providers.contains(dependency.name))
            return -1;
        ModIndex provider = m_all.provider(dependency.name);
        // A provider that is refused or disabled in the workspace may still load here.
        for (ModIndex index = 0; provider < 0 && index < ModIndex(m_all.status.size()); ++index) {
            if (m_all.mod(index).providesService(dependency.name) && m_all.state(index) != ModStatus::State::Shadowed)
                provider = index;
        }
        if (provider >= 0)
            m_profile.providers.insert(dependency.name, m_all.mod(provider).id);
        return provider;
    }

    void addWithNeeds(ModIndex first)
    {
        for (QList<ModIndex> open{first}; !open.isEmpty();) {
            const ModIndex index = open.takeLast();
            if (index < 0 || m_cast.contains(index))
                continue;
            m_cast.insert(index, m_all.workspace->mods[size_t(index)]);
            for (const Dependency& dependency : m_all.mod(index).dependencies) {
                if (dependency.need == Need::Required)
                    open += targetOf(dependency);
            }
        }
    }

    const Resolution& m_all;
    const Suite& m_suite;
    Mod m_testMod;
    QMap<ModIndex, ModPtr> m_cast;
    Profile m_profile;
    /// The fields of a Lua table: for each fake, functions that give results which fit its contract.
    QString m_defaults;
};

} // namespace

Result<ResolutionPtr> stageForListing(const Resolution& all, const Suite& suite)
{
    return Stage(all, suite).finish(0);
}

Result<ResolutionPtr> stageForTest(const Resolution& all, const Suite& suite, const Setup& setup)
{
    Stage stage(all, suite);
    Result<> ready;
    for (const auto& [service, given] : setup.fakes.asKeyValueRange())
        ready = ready ? stage.addFake(service, given) : ready;
    ready = ready ? stage.addTestedMod(setup.without) : ready;
    for (const QString& id : setup.with)
        ready = ready ? stage.addMod(id) : ready;
    return ready ? stage.finish(setup.number) : ready.failure();
}

} // namespace mortise::testing
