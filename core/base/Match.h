#pragma once

#include <QStringView>

namespace mortise {

/// How well a name matches what the user typed, best first. The parts of a name lie between dots and slashes.
enum class Match : uint8_t { Whole, LastPart, Start, StartOfPart, Inside, None };

/// In any letter case. The docs site has the same rule in site.js.
inline Match matchName(QStringView name, QStringView typed)
{
    const qsizetype at = name.indexOf(typed, 0, Qt::CaseInsensitive);
    if (at < 0)
        return Match::None;
    const bool endsName = at + typed.size() == name.size();
    if (at == 0)
        return endsName ? Match::Whole : Match::Start;
    if (name[at - 1] != u'.' && name[at - 1] != u'/')
        return Match::Inside;
    return endsName ? Match::LastPart : Match::StartOfPart;
}

} // namespace mortise
