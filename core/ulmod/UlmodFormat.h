#pragma once

#include "model/ModFormat.h"
#include "ulmod/GameTypes.h"

#include <QObject>

namespace mortise {

/// Mods with a `.ulmod` manifest and `.ulservice` contracts.
class UlmodFormat : public QObject, public ModFormat {
public:
    const FormatTraits& traits() const override { return m_traits; }
    bool recognises(const ModFolder& folder) const override;
    void read(const ModFolder& folder, Mod& mod) const override;
    std::optional<TextEdit> declare(const Files& files, const Mod& mod, const Dependency& dependency) const override;

private:
    FormatTraits m_traits{.id = QStringLiteral("ulmod"), .name = QStringLiteral(".ulmod"), .types = ulmod::gameTypes()};
};

} // namespace mortise
