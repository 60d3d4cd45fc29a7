#include "check/ModCheck.h"

namespace mortise::check {

namespace {

struct Advice {
    QString message;
    /// The service that was probably meant.
    QString match;
    std::optional<Fix> declaration;
};

Advice advise(ModCheck& check, const ServiceCall& first)
{
    const QString& service = first.service;
    if (!check.index.contract(service).contract) {
        QStringList declared;
        for (const Dependency& dependency : check.mod.dependencies) {
            if (dependency.target == Dependency::Target::Service)
                declared << dependency.name;
        }
        QString match = nearMatch(service, declared);
        if (match.isEmpty())
            match = check.suggest(service, [&] { return check.index.serviceNames(); });
        return {Tr::tr("The manifest does not name the service '%1', and no mod here provides it. Add it to "
                       "MODULE_SERVICES or MODULE_USES.")
                        .arg(service) +
                    didYouMean(match),
                match};
    }
    const bool isOptional = std::ranges::all_of(
        check.calls, [&](const ServiceCall& call) { return call.service != service || check.calls.isGuarded(call); });
    const QString message = isOptional ? Tr::tr("The manifest does not name the service '%1'. Add it to MODULE_USES.")
                                       : Tr::tr("The manifest does not name the service '%1'. Add it to "
                                                "MODULE_SERVICES, or guard each call and add it to MODULE_USES.");
    const auto need = isOptional ? Dependency::Need::Optional : Dependency::Need::Required;
    return {message.arg(service), {}, check.declareFix(Dependency::Target::Service, need, service)};
}

void checkUndeclaredService(ModCheck& check)
{
    std::map<QString, Advice> advised;
    for (const ServiceCall& call : check.calls) {
        // A test may call whatever is loaded or faked.
        if (call.declared || check.mod.tests.contains(call.file->path))
            continue;
        const auto [entry, isNew] = advised.try_emplace(call.service);
        if (isNew)
            entry->second = advise(check, call);
        const Advice& advice = entry->second;
        Diagnostic& finding = check.report(call.location(), advice.message);
        finding.fix = advice.declaration;
        if (call.use && !advice.match.isEmpty())
            finding.fix = check.renameFix({call.file->path, call.use->serviceRange}, call.service, advice.match);
    }
}

} // namespace

RuleInfo undeclaredServiceRule()
{
    return {u"undeclared-service"_s, Severity::Error, Tr::tr("A mod calls a service that its manifest does not name."),
            checkUndeclaredService};
}

} // namespace mortise::check
