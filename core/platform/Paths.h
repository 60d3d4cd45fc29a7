#pragma once

#include <QString>

/// This system's rules for paths. Mortise keeps them clean and absolute, with forward slashes.
namespace mortise::platform {

/// Not QDir's test, for which a name that starts with ':' is absolute.
bool isAbsolute(QStringView path);
/// Clean, and taken from `folder` if it is relative; by default from the current folder.
QString absolutePath(const QString& path, const QString& folder = {});

/// The top folder of a clean, absolute path: `/`, or such as `C:/` or `//server/share`.
QString rootOf(const QString& path);
/// With `_` for each character that a file's name cannot have.
QString asFileName(QString text);
/// The file of a program, from its path without an ending.
QString programFile(const QString& stem);

/// Mods are shared with systems that ignore letter case, so file names that differ only in that count as one.
constexpr Qt::CaseSensitivity nameCase = Qt::CaseInsensitive;

} // namespace mortise::platform
