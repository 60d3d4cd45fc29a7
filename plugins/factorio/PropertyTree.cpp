#include "PropertyTree.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QLocale>
#include <QtEndian>

namespace mortise::factorio {
namespace {

/// A string's first length byte when four more follow.
constexpr uint8_t longString = 255;

template <class Number>
QByteArray bytesOf(Number number)
{
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

QByteArray storedString(const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    const QByteArray size =
        utf8.size() < longString ? bytesOf(uint8_t(utf8.size())) : bytesOf(longString) + bytesOf(quint32(utf8.size()));
    return '\0' + size + utf8;
}

QString stringOf(const QByteArray& stored)
{
    return stored.size() < 2 ? QString() : QString::fromUtf8(stored.mid(uint8_t(stored[1]) == longString ? 6 : 2));
}

/// Throws Failure.
class Reader {
public:
    explicit Reader(const QByteArray& bytes) : m_unread(bytes) {}

    bool isAtEnd() const { return m_unread.isEmpty(); }

    template <class Number>
    Number number()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    PropertyTree tree(int depth)
    {
        constexpr int deepest = 32;
        constexpr int mostNodes = 1'000'000;
        if (depth > deepest || ++m_nodes > mostNodes)
            throw Failure{Tr::tr("it nests too deeply, or holds too many values")};
        PropertyTree node{PropertyTree::Type(number<uint8_t>()), char(number<uint8_t>())};
        if (node.type == PropertyTree::Type::Bool) {
            node.payload = take(1).toByteArray();
        } else if (node.type == PropertyTree::Type::Number || node.type == PropertyTree::Type::Signed ||
                   node.type == PropertyTree::Type::Unsigned) {
            node.payload = take(8).toByteArray();
        } else if (node.type == PropertyTree::Type::String) {
            node.payload = string();
        } else if (node.type == PropertyTree::Type::List || node.type == PropertyTree::Type::Dictionary) {
            for (auto count = number<quint32>(); count > 0; --count) {
                const QByteArray key = string();
                node.children.emplace_back(tree(depth + 1)).key = key;
            }
        } else if (node.type != PropertyTree::Type::None) {
            throw Failure{Tr::tr("it holds a value of the unknown type %1").arg(int(node.type))};
        }
        return node;
    }

private:
    QByteArrayView take(qsizetype size)
    {
        if (size > m_unread.size())
            throw Failure{Tr::tr("it ends too early")};
        return std::exchange(m_unread, m_unread.sliced(size)).first(size);
    }

    QByteArray string()
    {
        const char* const begin = m_unread.data();
        if (const bool isAbsent = number<uint8_t>(); !isAbsent) {
            const auto size = number<uint8_t>();
            take(size == longString ? number<quint32>() : size);
        }
        return {begin, m_unread.data() - begin};
    }

    QByteArrayView m_unread;
    int m_nodes = 0;
};

void append(const PropertyTree& node, QByteArray& bytes)
{
    bytes.append(node.key).append(char(node.type)).append(node.flag).append(node.payload);
    if (node.type == PropertyTree::Type::List || node.type == PropertyTree::Type::Dictionary)
        bytes += bytesOf(quint32(node.children.size()));
    for (const PropertyTree& child : node.children)
        append(child, bytes);
}

} // namespace

PropertyTree PropertyTree::ofBool(bool value)
{
    return {.type = PropertyTree::Type::Bool, .payload = bytesOf(uint8_t(value))};
}

PropertyTree PropertyTree::ofNumber(double value)
{
    return {.type = PropertyTree::Type::Number, .payload = bytesOf(value)};
}

PropertyTree PropertyTree::ofSigned(qint64 value)
{
    return {.type = PropertyTree::Type::Signed, .payload = bytesOf(value)};
}

PropertyTree PropertyTree::ofString(const QString& value)
{
    return {.type = PropertyTree::Type::String, .payload = storedString(value)};
}

QString PropertyTree::name() const
{
    return stringOf(key);
}

QString PropertyTree::text() const
{
    switch (type) {
    case PropertyTree::Type::Bool:
        return payload[0] ? u"true"_s : u"false"_s;
    case PropertyTree::Type::Number:
        return QString::number(qFromLittleEndian<double>(payload.data()), 'f', QLocale::FloatingPointShortest);
    case PropertyTree::Type::Signed:
        return QString::number(qFromLittleEndian<qint64>(payload.data()));
    case PropertyTree::Type::Unsigned:
        return QString::number(qFromLittleEndian<quint64>(payload.data()));
    default:
        return stringOf(payload);
    }
}

const PropertyTree* PropertyTree::find(const QString& name) const
{
    const auto found = std::ranges::find(children, name, &PropertyTree::name);
    return found == children.end() ? nullptr : &*found;
}

PropertyTree& PropertyTree::child(const QString& name)
{
    if (type != PropertyTree::Type::Dictionary)
        assign({});
    const auto found = std::ranges::find(children, name, &PropertyTree::name);
    return found == children.end() ? children.emplace_back(PropertyTree{.key = storedString(name)}) : *found;
}

void PropertyTree::assign(PropertyTree other)
{
    other.key = key;
    other.flag = flag;
    *this = std::move(other);
}

Result<SettingsFile> SettingsFile::read(const QByteArray& bytes)
{
    try {
        Reader reader(bytes);
        SettingsFile file;
        for (quint16& part : file.version)
            part = reader.number<quint16>();
        if (reader.number<uint8_t>() != 0)
            return Failure{Tr::tr("it does not start like the file of Factorio 0.17 or newer")};
        file.root = reader.tree(0);
        if (!reader.isAtEnd() || file.root.type != PropertyTree::Type::Dictionary)
            return Failure{Tr::tr("it holds something besides its settings")};
        return file;
    } catch (const Failure& failure) {
        return failure;
    }
}

QByteArray SettingsFile::toBytes() const
{
    QByteArray bytes;
    for (const quint16 part : version)
        bytes += bytesOf(part);
    append(root, bytes.append('\0'));
    return bytes;
}

} // namespace mortise::factorio
