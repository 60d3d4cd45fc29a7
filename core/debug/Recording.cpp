#include "debug/Recording.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/LogFile.h"

#include <QSaveFile>

namespace mortise::debug {

RecordingPtr Recording::temporary()
{
    auto folder = ScratchFolder::make();
    if (!folder)
        return nullptr;
    auto recording = std::make_shared<Recording>((*folder)->filePath(u"run.jsonl"_s));
    recording->m_folder = std::move(*folder);
    return recording;
}

Result<> Recording::saveAs(const QString& target, const Cancellation& cancellation) const
{
    constexpr qint64 pieceBytes = 1 << 20;
    if (Result<> replaceable = mayReplaceLogFile(target); !replaceable)
        return replaceable;
    QFile source(m_path);
    QSaveFile copy(target);
    if (source.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly)) {
        // Only whole lines, since the run may be in the middle of one.
        QByteArray unfinished;
        for (qint64 left = source.size(); left > 0; left -= pieceBytes) {
            if (cancellation.requested())
                return Failure{Tr::tr("The log was not saved.")};
            const QByteArray piece = source.read(std::min(left, pieceBytes));
            const qsizetype whole = piece.lastIndexOf('\n') + 1;
            if (whole > 0)
                copy.write(std::exchange(unfinished, {}) + piece.first(whole));
            unfinished += piece.sliced(whole);
        }
    }
    if (source.error())
        return Failure{Tr::tr("Cannot read '%1': %2").arg(m_path, source.errorString())};
    source.close();
    if (!copy.isOpen() || !copy.commit())
        return Failure{Tr::tr("Cannot write '%1': %2").arg(target, copy.errorString())};
    return {};
}

} // namespace mortise::debug
