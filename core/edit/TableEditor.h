#pragma once

#include "base/SourceText.h"

#include <QStringList>

namespace mortise {

/// Edits the table that a chunk of constants returns, and leaves every other byte as it is.
/// A path is a chain of keys. What a local shares with other places is copied first, so only the named place changes.
/// Every member throws `syntax::SyntaxError` when the chunk is not such data.
class TableEditor {
public:
    /// The usual order of the keys of the table at a path. A new key that is not in it goes at the end.
    using KeyOrder = QStringList (*)(const QStringList& table);

    TableEditor(SourceText source, KeyOrder keyOrder);

    /// The text so far, as UTF-8.
    const SourceText& source() const { return m_source; }

    bool has(const QStringList& path) const;
    /// Makes the tables on the way. With `ownLine`, an entry that is the first of its table starts a line.
    void set(const QStringList& path, const QString& lua, bool ownLine = false);
    /// Adds an empty table, laid out like the one before it.
    void addTable(const QStringList& path);
    /// Keeps the style of the literal that it replaces. A new one gets the quotes that the file mostly has.
    void setString(const QStringList& path, const QString& text);
    void remove(const QStringList& path);
    void rename(const QStringList& path, const QString& key);
    /// Exchanges two entries of one table, each with the comment that ends its line.
    void swap(const QStringList& path, const QString& otherKey);

private:
    class Reading;

    /// Makes the table at `path` exist, and stand for no other place.
    void claim(const QStringList& path);
    void apply(const std::vector<TextEdit>& edits);

    SourceText m_source;
    KeyOrder m_keyOrder;
};

} // namespace mortise
