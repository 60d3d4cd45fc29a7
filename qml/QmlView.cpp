#include "QmlView.h"

#include "base/Text.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace mortise {

QQuickWidget* makeQmlView(const QString& document, const QVariantMap& properties, QWidget* parent)
{
    auto* view = new QQuickWidget(parent);
    view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    view->engine()->addImportPath(u":/qt/qml"_s);

    // QQuickWidget::setInitialProperties needs Qt 6.9.
    const QUrl url(u"qrc:/qt/qml/Mortise/%1.qml"_s.arg(document));
    auto* component = new QQmlComponent(view->engine(), url, view);
    view->setContent(url, component,
                     component->isReady() ? component->createWithInitialProperties(properties) : nullptr);
    return view;
}

} // namespace mortise
