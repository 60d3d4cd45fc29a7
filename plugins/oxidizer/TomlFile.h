#pragma once

#include "base/SourceText.h"

#include <toml++/toml.h>

namespace mortise::oxidizer {

/// A parsed TOML file whose parts know where they are written.
struct TomlFile {
    explicit TomlFile(SourceText text);

    Span span(const toml::source_region& region) const;

    SourceText source;
    toml::table root;
    /// Why it does not parse; empty when it does.
    QString fault;
    Span faultSpan;
};

} // namespace mortise::oxidizer
