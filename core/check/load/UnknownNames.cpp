#include "check/load/UnknownNames.h"

#include "check/ModCheck.h"
#include "check/load/NameSearch.h"
#include "semantics/AbsentMods.h"
#include "semantics/UnusedCode.h"

namespace mortise::check {
namespace {

using content::Entry;
using content::KnownNames;
using content::UnknownName;

class NameCheck {
public:
    NameCheck(const Index& index, const KnownNames& names) : m_index(index), m_names(names), m_survey(*names.survey())
    {
    }

    std::vector<Diagnostic> run() &&
    {
        if (m_names.hasSameMods()) {
            for (const UnknownName& unknown : m_survey.report.unknownNames)
                checkReference(unknown, {});
            for (const content::Survey::Alone& alone : m_survey.alone) {
                for (const UnknownName& unknown : alone.report.unknownNames)
                    checkReference(unknown, alone.mod);
            }
        }
        for (const ModIndex mod : m_index.resolution().order)
            checkCode(mod);
        for (const auto& [place, gathered] : m_byPlace.asKeyValueRange()) {
            if (const QStringList others = gathered.names.sliced(1); !others.isEmpty())
                m_findings[gathered.finding].message +=
                    u' ' + Tr::tr("The same goes for %1.").arg(listOfNames(others, 3));
        }
        return std::move(m_findings);
    }

private:
    using Spelling = KnownNames::Spelling;

    /// One line may make many names in a loop. They share a finding.
    struct Gathered {
        size_t finding = 0;
        QStringList names;
    };

    /// `aloneMod` is the mod that was loaded with only what it requires, if that is where the name was unknown.
    void checkReference(const UnknownName& unknown, const QString& aloneMod)
    {
        const std::optional<Spelling> spelling = spellingOf(unknown, m_index, m_names);
        const ModIndex user = spelling ? spelling->mod : m_index.resolution().find(unknown.mod);
        if (m_names.hasChanged(aloneMod) || !stillHolds(unknown, spelling))
            return;
        const Entry* elsewhere = aloneMod.isEmpty() ? nullptr : m_survey.find(unknown.name, unknown.kinds);
        if (!unknown.stopsGame && !isWorthReporting(unknown, user, elsewhere))
            return;
        // Helpers make aliases for every name that an entry might once have had.
        const std::span<const Entry> users = m_survey.named(unknown.userName);
        if (!spelling && std::ranges::count(users, unknown.name, &Entry::aliasOf) > 0)
            return;

        const auto frame = std::ranges::find(unknown.stack, unknown.mod, &StackFrame::mod);
        const Location location =
            spelling ? locate(*spelling)
                     : locateFrame(m_index, unknown.mod, frame == unknown.stack.end() ? nullptr : &*frame);
        Diagnostic* finding = add(unknown.name, user, location);
        if (!finding)
            return;
        finding->severity = unknown.stopsGame ? Severity::Error : Severity::Warning;
        finding->message = unknown.summary();
        if (elsewhere && !elsewhere->maker().isEmpty())
            return explainUndeclared(*finding, *elsewhere, aloneMod);
        if (!aloneMod.isEmpty())
            finding->message += u' ' + Tr::tr("That is so when '%1' loads with only what it requires.").arg(aloneMod);
        if (!elsewhere)
            explain(*finding, unknown.name, meant(unknown.name, unknown.kinds).name, spelling.has_value());
    }

    /// Whether no edit since the load can have mended it.
    bool stillHolds(const UnknownName& unknown, const std::optional<Spelling>& spelling) const
    {
        if (m_names.isCurrent())
            return true;
        if (!spelling)
            return !unknown.mod.isEmpty() && !m_names.hasChanged(unknown.mod);
        // The string that was found may be another one, now that the wrong one is gone.
        if (m_names.hasChanged(unknown.mod) && m_index.mod(spelling->mod).id != unknown.mod)
            return false;
        return std::ranges::none_of(m_names.spellingsOf(unknown.name), [&](const Spelling& other) {
            const KnownNames::SlotMeaning* meaning = meaningOf(other);
            return m_names.hasChanged(m_index.mod(other.mod).id) && other.string->slot != spelling->string->slot &&
                   !(meaning && meaning->refers);
        });
    }

    /// The game passes over this reference, and many mods count on that for the content of mods that may be absent.
    bool isWorthReporting(const UnknownName& unknown, ModIndex user, const Entry* elsewhere)
    {
        if (user < 0 || !content::isJudged(m_index.workspace(), m_index.mod(user)))
            return false;
        if (elsewhere)
            return !chainsOf(user).leadsTo(elsewhere->maker());
        return !mayBeOfAbsentMod(unknown.name, unknown.kinds, user);
    }

