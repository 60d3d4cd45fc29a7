#include "syntax/Parser.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "syntax/Grammar.h"

namespace mortise::syntax {
namespace {

constexpr size_t nodesPerRefill = 128;
// Past this many errors the file is hardly Lua, and the rest is not read.
constexpr int mostRecoveries = 100;

bool startsStatement(Token token)
{
    constexpr std::array starters{Token::Name,  Token::Local,  Token::Function, Token::If,    Token::For,
                                  Token::While, Token::Repeat, Token::Return,   Token::Break, Token::Do};
    return std::ranges::find(starters, token) != starters.end();
}

} // namespace

Tree parse(const SourceText& source, Dialect dialect)
{
    Tree tree;
    tree.arena = std::make_unique<std::pmr::monotonic_buffer_resource>(4 * nodesPerRefill * sizeof(Node));
    tree.root = Grammar(source, dialect, tree).chunk();
    return tree;
}

Grammar::Grammar(const SourceText& source, Dialect dialect, Tree& tree)
    : m_source(source), m_dialect(dialect), m_tree(tree), m_lexer(source, dialect, tree), m_scopes(dialect, tree)
{
}

Grammar::Nesting::Nesting(Grammar& grammar) : m_grammar(grammar)
{
    if (grammar.m_depth >= limits::syntaxNesting)
        grammar.giveUp(Tr::tr("This is nested deeper than Lua's limit of %1 levels.").arg(limits::syntaxNesting));
    ++grammar.m_depth;
}

Node* Grammar::chunk()
{
    const Scopes::Guard scope(m_scopes, Scopes::Type::VarargFunction);
    Node* const root = statements();
    root->span = {0, uint32_t(m_source.text().size())};
    return root;
}

Node* Grammar::statements()
{
    const bool isChunk = m_depth == 0;
    Parent block(start(Kind::Block, m_lexer.span().begin));
    // In the chunk itself, a stray 'end' is one more statement that does not parse.
    while (isChunk ? token() != Token::EndOfFile : !endsBlock()) {
        if (accept(Token::Semicolon))
            continue;
        const uint32_t begin = m_lexer.span().begin;
        try {
            block.add(statement());
        } catch (const Abandon&) {
            block.add(recover(begin));
        }
    }
    return finish(block.node());
}

/// Skips to the end of the block, or to a statement at the start of a line.
Node* Grammar::recover(uint32_t begin)
{
    if (++m_recoveries > mostRecoveries)
        m_lexer.skipToEnd();
    if (m_lexer.span().begin == begin)
        m_lexer.advance();
    const auto startsLine = [this] {
        return m_source.text({m_lexer.previousEnd(), m_lexer.span().begin}).find_first_of("\r\n") != std::string::npos;
    };
    while (!endsBlock() && !(startsStatement(token()) && startsLine())) {
        if (token() == Token::Invalid && ++m_recoveries > mostRecoveries)
            m_lexer.skipToEnd();
        m_lexer.advance();
    }
    return make(Kind::Error, begin);
}

void Grammar::close(Token wanted, const char* spelling, Span opening)
{
    if (accept(wanted))
        return;
    if (!m_tree.error)
        reportUnexpected(Tr::tr("'%1' to close the '%2' on line %3")
                             .arg(QString::fromLatin1(spelling), toQString(m_source.text(opening)),
                                  QString::number(m_source.lineAt(opening.begin))));
    // A block without its 'end' is kept, as that is how a file looks while it is being typed.
    if (wanted != Token::End)
        throw Abandon();
}

void Grammar::reportUnexpected(const QString& expected)
{
    const Span span = m_lexer.span();
    if (token() == Token::Invalid) {
        m_scopes.report(span, m_lexer.fault());
    } else if (token() == Token::EndOfFile) {
        m_scopes.report({m_lexer.previousEnd(), m_lexer.previousEnd()},
                        Tr::tr("Expected %1, but the file ends here.").arg(expected));
    } else {
        const QString found = toQString(m_source.text(span).substr(0, 40)).section(u'\n', 0, 0).trimmed();
        m_scopes.report(span, Tr::tr("Expected %1, but found '%2'.").arg(expected, found));
    }
}

void Grammar::failExpecting(const char* spelling)
{
    fail(u'\'' + QString::fromLatin1(spelling) + u'\'');
}

void Grammar::fail(const QString& expected)
{
    reportUnexpected(expected);
    throw Abandon();
}

void Grammar::giveUp(const QString& message)
{
    m_scopes.report(m_lexer.span(), message);
    m_lexer.skipToEnd();
    throw Abandon();
}

Node* Grammar::leaf(Kind kind)
{
    Node* const node = start(kind, 0);
    if (kind == Kind::Name || kind == Kind::String || kind == Kind::Number)
        node->text = m_lexer.text();
    node->span = take();
    return node;
}

Node* Grammar::withinHeight(Node* node)
{
    if (node->height > limits::syntaxHeight)
        giveUp(Tr::tr("This expression chains more than %1 operations. Split it up.").arg(limits::syntaxHeight));
    return node;
}

void Grammar::refill()
{
    m_spare = {static_cast<Node*>(m_tree.arena->allocate(nodesPerRefill * sizeof(Node), alignof(Node))),
               nodesPerRefill};
}

} // namespace mortise::syntax
