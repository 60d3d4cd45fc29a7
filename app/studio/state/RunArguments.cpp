#include "state/RunArguments.h"

#include "base/Text.h"

namespace mortise::studio {

QStringList runArguments(const Resolution& resolution)
{
    QStringList arguments{resolution.workspace->root};
    for (const QString& library : resolution.workspace->libraries)
        arguments += u"--with="_s + library;
    // A profile may name mods that are gone, which these options would refuse.
    for (const QString& mod : resolution.profile.disabled) {
        if (resolution.find(mod) >= 0)
            arguments += u"--disable="_s + mod;
    }
    for (const auto& [service, binding] : resolution.bindings.asKeyValueRange()) {
        if (binding.chosenByPlayer)
            arguments += u"--prefer=%1=%2"_s.arg(service, resolution.mod(binding.provider).id);
    }
    return arguments;
}

} // namespace mortise::studio
