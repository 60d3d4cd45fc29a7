// Drives a real studio window, and prints what it measured as JSON.
// usage: bench-studio window|flood|catalogue|toggle|actions FOLDER, or bench-studio editor FOLDER FILE

#include "Bench.h"

#include <QJsonDocument>
#include <QTextStream>

using namespace mortise;
using namespace mortise::bench;

int main(int argc, char** argv)
{
    TimedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QString mode = arguments.value(1);
    const QString folder = arguments.value(2);
    Bench bench(application);
    if (mode == u"window")
        useWindow(bench, folder);
    else if (mode == u"flood")
        useFlood(bench, folder);
    else if (mode == u"editor")
        useEditor(bench, folder, arguments.value(3));
    else if (mode == u"catalogue")
        useCatalogue(bench, folder);
    else if (mode == u"toggle")
        useToggle(bench, folder);
    else if (mode == u"actions")
        useEveryAction(bench, folder);
    else
        qFatal("There is no mode '%s'.", qPrintable(mode));
    QTextStream(stdout) << QJsonDocument(bench.results).toJson();
}
