#pragma once

#include "Game.h"
#include "runtime/ModLanguage.h"

#include <QObject>

namespace mortise::oxidizer {

/// Runs libraries that were built against the crate oxidizer_api.
class RustLanguage final : public QObject, public ModLanguage {
public:
    RustLanguage(const ModFormat& format, Games& games) : m_format(format), m_games(games) {}

    LanguageTraits languageTraits() const override;
    QStringList filesOf(const Mod& mod) const override;
    Result<std::unique_ptr<LanguageState>> createState(const RunOptions& options) const override;

private:
    const ModFormat& m_format;
    Games& m_games;
};

} // namespace mortise::oxidizer
