#include "content/KnownNames.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "syntax/Parser.h"

namespace mortise::content {
namespace {

/// What the strings in one slot turned out to be.
class SlotTally {
public:
    void addMiss() { ++m_misses; }

    /// One call for each name. `uses` is how often the slot has it, and `isMadeThere` that the entry was made on
    /// the line of one of those.
    void addHit(std::span<const Entry> entries, int uses, bool isForeign, bool isMadeThere)
    {
        m_hits.push_back(entries);
        m_reused += !isMadeThere && (isForeign || uses > 1);
    }

    std::optional<KnownNames::SlotMeaning> meaning() const
    {
        constexpr size_t fewestHits = 3, hitsForEachMiss = 3;
        if (m_hits.size() < std::max(fewestHits, m_misses * hitsForEachMiss))
            return {};
        // A name is given once, by the mod that makes the entry. References repeat, and reach into other mods.
        constexpr size_t hitsForEachReuse = 4;
        constexpr size_t certainHits = 20;
        return KnownNames::SlotMeaning{kinds(), m_reused * hitsForEachReuse >= m_hits.size(),
                                       m_hits.size() >= certainHits * std::max<size_t>(m_misses, 1)};
    }

private:
    /// The fewest kinds that account for the names, as an item and its recipe often share one.
    QStringList kinds() const
    {
        constexpr qsizetype mostKinds = 12;
        QStringList chosen;
        for (auto left = m_hits; !left.empty() && chosen.size() < mostKinds;) {
            std::map<QString, int> counts;
            for (const std::span<const Entry> entries : left) {
                for (const Entry& entry : entries)
                    ++counts[entry.kind];
            }
            chosen << std::ranges::max_element(counts, {}, &std::pair<const QString, int>::second)->first;
            std::erase_if(left, [&](auto entries) { return std::ranges::count(entries, chosen.last(), &Entry::kind); });
        }
        return chosen;
    }

