#include "syntax/Tree.h"

namespace mortise::syntax {

int Node::childCount() const
{
    int count = 0;
    for (const Node* node = first; node; node = node->next)
        ++count;
    return count;
}

const Node* Node::lastChild() const
{
    const Node* node = first;
    while (node && node->next)
        node = node->next;
    return node;
}

const Node* Node::field(std::string_view key) const
{
    const Node* found = nullptr;
    for (const Node& entry : *this) {
        const Node* name = entry.fieldKey();
        if (name && name->kind == Kind::String && name->text == key)
            found = &entry.fieldValue();
    }
    return found;
}

} // namespace mortise::syntax
