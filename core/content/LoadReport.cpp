#include "content/LoadReport.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace mortise::content {

const StackFrame* LoadError::place() const
{
    const auto found = std::ranges::find(stack, mod, &StackFrame::mod);
    return mod.isEmpty() || found == stack.end() ? nullptr : &*found;
}

QString LoadError::headline() const
{
    return mod.isEmpty() ? Tr::tr("The game stops while it loads its mods.")
                         : Tr::tr("'%1' stops the game from loading.").arg(mod);
}

QString LoadError::summary() const
{
    constexpr qsizetype longest = 600;
    static const QRegularExpression start(uR"(^[^\n]*?\.lua:\d+: )"_s);
    return message.left(longest).remove(start).simplified();
}

QString EntryChange::verb() const
{
    return what == What::Made ? Tr::tr("made") : what == What::Changed ? Tr::tr("changed") : Tr::tr("removed");
}

QStringList Entry::changers() const
{
    QStringList mods;
    for (size_t at = 1; at < changes.size(); ++at)
        mods << changes[at].mod;
    mods.removeDuplicates();
    return mods;
}

QString Entry::history() const
{
    QStringList sentences;
    if (!aliasOf.isEmpty())
        sentences << Tr::tr("Another name for '%1'.").arg(aliasOf);
    if (!maker().isEmpty())
        sentences << Tr::tr("Made by %1.").arg(maker());
    if (changes.size() > 1)
        sentences << Tr::tr("Changed by %1.").arg(listOfNames(changers()));
    return sentences.join(u' ');
}

QString UnknownName::summary() const
{
    const QString kind = kinds.value(0, Tr::tr("entry"));
    if (userName.isEmpty() || userName == name)
        return Tr::tr("There is no %1 '%2'.").arg(kind, name);
    return Tr::tr("There is no %1 '%2', which the %3 '%4' names.").arg(kind, name, userKind, userName);
}

bool LoadReport::starts() const
{
    return errors.empty() && std::ranges::none_of(unknownNames, &UnknownName::stopsGame);
}

} // namespace mortise::content
