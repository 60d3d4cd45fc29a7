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
    const std::map<std::string, Span, std::less<>>& values() const { return m_values; }

private:
    SourceText m_source;
    std::map<std::string, Span, std::less<>> m_values;
};

} // namespace mortise::luanti
