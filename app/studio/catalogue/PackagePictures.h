#pragma once

#include "catalogue/Client.h"
#include "shell/Shell.h"

#include <QCache>
#include <QPixmap>
#include <QTimer>

namespace mortise::studio {

/// The small pictures of a list of packages. Only rows that stay on the screen for a moment get theirs, a few at a
/// time, so that typing and scrolling send no flood of requests.
class PackagePictures : public QObject {
    Q_OBJECT

public:
    explicit PackagePictures(Shell& shell);

    /// Null until it is `loaded`, and if there is none. It is fetched unless `dropWishes` comes first.
    QPixmap get(const catalogue::Summary& package);
    /// For when other rows come into view. What is asked for next waits a moment.
    void dropWishes();
    /// Also forgets which could not be had.
    void clear();

signals:
    void loaded();

private:
    void fetchNext();

    Shell& m_shell;
    /// By the package's id. A null pixmap is on its way, or could not be had.
    QCache<QString, QPixmap> m_cache;
    QList<catalogue::Summary> m_wishes;
    QTimer m_pause;
    std::vector<std::unique_ptr<Job>> m_fetchers;
};

} // namespace mortise::studio
