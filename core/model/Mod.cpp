#include "model/Mod.h"

namespace mortise {

bool Dependency::allows(const Version& version) const
{
    return std::ranges::all_of(bounds, [&](const Bound& bound) { return bound.allows(version); });
}

QString Dependency::text() const
{
    QString text = name;
    for (const Bound& bound : bounds)
        text += u' ' + bound.text();
    return text;
}

const Diagnostic* Mod::manifestFault() const
{
    const auto found = std::ranges::find_if(diagnostics, [](const Diagnostic& diagnostic) {
        return diagnostic.severity == Severity::Error && diagnostic.rule == u"bad-manifest";
    });
    return found == diagnostics.end() ? nullptr : &*found;
}

bool Mod::providesService(QStringView service) const
{
    return std::ranges::any_of(provides, [&](const ProvidedService& provided) { return provided.name == service; });
}

const Contract* Mod::contract(QStringView service) const
{
    const auto found = std::ranges::find_if(contracts, [&](const Contract& one) { return one.id == service; });
    return found == contracts.end() ? nullptr : &*found;
}

const Dependency* Mod::dependency(Dependency::Target target, QStringView name) const
{
    const Dependency* strongest = nullptr;
    for (const Dependency& declared : dependencies) {
        if (declared.target == target && declared.need != Dependency::Need::Conflict && declared.name == name &&
            (!strongest || declared.need < strongest->need))
            strongest = &declared;
    }
    return strongest;
}

Location Mod::location() const
{
    return {manifest.isEmpty() ? scripts.value(0, folder) : manifest};
}

void Mod::report(const QString& rule, Severity severity, Location location, const QString& message)
{
    diagnostics.push_back({rule, severity, id, std::move(location), message});
}

} // namespace mortise
