#include "Table.h"

namespace mortise::cli {

void printTable(Terminal& terminal, const Table& rows)
{
    constexpr qsizetype gap = 2;
    std::vector<qsizetype> widths;
    for (const std::vector<Cell>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].text.size());
    }
    for (const std::vector<Cell>& row : rows) {
        // Spaces wait for the next text, so that no line ends in them.
        qsizetype spaces = gap;
        for (size_t column = 0; column < row.size(); ++column) {
            const auto& [text, style] = row[column];
            if (!text.isEmpty())
                terminal.write(QString(std::exchange(spaces, 0), u' ')).write(text, style);
            if (widths[column] > 0)
                spaces += widths[column] - text.size() + gap;
        }
        terminal.line();
    }
}

} // namespace mortise::cli
