#pragma once

#include "base/Value.h"

#include <vector>

namespace mortise::factorio {

struct StageMod {
    std::string id;
    std::string version;
    QString folder;
    std::string shownFolder;
    bool isBuiltIn = false;
    std::vector<std::string> files;
    std::vector<std::string> features;
};

/// The first line of input, which StageProtocol.h describes.
struct Setup {
    explicit Setup(ValueView line);

    std::vector<StageMod> mods;
    Value stored;
    double seconds;
    bool isTimedPerLoad;
    size_t memoryBytes;
    uint64_t records;
    ValueLimits value;
    bool showsPrints;
    bool showsCalls;
};

} // namespace mortise::factorio
