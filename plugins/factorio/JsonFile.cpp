#include "JsonFile.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace mortise::factorio {
namespace {

QString keyOf(std::string_view quoted)
{
    const Result<Value> key = Value::fromJson(quoted);
    return toQString(key ? key->view().toString() : quoted);
}

/// Notes where the members of an object, and the items of its arrays, are written.
class MemberFinder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, MemberFinder> {
public:
    MemberFinder(std::string_view text, const rapidjson::MemoryStream& stream) : m_text(text), m_stream(stream) {}

    QHash<QString, JsonFile::Member> members;

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
    bool Default() { return add(token()); }
    bool StartObject() { return StartArray(); }
    bool EndObject(rapidjson::SizeType count) { return EndArray(count); }

    bool StartArray()
    {
        m_open.append(token().begin);
        return true;
    }

    bool EndArray(rapidjson::SizeType) { return add({m_open.takeLast(), token().end}); }

    bool Key(const char*, rapidjson::SizeType, bool)
    {
        if (const Span key = token(); m_open.size() == 1)
            m_member = &*members.insert(keyOf(m_text.substr(key.begin, key.end - key.begin)), {key});
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    /// The one that was just read.
    Span token()
    {
        const auto begin = uint32_t(m_text.find_first_not_of(" \t\r\n,:", m_end));
        return {begin, m_end = uint32_t(m_stream.Tell())};
    }

    bool add(Span value)
    {
        if (m_open.size() == 1)
            m_member->value = value;
        else if (m_open.size() == 2 && m_text[m_open.last()] == '[')
            m_member->items.push_back(value);
        return true;
    }

    std::string_view m_text;
    const rapidjson::MemoryStream& m_stream;
    QList<uint32_t> m_open;
    JsonFile::Member* m_member = nullptr;
    uint32_t m_end = 0;
};

} // namespace

// Through QString, so that an author's name in a legacy encoding does not refuse the mod.
JsonFile::JsonFile(const SourceText& source) : JsonText({source.path(), toQString(source.text()).toUtf8()})
{
    const auto size = uint32_t(source.text().size());
    faultSpan = {std::min(faultSpan.begin, size), std::min(faultSpan.end, size)};
    if (!fault.isEmpty())
        return;
    // Qt accepts line breaks and odd escapes in a string. RapidJSON gets spaces in their place.
    std::string plain(source.text());
    for (size_t at = 0; (at = plain.find('\\', at)) < plain.size() - 1;)
        plain[at] = plain[at + 1] = ' ';
    std::ranges::replace_if(plain, [](char byte) { return uint8_t(byte) < ' '; }, ' ');
    rapidjson::MemoryStream stream(plain.data(), plain.size());
    MemberFinder finder(source.text(), stream);
    if (rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, finder))
        members = std::move(finder.members);
    else
        fault = Tr::tr("It is not valid JSON at line %1.").arg(source.lineAt(uint32_t(stream.Tell())));
}

QByteArray jsonString(const QString& text)
{
    std::string quoted;
    appendJsonString(quoted, text.toStdString());
    return QByteArray::fromStdString(quoted);
}

} // namespace mortise::factorio
