#include "Questions.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Console.h"

#include <QTextStream>

namespace mortise::cli {

QCommandLineOption yesOption()
{
    return {{u"y"_s, u"yes"_s}, Tr::tr("Ask nothing, as if there were no terminal.")};
}

bool mayAsk(const Invocation& call)
{
    return call.err.isInteractive() && platform::isTerminal(stdin) && !call.arguments.isSet(u"yes"_s) &&
           !call.arguments.isSet(u"dry-run"_s);
}

std::optional<QString> ask(const Invocation& call, const QString& question)
{
    call.out.flush();
    call.err.write(question + u' ', Terminal::Style::Bold).flush();
    const QString answer = QTextStream(stdin).readLine();
    return answer.isNull() ? std::nullopt : std::optional(answer.trimmed());
}

bool confirm(const Invocation& call, const QString& question, bool usual)
{
    if (!mayAsk(call))
        return usual;
    const std::optional<QString> answer = ask(call, (usual ? Tr::tr("%1 [Y/n]") : Tr::tr("%1 [y/N]")).arg(question));
    if (!answer || answer->isEmpty())
        return answer && usual;
    return answer->startsWith(u'y', Qt::CaseInsensitive) || Tr::tr("yes").startsWith(*answer, Qt::CaseInsensitive);
}

} // namespace mortise::cli
