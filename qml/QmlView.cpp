#include "QmlView.h"

#include "base/Text.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlProperty>
#include <QQuickItem>

namespace mortise {
namespace {

QUrl documentUrl(const QString& document)
{
    return QUrl(u"qrc:/qt/qml/Mortise/%1.qml"_s.arg(document));
}

} // namespace

QQuickWidget* makeQmlView(const QString& document, const QVariantMap& properties, QWidget* parent)
{
    auto* view = new QQuickWidget(parent);
    view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    view->engine()->addImportPath(u":/qt/qml"_s);

    // Before Qt 6.9 the widget cannot give its root any properties, and it makes the root anew whenever it moves to
    // another window. So the root is an empty frame, which is filled each time.
    QObject::connect(view, &QQuickWidget::statusChanged, view, [=] {
        QQuickItem* frame = view->rootObject();
        if (!frame || !frame->childItems().isEmpty())
            return;
        QQmlComponent component(view->engine(), documentUrl(document));
        auto* content = qobject_cast<QQuickItem*>(component.createWithInitialProperties(properties));
        if (!content) {
            qCritical().noquote() << component.errorString();
            return;
        }
        content->setParent(frame);
        content->setParentItem(frame);
        QQmlProperty::write(content, u"anchors.fill"_s, QVariant::fromValue(frame));
    });
    // Where a popup is a window with the keyboard, focus given while it closes reaches the widget, but not its items.
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, view, [view] {
        if (view->hasFocus() && !view->quickWindow()->activeFocusItem()) {
            view->clearFocus();
            view->setFocus();
        }
    });
    view->setSource(documentUrl(u"ViewFrame"_s));
    return view;
}

} // namespace mortise
