#include "base/Installation.h"
#include "catalogue/Transport.h"

#include <PluginIid.h>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>

#include <future>

namespace mortise {
namespace {

using catalogue::Transport;
using namespace std::chrono_literals;

/// One request, on the transport's thread. It goes with its reply.
class Transfer : public QObject {
public:
    Transfer(QNetworkReply* reply, const Transport::Receiver& receiver, std::promise<Result<>> done)
        : QObject(reply), m_reply(reply), m_receiver(receiver), m_done(std::move(done))
    {
        // A fast server must not fill the memory while the disk is slow.
        reply->setReadBufferSize(qint64(4) << 20);
        connect(reply, &QNetworkReply::readyRead, this, [this] { goOnIf(read()); });
        connect(&m_ticks, &QTimer::timeout, this, [this] { goOnIf(m_receiver.onTick()); });
        connect(reply, &QNetworkReply::finished, this, [this] {
            const Result<> taken = read();
            const bool isWhole = m_reply->error() == QNetworkReply::NoError || status() >= 300;
            end(!taken || isWhole ? taken : Failure{m_reply->errorString()});
        });
        m_ticks.start(50ms);
    }

private:
    int status() const { return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }

    Result<> read()
    {
        if (status() == 0)
            return {};
        Result<> done;
        if (!std::exchange(m_hasHead, true)) {
            Transport::Head head{status()};
            for (const auto& [name, value] : m_reply->rawHeaderPairs())
                head.fields.insert(name.toLower(), value);
            done = m_receiver.onHead(head);
        }
        // In blocks, as a small compressed answer may hold any amount.
        for (QByteArray block; done && !(block = m_reply->read(1 << 18)).isEmpty();)
            done = m_receiver.onBody({block.constData(), size_t(block.size())});
        return done;
    }

    void goOnIf(const Result<>& outcome)
    {
        if (!outcome)
            end(outcome);
    }

    void end(const Result<>& outcome)
    {
        m_ticks.stop();
        m_reply->disconnect(this);
        if (m_reply->isRunning())
            m_reply->abort();
        m_reply->deleteLater();
        m_done.set_value(outcome);
    }

    QNetworkReply* m_reply;
    const Transport::Receiver& m_receiver;
    std::promise<Result<>> m_done;
    QTimer m_ticks;
    bool m_hasHead = false;
};

/// All requests share one manager, and so its open connections.
class HttpTransport final : public Transport {
public:
    HttpTransport()
    {
        m_manager->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_manager, &QObject::deleteLater);
        m_thread.start();
    }

    ~HttpTransport() override
    {
        m_thread.quit();
        m_thread.wait();
    }

    Result<> get(const QUrl& address, const Receiver& receiver) override
    {
        QNetworkRequest request(address);
        request.setHeader(QNetworkRequest::UserAgentHeader, QString("Mortise/" + installation::version()));
        // Titles are written into manifests, which should not differ between two players.
        request.setRawHeader("Accept-Language", "en");
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        std::promise<Result<>> done;
        std::future<Result<>> outcome = done.get_future();
        QMetaObject::invokeMethod(m_manager, [&] { new Transfer(m_manager->get(request), receiver, std::move(done)); });
        return outcome.get();
    }

private:
    QThread m_thread;
    QNetworkAccessManager* m_manager = new QNetworkAccessManager;
};

} // namespace

class HttpModule final : public QObject, public catalogue::TransportModule {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MORTISE_PLUGIN_IID)
    Q_INTERFACES(mortise::catalogue::TransportModule)

public:
    std::unique_ptr<Transport> createTransport() const override { return std::make_unique<HttpTransport>(); }
};

} // namespace mortise

#include "HttpModule.moc"
