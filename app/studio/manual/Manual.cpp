#include "manual/Manual.h"

#include "base/Installation.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QPointer>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>
#include <QToolTip>

namespace mortise::studio {
namespace {

constexpr int pageWidth = 860;
constexpr int margin = 28;

/// What a link calls a heading: "Native code" is "native-code".
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(u"[^\\w\\- ]"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt reads the Markdown, but neither styles it nor gives its headings anchors.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(Studio& studio) : m_theme(studio.theme), m_jobs(studio.jobs)
    {
        setObjectName(u"manual.page"_s);
        setAccessibleName(Tr::tr("Manual"));
        setOpenLinks(false);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::dress);
        connect(&m_theme, &Theme::changed, this, &ManualPage::dress);
    }

    /// A picture is blank until another thread has decoded it.
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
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
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        document()->setLayoutEnabled(false); // Or each word of Markdown would be laid out as it is read.
        QTextBrowser::doSetSource(name, type);
        document()->setLayoutEnabled(true);
        scrollToAnchor(name.fragment());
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

    void dress()
    {
        QTextCursor batch(document());
        batch.beginEditBlock();
        document()->setDocumentMargin(margin);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            dressBlock(block);
            dressWords(block);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                dressTable(*table);
        }
        batch.endEditBlock();
    }

    void dressBlock(const QTextBlock& block) const
    {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(22);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(m_theme.colour(Tone::Window));
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }

    void dressWords(const QTextBlock& block) const
    {
        const bool isCodeBlock = block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat look;
            if (isCodeBlock || range.format.fontFixedPitch())
                look.setFont(m_theme.codeFont(), QTextCharFormat::FontPropertiesSpecifiedOnly);
            if (!range.format.anchorHref().isEmpty())
                look.setForeground(m_theme.colour(Tone::Accent));
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(look);
        }
    }

    void dressTable(QTextTable& table) const
    {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(m_theme.colour(Tone::Border));
        format.setCellPadding(5);
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table.setFormat(format);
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
