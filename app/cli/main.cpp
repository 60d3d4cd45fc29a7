#include "Command.h"
#include "Table.h"
#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "base/Translations.h"
#include "platform/Console.h"

#include <QFileInfo>

using namespace mortise;
using namespace mortise::cli;
using Style = Terminal::Style;

namespace {

QString usage(const Command& command)
{
    return Tr::tr("Usage: mortise %1 [OPTIONS]").arg((command.name + u' ' + command.syntax).trimmed());
}

void printOverview(Terminal& terminal, const std::vector<Command>& all)
{
    terminal.line(Tr::tr("Mortise checks, runs and manages mods.")).line();
    terminal.line(Tr::tr("Usage: mortise COMMAND [OPTIONS]")).line();
    Table rows;
    for (const Command& command : all)
        rows.push_back({{command.name, Style::Bold}, {command.summary}});
    printTable(terminal, rows);
    terminal.line().line(
        Tr::tr("'mortise COMMAND --help' lists a command's options, and --version gives the version."));
    terminal.line(Tr::tr("Exit status: 0 fine, 1 the mods have errors or the request was refused, 2 bad usage."));
}

void printHelp(Terminal& terminal, const Command& command)
{
    terminal.line(command.summary).line();
    terminal.line(usage(command)).line();
    Table rows;
    for (const QCommandLineOption& option : command.options) {
        const QString written = (u"--"_s + option.names().last() + u' ' + option.valueName()).trimmed();
        if (!(option.flags() & QCommandLineOption::HiddenFromHelp))
            rows.push_back({{written, Style::Bold}, {option.description()}});
    }
    printTable(terminal, rows);
}

const Command& findCommand(const std::vector<Command>& all, const QString& name)
{
    QStringList names;
    for (const Command& command : all) {
        if (command.name == name)
            return command;
        names.append(command.name);
    }
    const QString match = nearMatch(name, names);
    throw Abort{Exit::Usage, Tr::tr("There is no command '%1'.").arg(name) +
                                 (match.isEmpty() ? u' ' + Tr::tr("'mortise --help' lists them.") : didYouMean(match))};
}

Exit runCommand(const Command& command, const QStringList& arguments, Terminal& out, Terminal& err)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{u"h"_s, u"help"_s}));
    QStringList known;
    for (const QCommandLineOption& option : command.options)
        known += option.names();
    if (!parser.parse(arguments)) {
        const QString match = nearMatch(parser.unknownOptionNames().value(0), known);
        throw Abort{Exit::Usage, parser.errorText() + didYouMean(match.isEmpty() ? match : u"--"_s + match)};
    }
    if (parser.isSet(u"help"_s)) {
        printHelp(out, command);
        return Exit::Fine;
    }
    const qsizetype count = parser.positionalArguments().size();
    const bool hasSurplus = command.mostArguments >= 0 && count > command.mostArguments;
    if (hasSurplus && known.contains(u"in") && QFileInfo(parser.positionalArguments().last()).isDir())
        throw Abort{Exit::Usage, Tr::tr("'%1' takes the workspace as --in PATH.").arg(command.name)};
    if (hasSurplus || count < command.leastArguments)
        throw Abort{Exit::Usage, usage(command)};

    const Extensions extensions;
    for (const QString& fault : extensions.faults())
        err.line(u"mortise: "_s + fault, Style::Yellow);
    return command.run({parser, extensions, out, err});
}

Exit dispatch(const QStringList& arguments, Terminal& out, Terminal& err)
{
    const std::vector<Command> all = commands();
    const QString first = arguments.value(0);
    if (arguments.isEmpty()) {
        printOverview(err, all);
        return Exit::Usage;
    }
    if (first == u"--version")
        out.line(u"mortise "_s + installation::version());
    else if (first != u"--help" && first != u"-h" && first != u"help")
        return runCommand(findCommand(all, first), arguments, out, err);
    else if (arguments.size() > 1)
        printHelp(out, findCommand(all, arguments[1]));
    else
        printOverview(out, all);
    return Exit::Fine;
}

} // namespace

int main(int argc, char** argv)
{
    const platform::Console console;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName(u"mortise"_s);
    QCoreApplication::setApplicationName(u"mortise"_s);
    const Translations translations;
    Terminal out(stdout);
    Terminal err(stderr);
    try {
        const Exit exit = dispatch(QCoreApplication::arguments().mid(1), out, err);
        if (std::fflush(stdout) != 0 || std::ferror(stdout))
            throw Abort{Exit::Usage, Tr::tr("Cannot write the output: %1.").arg(qt_error_string())};
        return int(exit);
    } catch (const Abort& abort) {
        out.flush();
        err.write(u"mortise: "_s, Style::Red).line(abort.message);
        return int(abort.exit);
    }
}
