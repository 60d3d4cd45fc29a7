#include "StudioDriver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>

namespace mortise::test {
namespace {

QModelIndex findBelow(const QAbstractItemModel& model, const QModelIndex& parent, const QString& text)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            if (const QModelIndex cell = model.index(row, column, parent); cell.data().toString().contains(text))
                return cell;
        }
        const QModelIndex first = model.index(row, 0, parent);
        if (const QModelIndex found = model.hasChildren(first) ? findBelow(model, first, text) : QModelIndex();
            found.isValid())
            return found;
    }
    return {};
}

} // namespace

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 30'000);
}

StudioDriver::StudioDriver(const QString& folder, Settings settings)
{
    if (settings == Settings::Fresh)
        QSettings(u"mortise"_s, u"studio"_s).clear();
    m_studio = std::make_unique<studio::Studio>();
    m_window = std::make_unique<studio::MainWindow>(*m_studio);
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get(), 60'000));
    if (!folder.isEmpty())
        m_window->openFolder(folder);
    QVERIFY(settle());
}

StudioDriver::~StudioDriver() = default;

bool StudioDriver::settle()
{
    return eventually([this] { return m_studio->session.isSettled() && m_studio->jobs.idle(); });
}

QObject* StudioDriver::findObject(const QString& name, const QMetaObject& type) const
{
    QObject* hidden = nullptr;
    for (QObject* object : m_window->findChildren<QObject*>()) {
        const auto* widget = qobject_cast<QWidget*>(object);
        if (!type.cast(object) || (object->objectName() != name && !(widget && widget->accessibleName() == name)))
            continue;
        if (!widget || widget->isVisible())
            return object;
        hidden = object;
    }
    if (!hidden)
        qFatal("The window has no %s named '%s'.", type.className(), qPrintable(name));
    return hidden;
}

void StudioDriver::click(const QString& name)
{
    QCoreApplication::processEvents();
    QWidget* widget = find(name);
    QVERIFY2(widget->isVisible() && widget->isEnabled(), qPrintable(name));
    if (widget->focusPolicy() & Qt::ClickFocus)
        widget->setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(widget, Qt::LeftButton);
}

void StudioDriver::showPanel(const QString& id)
{
    QCoreApplication::processEvents();
    for (const QTabWidget* tabs : m_window->findChildren<QTabWidget*>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->widget(index)->objectName() != id)
                continue;
            QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(index).center());
            QVERIFY2(tabs->widget(index)->isVisible(), qPrintable(id));
            return;
        }
    }
    QFAIL(qPrintable(id));
}

void StudioDriver::press(const QKeySequence& keys)
{
    QWidget* focus = QApplication::focusWidget();
    QTest::keySequence(focus ? focus : m_window.get(), keys);
}

void StudioDriver::type(const QString& text)
{
    QVERIFY(QApplication::focusWidget());
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void StudioDriver::pickEntry(QMenu* menu, const QAction* entry)
{
    for (qsizetype left = menu->actions().size(); left > 0 && menu->activeAction() != entry; --left)
        QTest::keyClick(menu, Qt::Key_Down);
    QVERIFY(menu->activeAction() == entry);
    QTest::keyClick(menu, Qt::Key_Return);
}

void StudioDriver::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enter);
    QApplication::sendEvent(m_window.get(), &drop);
}

QModelIndex StudioDriver::findRow(const QAbstractItemView* view, const QString& text)
{
    return findBelow(*view->model(), {}, text);
}

void StudioDriver::clickRow(QAbstractItemView* view, const QModelIndex& index)
{
    QVERIFY(index.isValid());
    const QPersistentModelIndex kept(index);
    QCoreApplication::processEvents();
    view->scrollTo(kept);
    view->setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(kept).center());
}

void StudioDriver::doubleClickRow(QAbstractItemView* view, const QModelIndex& index)
{
    const QPersistentModelIndex kept(index);
    clickRow(view, index);
    QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(kept).center());
}

QString StudioDriver::visibleText(const QWidget* widget) const
{
    QStringList lines;
    const QWidget* top = widget ? widget : m_window.get();
    for (const QWidget* child : QList{top} + top->findChildren<const QWidget*>()) {
        if (!child->isVisible())
            continue;
        if (const auto* label = qobject_cast<const QLabel*>(child))
            lines += label->text();
        else if (const auto* rich = qobject_cast<const QTextEdit*>(child))
            lines += rich->toPlainText();
        else if (const auto* plain = qobject_cast<const QPlainTextEdit*>(child))
            lines += plain->toPlainText();
    }
    return lines.join(u'\n');
}

} // namespace mortise::test
