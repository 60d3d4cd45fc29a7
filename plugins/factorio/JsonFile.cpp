#include "JsonFile.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QJsonDocument>

namespace mortise::factorio {
namespace {

/// `text` is known to be a valid JSON object.
QHash<QString, JsonFile::Member> findMembers(std::string_view text)
{
    QHash<QString, JsonFile::Member> members;
    JsonFile::Member* member = nullptr;
    int depth = 0;
    for (uint32_t at = 0; at < text.size(); ++at) {
        const uint32_t begin = at;
        const char first = text[at];
        if (first == '"') {
            for (++at; text[at] != '"'; ++at)
                at += text[at] == '\\';
        }
        if (depth == 1 && (first == ',' || first == '}')) {
            member = nullptr;
        } else if (depth == 1 && first == '"' && !member) {
            member = &*members.insert(toQString(text.substr(begin + 1, at - begin - 1)), {{begin, at + 1}});
        } else if (member && first > ' ' && !(depth == 1 && first == ':')) {
            member->value = {member->value.begin == 0 ? begin : member->value.begin, at + 1};
            if (depth == 2 && first == '"')
                member->strings.push_back({begin, at + 1});
        }
        depth += (first == '{' || first == '[') - (first == '}' || first == ']');
    }
    return members;
}

} // namespace

JsonFile::JsonFile(const SourceText& source)
{
    // Through QString, so that an author's name in a legacy encoding does not refuse the mod.
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(toQString(source.text()).toUtf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        const auto end = uint32_t(std::min(size_t(error.offset), source.text().size()));
        faultSpan = {end > 0 ? end - 1 : 0, end};
        fault =
            Tr::tr("It is not valid JSON at line %1: %2.").arg(source.lineAt(faultSpan.begin)).arg(error.errorString());
    } else if (!document.isObject()) {
        fault = Tr::tr("It must hold one JSON object.");
    } else {
        object = document.object();
        members = findMembers(source.text());
    }
}

} // namespace mortise::factorio