    bool mayBeOfAbsentMod(const QString& name, const QStringList& kinds, ModIndex user)
    {
        const QString owner = content::modInName(name);
        if (owner.isEmpty())
            return false;
        // An optional mod often has several editions, each with content of its own.
        if (m_survey.mods.contains(owner))
            return chainsOf(user).leadsTo(owner) && !isAlwaysWith(user, owner) && !meant(name, kinds).isSlip;
        if (chainsOf(user).leadsTo(owner) || m_index.resolution().find(owner) >= 0)
            return true;
        const MeantName known = meant(name, kinds);
        return !known.isSlip && content::modInName(known.name) != m_index.mod(user).id;
    }

    /// Whether the other mod is the user itself, comes in one game or pack with it, or is required by it.
    bool isAlwaysWith(ModIndex user, const QString& other)
    {
        const Mod& mod = m_index.mod(user);
        const ModIndex owner = m_index.resolution().find(other);
        const auto isShippedWith = [&mod](const Mod& another) {
            return (mod.isAlwaysOn && another.isAlwaysOn) || (!mod.package.isEmpty() && mod.package == another.package);
        };
        const bool comeTogether = owner >= 0 && isShippedWith(m_index.mod(owner));
        return owner == user || comeTogether || chainsOf(user).alwaysBrings(other);
    }

    void checkCode(ModIndex mod)
    {
        const std::vector<Spelling> strays = m_names.straysOf(mod);
        if (strays.empty())
            return;
        const Resolution& resolution = m_index.resolution();
        GuardQuery mayNotRun(m_index.facts(mod), [&](const Guard& guard) {
            const auto loads = [&] { return resolution.loads(resolution.find(guard.name)); };
            return (guard.kind == Guard::Kind::Mod && !guard.name.isEmpty() && !loads()) ||
                   (guard.kind == Guard::Kind::NoMod && loads());
        });
        UnusedCode unused(m_index, mod);
        for (const LuaState& state : m_index.hosted(mod).states) {
            AbsentMods absent(m_index, mod, state.globals.get());
            const QSet<const FileFacts*> files(state.files.begin(), state.files.end());
            for (const Spelling& stray : strays) {
                const FileFacts& file = *stray.file->facts;
                const Site site = file.siteOf(stray.string->name);
                if (files.contains(&file) && !mayNotRun.holdsAt(file, site) && !absent.isDormant(file, site) &&
                    !followsFailedTest(stray) && isWrong(stray, absent.mayBeDormant(file, site)) &&
                    !unused.contains(file, site))
                    reportStray(stray);
            }
        }
    }

    /// Whether it stands in a statement, such as an `if`, that looks up a name which does not exist.
    bool followsFailedTest(const Spelling& stray)
    {
        const auto [failed, isNew] = m_failedTests.try_emplace(stray.file);
        for (const content::CodeString& string :
             isNew ? std::span(stray.file->strings) : std::span<const content::CodeString>()) {
            const Spelling test{stray.mod, stray.file, &string};
            if (string.isTest() && meaningOf(test) && !m_survey.find(test.name()))
                failed->second.push_back(string.statement);
        }
        const uint32_t at = stray.string->name.begin;
        return std::ranges::any_of(failed->second, [at](Span test) { return test.begin <= at && at < test.end; });
    }

    bool isWrong(const Spelling& stray, bool mayBeDormant)
    {
        const QString name = stray.name(), owner = content::modInName(name);
        const QStringList& kinds = meaningOf(stray)->kinds;
        // Code that tests for the name, or that would make the entry if it ran, knows that it may be missing.
        const auto expectsIt = [&](const Spelling& other) {
            const KnownNames::SlotMeaning* meaning = meaningOf(other);
            return other.string->isTest() ? other.mod == stray.mod : meaning && !meaning->refers;
        };
        auto [expected, isNew] = m_expected.try_emplace({stray.mod, name});
        if (isNew)
            expected->second = std::ranges::any_of(m_names.spellingsOf(name), expectsIt);
        if (expected->second || mayBeOfAbsentMod(name, kinds, stray.mod))
            return false;
        // An edited mod may have made new names.
        const MeantName known = meant(name, kinds);
        if (known.isSlip || (owner.isEmpty() ? !m_names.isCurrent() : m_names.hasChanged(owner)))
            return known.isSlip;
        if (stray.string->role == content::CodeString::Role::Case && known.name.isEmpty())
            return false;
        if (!owner.isEmpty())
            return !mayBeDormant && (isAlwaysWith(stray.mod, owner) || !known.name.isEmpty());
        // Any mod may make a bare name, and a slot with few names may as well hold ordinary words.
        return meaningOf(stray)->isCertain && (!known.name.isEmpty() || hasOwnPrefix(name, stray.mod));
    }

    /// Whether the name starts as most of the mod's own entries do.
    bool hasOwnPrefix(const QString& name, ModIndex mod)
    {
        const auto prefixOf = [](const QString& whole) { return whole.left(whole.indexOf(u'-') + 1); };
        const auto [counts, isNew] = m_prefixes.try_emplace(mod);
        for (const Entry& entry : isNew ? std::span(m_survey.report.entries) : std::span<const Entry>()) {
            if (entry.maker() == m_index.mod(mod).id)
                counts->second << prefixOf(entry.name);
        }
        constexpr qsizetype fewestEntries = 10;
        const qsizetype alike = prefixOf(name).isEmpty() ? 0 : counts->second.count(prefixOf(name));
        return alike >= fewestEntries && 2 * alike > counts->second.size();
    }

