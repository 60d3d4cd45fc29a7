#include "EditorDriver.h"

#include <QMenu>

namespace mortise::test {

std::unique_ptr<Folder> harbour()
{
    return std::unique_ptr<Folder>(new Folder{
        {u"sea/sea.ulmod"_s, "# mine\nMODULE_PROVIDES: tides\n"},
        {u"sea/Services/tides.ulservice"_s,
         "\xEF\xBB\xBF-- caf\xE9\r\nreturn {\r\n\tid = 'tides', doc = 'The sea.', impl = 'Sea', own = 1,\n\tfunctions "
         "= {\r\n"
         "\t\tlevel = { args = { port = 'string' }, returns = 'int', doc = 'Old words.' }, -- note\r\n\t},\r\n}"},
        {u"sea/main.lua"_s, "Sea = {}\nfunction Sea.level()\n  return 3\nend\n"},
        {u"boat/boat.ulmod"_s, "MODULE_SERVICES: tides\n"},
        {u"boat/main.lua"_s, "function init()\n  print(Services.tides.level('x'))\nend\n"}});
}

QString EditorDriver::place()
{
    if (!tabs().current())
        return {};
    return u"%1:%2"_s.arg(QDir(studio().session.root()).relativeFilePath(document().path()))
        .arg(code().textCursor().blockNumber() + 1);
}

void EditorDriver::open(const QString& path, int line, int column)
{
    studio().selection.show({studio().session.root() + u'/' + path, {{}, {line, column}, {line, column}}});
    window().showPanel(u"source"_s);
    QCoreApplication::processEvents();
}

void EditorDriver::write(const QString& text)
{
    for (const QChar character : text)
        character == u'\n' ? press(Qt::Key_Return) : type(character);
}

bool EditorDriver::settleEdits()
{
    return eventually([this] { return tabs().documents().isSettled(); }) && settle();
}

void EditorDriver::choose(const QString& text)
{
    QVERIFY(eventually([] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); }));
    auto* menu = static_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu->actions()) {
        if (action->iconText().contains(text)) {
            pickEntry(menu, action);
            QVERIFY(awaitDialog(QApplication::activeModalWidget()));
            return;
        }
    }
    QFAIL(qPrintable(text));
}

void EditorDriver::willAnswer(QMessageBox::StandardButton button)
{
    auto* watch = new QTimer(&window());
    QObject::connect(watch, &QTimer::timeout, watch, [watch, button] {
        if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            watch->stop();
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        }
    });
    watch->start(5);
}

bool EditorDriver::awaitDialog(bool isOpen)
{
    // With no window manager, nothing else hands the keyboard back.
    if (!isOpen)
        window().activateWindow();
    return eventually([&] {
        return QApplication::activeWindow() &&
               QApplication::activeWindow() == (isOpen ? QApplication::activeModalWidget() : &window());
    });
}

} // namespace mortise::test
