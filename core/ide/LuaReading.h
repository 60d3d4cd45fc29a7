#pragma once

#include "syntax/Lexer.h"

#include <QStringList>

namespace mortise::ide {

/// A Lua text that may be half typed. It answers from tokens where the tree may have a hole.
class LuaReading {
public:
    struct Word {
        syntax::Token token = syntax::Token::EndOfFile;
        Span span;
        /// A name, or a string's value. An unclosed string counts as a String.
        std::string_view text;
    };

    struct Call {
        QStringList callee;
        /// From 0.
        int argument = 0;
    };

    /// What a string names, by where it stands.
    enum class Role : uint8_t {
        None,
        Service,
        /// Of the effect's service.
        Function,
        Subscribed,
        Published,
        Called,
        Provided,
        Handler,
        Mod,
        Module,
    };

    LuaReading(const SourceText& source, syntax::Dialect dialect);

    const std::vector<Word>& words() const { return m_words; }
    /// An EndOfFile word for an index outside them.
    const Word& at(int index) const;
    /// The last word that begins before `offset`, or -1.
    int wordBefore(uint32_t offset) const;
    bool isInComment(uint32_t offset) const;
    bool isInString(uint32_t offset) const;

    /// The names of `a.b["c"]:d` that end at a word. A first name that is a local holding such a path is written out.
    /// Any other local there is marked by `isLocal`.
    QStringList pathEndingAt(int index, bool* isLocal = nullptr) const;
    /// The call whose open parenthesis is the innermost bracket after a word.
    std::optional<Call> callAround(int index) const;
    Role roleOf(int string) const;
    /// The text of `key = "…"` in the table around a word.
    QString siblingField(int index, std::string_view key) const;
    /// The keys of the tables around a word, outermost first; "" for one without a key.
    QStringList tablePath(int index) const;

    /// The locals in scope, the innermost last.
    std::vector<const syntax::Local*> localsAt(uint32_t offset) const;
    /// The local that a name stands for or declares, or null.
    const syntax::Local* localFor(int name) const;

private:
    /// The innermost bracket that is open after a word, or -1.
    int openBracket(int index) const;

    const SourceText& m_source;
    syntax::Tree m_tree;
    /// Holds the values of the words' strings.
    syntax::Tree m_strings;
    std::vector<Word> m_words;
};

} // namespace mortise::ide
