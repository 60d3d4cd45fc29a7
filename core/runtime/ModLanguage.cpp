#include "runtime/ModLanguage.h"

#include "base/Tr.h"

namespace mortise {

const char* callbackName(Callback callback)
{
    static constexpr const char* names[] = {"init", "loaded", "frame", "reload", "unload"};
    return names[size_t(callback)];
}

MaybeFault ModCode::evaluate(std::string_view, ValueBuilder&)
{
    return Fault{Tr::tr("This kind of mod cannot evaluate code.")};
}

} // namespace mortise
