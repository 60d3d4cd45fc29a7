#include "Run.h"
#include "runtime/RecordFormat.h"
#include "support/Paths.h"
#include "support/Test.h"

using namespace mortise;

namespace {

QString asJson(const RecordLog& log)
{
    std::string text;
    for (size_t index = 0; index < log.size(); ++index)
        appendRecordJson(text, log.at(index));
    return toQString(text);
}

QString samplePath()
{
    return test::sourcePath("tests/runtime/data/version-1.jsonl");
}

QByteArray sampleBytes()
{
    return *diskFiles()->read(samplePath());
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void aRunGivesTheSampleLog()
    {
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice",
             "return { id = 's', impl = 'S', functions = { go = { args = { with = 'any' } } } }"},
            {"a/main.lua",
             "S = {}\nfunction S.go()\n  publish_retained('s.went', { z = 1, a = 2.0 })\n  return 7\nend"},
            {"b/b.ulmod", "MODULE_SERVICES: s"},
            {"b/main.lua", "subscribe('s.went', 'on')\nServices.s.go({ f = print })\npcall(Services.s.go, 1, 2)\n"
                           "function on(v)\n  print('got', v.z, '\\255')\nend"},
            {"c/c.ulmod", "MODULE_SERVICES: nothing"}};
        test::Run run(folder);
        run.step();
        QVERIFY(run.log().save(folder.path("log.jsonl")));
        QCOMPARE(QString(folder.read("log.jsonl")), QString(sampleBytes()));
    }

    void opensLogsAsPeopleKeepThem()
    {
        const QByteArray records = sampleBytes().mid(sampleBytes().indexOf('\n') + 1);
        const test::Folder folder{{"windows", "\xEF\xBB\xBF" + sampleBytes().replace('\n', "\r\n") + "\r\n"},
                                  {"piped", records},
                                  {"killed", records + "{\"kind\":\"pri"}};
        for (const QString& path :
             {samplePath(), folder.path("windows"), folder.path("piped"), folder.path("killed")}) {
            const Result<RecordLog> log = RecordLog::open(path);
            QVERIFY2(log, qPrintable(path));
            QCOMPARE(asJson(*log), QString(records));
        }
    }

    void refusesOtherFiles()
    {
        const QByteArray newer = "{\"kind\":\"log\",\"version\":3}\n";
        const test::Folder folder{{"newer", newer}, {"other", sampleBytes() + "hello\n"}};
        VERIFY_CONTAINS(RecordLog::open(folder.path("newer")).error(), "newer version");
        VERIFY_CONTAINS(RecordLog().save(folder.path("newer")).error(), "newer version");
        QCOMPARE(folder.read("newer"), newer);
        VERIFY_CONTAINS(RecordLog::open(folder.path("other")).error(),
                        u"Line %1 "_s.arg(sampleBytes().count('\n') + 1));
        VERIFY_CONTAINS(RecordLog::open(folder.path("missing")).error(), "Cannot read");
    }

    void unpacksRecordsThatArriveInPieces()
    {
        const RecordLog log = *RecordLog::open(samplePath());
        std::string packed;
        for (size_t index = 0; index < log.size(); ++index)
            appendPackedRecord(packed, log.at(index));
        RecordLog received;
        std::string unread;
        for (const char byte : packed) {
            std::vector<Record> records;
            const size_t used = *unpackRecords(unread += byte, records);
            for (const Record& record : records)
                received.write(record);
            unread.erase(0, used);
        }
        QCOMPARE(asJson(received), asJson(log));
        std::vector<Record> records;
        QVERIFY(!unpackRecords(std::string(100, 'x'), records));
    }

    void aCopyOutlivesWhatTheLogDrops()
    {
        RecordLog log;
        for (uint64_t id = 1; id <= 50'000; ++id)
            log.write({.kind = Record::Kind::Deliver, .id = id, .mod = "a", .name = "a.topic"});
        RecordLog copy = log;
        copy.write({.text = "only in the copy"});
        log.write({.text = "only in the log"});
        log.dropOldest(49'999);
        QCOMPARE(log.at(0).id, 50'000u);
        QVERIFY(log.bytes() < copy.bytes() / 2);
        QCOMPARE(copy.at(0).id, 1u);
        QCOMPARE(toQString(copy.at(50'000).text), "only in the copy");
        QCOMPARE(toQString(log.at(1).text), "only in the log");
    }
};

MORTISE_TEST(RecordTest)
#include "RecordTest.moc"
