#pragma once

#include "base/Result.h"

#include <QJsonObject>

#include <optional>

/// JSON messages behind a `Content-Length` header, as editors exchange them with language servers and debuggers.
namespace mortise::protocol {

/// Room for the largest text file, with its escapes.
constexpr qsizetype mostMessageBytes = qsizetype(64) << 20;

QByteArray framed(const QJsonObject& message);

/// Cuts a stream of bytes into messages. After anything that is none, it goes on at the next header.
class MessageReader {
public:
    void add(QByteArrayView bytes);
    /// The next message or why it cannot be read; nothing until more bytes have come.
    std::optional<Result<QJsonObject>> next();

private:
    QByteArrayView unread() const { return QByteArrayView(m_bytes).sliced(m_taken); }
    Result<> readHeader();

    QByteArray m_bytes;
    qsizetype m_taken = 0;
    /// Of the body that comes next; -1 before its header.
    qsizetype m_length = -1;
};

} // namespace mortise::protocol
