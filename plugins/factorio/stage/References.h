#pragma once

#include "History.h"

namespace mortise::factorio {

/// A prototype's field that names another, which does not exist. The game does not start over that.
struct BrokenReference {
    const History::Prototype* user;
    std::string field;
    std::string name;
    /// Such as "item", and the types of prototype that are of this kind.
    std::string_view kind;
    std::vector<std::string_view> types;
    /// The code that put the name there.
    Place place;
};

/// `classes` is `defines.prototypes`. The fields of Factorio 1 differ from those of later versions.
std::vector<BrokenReference> findBrokenReferences(lua_State* state, const History& history, const Table& classes,
                                                  bool isVersion1);

} // namespace mortise::factorio
