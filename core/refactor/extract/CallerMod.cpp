#include "refactor/extract/CallerMod.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/FactReader.h"
#include "semantics/GuardQuery.h"
#include "semantics/lua/GlobalPath.h"
#include "ulmod/ManifestText.h"

#include <deque>
#include <set>

namespace mortise::refactor {
namespace {

using semantics::FileFacts;
using semantics::Guard;

QHash<uint32_t, const semantics::Site*> callSites(const FileFacts& file)
{
    QHash<uint32_t, const semantics::Site*> sites;
    for (const semantics::GlobalUse& use : file.globals) {
        if (use.role == semantics::GlobalUse::Role::Called || use.role == semantics::GlobalUse::Role::CalledAsMethod)
            sites.insert(use.site.range.span.begin, &use.site);
    }
    return sites;
}

using Place = std::pair<const FileFacts*, semantics::GuardId>;

/// The mod tests on any way to these places: around them, behind a flag, or around a call of their function.
std::set<std::pair<const FileFacts*, QString>> testsLeadingTo(std::vector<Place> places, const semantics::ModFacts& mod)
{
    std::set<std::pair<const FileFacts*, QString>> tests;
    std::set<Place> seen;
    // The ways meet again after `if test then ... end`, and what follows owes nothing to that test.
    semantics::GuardQuery anyTest(mod, [](const Guard& guard) { return guard.kind == Guard::Kind::Mod; });
    const auto addsTest = [&](const FileFacts& file, const Guard& ways) {
        const auto isTested = [&](semantics::GuardId id) { return anyTest.holdsAt(file, {.guard = id}); };
        return ways.either == semantics::unreachable || ways.other == semantics::unreachable ||
               (isTested(ways.either) && isTested(ways.other) && !isTested(ways.outer));
    };
    while (!places.empty()) {
        const auto [file, id] = places.back();
        places.pop_back();
        if (id < 0 || !seen.emplace(file, id).second)
            continue;
        const Guard& guard = file->guards[size_t(id)];
        places.emplace_back(file, guard.outer);
        if (guard.kind == Guard::Kind::OneOf && addsTest(*file, guard))
            places.insert(places.end(), {{file, guard.either}, {file, guard.other}});
        if (guard.kind == Guard::Kind::Mod) {
            tests.emplace(file, guard.name);
        } else if (guard.kind == Guard::Kind::Function) {
            for (const auto& site : mod.referencesTo(guard.name))
                places.emplace_back(site.file, site->guard);
        } else if (guard.kind == Guard::Kind::Global) {
            for (const auto& flag : mod.definitionsOf(guard.name))
                places.emplace_back(flag.file, flag->proves);
        }
    }
    return tests;
}

class ModRewriter {
public:
    ModRewriter(const semantics::ModFacts& mod, const Extraction& extraction)
        : m_mod(mod), m_extraction(extraction), m_guards(mod, [this](const Guard& guard) { return protects(guard); })
    {
    }

    Result<CallerMod> rewrite(const Files& files)
    {
        std::vector<semantics::FileFactsPtr> reread = m_mod.files();
        for (semantics::FileFactsPtr& facts : reread) {
            if (!concerns(*facts))
                continue;
            const Result<SourceText> source = files.readText(facts->path);
            if (!source)
                return source.failure();
            rewriteFile(m_files.emplace_back(*source), *facts);
            facts = m_files.back().facts();
        }
        m_result.isRewritten = std::ranges::any_of(m_edits, [](const auto& one) { return !one.edits.empty(); });
        Result<> done;
        if (m_result.isRewritten) {
            rewriteGuards(semantics::ModFacts(m_mod.mod(), std::move(reread)));
            done = declare(files);
        }
        for (FileEdits& file : m_edits)
            done = done ? file.addTo(m_result.edits, m_mod.mod()->id) : done;
        if (!done)
            return done.failure();
        return std::move(m_result);
    }

private:
    bool concerns(const FileFacts& file) const
    {
        const QStringView root = semantics::rootOf(m_extraction.global);
        const auto isOfTable = [root](const auto& fact) { return semantics::rootOf(fact.path) == root; };
        return semantics::isLuaFile(file.path) &&
               (std::ranges::any_of(file.globals, isOfTable) || std::ranges::any_of(file.definitions, isOfTable) ||
                std::ranges::count(file.mods, m_extraction.mod, &semantics::ModMention::mod));
    }

