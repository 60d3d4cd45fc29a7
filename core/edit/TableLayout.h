#pragma once

#include "base/SourceText.h"
#include "syntax/Tree.h"

namespace mortise {

/// The edits that add, take away and exchange the fields of a table constructor, in the layout that it has.
class TableLayout {
public:
    using Edits = std::vector<TextEdit>;

    TableLayout(const SourceText& source, const syntax::Tree& tree) : m_source(source), m_comments(tree.comments) {}

    Edits insertAfter(const syntax::Node& field, const QByteArray& entry) const;
    Edits insertIntoEmpty(const syntax::Node& table, const QByteArray& entry, bool ownLine) const;
    Edits remove(const syntax::Node& table, const syntax::Node& field) const;
    Edits swap(const syntax::Node& first, const syntax::Node& second) const;

    /// An empty constructor to follow `field`: over two lines, if that field's own table has a line for each entry.
    QByteArray emptyTableAfter(const syntax::Node& field) const;

    QByteArray bytes(Span span) const { return {m_source.text().data() + span.begin, qsizetype(span.size())}; }
    /// One step of the file's indentation.
    QByteArray indentUnit() const;

private:
    /// Past spaces and comments; with `acrossLines`, past line ends too.
    uint32_t skipBlank(uint32_t at, bool acrossLines) const;
    std::optional<Span> separatorOf(const syntax::Node& field) const;
    /// What follows `at` on its line, when that is no code.
    std::optional<Span> blankTail(uint32_t at) const;
    /// The same, after a field and its separator.
    std::optional<Span> blankTail(const syntax::Node& field) const;
    Span indentAt(uint32_t offset) const;
    bool startsLine(uint32_t offset) const { return indentAt(offset).end == offset; }

    const SourceText& m_source;
    const std::vector<Span>& m_comments;
};

} // namespace mortise
