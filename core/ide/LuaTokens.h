#pragma once

#include "semantics/Query.h"
#include "syntax/Lexer.h"

namespace mortise::ide {

/// The tokens of a Lua text that is being typed. The statement at the cursor often does not parse, so the tree lacks
/// it.
class LuaTokens {
public:
    struct Word {
        syntax::Token token = syntax::Token::EndOfFile;
        Span span;
        /// A name, or a string's value. An unclosed string counts as a String.
        std::string_view text;
    };

    struct Call {
        /// The last word of the callee.
        int callee = 0;
        /// From 0.
        int argument = 0;
    };

    /// `query` has `source` as its edited text.
    LuaTokens(semantics::Query& query, const SourceText& source);

    const std::vector<Word>& words() const { return m_words; }
    /// An EndOfFile word for an index outside them.
    const Word& at(int index) const;
    /// The last word that begins before `offset`, or -1.
    int wordBefore(uint32_t offset) const;
    bool isInComment(uint32_t offset) const;
    bool isInString(uint32_t offset) const;

    /// What `a.b["c"]:d` stands for, when it ends at a word. `first` is set to the word that it starts at.
    semantics::Symbol symbolEndingAt(int index, int* first = nullptr) const;
    /// The call whose open parenthesis is the innermost bracket after a word.
    std::optional<Call> callAround(int index) const;
    /// What a string names, by where it stands.
    semantics::StringMeaning meaningOf(int string) const;
    /// The service that a function's name belongs to, in an effect or a remote call.
    QString serviceBeside(int string) const;
    /// The keys of the tables around a word, outermost first; "" for one without a key.
    QStringList tablePath(int index) const;
    /// The innermost bracket that is open after a word, or -1.
    int openBracket(int index) const;

private:
    std::optional<semantics::ValuePath> pathEndingAt(int index, int* first) const;

    semantics::Query& m_query;
    const SourceText& m_source;
    const semantics::ParsedFile& m_file;
    /// Holds the values of the words' strings.
    syntax::Tree m_strings;
    std::vector<Word> m_words;
};

} // namespace mortise::ide
