#include "catalogue/PackagePictures.h"

#include "manage/CatalogueState.h"
#include "shell/Pictures.h"
#include "widgets/CardDelegate.h"

#include <QWidget>

namespace mortise::studio {
namespace {

constexpr int mostPackagePictures = 2000;
constexpr int picturesAtOnce = 3;

QImage fetchThumbnail(const catalogue::Client& client, const catalogue::Summary& package, QSize size,
                      const Cancellation& cancellation)
{
    QUrl address = package.picture;
    // Some catalogues name a package's picture only among its details.
    if (address.isEmpty()) {
        if (const Result<catalogue::Details> details = client.details(package.id, cancellation))
            address = details->summary.picture;
    }
    if (address.isEmpty())
        return {};
    const Result<QByteArray> bytes = client.picture(address, cancellation);
    return bytes ? croppedToFill(decodePicture(*bytes), size) : QImage();
}

} // namespace

PackagePictures::PackagePictures(Shell& shell) : m_shell(shell), m_cache(mostPackagePictures)
{
    for (int count = 0; count < picturesAtOnce; ++count)
        m_fetchers.push_back(std::make_unique<Job>(shell.studio().jobs));
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &PackagePictures::fetchNext);
}

QPixmap PackagePictures::get(const catalogue::Summary& package)
{
    if (const QPixmap* known = m_cache.object(package.id))
        return *known;
    if (!m_wishes.contains(package))
        m_wishes += package;
    if (!m_pause.isActive())
        m_pause.start();
    return {};
}

void PackagePictures::dropWishes()
{
    m_wishes.clear();
    m_pause.start();
}

void PackagePictures::clear()
{
    for (const auto& fetcher : m_fetchers)
        fetcher->cancel();
    m_wishes.clear();
    m_cache.clear();
}

void PackagePictures::fetchNext()
{
    const std::optional<catalogue::Client>& client = m_shell.service<CatalogueState>().client();
    const qreal ratio = m_shell.widget()->devicePixelRatioF();
    for (const auto& fetcher : m_fetchers) {
        if (!client || m_wishes.isEmpty() || m_pause.isActive() || fetcher->isRunning())
            continue;
        const catalogue::Summary package = m_wishes.takeFirst();
        m_cache.insert(package.id, new QPixmap);
        fetcher->start(
            {},
            [=](const Progress& progress) {
                return fetchThumbnail(*client, package, CardDelegate::pictureSize * ratio, progress.cancellation);
            },
            [this, id = package.id, ratio](QImage image) {
                image.setDevicePixelRatio(ratio);
                m_cache.insert(id, new QPixmap(QPixmap::fromImage(image)));
                fetchNext();
                emit loaded();
            });
    }
}

} // namespace mortise::studio
