#include "JsonFile.h"

#include "base/Text.h"
#include "base/Value.h"

namespace mortise::factorio {
namespace {

QString keyOf(std::string_view quoted)
{
    const Result<Value> key = Value::fromJson(quoted);
    return toQString(key ? key->view().toString() : quoted);
}

/// `text` is known to be a valid JSON object.
QHash<QString, JsonFile::Member> findMembers(std::string_view text)
{
    QHash<QString, JsonFile::Member> members;
    JsonFile::Member* member = nullptr;
    bool inItem = false;
    int depth = 0;
    for (uint32_t at = 0; at < text.size(); ++at) {
        const uint32_t begin = at;
        const char first = text[at];
        if (first == '"') {
            for (++at; text[at] != '"'; ++at)
                at += text[at] == '\\';
        }
        const bool endsPart = first == ',' || first == '}' || first == ']';
        if (depth == 1 && endsPart) {
            member = nullptr;
        } else if (depth == 1 && first == '"' && !member) {
            member = &*members.insert(keyOf(text.substr(begin, at + 1 - begin)), {{begin, at + 1}});
        } else if (member && uint8_t(first) > ' ' && !(depth == 1 && first == ':')) {
            member->value = {member->value.begin == 0 ? begin : member->value.begin, at + 1};
            const bool wasInItem = std::exchange(inItem, depth > 2 || (depth == 2 && !endsPart));
            if (inItem && wasInItem)
                member->items.back().end = at + 1;
            else if (inItem)
                member->items.push_back({begin, at + 1});
        }
        depth += (first == '{' || first == '[') - (first == '}' || first == ']');
    }
    return members;
}

} // namespace

// Through QString, so that an author's name in a legacy encoding does not refuse the mod.
JsonFile::JsonFile(const SourceText& source) : JsonText({source.path(), toQString(source.text()).toUtf8()})
{
    const auto size = uint32_t(source.text().size());
    faultSpan = {std::min(faultSpan.begin, size), std::min(faultSpan.end, size)};
    if (fault.isEmpty())
        members = findMembers(source.text());
}

QByteArray jsonString(const QString& text)
{
    std::string quoted;
    appendJsonString(quoted, text.toStdString());
    return QByteArray::fromStdString(quoted);
}

} // namespace mortise::factorio