    bool protects(const Guard& guard) const
    {
        const QString& table = m_extraction.global;
        return guard.kind == Guard::Kind::Protected ||
               (guard.kind == Guard::Kind::Mod && guard.name == m_extraction.mod) ||
               (guard.kind == Guard::Kind::Global && (guard.name == table || semantics::parentOf(guard.name) == table));
    }

    /// Why none of the file can be rewritten, if that is so.
    QString obstacle(const LuaFile& file) const
    {
        if (m_mod.mod()->origin != Mod::Origin::Workspace)
            return Tr::tr("This mod is read-only.");
        if (m_extraction.earlierMods.contains(m_mod.mod()->id))
            return Tr::tr("'%1' depends on this mod, so its service would start too late.").arg(m_extraction.mod);
        if (m_mod.ownGlobals().contains(u"Services"))
            return Tr::tr("This mod has its own global 'Services'. Rename it first.");
        return file.facts()->fault ? Tr::tr("This file has a syntax error. Mend that first.") : QString();
    }

    void rewriteFile(const LuaFile& file, const FileFacts& checked)
    {
        FileEdits& edits = m_edits.emplace_back(FileEdits{file.source()});
        if (const QString reason = obstacle(file); !reason.isEmpty()) {
            for (const semantics::GlobalUse& use : file.facts()->globals) {
                if (isAtOrBelow(use.path.toStdString(), m_extraction.global.toStdString()))
                    edits.leave(use.site.range.span, reason);
            }
            return;
        }
        const auto checkedSites = callSites(checked), sites = callSites(*file.facts());
        for (FunctionUse& use : rewriteCallerFile(file, m_extraction, edits)) {
            if (use.calleeStart) {
                const semantics::Site* site = checkedSites.value(*use.calleeStart);
                m_isOptional = m_isOptional && site && m_guards.holdsAt(checked, *site);
                if (const semantics::Site* own = sites.value(*use.calleeStart))
                    m_calls.emplace_back(file.facts().get(), own->guard);
            }
            m_result.uses.push_back(std::move(use));
        }
    }

    // A test for the provider that leads to no call asks after its content, and stays.
    void rewriteGuards(const semantics::ModFacts& reread)
    {
        const auto guarding = testsLeadingTo(m_calls, reread);
        const QByteArray provider = m_extraction.mod.toUtf8();
        for (size_t at = 0; at < m_files.size(); ++at) {
            for (const syntax::Node* test : m_files[at].modTests()) {
                if (semantics::constantString(*test->lastChild()->lastChild()) != toView(provider) ||
                    !guarding.contains({m_files[at].facts().get(), LuaFile::testName(*test)}))
                    continue;
                m_edits[at].replace(test->span, serviceTest(m_extraction.service));
                ++m_result.guardCount;
            }
        }
    }

    Result<> declare(const Files& files)
    {
        const Mod& mod = *m_mod.mod();
        const Dependency* declared = mod.dependency(Dependency::Target::Service, m_extraction.service);
        if (declared && (m_isOptional || declared->need == Dependency::Need::Required))
            return {};
        const Result<SourceText> manifest = files.readText(mod.manifest);
        if (!manifest)
            return manifest.failure();
        const ulmod::Key key = m_isOptional ? ulmod::Key::Uses : ulmod::Key::Services;
        m_edits.push_back({*manifest, {ulmod::addToList(*manifest, key, m_extraction.service)}});
        return {};
    }

    const semantics::ModFacts& m_mod;
    const Extraction& m_extraction;
    semantics::GuardQuery m_guards;
    /// In step with the first of `m_edits`.
    std::deque<LuaFile> m_files;
    std::vector<FileEdits> m_edits;
    std::vector<Place> m_calls;
    bool m_isOptional = true;
    CallerMod m_result;
};

} // namespace

Result<CallerMod> rewriteCallerMod(const semantics::ModFacts& mod, const Extraction& extraction, const Files& files)
{
    return ModRewriter(mod, extraction).rewrite(files);
}

} // namespace mortise::refactor
