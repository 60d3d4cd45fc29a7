#pragma once

#include "StudioDriver.h"
#include "widgets/CardDelegate.h"

#include <QAbstractItemModelTester>
#include <QQuickItem>
#include <QQuickWidget>

namespace mortise::test {

inline QQuickItem* findItem(QQuickItem* parent, const QString& name)
{
    if (parent->objectName() == name)
        return parent;
    for (QQuickItem* child : parent->childItems()) {
        if (QQuickItem* found = findItem(child, name))
            return found;
    }
    return nullptr;
}

/// The studio in the player's layout.
struct Player : StudioDriver {
    explicit Player(const Folder& folder) : StudioDriver(folder.path())
    {
        window().setAudience(studio::Audience::Players);
        new QAbstractItemModelTester(list()->model(), list());
    }

    /// At the welcome page.
    Player() { new QAbstractItemModelTester(list()->model(), list()); }

    QTreeView* list() { return find<QTreeView>(u"Installed mods"_s); }

    void toggle(const QString& name)
    {
        QCoreApplication::processEvents();
        const QModelIndex row = findRow(list(), name);
        list()->scrollTo(row);
        const QRect area = studio::CardDelegate::switchArea(list()->visualRect(row), row);
        QTest::mouseClick(list()->viewport(), Qt::LeftButton, {}, area.center());
    }

    void clickAndWait(const QString& name)
    {
        click(name);
        QVERIFY(settle());
    }

    void pick(const QString& id)
    {
        auto* view = find<QQuickWidget>(u"Providers"_s);
        QQuickItem* button = nullptr;
        QVERIFY(
            eventually([&] { return (button = findItem(view->rootObject(), u"use "_s + id)) && button->width() > 0; }));
        view->grabFramebuffer(); // Lays the cards out.
        QTest::mouseClick(view, Qt::LeftButton, {}, button->mapToScene(button->boundingRect().center()).toPoint());
        QVERIFY(settle());
    }

    void drop(const QString& path)
    {
        StudioDriver::drop(path);
        QCoreApplication::processEvents();
        QVERIFY(settle());
    }

    void undo()
    {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        list()->setFocus();
        press(QKeySequence::Undo);
        QVERIFY(settle());
    }

    void clickButtonWithText(const QString& text)
    {
        for (QAbstractButton* button : window().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().startsWith(text))
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL(qPrintable(text));
    }

    /// What the studio shows as loading, as `loading` gives it for the disk.
    QString shown()
    {
        std::ignore = settle();
        const ResolutionPtr resolution = studio().session.resolution();
        QStringList ids;
        for (const ModIndex index : resolution->order)
            ids.append(resolution->mod(index).id);
        ids.sort();
        return ids.join(u' ');
    }

    QString provider()
    {
        const ResolutionPtr resolution = studio().session.resolution();
        return resolution->mod(resolution->provider(u"tides"_s)).id;
    }
};

} // namespace mortise::test
