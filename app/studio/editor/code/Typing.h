#pragma once

#include <QTextCursor>

class QKeyEvent;

namespace mortise::studio {

/// Does what a key does in code, where that is more than in prose: indenting, and pairing brackets and quotes.
/// Returns false for a key that it leaves alone.
bool typeInCode(QTextCursor& cursor, const QKeyEvent& key);

/// Comments out the selected lines, or brings them back if all are comments.
void toggleComment(QTextCursor cursor, const QString& marker);

/// The position of the bracket that pairs with the one at `position`, or -1.
int matchingBracket(const QTextDocument& text, int position);

} // namespace mortise::studio
