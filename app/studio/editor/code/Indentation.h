#pragma once

#include <QTextBlock>

/// What a text's indentation tells, in any language.
namespace mortise::studio {

QString indentOf(const QTextBlock& line);
/// One step, as the text uses it.
QString indentUnit(const QTextDocument& text);

/// Whether the lines after it are indented further.
bool canFold(const QTextBlock& line);
bool isFolded(const QTextBlock& line);
void setFolded(const QTextBlock& line, bool folded);
/// The nearest line at or above this one whose fold holds it; invalid when there is none.
QTextBlock foldAround(const QTextBlock& line);
/// Opens the folds that hide it.
void unfoldAround(const QTextBlock& line);

} // namespace mortise::studio
