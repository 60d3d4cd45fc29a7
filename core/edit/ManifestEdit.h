#pragma once

#include "base/Result.h"
#include "ulmod/ManifestText.h"

/// Edits to a `.ulmod` file. Each changes only its own bytes.
namespace mortise {

/// A name with its bounds, or a path.
struct ListItem {
    QString text;
    Span span;
};

/// The value that counts, which is the last line's.
QString manifestValue(const SourceText& source, ulmod::Key key);
/// The items of every line with that key.
std::vector<ListItem> manifestList(const SourceText& source, ulmod::Key key);

Result<TextEdit> setManifestValue(const SourceText& source, ulmod::Key key, const QString& value);
/// Fails on what the list would not read back as that one item.
Result<TextEdit> addManifestItem(const SourceText& source, ulmod::Key key, const QString& item);
/// A line that is left with nothing, not even a comment, goes too.
TextEdit removeManifestItem(const SourceText& source, ulmod::Key key, const ListItem& item);

} // namespace mortise
