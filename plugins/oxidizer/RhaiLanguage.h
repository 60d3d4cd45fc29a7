#pragma once

#include "RhaiShim.h"
#include "runtime/ModLanguage.h"
#include "semantics/FactReader.h"

#include <QObject>

namespace mortise::oxidizer {

/// Runs and reads Rhai, when the shim was built.
class RhaiLanguage final : public QObject, public ModLanguage, public semantics::FactReader {
public:
    RhaiLanguage(const ModFormat& format, Games& games) : m_format(format), m_games(games) {}

    LanguageTraits languageTraits() const override;
    QStringList filesOf(const Mod& mod) const override;
    Result<std::unique_ptr<LanguageState>> createState(const RunOptions& options) const override;
    int breakpointLine(const SourceText& source, int line) const override;

    bool readsFile(const QString& path) const override;
    semantics::FileFacts readFacts(const SourceText& source) const override;

private:
    /// Loaded at its first use; null when it is not installed.
    const RhaiShim* shim() const;

    const ModFormat& m_format;
    Games& m_games;
    mutable std::once_flag m_loaded;
    mutable const RhaiShim* m_shim = nullptr;
};

} // namespace mortise::oxidizer
