#include "protocol/Framing.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QJsonDocument>

namespace mortise::protocol {
namespace {

constexpr QLatin1StringView lengthKey("Content-Length:");
constexpr qsizetype mostHeaderBytes = 1024;

Result<QJsonObject> parse(QByteArrayView body)
{
    QJsonParseError error;
    // An editor may pass on a file's stray bytes. To refuse its message would lose the rest of the text.
    const QJsonDocument json =
        QJsonDocument::fromJson(body.isValidUtf8() ? body.toByteArray() : QString::fromUtf8(body).toUtf8(), &error);
    if (json.isNull())
        return Failure{Tr::tr("The message is not JSON: %1.").arg(error.errorString())};
    if (!json.isObject())
        return Failure{Tr::tr("The message is not a JSON object.")};
    return json.object();
}

} // namespace

QByteArray framed(const QJsonObject& message)
{
    const QByteArray body = QJsonDocument(message).toJson(QJsonDocument::Compact);
    return "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

void MessageReader::add(QByteArrayView bytes)
{
    m_bytes.remove(0, std::exchange(m_taken, 0)).append(bytes);
}

/// Leaves `m_length` negative while the header is incomplete.
Result<> MessageReader::readHeader()
{
    const qsizetype key = QLatin1StringView(unread()).indexOf(lengthKey, 0, Qt::CaseInsensitive);
    m_taken += key >= 0 ? key : std::max<qsizetype>(0, unread().size() - lengthKey.size());
    if (key < 0)
        return {};
    const QByteArrayView header = unread().first(std::min(unread().size(), mostHeaderBytes));
    const qsizetype end = header.indexOf("\r\n\r\n");
    if (end < 0 && header.size() < mostHeaderBytes)
        return {};
    m_taken += lengthKey.size();
    bool isNumber = false;
    const qint64 length =
        end < 0 ? -1 : header.first(header.indexOf('\r')).sliced(lengthKey.size()).trimmed().toLongLong(&isNumber);
    if (!isNumber || length < 0)
        return Failure{Tr::tr("A message's header does not give its length.")};
    // The body is passed over on the way to the next header, so a wrong length cannot swallow later messages.
    if (length > mostMessageBytes)
        return Failure{Tr::tr("A message is larger than %1 MB.").arg(mostMessageBytes >> 20)};
    m_taken += end + 4 - lengthKey.size();
    m_length = length;
    return {};
}

std::optional<Result<QJsonObject>> MessageReader::next()
{
    if (const Result<> header = m_length < 0 ? readHeader() : Result<>(); !header)
        return header.failure();
    if (m_length < 0 || unread().size() < m_length)
        return {};
    const QByteArrayView body = unread().first(std::exchange(m_length, -1));
    Result<QJsonObject> message = parse(body);
    // After a wrong length the next header may lie inside what was taken for the body, or across its end.
    m_taken += message ? body.size() : 0;
    return message;
}

} // namespace mortise::protocol
