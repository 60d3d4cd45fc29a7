#include "shell/Pictures.h"

#include <QBuffer>
#include <QImageReader>
#include <QWidget>

namespace mortise::studio {
namespace {

constexpr qsizetype mostCachedPixels = 8'000'000;

} // namespace

QImage decodePicture(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // Other formats, such as SVG, can name further files.
    return reader.format() == "png" || reader.format() == "jpeg" ? reader.read() : QImage();
}

QImage croppedToFill(const QImage& whole, QSize size)
{
    if (whole.isNull())
        return {};
    QRect part({}, size.scaled(whole.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    part.moveCenter(whole.rect().center());
    return whole.copy(part).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Pictures::Pictures(Shell& shell) : QObject(shell.widget()), m_shell(shell), m_cache(mostCachedPixels)
{
    connect(&shell.studio().session, &Session::rootChanged, this, [this] { m_cache.clear(); });
    connect(&shell.studio().session, &Session::filesChanged, this, &Pictures::forget);
}

QPixmap Pictures::get(const QString& path, QSize size)
{
    const Key key(path, size.width());
    if (path.isEmpty())
        return {};
    if (const QPixmap* known = m_cache.object(key))
        return *known;
    m_cache.insert(key, new QPixmap, qsizetype(size.width()) * size.height());
    const WorkspacePtr workspace = m_shell.studio().session.workspace();
    const qreal ratio = m_shell.widget()->devicePixelRatioF();
    runOnce(
        m_shell.studio().jobs, this, {},
        [files = workspace ? workspace->files : diskFiles(), path, pixels = size * ratio](Progress&) {
            const Result<QByteArray> bytes = files->read(path);
            return bytes ? croppedToFill(decodePicture(*bytes), pixels) : QImage();
        },
        [this, key, ratio](const QImage& image) {
            QPixmap* waiting = m_cache.object(key);
            if (!waiting || image.isNull())
                return;
            *waiting = QPixmap::fromImage(image);
            waiting->setDevicePixelRatio(ratio);
            emit loaded();
        });
    return {};
}

void Pictures::forget(const QStringList& paths)
{
    for (const Key& key : m_cache.keys()) {
        if (std::ranges::any_of(paths, [&](const QString& path) { return isWithin(key.first, path); }))
            m_cache.remove(key);
    }
}

} // namespace mortise::studio
