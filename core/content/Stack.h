#pragma once

#include "resolve/Resolution.h"

namespace mortise {

struct StackFrame {
    /// Empty when it is not known, or for the game's own code.
    QString mod;
    /// As logged: perhaps shortened to "...tail", or a path on another computer. With a `mod`, the path below it.
    QString file;
    int line = 0;
    /// Such as "in function 'grow'".
    QString function;

    bool operator==(const StackFrame&) const = default;
};

/// Adds the place that a line of a Lua message or traceback starts with, as in "a.lua:3: in main chunk", if it has one.
void addLuaFrame(const QString& line, std::vector<StackFrame>& stack);

/// Finds the files that a game names among the mods.
class FileFinder {
public:
    explicit FileFinder(const Resolution& resolution);

    /// Gives a frame that lies in a mod that mod's id and its file's whole path.
    /// `likelyMod` decides between files that a shortened path fits equally.
    void locate(StackFrame& frame, const QString& likelyMod) const;

private:
    const Resolution& m_resolution;
    QHash<QString, std::vector<std::pair<ModIndex, QString>>> m_byName;
};

} // namespace mortise
