#pragma once

#include <QString>

/// Lua source for any text or name.
namespace mortise {

/// A literal on one line. `quote` is `"` or `'`.
QString quotedString(const QString& text, QChar quote = u'"');

/// A long string for text of several lines, and otherwise a quoted one. With `like`, a literal as it is written in a
/// file, it keeps that literal's style where it can.
QString luaString(const QString& text, QStringView like = {});

/// `name` or `["a-b"]`, for a table constructor.
QString luaKey(const QString& name);
/// `table.name` or `table["a-b"]`.
QString luaField(const QString& table, const QString& name);

/// `name`, changed as little as it takes to name a variable.
QString variableName(const QString& name);
/// "SeaLevel" for "sea_level".
QString globalName(const QString& id);

} // namespace mortise
