#include "editor/code/Indentation.h"

#include "base/Text.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

namespace mortise::studio {
namespace {

bool isBlank(const QTextBlock& line)
{
    return indentOf(line).size() == line.length() - 1;
}

qsizetype depthOf(const QTextBlock& line)
{
    const QString indent = indentOf(line);
    return indent.size() + 3 * indent.count(u'\t');
}

QTextBlock nextFilled(QTextBlock line)
{
    do
        line = line.next();
    while (line.isValid() && isBlank(line));
    return line;
}

void setShown(QTextBlock& line, bool shown)
{
    line.setVisible(shown);
    line.setLineCount(shown ? 1 : 0);
}

} // namespace

QString indentOf(const QTextBlock& line)
{
    const QString text = line.text();
    return text.first(std::ranges::find_if(text, [](QChar one) { return one != u' ' && one != u'\t'; }) - text.begin());
}

QString indentUnit(const QTextDocument& text)
{
    constexpr int linesToLookAt = 300;
    for (QTextBlock line = text.begin(); line.isValid() && line.blockNumber() < linesToLookAt; line = line.next()) {
        if (const QString indent = indentOf(line);
            !isBlank(line) && (indent == u"\t" || indent == u"  " || indent == u"    "))
            return indent;
    }
    return u"  "_s;
}

bool canFold(const QTextBlock& line)
{
    const QTextBlock next = isBlank(line) ? QTextBlock() : nextFilled(line);
    return next.isValid() && depthOf(next) > depthOf(line);
}

bool isFolded(const QTextBlock& line)
{
    return line.isVisible() && line.next().isValid() && !line.next().isVisible();
}

void setFolded(const QTextBlock& line, bool folded)
{
    QTextBlock inner = line.next();
    if (folded) {
        const qsizetype depth = depthOf(line);
        for (QTextBlock last = nextFilled(line); last.isValid() && depthOf(last) > depth; last = nextFilled(last)) {
            for (; inner != last.next(); inner = inner.next())
                setShown(inner, false);
        }
    }
    for (; !folded && inner.isValid() && !inner.isVisible(); inner = inner.next())
        setShown(inner, true);
    QAbstractTextDocumentLayout* layout = line.document()->documentLayout();
    emit layout->documentSizeChanged(layout->documentSize());
    emit layout->update();
}

QTextBlock foldAround(const QTextBlock& line)
{
    if (canFold(line) && !isFolded(line))
        return line;
    const qsizetype depth = depthOf(isBlank(line) && nextFilled(line).isValid() ? nextFilled(line) : line);
    QTextBlock above = line.previous();
    while (above.isValid() && (isBlank(above) || depthOf(above) >= depth))
        above = above.previous();
    return above;
}

void unfoldAround(const QTextBlock& line)
{
    QTextBlock head = line;
    while (head.isValid() && !head.isVisible())
        head = head.previous();
    if (head.isValid() && head != line)
        setFolded(head, false);
}

} // namespace mortise::studio
