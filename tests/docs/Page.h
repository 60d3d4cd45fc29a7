#pragma once

#include <QStringList>

namespace mortise::test {

/// A Markdown file of the manual.
struct Page {
    struct Block {
        QString language;
        QStringList lines;
        /// False below a line such as `<!-- not run: it needs the game -->`.
        bool runs = true;
    };

    /// Relative to the source tree.
    static QStringList all();
    explicit Page(const QString& relativePath);

    std::vector<Block> blocks;
    /// The lines outside the blocks.
    QStringList prose;
    bool hasOpenBlock = false;
};

} // namespace mortise::test
