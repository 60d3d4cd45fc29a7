#include "support/HttpServer.h"

#include <QMutex>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

namespace mortise::test {

/// It lives on its own thread, where timers stand for the latency.
class HttpServer::Listener {
public:
    struct Tampering {
        QString part;
        std::function<void(Response&)> change;
        int times = 0;
    };

    explicit Listener(Handler handler) : m_handler(std::move(handler))
    {
        m_server->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
        QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] { accept(); });
        m_thread.start();
        QMetaObject::invokeMethod(
            m_server, [this] { port = m_server->listen(QHostAddress::LocalHost) ? m_server->serverPort() : 0; },
            Qt::BlockingQueuedConnection);
        if (port == 0)
            qFatal("No port of the loopback address is free.");
    }

    ~Listener()
    {
        m_thread.quit();
        m_thread.wait();
    }

    quint16 port = 0;
    std::atomic_int latency = 0;
    QMutex mutex;
    std::vector<Tampering> tamperings;
    QList<Request> requests;

private:
    void accept()
    {
        while (QTcpSocket* socket = m_server->nextPendingConnection()) {
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (const qsizetype end = socket->peek(1 << 16).indexOf("\r\n\r\n"); end >= 0) {
                    const Response response = respond(socket->read(end + 4));
                    QTimer::singleShot(latency.load(), Qt::PreciseTimer, socket,
                                       [socket, response] { send(socket, response); });
                }
            });
        }
    }

    Response respond(const QByteArray& raw)
    {
        const QUrl target = QUrl::fromEncoded(raw.split(' ').value(1));
        const Request request{target.path(), QUrlQuery(target), raw};
        Response response = m_handler(request);
        const QMutexLocker locked(&mutex);
        requests.append(request);
        for (Tampering& tampering : tamperings) {
            if (request.path.contains(tampering.part) && tampering.times-- > 0)
                tampering.change(response);
        }
        return response;
    }

    static void send(QTcpSocket* socket, Response response)
    {
        using Flaw = Response::Flaw;
        if (response.flaw != Flaw::Endless)
            response.headers.insert("Content-Length", QByteArray::number(response.body.size()));
        QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + " Status\r\n";
        for (const auto& [name, value] : response.headers.asKeyValueRange())
            head += name + ": " + value + "\r\n";
        const QByteArray& body = response.body;
        const qsizetype sent =
            response.flaw == Flaw::None || response.flaw == Flaw::Endless ? body.size() : body.size() / 2;
        socket->write(head + "\r\n" + body.first(sent));
        if (response.flaw == Flaw::Cut) {
            socket->disconnectFromHost();
        } else if (response.flaw == Flaw::Endless) {
            QObject::connect(socket, &QTcpSocket::bytesWritten, socket, [socket] {
                if (socket->bytesToWrite() == 0)
                    socket->write(QByteArray(1 << 20, ' '));
            });
        } else if (response.flaw == Flaw::Trickles) {
            auto* timer = new QTimer(socket);
            QObject::connect(timer, &QTimer::timeout, socket,
                             [socket, body, next = sent]() mutable { socket->write(body.mid(next++, 1)); });
            timer->start(100);
        }
    }

    Handler m_handler;
    QThread m_thread;
    QTcpServer* m_server = new QTcpServer;
};

HttpServer::HttpServer(Handler handler) : m_listener(std::make_unique<Listener>(std::move(handler))) {}

HttpServer::~HttpServer() = default;

QString HttpServer::address() const
{
    return "http://127.0.0.1:" + QString::number(m_listener->port);
}

void HttpServer::setLatency(int milliseconds)
{
    m_listener->latency = milliseconds;
}

void HttpServer::tamper(const QString& part, std::function<void(Response&)> change, int times)
{
    const QMutexLocker locked(&m_listener->mutex);
    m_listener->tamperings.push_back({part, std::move(change), times});
}

void HttpServer::stopTampering()
{
    const QMutexLocker locked(&m_listener->mutex);
    m_listener->tamperings.clear();
}

QList<HttpServer::Request> HttpServer::requests(const QString& part) const
{
    const QMutexLocker locked(&m_listener->mutex);
    QList<Request> found = m_listener->requests;
    found.removeIf([&](const Request& request) { return !request.path.contains(part); });
    return found;
}

void HttpServer::forgetRequests()
{
    const QMutexLocker locked(&m_listener->mutex);
    m_listener->requests.clear();
}

HttpServer::Response HttpServer::redirect(const QByteArray& location)
{
    Response response = page(302, "Redirecting...");
    response.headers.insert("Location", location);
    return response;
}

HttpServer::Response HttpServer::page(int status, const QByteArray& title)
{
    return {status, "<!doctype html><title>" + title + "</title>", {{"Content-Type", "text/html; charset=utf-8"}}};
}

} // namespace mortise::test
