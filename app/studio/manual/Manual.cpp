#include "manual/Manual.h"

#include "base/Installation.h"
#include "docs/RichText.h"
#include "markup/Markdown.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QPointer>
#include <QTextBrowser>
#include <QToolButton>
#include <QToolTip>

namespace mortise::studio {
namespace {

constexpr int pageWidth = 860;
constexpr int margin = 28;

class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(Studio& studio) : m_theme(studio.theme), m_jobs(studio.jobs)
    {
        setObjectName(u"manual.page"_s);
        setAccessibleName(Tr::tr("Manual"));
        setOpenLinks(false);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
        connect(&m_theme, &Theme::changed, this, &ManualPage::restyle);
        document()->setDocumentMargin(margin);
        restyle();
    }

    /// A picture is blank until another thread has decoded it.
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return manualToHtml(QTextBrowser::loadResource(type, name).toByteArray()).markup();
        const QString path = source().resolved(name).toLocalFile();
        const QSize whole = QImageReader(path).size();
        if (whole.isEmpty())
            return {};
        const double ratio = devicePixelRatio();
        const QSize room(int((viewport()->width() - 3 * margin) * ratio), whole.height());
        QImage blank(whole.scaled(room.boundedTo(whole), Qt::KeepAspectRatio), QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        blank.setDevicePixelRatio(ratio);
        runOnce(
            m_jobs, this, {},
            [path, size = blank.size(), ratio](Progress&) {
                QImage image = QImage(path).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                image.setDevicePixelRatio(ratio);
                return image;
            },
            [this, name](const QImage& image) {
                document()->addResource(QTextDocument::ImageResource, name, image);
                viewport()->update();
            });
        return blank;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType) override
    {
        QTextBrowser::doSetSource(name, QTextDocument::HtmlResource);
    }

private:
    void follow(const QUrl& link)
    {
        const QUrl target = source().resolved(link);
        if (isOutsideLink(target))
            QDesktopServices::openUrl(target);
        else if (target.path().endsWith(u".md") && QFileInfo::exists(target.toLocalFile()))
            setSource(target);
        else
            QToolTip::showText(
                QCursor::pos(),
                plainToolTip(Tr::tr("%1 is in Mortise's source code, not in the manual.").arg(link.path())), this);
    }

    void restyle()
    {
        document()->setDefaultStyleSheet(docsStyleSheet(m_theme) + m_theme.fillIn(uR"(
            h3 { font-family: '%1'; }
            pre { background-color: @Window; }
        )"_s.arg(font().family())));
        if (source().isValid())
            reload();
    }

    const Theme& m_theme;
    Jobs& m_jobs;
};

QWidget* makeWindow(Shell& shell, const QUrl& start)
{
    const Theme& theme = shell.studio().theme;
    auto* window = new QWidget(shell.widget(), Qt::Window);
    window->setObjectName(u"manual"_s);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Tr::tr("Mortise Manual"));
    window->resize(pageWidth, shell.widget()->height() * 9 / 10);
    auto* page = new ManualPage(shell.studio());
    QBoxLayout* column = panelLayout(window);
    QBoxLayout* bar = addBar(column);
    column->addWidget(page);
    const auto addButton = [&](const QString& icon, const QString& name, void (QTextBrowser::*go)()) {
        QToolButton* button = iconButton(theme.icon(icon), name);
        QObject::connect(button, &QToolButton::clicked, page, go);
        bar->addWidget(button);
        return button;
    };
    QObject::connect(page, &QTextBrowser::backwardAvailable,
                     addButton(u"chevron-left"_s, Tr::tr("Back"), &QTextBrowser::backward), &QWidget::setEnabled);
    QObject::connect(page, &QTextBrowser::forwardAvailable,
                     addButton(u"chevron-right"_s, Tr::tr("Forward"), &QTextBrowser::forward), &QWidget::setEnabled);
    addButton(u"book"_s, Tr::tr("The first page"), &QTextBrowser::home);
    bar->addStretch();
    window->addAction(Tr::tr("Close"), QKeySequence::Cancel, window, &QWidget::close);
    window->show(); // Pictures are scaled to the page's width.
    page->setSource(start);
    page->setFocus();
    return window;
}

void showManual(Shell& shell, QPointer<QWidget>& window)
{
    const QString start = QDir::cleanPath(installation::dataPath(u"../doc/mortise/README.md"_s));
    if (!QFileInfo::exists(start))
        return shell.notify({Severity::Error, Tr::tr("The manual is not installed at %1.").arg(start)});
    if (!window)
        window = makeWindow(shell, QUrl::fromLocalFile(start));
    window->raise();
    window->activateWindow();
}

} // namespace

void addManual(Shell& shell)
{
    shell.addCommand(Shell::Menu::Help, {u"help.manual"_s, Tr::tr("&Manual"), u"book"_s, Qt::SHIFT | Qt::Key_F1},
                     [&shell, window = QPointer<QWidget>()]() mutable { showManual(shell, window); });
}

} // namespace mortise::studio
