#include "EngineVersion.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::luanti {

bool isOlderThan(const Target* target, QStringView version)
{
    return target && !target->engineVersion.isEmpty() && Version(target->engineVersion) < Version(version.toString());
}

std::optional<Diagnostic> checkEngineVersion(const Conf& conf, const Target* target)
{
    if (!target || target->engineVersion.isEmpty())
        return {};
    const auto series = [](const QString& version) { return Version(version.section(u'.', 0, 1)); };
    const auto warning = [&](const char* key, const QString& message) {
        return Diagnostic{u"engine-version"_s,
                          Severity::Warning,
                          {},
                          conf.source().locate(*conf.find(key)),
                          message.arg(conf.value(key), target->engineVersion)};
    };
    if (series(target->engineVersion) < series(conf.value("min_minetest_version")))
        return warning("min_minetest_version",
                       Tr::tr("This needs Luanti %1 or newer. The installed %2 will try to load it, and may fail."));
    if (const Version most = series(conf.value("max_minetest_version"));
        most != Version() && series(target->engineVersion) > most)
        return warning(
            "max_minetest_version",
            Tr::tr("This is made for Luanti %1 or older. The installed %2 will try to load it, and may fail."));
    return {};
}

} // namespace mortise::luanti
