#include "Streams.h"

#include "Promise.h"
#include "base/Text.h"
#include "content/Store.h"
#include "protocol/Framing.h"
#include "run/ServerLog.h"

namespace mortise::test {
namespace {

/// A pipe may cut its bytes anywhere.
constexpr qsizetype smallPiece = 7;

QList<QJsonObject> messagesIn(const QByteArray& bytes, qsizetype piece)
{
    protocol::MessageReader reader;
    QList<QJsonObject> messages;
    for (qsizetype at = 0; at < bytes.size(); at += piece) {
        reader.add(bytes.mid(at, piece));
        while (const auto message = reader.next()) {
            promise(*message || !message->error().isEmpty(), "a refusal says why");
            if (*message)
                messages << **message;
        }
    }
    return messages;
}

struct Transcript final : luanti::ServerLog::Listener {
    void modStarts(const QString& id) override { lines << id; }
    void probeSays(ValueView message) override { lines << toQString(message.toJson()); }
    void engineSays(const QString& text, bool) override { lines << text; }

    QStringList lines;
};

QStringList transcriptOf(const QByteArray& bytes, qsizetype piece)
{
    Transcript heard;
    luanti::ServerLog log(heard);
    for (qsizetype at = 0; at < bytes.size(); at += piece)
        log.read(toView(bytes.mid(at, piece)));
    return heard.lines << log.fatalLines() << log.lastWords() << log.loadingMod();
}

} // namespace

void readMessages(const QByteArray& bytes)
{
    const QList<QJsonObject> messages = messagesIn(bytes, bytes.size());
    promise(messages == messagesIn(bytes, smallPiece), "the messages do not depend on where the pipe cuts");
    for (const QJsonObject& message : messages)
        promise(messagesIn(protocol::framed(message), smallPiece).size() == 1, "a written message reads back");
}

void readServerLog(const QByteArray& bytes)
{
    promise(transcriptOf(bytes, bytes.size()) == transcriptOf(bytes, smallPiece),
            "the entries do not depend on where the pipe cuts");
}

void readSurvey(const QByteArray& bytes)
{
    const content::SurveyPtr survey = content::surveyFrom(bytes);
    if (!survey)
        return;
    for (const content::Entry& entry : survey->report.entries) {
        promise(!survey->named(entry.name).empty(), "an entry is found by its name");
        entry.history();
        content::contestedFields(entry);
        for (const content::EntryChange& change : entry.changes)
            promise(!change.verb().isEmpty(), "a change is of a known kind");
    }
    for (const content::LoadError& error : survey->report.errors)
        error.summary();
    for (const content::UnknownName& unknown : survey->report.unknownNames)
        unknown.summary();
    const content::SurveyPtr again = content::surveyFrom(content::toBytes(*survey));
    promise(again && *again == *survey, "a kept load reads back the same");
}

} // namespace mortise::test
