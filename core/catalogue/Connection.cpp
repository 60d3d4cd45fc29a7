#include "catalogue/Connection.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "catalogue/Network.h"

#include <QDeadlineTimer>
#include <QLocale>
#include <QRegularExpression>
#include <QThread>
#include <QThreadPool>
#include <QUrlQuery>

namespace mortise::catalogue {
namespace {

using namespace std::chrono_literals;

constexpr int mostTries = 4;
constexpr int mostRedirects = 8;
constexpr auto longestRetryWait = 30s;
/// What must arrive within each span of `ClientOptions::patience`.
constexpr qint64 leastProgressBytes = 8 << 10;
constexpr qint64 mostErrorPageBytes = 1 << 20;

QByteArray encodedQuery(const Query& query)
{
    QByteArrayList items;
    for (const auto& [key, value] : query)
        items.append(QUrl::toPercentEncoding(key) + '=' + QUrl::toPercentEncoding(value));
    return items.join('&');
}

bool isEncrypted(const QUrl& address)
{
    return address.scheme() == u"https";
}

bool isSameOrigin(const QUrl& a, const QUrl& b)
{
    const auto origin = [](const QUrl& url) {
        return std::tuple(url.scheme(), url.host(), url.port(isEncrypted(url) ? 443 : 80));
    };
    return origin(a) == origin(b);
}

bool isOnThisMachine(const QUrl& address)
{
    static const QRegularExpression loopback(uR"(^(localhost|::1|127(\.\d+){3})\z)"_s);
    return loopback.match(address.host()).hasMatch();
}

/// A login page may be handed the whole first address, encoded once more.
bool holdsSecret(const QUrl& address, const QString& secret)
{
    QByteArray text = address.toEncoded();
    for (qsizetype longer = text.size() + 1; text.size() < longer; text = QByteArray::fromPercentEncoding(text)) {
        if (QString::fromUtf8(text).contains(secret, Qt::CaseInsensitive))
            return true;
        longer = text.size();
    }
    return false;
}

} // namespace

/// One request and its answer. Only the body of a good answer reaches the sink.
class Connection::Exchange {
public:
    Exchange(const Connection& connection, const Request& request, const disk::Sink& sink)
        : m_connection(connection), m_request(request), m_sink(sink)
    {
    }

    Result<Transport::Head> run(const QUrl& address)
    {
        const Transport::Receiver receiver{[this](const Transport::Head& head) { return keep(takeHead(head)); },
                                           [this](std::string_view block) { return keep(takeBody(block)); },
                                           [this] { return keep(checkProgress()); }};
        const auto done = m_connection.m_client.network().get(address, receiver,
                                                              [this] { return keep(m_connection.checkCancelled()); });
        if (!m_outcome)
            return m_outcome.failure();
        if (done)
            return m_head;
        if (m_head.status != 0)
            return fail(Tr::tr("The connection broke off after %1.").arg(QLocale().formattedDataSize(m_bytes)));
        return fail(Tr::tr("%1 cannot be reached: %2. Check your network connection.")
                        .arg(address.host(), done.error().chopped(done.error().endsWith(u'.') ? 1 : 0)));
    }

private:
    Result<> keep(Result<> outcome) { return m_outcome = std::move(outcome); }
    Failure fail(const QString& cause) const { return m_connection.failed(m_request, cause); }
    bool isGood() const { return m_head.status == 200; }

    Result<> takeHead(const Transport::Head& head)
    {
        m_head = head;
        if (isGood() && head.fields.value("content-type").startsWith("text/html"))
            return fail(Tr::tr("A web page came instead, as it does when a network or a server wants a login.") + u' ' +
                        m_request.loginHelp);
        if (!head.fields.contains("content-encoding"))
            m_stated = head.fields.value("content-length", "-1").toLongLong();
        return checkSize(m_stated);
    }

