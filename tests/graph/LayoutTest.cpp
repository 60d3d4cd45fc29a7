#include "graph/layout/Layers.h"
#include "support/Test.h"

#include <QLineF>

#include <random>

using namespace mortise::graph::layout;

namespace {

struct Problem {
    std::vector<Box> boxes;
    std::vector<Link> links;
};

/// With cycles, repeated links and lone boxes.
Problem randomProblem(unsigned seed, int count)
{
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return int(random() % unsigned(limit)); };
    Problem problem;
    for (int box = 0; box < count; ++box)
        problem.boxes.push_back({QSizeF(60 + below(140), 24 + below(26)), 8, below(2) == 0});
    for (int link = below(count * 2); link > 0; --link) {
        if (const int from = below(count), to = below(count); from != to)
            problem.links.push_back({from, to, 1 + below(6), 1 + below(2)});
    }
    return problem;
}

int weightedLength(const std::vector<Link>& links, const std::vector<int>& layer)
{
    int total = 0;
    for (const Link& link : links) {
        if (layer[link.to] - layer[link.from] < link.span)
            return std::numeric_limits<int>::max();
        total += link.weight * (layer[link.to] - layer[link.from]);
    }
    return total;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOverlapsAndNoLinkRunsThroughABox()
    {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            const int count = seed == 40 ? 150 : int(seed);
            const auto [boxes, links] = randomProblem(seed, count);
            const Layout layout = layOut(boxes, links, {.direction = Direction(seed % 2)});
            const QRectF page = QRectF({}, layout.size).adjusted(-0.1, -0.1, 0.1, 0.1);
            const QByteArray where = "seed " + QByteArray::number(seed);
            for (const QRectF& box : layout.boxes) {
                QVERIFY2(page.contains(box), where);
                QVERIFY2(std::ranges::count_if(layout.boxes,
                                               [&](const QRectF& other) { return box.intersects(other); }) == 1,
                         where);
            }
            for (size_t link = 0; link < links.size(); ++link) {
                const std::vector<QPointF> line = flatten(layout.curves[link], 24);
                QVERIFY2(layout.boxes[links[link].from].adjusted(-1, -1, 1, 1).contains(line.front()), where);
                QVERIFY2(layout.boxes[links[link].to].adjusted(-1, -1, 1, 1).contains(line.back()), where);
                for (size_t piece = 1; piece < line.size(); ++piece) {
                    const QRectF reach =
                        QRectF(line[piece - 1], line[piece]).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
                    for (int box = 0; box < int(boxes.size()); ++box) {
                        if (reach.intersects(layout.boxes[box].adjusted(0.7, 0.7, -0.7, -0.7)))
                            QVERIFY2(box == links[link].from || box == links[link].to, where);
                    }
                }
            }
        }
    }

    void layersAreAsShortAsAnExhaustiveSearchFinds()
    {
        constexpr int count = 6;
        std::mt19937 random(7);
        for (int round = 0; round < 12; ++round) {
            std::vector<Link> links;
            for (int to = 1; to < count; ++to) {
                for (int link = 0; link < 1 + round % 2; ++link)
                    links.push_back({int(random() % unsigned(to)), to, 1 + int(random() % 5)});
            }
            links.push_back({count, count - 1 - round % 3, 2});
            links.push_back({count, 2, 1});
            int least = std::numeric_limits<int>::max();
            // Box 0 precedes all but the last box, which may lie one layer before it.
            std::vector<int> layer(count + 1, 1);
            for (int code = 0; code < 5 * 5 * 5 * 5 * 5 * 3; ++code) {
                int rest = code;
                for (int box = 1; box < count; ++box, rest /= 5)
                    layer[box] = 2 + rest % 5;
                layer[count] = rest;
                least = std::min(least, weightedLength(links, layer));
            }
            QCOMPARE(weightedLength(links, assignLayers(count + 1, links)), least);
        }
    }

    void aCycleTurnsItsLightestLinkRound()
    {
        const std::vector<Link> links{{0, 1, 5}, {1, 2, 1}, {2, 0, 5}};
        QCOMPARE(assignLayers(3, links), (std::vector{1, 2, 0}));
    }

    void aTreeKeepsItsBranchesApart()
    {
        const std::vector<Box> boxes(200, {QSizeF(80, 30)});
        std::vector<Link> links;
        std::mt19937 random(3);
        for (int box = 1; box < 200; ++box)
            links.push_back({int(random() % unsigned(box)), box});
        const std::vector<Curve> curves = layOut(boxes, links).curves;
        for (size_t a = 0; a < links.size(); ++a) {
            for (size_t b = 0; b < a; ++b) {
                if (std::abs(curves[a].front().x() - curves[b].front().x()) < 10)
                    QCOMPARE(curves[a].front().y() < curves[b].front().y(),
                             curves[a].back().y() < curves[b].back().y());
            }
        }
    }

    void equalInputGivesEqualOutput()
    {
        const auto [boxes, links] = randomProblem(5, 60);
        QCOMPARE(layOut(boxes, links).curves, layOut(boxes, links).curves);
    }

    void hintsKeepAnOrderThatCostsNothing()
    {
        std::vector<Box> boxes(4, {QSizeF(80, 30)});
        const std::vector<Link> links{{0, 1}, {0, 2}, {0, 3}};
        for (const int sign : {1, -1}) {
            for (int box = 1; box < 4; ++box)
                boxes[box].hint = QPointF(0, sign * box);
            const Layout layout = layOut(boxes, links, {.direction = Direction::LeftToRight});
            QVERIFY(sign * layout.boxes[1].y() < sign * layout.boxes[2].y());
            QVERIFY(sign * layout.boxes[2].y() < sign * layout.boxes[3].y());
        }
    }

    void loneBoxesFillAGrid()
    {
        const QSizeF size = layOut(std::vector<Box>(300, {QSizeF(100, 40)}), {}).size;
        QVERIFY(size.width() > size.height() && size.width() < 2.5 * size.height());
    }
};

MORTISE_TEST(LayoutTest)
#include "LayoutTest.moc"
