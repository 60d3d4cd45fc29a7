#pragma once

#include <QQuickWidget>
#include <QVariantMap>

namespace mortise {

/// A widget filled by one document of the Mortise module, such as "GraphView", with its required properties set.
/// Objects among `properties` must outlive the widget.
QQuickWidget* makeQmlView(const QString& document, const QVariantMap& properties, QWidget* parent);

} // namespace mortise
