#include "Page.h"
#include "base/Files.h"
#include "markup/Markdown.h"
#include "platform/DiskFiles.h"
#include "support/Paths.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

namespace {

bool hasAnchor(const QString& path, const QString& anchor)
{
    return manualToHtml(*diskFiles()->read(sourcePath(path))).markup().contains(" id=\"" + anchor + '"');
}

/// The targets, as paths in the source tree, each with its anchor if it has one.
QStringList linksOf(const QString& path)
{
    QStringList links;
    const QString text = Page(path).prose.join(u'\n').remove(QRegularExpression("`[^`\n]*`"));
    for (const QRegularExpressionMatch& link : QRegularExpression("\\]\\(([^):]+)\\)").globalMatch(text)) {
        const QString target = link.captured(1);
        links << (target.startsWith(u'#') ? path + target : QDir::cleanPath(path + "/../" + target));
    }
    return links;
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkLeadsSomewhere()
    {
        QStringList broken;
        for (const QString& path : Page::all()) {
            for (const QString& link : linksOf(path)) {
                const QString file = link.section(u'#', 0, 0);
                const QString anchor = link.section(u'#', 1);
                if (!QFileInfo::exists(sourcePath(file)) || (!anchor.isEmpty() && !hasAnchor(file, anchor)))
                    broken << path + ": " + link;
            }
        }
        QCOMPARE(broken.join(u'\n'), QString());
    }

    void theReadmeLeadsToEveryPage()
    {
        const QStringList links = linksOf("README.md") << "README.md";
        for (const QString& path : Page::all())
            QVERIFY2(links.contains(path), qPrintable(path));
    }
};

MORTISE_TEST(LinksTest)
#include "LinksTest.moc"
