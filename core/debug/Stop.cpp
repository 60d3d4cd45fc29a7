#include "debug/Stop.h"

#include "base/Tr.h"

#include <QStringList>

namespace mortise::debug {

QString Scope::title() const
{
    return QStringList{Tr::tr("Locals"), Tr::tr("Upvalues"), Tr::tr("Hook state"), Tr::tr("Globals")}[int(kind)];
}

QString Stop::title() const
{
    return QStringList{Tr::tr("Paused at a breakpoint"),
                       Tr::tr("Paused on the bus"),
                       Tr::tr("Paused after a step"),
                       Tr::tr("Paused on request"),
                       Tr::tr("Paused on an error"),
                       Tr::tr("Paused at the record"),
                       Tr::tr("Paused at the start of the run"),
                       Tr::tr("The replay departs from its log")}[int(reason)];
}

} // namespace mortise::debug
