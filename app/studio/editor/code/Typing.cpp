#include "editor/code/Typing.h"

#include "base/Text.h"
#include "editor/code/Indentation.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextDocument>

namespace mortise::studio {
namespace {

constexpr QStringView openers = u"([{\"'";
constexpr QStringView closers = u")]}\"'";

QChar characterAt(const QTextCursor& cursor, int distance)
{
    return cursor.document()->characterAt(cursor.position() + distance);
}

QString textBefore(const QTextCursor& cursor)
{
    return cursor.block().text().left(cursor.positionInBlock());
}

bool isBetweenPair(const QTextCursor& cursor)
{
    const qsizetype kind = openers.indexOf(characterAt(cursor, -1));
    return kind >= 0 && characterAt(cursor, 0) == closers[kind];
}

bool opensBlock(const QString& line)
{
    static const QRegularExpression opening(
        uR"(^(?!\s*--).*(\b(then|do|else|repeat)|[{(]|\bfunction\b[^()]*\([^()]*\))\s*(--.*)?$)"_s);
    return opening.match(line).hasMatch();
}

bool closesBlock(const QString& line)
{
    static const QRegularExpression closing(uR"(^\s*((end|else|elseif|until)\b|[})]))"_s);
    return closing.match(line).hasMatch();
}

QList<QTextBlock> selectedLines(const QTextCursor& cursor)
{
    QList<QTextBlock> lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.last().next().isValid() && lines.last().next().position() < cursor.selectionEnd())
        lines += lines.last().next();
    return lines;
}

void replaceIn(const QTextBlock& line, qsizetype from, qsizetype count, const QString& text)
{
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + int(from));
    cursor.setPosition(line.position() + int(from + count), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void shiftLines(QTextCursor& cursor, bool inwards)
{
    const QString unit = indentUnit(*cursor.document());
    cursor.beginEditBlock();
    for (const QTextBlock& line : selectedLines(cursor)) {
        const QString indent = indentOf(line);
        if (!inwards)
            replaceIn(line, 0, indent.startsWith(u'\t') ? 1 : std::min(indent.size(), unit.size()), {});
        else if (line.length() > 1)
            replaceIn(line, 0, 0, unit);
    }
    cursor.endEditBlock();
}

void breakLine(QTextCursor& cursor)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = textBefore(cursor);
    const QString indent = indentOf(cursor.block()).left(before.size());
    const bool opens = opensBlock(before);
    const bool splitsPair = opens && isBetweenPair(cursor);
    if (before == indent)
        replaceIn(cursor.block(), 0, indent.size(), {});
    cursor.insertText(u'\n' + indent + (opens ? indentUnit(*cursor.document()) : QString()));
    if (const int middle = cursor.position(); splitsPair) {
        cursor.insertText(u'\n' + indent);
        cursor.setPosition(middle);
    }
    cursor.endEditBlock();
}

/// A line moves out as it comes to close a block, and back in if the word goes on, as "end" does in "ending".
bool typeAtLineStart(QTextCursor& cursor, const QString& typed)
{
    const QString before = textBefore(cursor);
    const bool closes = closesBlock(before + typed);
    QTextBlock above = cursor.block().previous();
    while (above.isValid() && above.text().trimmed().isEmpty())
        above = above.previous();
    // A function that is an argument ends in front of the brackets that were closed for the user.
    const QString after = cursor.block().text().sliced(before.size());
    const bool endsLine = std::ranges::all_of(after, [](QChar next) { return closers.contains(next); });
    if (closes == closesBlock(before) || !above.isValid() || !endsLine)
        return false;
    const QString unit = indentUnit(*cursor.document());
    const QString inner = indentOf(above) + (opensBlock(above.text()) ? unit : QString());
    const QString outer = inner.left(std::max<qsizetype>(0, inner.size() - unit.size()));
    const QString indent = indentOf(cursor.block());
    if (indent != (closes ? inner : outer))
        return false;
    cursor.beginEditBlock();
    cursor.insertText(typed);
    replaceIn(cursor.block(), 0, indent.size(), closes ? outer : inner);
    cursor.endEditBlock();
    return true;
}

bool typePair(QTextCursor& cursor, QChar typed)
{
    const QChar next = characterAt(cursor, 0);
    if (!cursor.hasSelection() && closers.contains(typed) && next == typed)
        return cursor.movePosition(QTextCursor::NextCharacter);
    const qsizetype kind = openers.indexOf(typed);
    if (kind < 0)
        return false;
    const bool isQuote = closers[kind] == typed;
    const bool endsQuote =
        isQuote && (characterAt(cursor, -1).isLetterOrNumber() || textBefore(cursor).count(typed) % 2 == 1);
    if (!cursor.hasSelection() && (endsQuote || !(next.isSpace() || QStringView(u")]},;").contains(next))))
        return false;
    cursor.insertText(typed + cursor.selectedText() + closers[kind]);
    return cursor.movePosition(QTextCursor::PreviousCharacter);
}

bool eraseBack(QTextCursor& cursor)
{
    if (cursor.hasSelection())
        return false;
    const QString before = textBefore(cursor);
    if (isBetweenPair(cursor)) {
        replaceIn(cursor.block(), before.size() - 1, 2, {});
        return true;
    }
    if (before.isEmpty() || before.count(u' ') != before.size())
        return false;
    const qsizetype step = (before.size() - 1) % indentUnit(*cursor.document()).size() + 1;
    replaceIn(cursor.block(), before.size() - step, step, {});
    return true;
}

} // namespace

