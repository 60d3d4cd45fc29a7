#include "model/EncodingWarnings.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::encoding {

Diagnostic warning(Location location, const QString& message)
{
    return {u"misread-text"_s, Severity::Warning, {}, std::move(location), message};
}

Diagnostic notUtf8(Location location)
{
    return warning(std::move(location), Tr::tr("Some letters here are not UTF-8, and are lost in reading. Save the "
                                               "file as UTF-8."));
}

void checkEncoding(Mod& mod)
{
    const auto isGarbled = [](const QString& text) { return text.contains(QChar::ReplacementCharacter); };
    if (const auto named = std::ranges::find_if(mod.dependencies, isGarbled, &Dependency::name);
        named != mod.dependencies.end())
        mod.diagnostics.push_back(notUtf8(named->location));
    else if (isGarbled(mod.name) || isGarbled(mod.author) || isGarbled(mod.description))
        mod.diagnostics.push_back(notUtf8(mod.location()));
}

} // namespace mortise::encoding
