#pragma once

#include <cstdio>
#include <functional>

namespace mortise::platform {

/// While it lives, the standard streams pass bytes unchanged, and a terminal shows UTF-8 and colours.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    std::function<void()> m_restore;
};

bool isTerminal(std::FILE* stream);

} // namespace mortise::platform
