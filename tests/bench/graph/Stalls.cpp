// Drives the whole studio on a workspace, and prints the longest time that one event held the UI thread in each phase.
#include "GraphLayer.h"
#include "StudioDriver.h"
#include "graph/Navigator.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQuickWidget>
#include <QQuickWindow>

#include <iostream>

namespace {

using namespace mortise;

/// In milliseconds, the worst of each.
struct Times {
    /// One event, without the rasterising in it.
    double stall = 0;
    /// Qt Quick's software backend putting one frame together, which is otherwise a GPU's work.
    double raster = 0;
    /// Drawing one image of the graph, on another thread.
    double drawing = 0;
};

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    Times worst;
    double rasterInEvent = 0;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread() || m_inEvent)
            return QApplication::notify(receiver, event);
        m_inEvent = true;
        rasterInEvent = 0;
        QElapsedTimer timer;
        timer.start();
        const bool result = QApplication::notify(receiver, event);
        worst.stall = std::max(worst.stall, millisecondsOf(timer) - rasterInEvent);
        worst.raster = std::max(worst.raster, rasterInEvent);
        m_inEvent = false;
        return result;
    }

private:
    bool m_inEvent = false;
};

class Bench : public QObject {
public:
    explicit Bench(TimedApplication& application) : m_application(application)
    {
        m_driver.window().resize(1920, 1080);
        connect(m_view->quickWindow(), &QQuickWindow::beforeRendering, this, [this] { m_raster.start(); });
        connect(m_view->quickWindow(), &QQuickWindow::afterRendering, this,
                [this] { m_application.rasterInEvent += millisecondsOf(m_raster); });
        for (const GraphLayer* layer : layers()) {
            connect(layer, &GraphLayer::drawn, this, [this](double milliseconds) {
                m_application.worst.drawing = std::max(m_application.worst.drawing, milliseconds);
            });
        }
        finish({});
    }

    void run(const QString& folder)
    {
        studio::Navigator& navigator = *m_driver.window().findChild<studio::Navigator*>();
        act([&] { m_driver.window().openFolder(folder); });
        finish(u"opening"_s);
        act([&] { navigator.showAll(); });
        finish(u"showing every node"_s);
        if (m_stage.scene()->shown != m_stage.scene()->total || m_stage.scene()->total == 0)
            qFatal("The whole graph is not shown.");

        sweep(true);
        for (int step = 0; step < 24; ++step)
            act([&] { m_stage.camera()->zoomAt({500, 300}, 1.2); });
        sweep(true);
        finish(u"panning and zooming"_s);
        sweep(false);
        finish(u"hovering"_s);

        for (const bool on : {false, true})
            act([&] { navigator.setLayers({.events = on}); });
        m_driver.press(Qt::CTRL | Qt::Key_G);
        m_driver.type(u"svc_ember_0"_s);
        m_driver.press(Qt::Key_Return);
        act([&] { navigator.focusOn(u"service:svc_ember_0"_s); });
        for (const int depth : {3, 6})
            act([&] { navigator.setDepth(depth); });
        act([&] { navigator.showAll(); });
        finish(u"filtering"_s);
    }

private:
    QList<GraphLayer*> layers() const { return m_view->rootObject()->findChildren<GraphLayer*>(); }

    /// Inside an event, so that it is timed.
    void act(const std::function<void()>& action)
    {
        QMetaObject::invokeMethod(this, action, Qt::QueuedConnection);
        QTest::qWait(16);
        if (!m_driver.settle())
            qFatal("The studio did not finish its work.");
    }

    void sweep(bool dragging)
    {
        QWindow* window = m_driver.window().windowHandle();
        QPoint at = m_view->mapTo(&m_driver.window(), QPoint(100, 100));
        if (dragging)
            QTest::mousePress(window, Qt::LeftButton, {}, at);
        for (int step = 0; step < 120; ++step) {
            at += QPoint(12, 5) * (step < 60 ? 1 : -1);
            QTest::mouseMove(window, at);
            QTest::qWait(16);
        }
        if (dragging)
            QTest::mouseRelease(window, Qt::LeftButton, {}, at);
    }

    void finish(const QString& name)
    {
        do {
            QTest::qWait(400);
        } while (!m_driver.studio().jobs.idle() || !std::ranges::all_of(layers(), &GraphLayer::isCurrent));
        const Times times = std::exchange(m_application.worst, {});
        const QJsonObject line{
            {u"name"_s, name}, {u"stall"_s, times.stall}, {u"raster"_s, times.raster}, {u"drawing"_s, times.drawing}};
        if (!name.isEmpty())
            std::cout << QJsonDocument(line).toJson(QJsonDocument::Compact).constData() << '\n';
    }

    TimedApplication& m_application;
    test::StudioDriver m_driver;
    QQuickWidget* m_view = m_driver.find<QQuickWidget>(u"Graph view"_s);
    GraphStage& m_stage = *m_driver.window().findChild<GraphStage*>();
    QElapsedTimer m_raster;
};

} // namespace

int main(int argc, char** argv)
{
    const test::Isolation isolation;
    TimedApplication application(argc, argv);
    Bench(application).run(QApplication::arguments().value(1));
}
