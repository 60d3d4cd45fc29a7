#include "check/Handovers.h"

namespace mortise::check {

namespace {

void checkParameterOrder(ModCheck& check)
{
    for (const ModCode::File& file : check.types().code().files()) {
        for (size_t index = 0; index < file.roles.size() && isJudged(file); ++index) {
            const ModCode::Role* role = file.roleOf(int(index));
            const Flow::Function& function = file.flow->functions[index];
            if (role && function.isMethod && function.parameterCount > 0) {
                check.report(check.locate(file.facts->path, function.name),
                             Tr::tr("The runtime passes no 'self', so each parameter gets the value of the "
                                    "next. Write a dot in place of the colon."));
            } else if (const Flow::Entry* parameter = ModTypes::misplacedParameter(file, int(index))) {
                QStringList names;
                for (const TypedName& argument : role->function->args)
                    names << argument.name;
                check.report(check.locate(file.facts->path, parameter->span),
                             Tr::tr("'%1' is in another place than in %2.%3(%4). Arguments go by their order.")
                                 .arg(toQString(file.flow->text(parameter->name)), role->contract->id,
                                      role->function->name, names.join(u", ")));
            }
        }
    }
}

} // namespace

RuleInfo parameterOrderRule()
{
    return {u"parameter-order"_s, Severity::Warning,
            Tr::tr("A provider's parameters are in another order than its contract's arguments."), checkParameterOrder};
}

} // namespace mortise::check
