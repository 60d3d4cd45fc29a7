#pragma once

#include "base/SourceText.h"

#include <map>

namespace mortise::luanti {

/// The engine's `key = value` files: mod.conf, game.conf and world.mt.
class Conf {
public:
    explicit Conf(SourceText source);

    const SourceText& source() const { return m_source; }
    /// Where the key's last value is written, without spaces or `"""` around it.
    std::optional<Span> find(std::string_view key) const;
    QString value(std::string_view key) const;
    std::vector<Span> keys() const;
    /// Those with no `=`, which the engine passes over.
    const std::vector<Span>& strayLines() const { return m_strayLines; }

private:
    SourceText m_source;
    /// The keys are views into the source's text.
    std::map<std::string_view, Span> m_values;
    std::vector<Span> m_strayLines;
};

QString withLineFeeds(std::string_view utf8);

} // namespace mortise::luanti
