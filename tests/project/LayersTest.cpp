#include "base/Files.h"
#include "platform/DiskFiles.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <QDirIterator>

using namespace mortise;
using namespace mortise::test;

namespace {

/// Each line of C++ or QML below `folder` in which `pattern` matches.
QStringList findInSources(const QString& folder, const QString& pattern)
{
    const QRegularExpression forbidden(pattern);
    QStringList found;
    for (QDirIterator file(sourcePath(folder), {"*.h", "*.cpp", "*.qml"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        for (const QString& line : QString::fromUtf8(*diskFiles()->read(file.next())).split(u'\n').filter(forbidden))
            found.append(file.fileName() + u": "_s + line);
    }
    return found;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void noLayerReachesUpward()
    {
        QStringList later = QStringLiteral(MORTISE_LAYERS).split(u' ');
        QVERIFY(!findInSources("core/model", "#include \"base/").isEmpty());
        while (later.size() > 1) {
            const QString layer = later.takeFirst();
            QCOMPARE(findInSources("core/" + layer, "#include \"(" + later.join(u'|') + ")/").join(u'\n'), QString());
        }
    }

    void theStudiosFoldersFormNoCycle()
    {
        QMap<QString, QSet<QString>> uses;
        for (const QString& folder : QDir(sourcePath("app/studio")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QSet<QString>& used = uses[folder];
            for (const QString& line : findInSources("app/studio/" + folder, "^#include \"")) {
                // The core has folders with the same names.
                if (const QString header = line.section(u'"', 1, 1); QFile::exists(sourcePath("app/studio/" + header)))
                    used.insert(header.section(u'/', 0, 0));
            }
            used.remove(folder);
        }
        QVERIFY(uses["window"].contains("shell"));
        // Taking away each folder that uses none of the rest leaves the cycles, and what is built on them.
        const auto isBottom = [&](const QString& folder) {
            return std::ranges::none_of(uses[folder], [&](const QString& used) { return uses.contains(used); });
        };
        for (qsizetype rounds = uses.size(); rounds > 0; --rounds) {
            for (const QString& folder : uses.keys()) {
                if (isBottom(folder))
                    uses.remove(folder);
            }
        }
        QCOMPARE(uses.keys(), QStringList());
    }

    void noPanelSearchesTheWindowForAnother()
    {
        QCOMPARE(findInSources("app/studio", "findChild<").join(u'\n'), QString());
    }

    void systemCallsStayInOneFolder()
    {
        const QString systemHeader = "#include <(unistd|fcntl|dirent|dlfcn|signal|poll|pthread|iconv|sys/.*)\\.h>";
        QCOMPARE(findInSources("core", systemHeader).size(), findInSources("core/platform", systemHeader).size());
        for (const char* folder : {"app", "plugins", "qml"})
            QCOMPARE(findInSources(folder, systemHeader).join(u'\n'), QString());
    }

    /// Two such classes would link without a word, and then share their inline functions.
    void noTwoPanelsDefineOneClass()
    {
        QSet<QString> seen;
        for (const QString& line : findInSources("app/studio", "^(class|struct) \\w+ [^;]*$").filter(".h: ")) {
            const QString name = line.section(u' ', 2, 2);
            QVERIFY2(!seen.contains(name), qPrintable(line));
            seen.insert(name);
        }
        QVERIFY(seen.contains("Shell"));
    }

    void gamesStayInTheirPlugins()
    {
        for (const char* folder : {"core", "app", "qml"})
            QCOMPARE(findInSources(folder, "(?i)luanti|minetest|factorio|oxidizer").join(u'\n'), QString());
    }
};

MORTISE_TEST(LayersTest)
#include "LayersTest.moc"
