#pragma once

#include "Terminal.h"

#include <vector>

namespace mortise::cli {

struct Cell {
    QString text;
    Terminal::Style style = Terminal::Style::Plain;
};

using Table = std::vector<std::vector<Cell>>;

/// Prints the rows indented, with their columns lined up.
void printTable(Terminal& terminal, const Table& rows);

} // namespace mortise::cli
