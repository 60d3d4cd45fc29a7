#pragma once

#include "ide/Symbol.h"

namespace mortise::content {
class KnownNames;
}

namespace mortise::ide {

struct Suggestion {
    enum class Kind : uint8_t { Variable, Function, Service, Topic, Mod, Type, Keyword };

    Kind kind = Kind::Variable;
    /// What is listed, and matched against what was typed.
    QString label;
    /// A few words beside it, such as a signature.
    QString detail;
    /// Markdown.
    QString doc;
    /// What is inserted, when that is more than the label. The cursor goes between the two.
    QString before;
    QString after;
    /// How many more characters it replaces, ahead of what was typed.
    int reach = 0;
    /// Lower comes first among equally good matches.
    int rank = 0;
};

struct Completion {
    /// The text before the cursor that a suggestion replaces.
    QString typed;
    /// Best first.
    std::vector<Suggestion> suggestions;
    /// The place calls for one of these, as after a dot, so they are worth showing before anything is typed.
    bool isExpected = false;
};

/// With `names`, a string is also completed to the names that the last load showed.
Completion complete(const semantics::Index& index, const SourceText& source, uint32_t offset,
                    const content::KnownNames* names = nullptr);

} // namespace mortise::ide
