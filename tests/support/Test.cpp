#include "support/Test.h"

namespace mortise::test {

Isolation::Isolation()
{
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"})
        qputenv(variable, QFile::encodeName(m_home.filePath(QString::fromLatin1(variable))));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(m_home.path()));
    // No server can have port 0, so a test that names none of its own reaches nothing.
    qputenv("MORTISE_CATALOGUE", "http://127.0.0.1:0");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MORTISE_TEST_PLATFORM", u"offscreen"_s).toUtf8());
}

int runAll(std::initializer_list<QObject* (*)()> makers)
{
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.value(1).endsWith(u"Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto make : makers) {
        const std::unique_ptr<QObject> test(make());
        if (!only.isEmpty() && only != QLatin1StringView(test->metaObject()->className()))
            continue;
        ++ran;
        failed += QTest::qExec(test.get(), arguments);
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace mortise::test
