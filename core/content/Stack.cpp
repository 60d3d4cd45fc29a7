#include "content/Stack.h"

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

FileFinder::FileFinder(const Resolution& resolution) : m_resolution(resolution)
{
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        for (const QString& source : resolution.mod(index).sources)
            m_byName[fileName(source)].emplace_back(index, source);
    }
}

void FileFinder::locate(StackFrame& frame, const QString& likelyMod) const
{
    if (!frame.mod.isEmpty()) {
        if (const ModIndex index = m_resolution.find(frame.mod);
            index >= 0 && !isWithin(frame.file, m_resolution.mod(index).folder))
            frame.file = m_resolution.mod(index).folder + u'/' + frame.file;
        return;
    }
    const bool isShortened = frame.file.startsWith(u"...");
    const QString logged = frame.file.mid(isShortened ? 3 : 0);
    std::tuple<qsizetype, bool, bool> best;
    for (const auto& [index, source] : m_byName.value(fileName(logged))) {
        const Mod& mod = m_resolution.mod(index);
        const auto differ = std::mismatch(logged.rbegin(), logged.rend(), source.rbegin(), source.rend());
        const qsizetype shared = differ.first - logged.rbegin();
        // On another computer, only the mod's folder and what is below it are sure to be the same.
        const qsizetype fromFolder = source.size() - parentFolder(mod.folder).size();
        const std::tuple merit(shared, mod.id == likelyMod, m_resolution.loads(index));
        if ((shared >= fromFolder || (isShortened && shared == logged.size())) && merit > best) {
            best = merit;
            frame.mod = mod.id;
            frame.file = source;
        }
    }
}

} // namespace mortise
