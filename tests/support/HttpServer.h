#pragma once

#include <QMap>
#include <QUrlQuery>

#include <functional>
#include <memory>

namespace mortise::test {

/// A web server on a free port of the loopback address, with threads of its own. Any thread may call it.
class HttpServer {
public:
    struct Request {
        /// Decoded.
        QString path;
        QUrlQuery query;
        /// As it was sent, with every header.
        QByteArray raw;
    };

    struct Response {
        enum class Flaw : uint8_t {
            None,
            /// The connection ends halfway through the body.
            Cut,
            /// Half of the body comes, and then nothing.
            Stalls,
            /// A byte comes now and then.
            Trickles,
            /// The body has no stated length, and no end.
            Endless,
        };

        int status = 200;
        QByteArray body;
        QMap<QByteArray, QByteArray> headers;
        Flaw flaw = Flaw::None;
    };

    using Handler = std::function<Response(const Request&)>;

    /// The handler is called for one request at a time.
    explicit HttpServer(Handler handler);
    ~HttpServer();

    /// Such as "http://127.0.0.1:40000".
    QString address() const;
    /// Each answer waits this long, side by side with the others.
    void setLatency(int milliseconds);
    /// Changes the next `times` answers to the requests whose path has `part`.
    void tamper(const QString& part, std::function<void(Response&)> change, int times = 1'000'000);
    void stopTampering();

    /// Those whose path has `part`, oldest first.
    QList<Request> requests(const QString& part = {}) const;
    void forgetRequests();

    static Response redirect(const QByteArray& location);
    static Response page(int status, const QByteArray& title);

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace mortise::test
