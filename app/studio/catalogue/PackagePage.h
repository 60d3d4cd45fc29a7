#pragma once

#include "catalogue/Client.h"
#include "markup/Html.h"
#include "shell/Shell.h"

#include <QTextBrowser>
#include <QTimer>

namespace mortise::studio {

/// One package's screenshots, facts and description. A description loads nothing, and a link opens only on a click.
class PackagePage : public QTextBrowser {
public:
    static constexpr int margin = 18;

    explicit PackagePage(Shell& shell);

    /// The details are fetched once it has been shown for a moment.
    void showPackage(const catalogue::Client& client, const catalogue::Summary& package);
    void forget();
    QVariant loadResource(int type, const QUrl& name) override;

private:
    struct Fetched {
        catalogue::Details details;
        Html description;
    };

    void fetchDetails();
    void fetchPicture(qsizetype index);
    QList<QUrl> pictures() const;
    Html gallery() const;
    void render();
    void follow(const QUrl& link);

    Shell& m_shell;
    std::optional<catalogue::Client> m_client;
    catalogue::Summary m_package;
    /// Empty until the catalogue has answered.
    std::optional<Result<Fetched>> m_fetched;
    qsizetype m_pictureIndex = 0;
    QImage m_picture;
    QTimer m_pause;
    Job m_fetching;
};

} // namespace mortise::studio
