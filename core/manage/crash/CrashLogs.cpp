#include "manage/crash/CrashLogs.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace mortise {

void addLuaFrame(const QString& line, std::vector<StackFrame>& stack)
{
    static const QRegularExpression place(uR"(^\s*+([^<]+?\.lua):(\d{1,9}):(?: (in .*))?)"_s);
    constexpr qsizetype longest = 2000;
    const QRegularExpressionMatch match = place.match(line.left(longest));
    if (!match.hasMatch())
        return;
    const StackFrame frame{{}, match.captured(1).replace(u'\\', u'/'), match.captured(2).toInt(), match.captured(3)};
    // The message repeats a place of the traceback.
    if (stack.size() == 1 && stack[0].function.isEmpty() && stack[0].file == frame.file && stack[0].line == frame.line)
        stack.clear();
    stack.push_back(frame);
}

} // namespace mortise
