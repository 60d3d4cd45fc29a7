#pragma once

#include "shell/Shell.h"

#include <QCache>
#include <QPixmap>

namespace mortise::studio {

/// Null unless the bytes are a PNG or a JPEG file.
QImage decodePicture(QByteArray bytes);
/// The middle of `whole`, scaled to `size`.
QImage croppedToFill(const QImage& whole, QSize size);

/// The pictures of mods and worlds. Each is read and scaled off the UI thread, when it is first asked for.
class Pictures : public QObject {
    Q_OBJECT

public:
    explicit Pictures(Shell& shell);

    /// The image at `path`, cropped to fill `size`. Null until it is `loaded`, and if it cannot be read.
    QPixmap get(const QString& path, QSize size);

signals:
    void loaded();

private:
    using Key = std::pair<QString, int>;

    void forget(const QStringList& paths);

    Shell& m_shell;
    /// By path and width. A null pixmap is being read, or could not be.
    QCache<Key, QPixmap> m_cache;
};

} // namespace mortise::studio
