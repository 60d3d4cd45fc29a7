#pragma once

#include "Terminal.h"
#include "extensions/Extensions.h"

#include <QCommandLineParser>

namespace mortise::cli {

enum class Exit : uint8_t {
    Fine = 0,
    /// The mods have errors, or the request was refused.
    Faults = 1,
    /// Bad usage, or an unreadable path.
    Usage = 2,
};

/// Thrown to end a command with a message on standard error.
struct Abort {
    Exit exit;
    QString message;
};

/// What a running command is given. Its readers throw Abort on a bad value.
struct Invocation {
    const QCommandLineParser& arguments;
    const Extensions& extensions;
    Terminal& out;
    Terminal& err;

    /// The value of an option that takes one of a few words; the first is the default.
    QString choice(const QString& option, const QStringList& allowed) const;
    qint64 integer(const QString& option, qint64 fallback, qint64 least, qint64 most) const;
    double number(const QString& option, double fallback, double least, double most) const;
};

struct Command {
    QString name;
    /// Its positional arguments, such as "[PATH]".
    QString syntax;
    QString summary;
    QList<QCommandLineOption> options;
    int leastArguments = 0;
    /// -1 for any number.
    int mostArguments = 1;
    Exit (*run)(const Invocation&) = nullptr;
};

/// `--format`, for `Invocation::choice`.
QCommandLineOption formatOption(const QStringList& formats);
/// The formats of most commands.
QStringList textOrJson();

/// A path from the command line, as the core takes it.
QString absolutePath(const QString& given);

/// Every command, in the order of `--help`.
std::vector<Command> commands();

} // namespace mortise::cli
