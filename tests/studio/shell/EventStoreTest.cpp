#include "Fixtures.h"
#include "log/LogView.h"
#include "support/Paths.h"

#include <QAbstractItemModelTester>

using namespace mortise;
using namespace mortise::test;
using namespace mortise::studio;
using Kind = Record::Kind;

class EventStoreTest : public QObject {
    Q_OBJECT

    static constexpr EventStore::Limits small{{64 << 10, 64 << 10}, 4096};

    static Record publish(uint64_t id) { return {.kind = Kind::Publish, .frame = id, .id = id, .name = "a.tick"}; }

    static std::vector<Record> recordsOf(const EventStore& store)
    {
        std::vector<Record> records;
        for (EventStore::Cursor cursor{}; const auto ref = store.next(cursor);)
            records.push_back(store.at(*ref));
        return records;
    }

private slots:
    void trafficNeverPushesOutMessages()
    {
        const Theme theme(Theme::Mode::Light);
        LogModel model(theme, nullptr);
        const auto store = std::make_shared<EventStore>(small);
        model.setStore(store);
        LogView view(theme, model);
        const QAbstractItemModelTester tester(&model);
        for (uint64_t id = 1; id <= 5000; ++id) {
            store->add(publish(id));
            if (id % 1000 != 0)
                continue;
            store->add({.kind = Kind::Error, .frame = id, .text = "leak"});
            model.storeGrew();
            QVERIFY(eventually([&] { return model.isCaughtUp(); }));
            if (id == 2000)
                view.selectRow(model.rowCount() - 1);
        }
        const std::vector<Record> kept = recordsOf(*store);
        QCOMPARE(std::ranges::count(kept, Kind::Error, &Record::kind), 5);
        QVERIFY(std::ranges::is_sorted(kept, {}, &Record::frame));
        QVERIFY(store->dropped(EventStore::Traffic) > 4000);
        QCOMPARE(kept.size() + store->dropped(EventStore::Traffic), 5005);
        QCOMPARE(size_t(model.rowCount()), kept.size());
        QCOMPARE(view.selectionModel()->selectedRows().value(0).data().toString(), u"2000"_s);
    }

    void recordsKeepTheirNumbersInTheRun()
    {
        EventStore store(small);
        for (uint64_t number = 1; number <= 6000; ++number) {
            if (number == 100)
                store = store.continued();
            store.add(number % 500 == 0 ? Record{.frame = number} : publish(number));
            if (number % 700 == 0)
                store.addNote({.frame = number});
            store.trim();
        }
        QVERIFY(store.dropped(EventStore::Traffic) > 0);
        store = store.upTo(5900);
        store.add(publish(5901));
        int notes = 0;
        for (EventStore::Cursor cursor{}; const auto ref = store.next(cursor);) {
            QCOMPARE(store.numberOf(*ref), store.at(*ref).frame);
            notes += store.isNote(*ref);
        }
        QCOMPARE(notes, 8);
        QCOMPARE(recordsOf(store).back().frame, 5901);
    }

    void largePartsAreCutAndCounted()
    {
        EventStore store(small);
        const std::string huge(100'000, 'x');
        ValueBuilder value;
        value.addString(huge);
        store.add({.kind = Kind::Print, .text = huge});
        store.add({.kind = Kind::Publish, .id = 1, .name = "a.big", .value = value.view()});
        const std::vector<Record> kept = recordsOf(store);
        QCOMPARE(store.cut(), 2);
        QVERIFY(kept[0].text.size() < small.partBytes && kept[0].text.find("cut") != std::string::npos);
        VERIFY_CONTAINS(toQString(kept[1].value.toString()), u"cut"_s);
    }

    void callsAreFoundThoughTheyFollowTheirEffects()
    {
        EventStore store;
        const std::vector<uint64_t> ids{1, 4, 5, 3, 6, 7, 8, 2, 9, 11, 10};
        for (const uint64_t id : ids)
            store.add(publish(id));
        for (const uint64_t id : ids)
            QCOMPARE(store.at(store.find(id).value()).id, id);
        QVERIFY(!store.find(12));
    }

    void filtersLookAtEveryPart()
    {
        const Value value = *Value::fromJson("{\"port\": \"Århus\"}");
        const Record call{.kind = Kind::Call, .mod = "ship", .name = "tides.level", .provider = "sea", .value = value};
        const auto passes = [&](const std::string& mod, const std::string& name, const QString& text) {
            LogFilter filter;
            filter.mod = mod;
            filter.name = name;
            filter.setText(text);
            return filter.passes(call);
        };
        QVERIFY(passes("ship", "tides.level", u"PORT"_s));
        QVERIFY(passes("sea", "tides", u"århus"_s));
        QVERIFY(!passes("shi", {}, {}));
        QVERIFY(!passes({}, "tide", {}));
        QVERIFY(!passes({}, {}, u"Hull"_s));
    }

    void aSavedLogOpensAgain()
    {
        const Result<EventStore> sample = EventStore::open(sourcePath(u"tests/studio/samples/log-v1.jsonl"_s));
        QVERIFY(sample);
        const Folder folder;
        QVERIFY(sample->save(folder.path(u"copy.jsonl"_s)));
        const Result<EventStore> copy = EventStore::open(folder.path(u"copy.jsonl"_s));
        const std::vector<Record> records = recordsOf(*copy);
        QCOMPARE(records.size(), 4);
        QVERIFY(records[1].text == "port is open");
        QVERIFY(copy->at(copy->find(records[3].cause).value()).value.toJson() == "{\"count\":2.0}");
    }
};

MORTISE_TEST(EventStoreTest)
#include "EventStoreTest.moc"