    Result<> takeBody(std::string_view block)
    {
        m_bytes += std::ssize(block);
        if (auto fits = checkSize(m_bytes); !fits || !isGood())
            return fits;
        if (m_request.progress)
            m_request.progress(m_bytes, m_stated);
        return m_sink(block);
    }

    Result<> checkSize(qint64 bytes) const
    {
        const qint64 most = !isGood()      ? mostErrorPageBytes
                            : m_stated < 0 ? m_request.mostUnstatedBytes
                                           : m_request.mostBytes;
        if (bytes <= most)
            return {};
        return fail(Tr::tr("It is larger than the %1 that it may have.").arg(QLocale().formattedDataSize(most)));
    }

    Result<> checkProgress()
    {
        const auto patience = m_connection.m_client.options().patience;
        if (m_deadline.isForever() || m_bytes - m_bytesAtDeadline >= leastProgressBytes) {
            m_deadline.setRemainingTime(patience);
            m_bytesAtDeadline = m_bytes;
        }
        if (m_deadline.hasExpired())
            return fail(Tr::tr("The server is too slow: next to nothing came for %n second(s).", nullptr,
                               int(std::chrono::ceil<std::chrono::seconds>(patience).count())));
        return m_connection.checkCancelled();
    }

    const Connection& m_connection;
    const Request& m_request;
    const disk::Sink& m_sink;
    Transport::Head m_head;
    /// A failure of ours, which the transport only passes on.
    Result<> m_outcome;
    qint64 m_stated = -1;
    qint64 m_bytes = 0;
    qint64 m_bytesAtDeadline = 0;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
};

bool isWebAddress(const QUrl& address)
{
    return address.isValid() && !address.host().isEmpty() && (isEncrypted(address) || address.scheme() == u"http");
}

Connection::Connection(Client client, Cancellation cancellation)
    : m_client(std::move(client)), m_cancellation(std::move(cancellation))
{
}

QUrl Connection::address(const QStringList& parts, const Query& query) const
{
    QByteArray text = m_client.address().toEncoded(QUrl::RemoveQuery | QUrl::RemoveFragment);
    text.chop(text.endsWith('/') ? 1 : 0);
    for (const QString& part : parts)
        text += '/' + QUrl::toPercentEncoding(part);
    return QUrl::fromEncoded(query.isEmpty() ? text : text + '?' + encodedQuery(query));
}

QUrl Connection::link(const QString& text) const
{
    const QUrl whole = m_client.address().resolved(QUrl(text));
    return !text.isEmpty() && isWebAddress(whole) ? whole : QUrl();
}

Failure Connection::failed(const Request& request, const QString& cause) const
{
    return {Tr::tr("Cannot get %1 from %2. %3").arg(request.subject, m_client.title(), cause.trimmed())};
}

Failure Connection::unexpected(const QString& subject) const
{
    return failed({.subject = subject},
                  Tr::tr("The answer of %1 is not what this catalogue should send.").arg(m_client.address().host()));
}

Failure Connection::wantsLogin(const Request& request) const
{
    return failed(request, Tr::tr("The server refuses it without a valid login.") + u' ' + request.loginHelp);
}

Result<> Connection::checkCancelled() const
{
    if (m_cancellation.requested() || m_failure.requested())
        return Failure{Tr::tr("The download was cancelled.")};
    return {};
}

Result<> Connection::wait(std::chrono::milliseconds time) const
{
    for (const QDeadlineTimer end(time); !end.hasExpired() && checkCancelled();)
        QThread::msleep(10);
    return checkCancelled();
}

Result<QUrl> Connection::withCredentials(const Request& request) const
{
    QUrl address = request.address;
    if (!isWebAddress(address))
        return unexpected(request.subject);
    if (request.credentials.isEmpty() || !isSameOrigin(address, m_client.address()))
        return address;
    if (!isEncrypted(address) && !isOnThisMachine(address))
        return failed(request, Tr::tr("Your login is sent only to an address that starts with https."));
    const QString credentials = QString::fromLatin1(encodedQuery(request.credentials));
    address.setQuery(address.hasQuery() ? address.query(QUrl::FullyEncoded) + u'&' + credentials : credentials);
    return address;
}

Result<QUrl> Connection::redirected(const Request& request, const QUrl& from, const QByteArray& location) const
{
    QUrl to = from.resolved(QUrl::fromEncoded(location));
    if (location.isEmpty() || !isWebAddress(to) || (isEncrypted(from) && !isEncrypted(to)))
        return failed(request, Tr::tr("The server points to an address that is not safe to follow."));
    if (to.path().section(u'/', -1, -1, QString::SectionSkipEmpty) == u"login")
        return wantsLogin(request);
    if (request.credentials.isEmpty() || isSameOrigin(to, m_client.address()))
        return to;

    // Another host may have a `token` of its own, so only our values are taken out.
    QUrlQuery query(to);
    for (const auto& [key, value] : request.credentials) {
        if (query.queryItemValue(key, QUrl::FullyDecoded) == value) {
            query.removeAllQueryItems(key);
            to.setQuery(query);
        }
    }
    if (holdsSecret(to, request.credentials.last().second))
        return failed(request, Tr::tr("The server points to another host, which would get to see your login."));
    return to;
}

Result<bool> Connection::get(const Request& request, const disk::Sink& sink) const
{
    Result<QUrl> address = withCredentials(request);
    for (int tries = 1, redirects = 0; address;) {
        const auto head = Exchange(*this, request, sink).run(*address);
        if (!head)
            return head.failure();
        const int status = head->status;
        if (status == 200) {
            static const QRegularExpression maxAge(uR"(\bmax-age=(\d{1,9}))"_s);
            const int seconds =
                maxAge.match(QString::fromLatin1(head->fields.value("cache-control"))).captured(1).toInt();
            m_freshSeconds = std::max(m_freshSeconds.load(), seconds);
            return true;
        }
        if (status == 404 || status == 410)
            return false;
        if (status == 401 || status == 403)
            return wantsLogin(request);
        if (status / 100 == 3) {
            if (++redirects > mostRedirects)
                return failed(request, Tr::tr("The server redirects without end."));
            address = redirected(request, *address, head->fields.value("location"));
            continue;
        }
        const std::chrono::milliseconds asked = std::chrono::seconds(head->fields.value("retry-after").toInt());
        if (status != 429 && status < 500)
            return failed(request, Tr::tr("The server answers with the status %1.").arg(status));
        if (tries == mostTries || asked > longestRetryWait)
            return failed(request,
                          (status == 429 ? Tr::tr("The server has too many requests (status %1). Try again later.")
                                         : Tr::tr("The server has a fault (status %1). Try again later."))
                              .arg(status));
        if (const auto waited = wait(std::max(asked, m_client.options().firstWait * (1 << (tries++ - 1)))); !waited)
            return waited.failure();
    }
    return address.failure();
}

Result<QJsonValue> Connection::json(const QUrl& address, const QString& subject) const
{
    QByteArray bytes;
    const auto found = get({address, subject}, [&](std::string_view block) {
        bytes.append(QByteArrayView(block));
        return Result<>();
    });
    if (!found)
        return found.failure();
    if (!*found)
        return QJsonValue(QJsonValue::Undefined);
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (document.isNull())
        return unexpected(subject);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

Result<> Connection::sideBySide(size_t count, const std::function<Result<>(size_t)>& work) const
{
    std::once_flag failed;
    Result<> outcome;
    // Not the shared pool, whose threads are as few as the cores: these mostly wait.
    QThreadPool pool;
    pool.setMaxThreadCount(2 * Transport::mostAtOnce);
    for (size_t index = 0; index < count; ++index) {
        pool.start([&, index] {
            Result<> done = checkCancelled();
            if (done)
                done = work(index);
            if (!done) {
                std::call_once(failed, [&] { outcome = done; });
                m_failure.request();
            }
        });
    }
    pool.waitForDone();
    return outcome;
}

} // namespace mortise::catalogue
