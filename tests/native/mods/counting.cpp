#include <mortise/mod.hpp>

inline int starts = 0;

struct Counting {
    explicit Counting(mortise::sdk::Host& host) { host.print(std::to_string(++starts)); }
};

MORTISE_MOD(Counting)