bool typeInCode(QTextCursor& cursor, const QKeyEvent& key)
{
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        breakLine(cursor);
        return true;
    case Qt::Key_Tab:
        cursor.hasSelection() ? shiftLines(cursor, true) : cursor.insertText(indentUnit(*cursor.document()));
        return true;
    case Qt::Key_Backtab:
        shiftLines(cursor, false);
        return true;
    case Qt::Key_Backspace:
        return eraseBack(cursor);
    case Qt::Key_Home: {
        const int indent = int(indentOf(cursor.block()).size());
        cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent),
                           key.modifiers() & Qt::ShiftModifier ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
        return true;
    }
    default:
        if (key.text().size() != 1 || !key.text()[0].isPrint())
            return false;
        return typePair(cursor, key.text()[0]) || (!cursor.hasSelection() && typeAtLineStart(cursor, key.text()));
    }
}

void toggleComment(QTextCursor cursor, const QString& marker)
{
    QList<QTextBlock> lines = selectedLines(cursor);
    if (lines.size() > 1)
        lines.removeIf([](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    const bool areComments =
        std::ranges::all_of(lines, [&](const QTextBlock& line) { return line.text().trimmed().startsWith(marker); });
    qsizetype column = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock& line : std::as_const(lines))
        column = std::min(column, indentOf(line).size());

    cursor.beginEditBlock();
    for (const QTextBlock& line : std::as_const(lines)) {
        const qsizetype at = indentOf(line).size();
        if (areComments)
            replaceIn(line, at, marker.size() + int(line.text().sliced(at).startsWith(marker + u' ')), {});
        else
            replaceIn(line, column, 0, marker + u' ');
    }
    cursor.endEditBlock();
}

int matchingBracket(const QTextDocument& text, int position)
{
    constexpr int farthest = 20'000;
    const QChar own = text.characterAt(position);
    const qsizetype opening = openers.first(3).indexOf(own);
    const qsizetype closing = closers.first(3).indexOf(own);
    if (opening < 0 && closing < 0)
        return -1;
    const QChar other = opening >= 0 ? closers[opening] : openers[closing];
    for (int at = position, depth = 0; at >= 0 && at < text.characterCount() && std::abs(at - position) < farthest;
         at += opening >= 0 ? 1 : -1) {
        const QChar found = text.characterAt(at);
        if ((depth += int(found == own) - int(found == other)) == 0)
            return at;
    }
    return -1;
}

} // namespace mortise::studio
