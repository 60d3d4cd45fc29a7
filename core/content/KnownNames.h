#pragma once

#include "content/CodeStrings.h"
#include "content/Survey.h"
#include "semantics/Index.h"

#include <unordered_map>

namespace mortise::content {

/// A survey, held against the code as it is now. It is immutable, and safe to ask from several threads.
///
/// No game says which strings are names of entries, and mods add functions of their own that take such names. So this
/// learns it from the code: a slot holds names if nearly all the strings in it are names that the load showed.
class KnownNames {
public:
    struct SlotMeaning {
        /// The kinds of entry that it names, the most usual first.
        QStringList kinds;
        /// Its strings refer to entries. Otherwise they most likely give new entries their names.
        bool refers = false;
        /// It holds so many names, and so little else, that this is no chance.
        bool isCertain = false;
    };

    struct File {
        /// Copy it before asking for lines.
        SourceText source;
        semantics::FileFactsPtr facts;
        std::vector<CodeString> strings;
    };

    /// A string, with where it stands.
    struct Spelling {
        ModIndex mod = -1;
        const File* file = nullptr;
        const CodeString* string = nullptr;

        QString name() const;
    };

    /// With `previous`, only the mods that were edited since are read again.
    KnownNames(SurveyPtr survey, const semantics::Index& index, const KnownNames* previous);

    const SurveyPtr& survey() const { return m_survey; }
    /// Whether the mods that load are those of the survey, edited or not.
    bool hasSameMods() const { return m_hasSameMods; }
    /// Whether, besides, none of them has changed.
    bool isCurrent() const { return m_changed.isEmpty(); }
    /// Whether it was edited, turned on or turned off since the survey, or the settings have changed.
    bool hasChanged(const QString& mod) const { return m_changed.contains(mod); }
    /// Whether the entry most likely still exists: its maker is unchanged, or still spells its name.
    bool stillHas(const Entry& entry) const;

    /// Null for a slot that is not known to hold such names.
    const SlotMeaning* meaningOf(Slot slot, bool startsWithMod) const;
    /// Where the loading mods spell the name, in load order.
    std::vector<Spelling> spellingsOf(const QString& name) const;
    /// The strings of a loading mod that stand where entries are referred to, and name none.
    std::vector<Spelling> straysOf(ModIndex mod) const;

private:
    struct ModCode {
        semantics::ModFactsPtr facts;
        QString fingerprint;
        std::vector<std::shared_ptr<const File>> files;
        /// By name. Their `mod` is not set, as an index lasts only for one snapshot.
        std::unordered_multimap<std::string_view, Spelling> spellings;
        std::vector<Spelling> strays;
    };
    /// For bare names, and for those that start with a mod.
    using Meanings = std::array<std::unordered_map<Slot, SlotMeaning>, 2>;

    static std::shared_ptr<ModCode> readMod(const semantics::Index& index, ModIndex mod, const ModCode* old);
    Meanings learnMeanings() const;
    void findStrays(ModCode& code) const;

    SurveyPtr m_survey;
    std::shared_ptr<const Meanings> m_meanings;
    /// The loading mods, in order.
    std::vector<std::pair<ModIndex, std::shared_ptr<const ModCode>>> m_code;
    QHash<QString, const ModCode*> m_codeById;
    QSet<QString> m_changed;
    bool m_hasSameMods = true;
};

} // namespace mortise::content
