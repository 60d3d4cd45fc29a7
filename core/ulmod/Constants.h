#pragma once

#include "syntax/Tree.h"

#include <string>

namespace mortise::ulmod {

/// Reads a chunk as data, without running it: literals, tables, `..` of strings, and locals that hold those.
/// Every member throws `syntax::SyntaxError` at what is not such data, or not of the kind asked for.
class Constants {
public:
    struct Entry {
        QString name;
        Span nameSpan;
        const syntax::Node* value;
    };

    explicit Constants(const syntax::Tree& tree);

    /// The table that the chunk returns.
    const syntax::Node& result() const { return *m_result; }

    /// The literal, table or concatenation behind any locals and parentheses.
    const syntax::Node& resolve(const syntax::Node& expression) const;
    bool isString(const syntax::Node& expression) const;
    /// `what` names the value in a message.
    QString string(const syntax::Node& expression, const QString& what);
    /// A table's fields with string keys, in the written order. Of two with one key, the later value counts.
    std::vector<Entry> entries(const syntax::Node& expression, const QString& what, bool allowsItems = false);

private:
    void verify(const syntax::Node& expression) const;
    void append(const syntax::Node& expression, std::string& text, int depth);
    void spend(size_t amount, Span where);

    const syntax::Node* m_result = nullptr;
    /// By local index.
    std::vector<const syntax::Node*> m_locals;
    /// Locals let a short file stand for a huge value, so all reading draws on one budget.
    size_t m_spent = 0;
};

} // namespace mortise::ulmod
