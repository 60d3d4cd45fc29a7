#pragma once

#include "content/KnownNames.h"

namespace mortise::check {

/// The string that most likely put an unknown name into the game. Nothing for a name that is computed.
std::optional<content::KnownNames::Spelling>
spellingOf(const content::UnknownName& unknown, const semantics::Index& index, const content::KnownNames& names);

struct MeantName {
    QString name;
    /// The two differ by a slip of the hand, so the wrong one is hardly a name of its own.
    bool isSlip = false;
};

/// The entry that a wrong name was most likely meant to name, if any: one that is spelt much the same, or that differs
/// only in a prefix. With no `kinds`, it may be of any.
MeantName meantName(const content::KnownNames& names, const QString& wrong, const QStringList& kinds);

} // namespace mortise::check
