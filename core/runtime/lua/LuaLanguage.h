#pragma once

#include "runtime/ModLanguage.h"

#include <QObject>

namespace mortise {

/// Lua 5.4, which is built in.
class LuaLanguage : public QObject, public ModLanguage {
public:
    LanguageTraits languageTraits() const override;
    QStringList filesOf(const Mod& mod) const override;
    Result<std::unique_ptr<LanguageState>> createState(const RunOptions& options) const override;
    int breakpointLine(const SourceText& source, int line) const override;
};

} // namespace mortise
