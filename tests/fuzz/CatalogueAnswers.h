#pragma once

#include "support/Folder.h"

namespace mortise::test {

/// Makes a catalogue give any answers, without a network.
class CatalogueAnswers {
public:
    CatalogueAnswers();

    /// The first line names the game. Each other one is a path, a space, and the body or else `>` and where it
    /// redirects to. Gives the promise that was broken, or an empty string.
    QString feed(const QByteArray& bytes) const;

private:
    Folder m_folder;
    QMap<QByteArray, ResolutionPtr> m_games;
};

} // namespace mortise::test
