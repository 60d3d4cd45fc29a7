#include "window/Launch.h"

#include "base/Installation.h"
#include "base/Translations.h"
#include "state/KnownFolders.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

namespace mortise::studio {
namespace {

void openWithLibraries(Shell& shell, const QString& path, const QStringList& added)
{
    const auto absolute = [](const QString& folder) { return QDir::cleanPath(QDir(folder).absolutePath()); };
    KnownFolders known(shell.studio().settings);
    QStringList libraries = known.libraries(absolute(path));
    for (const QString& library : added)
        libraries += absolute(library);
    libraries.removeDuplicates();
    known.setLibraries(absolute(path), libraries);
    shell.openFolder(path);
}

/// A file manager passes a manifest or a contract. Its mod opens with the mods beside it, as they are what it needs.
void openAtFile(Shell& shell, const QFileInfo& file, const QStringList& libraries)
{
    QDir mod = file.absoluteDir();
    const auto hasManifest = [](const QDir& folder) {
        return !folder.entryList({u"*.ulmod"_s}, QDir::Files).isEmpty();
    };
    while (!hasManifest(mod) && mod.cdUp()) {
    }
    if (!hasManifest(mod))
        return shell.notify(
            {Severity::Error, Tr::tr("'%1' is not in a mod. Open a folder of mods.").arg(file.fileName())});
    const QDir above(parentFolder(mod.path()));
    const bool hasNeighbours =
        std::ranges::any_of(above.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot), [&](const QFileInfo& other) {
            return other.filePath() != mod.path() && hasManifest(other.filePath());
        });
    openWithLibraries(shell, hasNeighbours ? above.path() : mod.path(), libraries);
    shell.studio().selection.show(QDir::cleanPath(file.absoluteFilePath()), 1);
}

} // namespace

int launch(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Translations translations;
    QApplication::setApplicationName(u"mortise-studio"_s);
    QApplication::setDesktopFileName(u"org.mortise.Mortise"_s);
    QApplication::setApplicationVersion(installation::version());

    QCommandLineParser arguments;
    arguments.setApplicationDescription(Tr::tr("Shows, checks and runs a folder of mods."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(u"PATH"_s, Tr::tr("The folder to open, or a file in one of its mods."),
                                    u"[PATH]"_s);
    arguments.addOptions({{u"sample"_s, Tr::tr("Open your copy of the sample workspace.")},
                          {u"run"_s, Tr::tr("Start the mods at once.")},
                          {u"with"_s, Tr::tr("Add a library folder, and remember it."), u"DIR"_s}});
    arguments.process(application);
    QStringList paths = arguments.positionalArguments();
    if (paths.size() + int(arguments.isSet(u"sample"_s)) > 1)
        arguments.showHelp(2);

    Studio studio;
    MainWindow window(studio);
    if (arguments.isSet(u"sample"_s)) {
        if (const Result<QString> sample = sampleFolder())
            paths += *sample;
        else
            window.notify({Severity::Error, sample.error()});
    }
    if (!paths.isEmpty()) {
        if (const QFileInfo file(paths.first()); file.isFile())
            openAtFile(window, file, arguments.values(u"with"_s));
        else
            openWithLibraries(window, paths.first(), arguments.values(u"with"_s));
        if (arguments.isSet(u"run"_s))
            window.startRun();
    }
    if (window.hasRememberedLayout())
        window.show();
    else
        window.showMaximized();
    return QApplication::exec();
}

} // namespace mortise::studio
