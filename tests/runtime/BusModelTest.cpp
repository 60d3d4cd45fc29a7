#include "Run.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace mortise;

namespace {

const QStringList mods{"m0", "m1", "m2", "m3"};

/// The bus as its rules describe it, with no thought for speed. A step is a JSON object; see data/bus-actor.lua.
class Model {
public:
    QStringList lines;
    int deliveries = 0;

    void command(const QString& mod, const QJsonArray& steps)
    {
        call(mod, steps);
        payRetained();
    }

    void frame()
    {
        for (const Event& event : std::exchange(m_queue, {})) {
            for (const Subscription& subscription : QList(m_subscriptions)) {
                if (subscription.topic == event.step["topic"].toString() && event.order > subscription.after) {
                    deliver(subscription, event);
                    payRetained();
                }
            }
        }
    }

    void reload(const QString& mod, bool cold)
    {
        m_stopped.remove(mod);
        if (cold) {
            m_subscriptions.removeIf([&](const Subscription& subscription) { return subscription.mod == mod; });
            m_retained.removeIf([&](const auto& entry) { return entry.key().startsWith(mod); });
        }
        payRetained();
    }

private:
    struct Event {
        QJsonObject step;
        int order = 0;
    };
    struct Subscription {
        QString mod;
        QString topic;
        int handler = 0;
        int after = 0;
        int serial = 0;
        bool operator==(const Subscription&) const = default;
    };

    bool call(const QString& mod, const QJsonArray& steps)
    {
        return !m_stopped.contains(mod) && !m_running.contains(mod) && enter(mod, steps);
    }

    bool enter(const QString& mod, const QJsonArray& steps)
    {
        m_running << mod;
        const bool fine =
            std::all_of(steps.begin(), steps.end(), [&](const QJsonValue& step) { return act(mod, step.toObject()); });
        m_running.removeLast();
        return fine;
    }

    bool act(const QString& mod, const QJsonObject& step)
    {
        const QString verb = step["verb"].toString();
        const QString topic = step["topic"].toString();
        const int handler = step["handler"].toInt();
        const auto same = [&](const Subscription& s) {
            return s.mod == mod && s.topic == topic && s.handler == handler;
        };
        if (verb == "publish" || verb == "retain") {
            if (!topic.startsWith(mod))
                return false;
            m_queue << Event{step, ++m_count};
            if (verb == "retain")
                m_retained[topic] = m_queue.last();
        } else if (verb == "subscribe" && std::ranges::none_of(m_subscriptions, same)) {
            m_subscriptions << Subscription{mod, topic, handler, m_retained.value(topic).order, ++m_count};
            if (m_retained.contains(topic))
                m_owed << std::pair(m_subscriptions.last(), m_retained[topic]);
        } else if (verb == "unsubscribe") {
            m_subscriptions.removeIf(same);
        } else if (verb == "call") {
            const bool fine = call(step["mod"].toString(), step["steps"].toArray());
            lines << u"%1: call %2 %3"_s.arg(mod).arg(step["id"].toInt()).arg(fine ? "true" : "false");
        }
        return verb != "error";
    }

    void deliver(const Subscription& subscription, const Event& event)
    {
        if (m_stopped.contains(subscription.mod) || !m_subscriptions.contains(subscription))
            return;
        ++deliveries;
        lines << u"%1: got %2 %3"_s.arg(subscription.mod).arg(event.step["id"].toInt()).arg(subscription.handler);
        if (!enter(subscription.mod, event.step["steps"].toArray())) {
            m_stopped << subscription.mod;
            lines << u"! stop %1: *"_s.arg(subscription.mod);
        }
    }

    void payRetained()
    {
        for (qsizetype index = 0; index < m_owed.size();) {
            if (m_stopped.contains(m_owed[index].first.mod)) {
                ++index;
            } else {
                const auto [subscription, event] = m_owed.takeAt(index);
                deliver(subscription, event);
            }
        }
    }

    QList<Subscription> m_subscriptions;
    QMap<QString, Event> m_retained;
    QList<Event> m_queue;
    QList<std::pair<Subscription, Event>> m_owed;
    QSet<QString> m_stopped;
    QStringList m_running;
    int m_count = 0;
};

class Planner {
public:
    explicit Planner(quint32 seed) : m_random(seed) {}

    int below(int bound) { return m_random.bounded(bound); }
    QString mod() { return mods[below(4)]; }

    /// A retained event that unsubscribes and subscribes again would be delivered for ever.
    QJsonArray steps(const QString& actor, int depth = 0, bool isRetained = false)
    {
        static const QStringList verbs{"publish", "publish", "retain", "subscribe", "subscribe", "unsubscribe", "call"};
        QJsonArray list;
        for (int count = depth > 2 ? 0 : below(4 - depth); count > 0; --count) {
            const QString verb = below(40) == 0 ? "error" : verbs[below(7)];
            const bool publishes = verb == "publish" || verb == "retain";
            if ((verb == "unsubscribe" && isRetained) || (publishes && actor.isEmpty() && below(8) > 0))
                continue;
            const QString other = mod();
            const QString owner = publishes && !actor.isEmpty() ? actor : other;
            list << QJsonObject{
                {"verb", verb},
                {"id", ++m_lastId},
                {"mod", other},
                {"handler", 1 + below(2)},
                {"topic", owner + ".t" + QString::number(below(2))},
                {"steps", steps(verb == "call" ? other : QString(), depth + 1, isRetained || verb == "retain")}};
        }
        return list;
    }

private:
    QRandomGenerator m_random;
    int m_lastId = 0;
};

} // namespace

class BusModelTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void agreesWithTheModel()
    {
        QFETCH(int, seed);
        const test::Folder folder;
        for (const QString& mod : mods) {
            folder.write(mod + "/mod.ulmod", "");
            folder.write(mod + "/main.lua", *diskFiles()->read(test::sourcePath("tests/runtime/data/bus-actor.lua")));
        }
        test::Run run(folder, {.quiet = seed % 2 == 0});
        Model model;
        Planner planner{quint32(seed)};
        for (int turn = 0; turn < 1500; ++turn) {
            const QString mod = planner.mod();
            const int choice = planner.below(20);
            if (choice < 12) {
                const QJsonArray steps = planner.steps(mod);
                (void)run->call((mod + ".act").toStdString(), *Value::fromJson(toView(QJsonDocument(steps).toJson())));
                model.command(mod, steps);
            } else if (choice < 16) {
                run.step();
                model.frame();
            } else {
                const bool cold = planner.below(8) == 0;
                (void)run->reload(mod, cold ? Runtime::Reload::Cold : Runtime::Reload::Hot);
                model.reload(mod, cold);
            }
            const QStringList expected = std::exchange(model.lines, {});
            QCOMPARE(test::matched(run.lines(), expected), expected);
        }
        QVERIFY(model.deliveries > 500);
    }
};

MORTISE_TEST(BusModelTest)
#include "BusModelTest.moc"
