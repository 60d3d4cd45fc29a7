#include "ulmod/ManifestReader.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"
#include "model/EncodingWarnings.h"
#include "model/Scripts.h"
#include "ulmod/ManifestText.h"

namespace mortise::ulmod {
namespace {

bool startsLikeVersion(const QString& text)
{
    const qsizetype firstDigit = text.startsWith(u'v', Qt::CaseInsensitive);
    return firstDigit < text.size() && text[firstDigit].isDigit();
}

class ManifestReader {
public:
    ManifestReader(const ModFolder& folder, const SourceText& source, Mod& mod)
        : m_folder(folder), m_source(source), m_mod(mod)
    {
    }

    void read(const ManifestLine& line)
    {
        using Target = Dependency::Target;
        using Need = Dependency::Need;
        const QString value = text(line.value);
        if (line.key == Key::Provides || line.key == Key::Services || line.key == Key::Uses)
            warnOfQuotes(line.value);
        // clang-format off
        switch (line.key) {
        case Key::UniqueId: return readId(unquoted(line.value));
        case Key::Name: m_mod.name = value; return;
        case Key::Version: return readVersion(unquoted(line.value));
        case Key::Author: m_mod.author = value; return;
        case Key::Link: m_mod.link = value; return;
        case Key::Description: m_mod.description = value; return;
        case Key::Provides: return readProvided(line.value);
        case Key::Services: return readDependencies(line.value, Target::Service, Need::Required);
        case Key::Uses: return readDependencies(line.value, Target::Service, Need::Optional);
        case Key::Requirements: return readDependencies(line.value, Target::Mod, Need::Required);
        case Key::Conflicts: return readDependencies(line.value, Target::Mod, Need::Conflict);
        case Key::Scripts: return readScripts(line.value);
        case Key::Library: m_mod.nativeLibrary = value.isEmpty() ? value : m_folder.nativeLibrary(value); return;
        case Key::Unknown: return warnOfNearMiss(line);
        }
        // clang-format on
    }

    void fault(Span where, const QString& message)
    {
        m_mod.report(u"bad-manifest"_s, Severity::Error, m_source.locate(where), message);
    }

private:
    /// With each accent joined to its letter, so that a name equals itself however it was typed.
    QString text(Span span) const { return toQString(m_source.text(span)).normalized(QString::NormalizationForm_C); }

    void warn(Span where, const QString& message)
    {
        m_mod.diagnostics.push_back(encoding::warning(m_source.locate(where), message));
    }

    Span unquoted(Span value) const
    {
        const std::vector<Span> words = listWords(m_source, value);
        return words.size() == 1 && leadingQuote(m_source.text(value)) ? words.front() : value;
    }

    /// For the keys that the game reads too.
    void warnOfQuotes(Span value)
    {
        for (std::string_view rest = m_source.text(value); !rest.empty(); rest.remove_prefix(1)) {
            if (leadingQuote(rest))
                return warn(value, Tr::tr("The game may take the quotes as part of a name. Remove them."));
        }
    }

    bool checkId(Span span)
    {
        const bool valid = isId(text(span));
        if (!valid)
            fault(span, isUtf8(m_source.text(span))
                            ? Tr::tr("'%1' is not an id. Use only letters, digits, '_' and '-'.").arg(text(span))
                            : encoding::notUtf8({}).message);
        return valid;
    }

    void readVersion(Span value)
    {
        const QString written = text(value);
        m_mod.version = Version(written);
        if (!written.isEmpty() && (!startsLikeVersion(written) || written.section(u' ', 0, 0).contains(u',')))
            warn(value,
                 Tr::tr("%1 will not compare as a version. Write only numbers and dots, as in 1.2.").arg(written));
    }

    void readId(Span value)
    {
        if (value.size() > 0 && checkId(value))
            m_mod.id = text(value);
    }

    std::vector<Dependency> readNames(Span value)
    {
        std::vector<Dependency> names;
        const std::vector<Span> words = listWords(m_source, value);
        for (size_t index = 0; index < words.size(); ++index) {
            const QString word = text(words[index]);
            if (!isOperatorCharacter(m_source.text(words[index]).front())) {
                names.push_back({.name = word, .location = m_source.locate(words[index])});
                continue;
            }
            const auto op = Bound::parseOp(word);
            const QString version = index + 1 < words.size() ? text(words[index + 1]) : QString();
            if (!op || names.empty() || !startsLikeVersion(version)) {
                fault(words[index],
                      Tr::tr("A bound is a name, one of < <= = >= >, and a version, as in 'tides >= 2'."));
                break;
            }
            names.back().bounds.push_back({*op, Version(version)});
            ++index;
        }
        return names;
    }

    void readDependencies(Span value, Dependency::Target target, Dependency::Need need)
    {
        const size_t earlierFaults = m_mod.diagnostics.size();
        std::vector<Dependency> names = readNames(value);
        // Without the bound that could not be read, it would be a conflict with every version.
        if (need == Dependency::Need::Conflict && m_mod.diagnostics.size() > earlierFaults && !names.empty())
            names.pop_back();
        for (Dependency& dependency : names) {
            dependency.target = target;
            dependency.need = need;
            m_mod.dependencies.push_back(std::move(dependency));
        }
    }

    void readProvided(Span value)
    {
        for (const Dependency& named : readNames(value)) {
            if (checkId(named.location.range.span) && isNew(m_provided, named.name))
                m_mod.provides.push_back({named.name, named.location});
        }
    }

    void readScripts(Span value)
    {
        for (const std::string_view written : splitTrimmed(m_source.text(value), ",;")) {
            const Span item = m_source.spanOf(written);
            const Result<QString> path = findScript(m_mod, text(item));
            if (!path)
                return fault(item, path.error());
            if (isNew(m_scripts, *path))
                m_mod.scripts.append(*path);
        }
    }

    void warnOfNearMiss(const ManifestLine& line)
    {
        const QString written = text(line.keySpan);
        const QString meant = line.hasSeparator ? nearKey(written) : written + u':';
        if (meant.isEmpty())
            return;
        m_mod.report(u"unknown-key"_s, Severity::Warning, m_source.locate(line.keySpan),
                     (line.hasSeparator ? Tr::tr("'%1' is not a known key, so this line has no effect.")
                                        : Tr::tr("No ':' follows '%1', so this line has no effect."))
                             .arg(written) +
                         didYouMean(meant));
        m_mod.diagnostics.back().fix =
            Fix{Tr::tr("Change to '%1'").arg(meant), {{m_source.path(), line.keySpan, meant.toUtf8()}}};
    }

    static bool isNew(QSet<QString>& seen, const QString& name)
    {
        const qsizetype before = seen.size();
        seen.insert(name);
        return seen.size() > before;
    }

    const ModFolder& m_folder;
    const SourceText& m_source;
    Mod& m_mod;
    QSet<QString> m_provided;
    QSet<QString> m_scripts;
};

} // namespace

void readManifest(const ModFolder& folder, const SourceText& source, Mod& mod)
{
    ManifestReader reader(folder, source, mod);
    if (source.text().find('\0') != std::string_view::npos)
        return reader.fault({}, Tr::tr("This file has NUL bytes, so it is not text, or is UTF-16 without a byte order "
                                       "mark. Save it as UTF-8."));
    for (const ManifestLine& line : manifestLines(source))
        reader.read(line);
}

} // namespace mortise::ulmod