    void reportStray(const Spelling& stray)
    {
        const QString name = stray.name();
        if (Diagnostic* finding = add(name, stray.mod, locate(stray))) {
            finding->message = Tr::tr("Nothing is called '%1' once the mods have loaded.").arg(name);
            explain(*finding, name, meant(name, meaningOf(stray)->kinds).name, true);
        }
    }

    /// Null when the place has a finding already.
    Diagnostic* add(const QString& name, ModIndex user, const Location& location)
    {
        Gathered& gathered = m_byPlace[{location.file, location.range.span.begin}];
        const bool isFirst = gathered.names.isEmpty();
        if (!gathered.names.contains(name))
            gathered.names << name;
        if (!isFirst)
            return nullptr;
        gathered.finding = m_findings.size();
        return &m_findings.emplace_back(
            Diagnostic{u"unknown-name"_s, Severity::Warning, user < 0 ? QString() : m_index.mod(user).id, location});
    }

    void explain(Diagnostic& finding, const QString& name, const QString& right, bool isSpelt) const
    {
        const std::span<const Entry> entries = m_survey.named(name);
        if (const auto removed = std::ranges::find(entries, false, &Entry::exists); removed != entries.end())
            finding.message += u' ' + Tr::tr("'%1' removes it.").arg(removed->changes.back().mod);
        finding.message += didYouMean(right);
        if (isSpelt && !right.isEmpty() && isEditable(m_index.resolution().find(finding.mod)))
            finding.fix = Fix{Tr::tr("Change '%1' to '%2'").arg(name, right),
                              {{finding.location.file, finding.location.range.span, right.toUtf8()}}};
    }

    void explainUndeclared(Diagnostic& finding, const Entry& entry, const QString& aloneMod)
    {
        const QString maker = entry.maker();
        finding.message += u' ' + Tr::tr("It comes from '%1', which '%2' does not require.").arg(maker, aloneMod);
        const ModIndex user = m_index.resolution().find(aloneMod), owner = m_index.resolution().find(maker);
        if (!isEditable(user) || owner < 0 || m_index.mod(user).dependency(Dependency::Target::Mod, maker) ||
            chainsOf(owner).leadsTo(aloneMod))
            return;
        finding.fix = ModCheck(m_index, user).declareFix(Dependency::Target::Mod, Dependency::Need::Required, maker);
        // A test for the other mod may be what the author wants.
        if (finding.fix)
            finding.fix->isSafe = false;
    }

    bool isEditable(ModIndex mod) const { return mod >= 0 && m_index.mod(mod).origin == Mod::Origin::Workspace; }

    Location locate(const Spelling& spelling)
    {
        return m_sources.try_emplace(spelling.file, spelling.file->source).first->second.locate(spelling.string->name);
    }

    const KnownNames::SlotMeaning* meaningOf(const Spelling& spelling) const
    {
        return m_names.meaningOf(spelling.string->slot, spelling.name().contains(u':'));
    }

    MeantName meant(const QString& name, const QStringList& kinds)
    {
        // Each search reads every entry.
        constexpr size_t mostSearches = 1000;
        const auto [known, isNew] = m_meant.try_emplace({name, kinds.join(u' ')});
        if (isNew && m_meant.size() <= mostSearches)
            known->second = meantName(m_names, name, kinds);
        return known->second;
    }

    const Chains& chainsOf(ModIndex mod) { return m_chains.try_emplace(mod, m_index.resolution(), mod).first->second; }

    const Index& m_index;
    const KnownNames& m_names;
    const content::Survey& m_survey;
    std::vector<Diagnostic> m_findings;
    QHash<std::pair<QString, uint32_t>, Gathered> m_byPlace;
    std::map<const KnownNames::File*, SourceText> m_sources;
    std::map<std::pair<QString, QString>, MeantName> m_meant;
    std::map<std::pair<ModIndex, QString>, bool> m_expected;
    std::map<const KnownNames::File*, std::vector<Span>> m_failedTests;
    std::map<ModIndex, QStringList> m_prefixes;
    std::map<ModIndex, Chains> m_chains;
};

} // namespace

std::vector<Diagnostic> unknownNames(const Index& index, const KnownNames& names)
{
    return NameCheck(index, names).run();
}

Location locateFrame(const Index& index, const QString& mod, const StackFrame* frame)
{
    const Result<SourceText> source = frame ? index.workspace().files->readText(frame->file) : Failure{};
    if (source && frame->line >= 1 && frame->line <= source->lineCount())
        return source->locate(source->spanOf(trimmed(source->text(source->line(frame->line)))));
    const ModIndex found = index.resolution().find(mod);
    return source ? Location{frame->file} : found >= 0 ? index.mod(found).location() : Location{index.workspace().root};
}

} // namespace mortise::check
