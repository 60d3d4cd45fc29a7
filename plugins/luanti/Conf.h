#pragma once

#include "base/Diagnostic.h"
#include "base/SourceText.h"

#include <map>

namespace mortise::luanti {

/// The engine's `key = value` files, such as mod.conf and world.mt, read exactly as it reads them on Linux.
class Conf {
public:
    struct Entry {
        Span key;
        /// Without spaces or `"""` around it. A group's is from `{` to `}`.
        Span value;
        /// With the `"""`.
        Span written;
        /// All of its lines, with the last line end.
        Span lines;
    };

    explicit Conf(SourceText source);

    const SourceText& source() const { return m_source; }
    /// Where the key's last value is written.
    std::optional<Span> find(std::string_view key) const;
    QString value(std::string_view key) const;
    std::vector<Span> keys() const;
    /// In the order of the file, so the last one counts.
    std::vector<Entry> entries(std::string_view key) const;
    /// Those with no `=`, which the engine passes over.
    const std::vector<Span>& strayLines() const { return m_strayLines; }
    /// Warnings of what the engine reads otherwise than it was meant.
    const std::vector<Diagnostic>& misreadings() const { return m_misreadings; }

private:
    std::string_view nextLine();
    std::optional<Entry> readEntry(std::string_view line);
    void readLongValue(Entry& entry);
    void readGroup(Entry& entry);
    bool isReadAsMeant(const Entry& entry);
    void warn(Span where, const QString& message, std::optional<Fix> fix = {});

    SourceText m_source;
    std::string_view m_unread;
    /// The keys are views into the source's text.
    std::map<std::string_view, std::vector<Entry>> m_entries;
    std::vector<Span> m_strayLines;
    std::vector<Diagnostic> m_misreadings;
};

/// Empty where the file cannot be read.
Conf confAt(const QString& path);

/// A game's id without the `_game` that the engine ignores.
QString plainId(const QString& gameId);

QString withLineFeeds(std::string_view utf8);

/// Without the white space that the engine knows, which is ASCII's. A blank text gives an empty view at its start.
std::string_view withoutSpaces(std::string_view text);

/// Whether the engine takes a value for true.
bool isYes(const QString& value);

/// The engine takes the mark for part of the first line.
bool hasByteOrderMark(const SourceText& source);
Fix separateByteOrderMark(const SourceText& source);

} // namespace mortise::luanti
