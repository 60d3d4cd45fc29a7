#include "semantics/lua/GlobalPath.h"

namespace mortise::semantics {

using syntax::Kind;
using syntax::Node;

namespace {

// Locals that build on each other can double a string at each step, so both the work and the result are bounded.
constexpr int mostHops = 16;
constexpr int mostPieces = 64;
constexpr size_t longestPiece = 1024;

void appendPattern(const Node& node, std::string& pattern, int& piecesLeft)
{
    const Node& value = valueOf(node);
    const bool hasRoom = --piecesLeft > 0;
    if (hasRoom && value.kind == Kind::String && value.text.size() <= longestPiece) {
        pattern += value.text;
    } else if (hasRoom && value.kind == Kind::Binary && value.op == syntax::Op::Concat) {
        for (const Node& piece : value)
            appendPattern(piece, pattern, piecesLeft);
    } else if (!pattern.ends_with('*')) {
        pattern += '*';
    }
}

} // namespace

std::string GlobalPath::text() const
{
    std::string joined;
    for (size_t part = 0; part < size; ++part)
        joined.append(part ? "." : "").append(parts[part]);
    return joined;
}

const Node& valueOf(const Node& node)
{
    const Node* value = &node;
    for (int hop = 0; hop < mostHops; ++hop) {
        if (value->kind == Kind::Paren)
            value = value->first;
        else if (value->kind == Kind::Name && value->local && value->local->value && !value->local->reassigned)
            value = value->local->value;
        else
            break;
    }
    return *value;
}

std::optional<std::string_view> constantString(const Node& node)
{
    const Node& value = valueOf(node);
    return value.kind == Kind::String ? std::optional(value.text) : std::nullopt;
}

std::string stringPattern(const Node& node)
{
    std::string pattern;
    int piecesLeft = mostPieces;
    appendPattern(node, pattern, piecesLeft);
    return pattern;
}

const Node* argumentOf(const Node& call, int position)
{
    return call.lastChild()->child(position);
}

} // namespace mortise::semantics
