#pragma once

#include "docs/DocIndex.h"
#include "graph/Canvas.h"
#include "shell/Shell.h"

#include <QTextBrowser>

namespace mortise::studio {

/// One page of the docs. It loads nothing but what it has drawn itself.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageView(Shell& shell);

    /// Scrolls to `scrolled`, or without it to the address's anchor.
    void showPage(const docs::DocIndexPtr& docIndex, const docs::Address& address, std::optional<int> scrolled);
    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void linkFollowed(const mortise::docs::Address& address);

private:
    struct Page {
        QString html;
        /// What the links "source:N" and "copy:N" stand for.
        std::vector<Location> places;
        QStringList snippets;
        QImage graph;
    };

    static Page render(const docs::DocIndex& docIndex, const QString& name, const graph::Palette& palette, int width,
                       double scale);
    void follow(const QUrl& link);

    Shell& m_shell;
    Page m_page;
    Job m_rendering;
};

} // namespace mortise::studio