    std::vector<std::span<const Entry>> m_hits;
    size_t m_misses = 0;
    size_t m_reused = 0;
};

bool startsWithMod(std::string_view name)
{
    return name.find(':') != name.npos;
}

} // namespace

QString KnownNames::Spelling::name() const
{
    return toQString(file->source.text(string->name));
}

KnownNames::KnownNames(SurveyPtr survey, const semantics::Index& index, const KnownNames* previous)
    : m_survey(std::move(survey))
{
    const std::vector<ModIndex>& order = index.resolution().order;
    const bool isSameSurvey = previous && previous->m_survey == m_survey;
    std::vector<std::shared_ptr<ModCode>> fresh(order.size());
    QHash<QString, std::shared_ptr<const ModCode>> before;
    for (size_t at = 0; previous && at < previous->m_code.size(); ++at)
        before.insert(previous->m_code[at].second->facts->mod()->id, previous->m_code[at].second);
    m_code.resize(order.size());
    parallelFor(order.size(), [&](size_t at) {
        std::shared_ptr<const ModCode> code = before.value(index.mod(order[at]).id);
        if (!isSameSurvey || !code || code->facts.get() != &index.facts(order[at]))
            code = fresh[at] = readMod(index, order[at], code.get());
        m_code[at] = {order[at], code};
    });

    // Any mod may read any setting.
    const bool hasSameSettings = m_survey->settings == settingsFingerprint(index.workspace());
    for (const auto& [mod, code] : m_code) {
        const QString& id = index.mod(mod).id;
        m_codeById.insert(id, code.get());
        m_hasSameMods &= m_survey->mods.contains(id);
        if (!hasSameSettings || m_survey->mods.value(id) != code->fingerprint)
            m_changed.insert(id);
    }
    for (const QString& id : m_survey->mods.keys()) {
        if (!m_codeById.contains(id)) {
            m_hasSameMods = false;
            m_changed.insert(id);
        }
    }

    m_meanings = isSameSurvey ? previous->m_meanings : std::make_shared<Meanings>(learnMeanings());
    parallelFor(fresh.size(), [&](size_t at) {
        if (fresh[at] && isJudged(index.workspace(), index.mod(order[at])))
            findStrays(*fresh[at]);
    });
}

std::shared_ptr<KnownNames::ModCode> KnownNames::readMod(const semantics::Index& index, ModIndex mod,
                                                         const ModCode* old)
{
    const Files& files = *index.workspace().files;
    auto code = std::make_shared<ModCode>(ModCode{index.allFacts()[size_t(mod)], fingerprint(files, index.mod(mod))});
    QHash<const semantics::FileFacts*, std::shared_ptr<const File>> unchanged;
    for (size_t at = 0; old && at < old->files.size(); ++at)
        unchanged.insert(old->files[at]->facts.get(), old->files[at]);
    for (const semantics::FileFactsPtr& facts : code->facts->files()) {
        std::shared_ptr<const File> file = unchanged.value(facts.get());
        if (!file) {
            const Result<SourceText> source = files.readText(facts->path);
            if (!source)
                continue;
            const syntax::Dialect dialect =
                code->facts->host().environment(index.mod(mod), facts->path).setup().dialect;
            file = std::make_shared<File>(
                File{*source, facts, namesInCode(syntax::parse(*source, dialect), source->text())});
        }
        code->files.push_back(file);
        for (const CodeString& string : file->strings)
            code->spellings.emplace(file->source.text(string.name), Spelling{-1, file.get(), &string});
    }
    return code;
}

KnownNames::Meanings KnownNames::learnMeanings() const
{
    struct Use {
        Slot slot = 0;
        std::string_view name;
        const QString* mod = nullptr;
        const Spelling* spelling = nullptr;
    };
    std::vector<Use> uses;
    for (const auto& [mod, code] : m_code) {
        for (const auto& [name, spelling] : code->spellings)
            uses.push_back({spelling.string->slot, name, &code->facts->mod()->id, &spelling});
    }
    const auto keyOf = [](const Use& use) { return std::pair(use.slot, use.name); };
    std::ranges::sort(uses, {}, keyOf);

    std::unordered_map<const File*, SourceText> sources;
    const auto makesOneOf = [&](const Spelling& spelling, std::span<const Entry> entries) {
        return std::ranges::any_of(entries, [&](const Entry& entry) {
            if (entry.changes.empty() || entry.changes.front().place.file != spelling.file->source.path())
                return false;
            const SourceText& source = sources.try_emplace(spelling.file, spelling.file->source).first->second;
            return entry.changes.front().place.line == source.lineAt(spelling.string->name.begin);
        });
    };

    std::array<std::unordered_map<Slot, SlotTally>, 2> tallies;
    for (auto first = uses.begin(), last = first; first != uses.end(); first = last) {
        last = std::find_if(first, uses.end(), [&](const Use& use) { return keyOf(use) != keyOf(*first); });
        const QString name = toQString(first->name);
        SlotTally& tally = tallies[startsWithMod(first->name)][first->slot];
        if (const std::span<const Entry> entries = m_survey->named(name); !entries.empty()) {
            const auto isItsOwn = [&](const Entry& entry) {
                return entry.changes.empty() || entry.maker() == *first->mod;
            };
            tally.addHit(entries, int(last - first), std::ranges::none_of(entries, isItsOwn),
                         std::any_of(first, last, [&](const Use& use) { return makesOneOf(*use.spelling, entries); }));
        } else if (!startsWithMod(first->name) || m_survey->mods.contains(modInName(name))) {
            tally.addMiss();
        }
    }

    Meanings meanings;
    for (size_t shape = 0; shape < tallies.size(); ++shape) {
        for (const auto& [slot, tally] : tallies[shape]) {
            if (std::optional<SlotMeaning> meaning = tally.meaning())
                meanings[shape].emplace(slot, std::move(*meaning));
        }
    }
    return meanings;
}

void KnownNames::findStrays(ModCode& code) const
{
    for (const std::shared_ptr<const File>& file : code.files) {
        for (const CodeString& string : file->strings) {
            const std::string_view name = file->source.text(string.name);
            const SlotMeaning* meaning = string.isTest() ? nullptr : meaningOf(string.slot, startsWithMod(name));
            if (meaning && meaning->refers && !m_survey->find(toQString(name)))
                code.strays.push_back({-1, file.get(), &string});
        }
    }
}

bool KnownNames::stillHas(const Entry& entry) const
{
    if (!entry.exists() || !hasChanged(entry.maker()))
        return entry.exists();
    const ModCode* code = m_codeById.value(entry.maker());
    return code && code->spellings.contains(toView(entry.name.toUtf8()));
}

const KnownNames::SlotMeaning* KnownNames::meaningOf(Slot slot, bool startsWithMod) const
{
    const auto& meanings = (*m_meanings)[startsWithMod];
    const auto found = meanings.find(slot);
    return found == meanings.end() ? nullptr : &found->second;
}

std::vector<KnownNames::Spelling> KnownNames::spellingsOf(const QString& name) const
{
    const QByteArray bytes = name.toUtf8();
    std::vector<Spelling> found;
    for (const auto& [mod, code] : m_code) {
        const qsizetype start = std::ssize(found);
        for (auto [one, end] = code->spellings.equal_range(toView(bytes)); one != end; ++one)
            found.push_back({mod, one->second.file, one->second.string});
        std::ranges::sort(found.begin() + start, found.end(), {}, [](const Spelling& spelling) {
            return std::pair(QStringView(spelling.file->source.path()), spelling.string->name.begin);
        });
    }
    return found;
}

std::vector<KnownNames::Spelling> KnownNames::straysOf(ModIndex mod) const
{
    const auto code = std::ranges::find(m_code, mod, [](const auto& loading) { return loading.first; });
    std::vector<Spelling> strays = code == m_code.end() ? std::vector<Spelling>() : code->second->strays;
    for (Spelling& stray : strays)
        stray.mod = mod;
    return strays;
}

} // namespace mortise::content
