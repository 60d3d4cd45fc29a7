#include "Shop.h"
#include "resolve/LoadOrder.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;

class ShuffleTest : public QObject {
    Q_OBJECT

private slots:
    void itExposesAMissingDependency()
    {
        // `buyer` works only because `baker` comes first in the alphabet.
        const test::Folder folder{{"baker/baker.ulmod", ""},
                                  {"baker/main.lua", "function bread() return 1 end provide('baker.bread', 'bread')"},
                                  {"buyer/buyer.ulmod", ""},
                                  {"buyer/main.lua", "function init() call_service('baker.bread') end"},
                                  {"buyer/Tests/start.lua", "test('starts', { with = { 'baker' } }, function() end)"}};
        for (const char* command : {"run", "test"}) {
            QCOMPARE(test::runMortise({command, folder.path()}).exit, 0);
            QSet<int> exits;
            for (int seed = 1; seed <= 6; ++seed) {
                const QString option = u"--shuffle %1"_s.arg(seed);
                const test::Outcome outcome = test::runMortise(QStringList{command, folder.path()} + option.split(' '));
                exits += outcome.exit;
                QCOMPARE((outcome.out + outcome.err).contains(option), outcome.exit == 1);
            }
            QCOMPARE(exits, QSet<int>({0, 1}));
        }
    }

    void itKeepsDependenciesFirst()
    {
        const test::Folder folder = test::shopMods();
        QSet<QString> orders;
        for (uint32_t seed = 1; seed <= 50; ++seed) {
            const ResolutionPtr shuffled = withShuffledOrder(*folder.resolve(), seed);
            QStringList ids;
            for (const ModIndex index : shuffled->order)
                ids += shuffled->mod(index).id;
            orders += ids.join(' ');
        }
        QCOMPARE(orders, QSet<QString>({"bank shop till", "bank till shop", "till bank shop"}));
    }
};

MORTISE_TEST(ShuffleTest)
#include "ShuffleTest.moc"
