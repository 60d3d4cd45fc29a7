// libFuzzer's entry points. MORTISE_FUZZ names the reader.
#include "../Readers.h"

#include <QCoreApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const mortise::test::Readers readers;
    static const QString reader = qEnvironmentVariable("MORTISE_FUZZ");
    const QString broken = readers.feed(reader, QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    if (!broken.isEmpty())
        qFatal("Broken promise: %s", qPrintable(broken));
    return 0;
}
