#include "base/Text.h"
#include "theme/Colours.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mortise::studio {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, Tone tone, std::shared_ptr<const bool> dark)
        : m_name(std::move(name)), m_tone(tone), m_dark(std::move(dark))
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_tone, m_dark); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString colour = toneColour(mode == QIcon::Disabled ? Tone::Faint : m_tone, *m_dark).name();
        const QString key = m_name + colour + QString::number(size.width()) + u'x' + QString::number(size.height());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;

        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        if (QFile file(u":/studio/icons/%1.svg"_s.arg(m_name)); file.open(QIODevice::ReadOnly)) {
            QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&pixmap);
            renderer.render(&painter);
        } else {
            qWarning("There is no icon '%s'.", qPrintable(m_name));
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    Tone m_tone;
    std::shared_ptr<const bool> m_dark;
};

} // namespace

QIcon tintedIcon(const QString& name, Tone tone, std::shared_ptr<const bool> dark)
{
    return QIcon(new TintedIconEngine(name, tone, std::move(dark)));
}

} // namespace mortise::studio
