#pragma once

#include "base/Text.h"

#include <QTemporaryDir>
#include <QTest>

/// Ends each FooTest.cpp, before its `#include "FooTest.moc"`, and adds the class to its folder's test program.
#define MORTISE_TEST(Class)                                                                                            \
    QObject* make##Class()                                                                                             \
    {                                                                                                                  \
        return new (Class);                                                                                            \
    }

/// Like QVERIFY(text.contains(part)), but shows the text.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searchedText = QString(text);                                                                   \
        QVERIFY2(searchedText.contains(part), qPrintable(searchedText));                                               \
    } while (false)

namespace mortise::test {

/// Keeps a test program and its children away from the user's display, language, settings and data.
class Isolation {
public:
    Isolation();

private:
    QTemporaryDir m_home;
};

/// Runs each class. `test-NAME FooTest [QtTest arguments]` runs one.
int runAll(std::initializer_list<QObject* (*)()> makers);

} // namespace mortise::test
