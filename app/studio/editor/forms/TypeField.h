#pragma once

#include <QStringList>

#include <functional>

class QLineEdit;
class QWidget;

namespace mortise::studio {

class FormFields;

/// Makes `field` complete the name at the end of a type, and gives it a line below that says what is wrong with the
/// type. `names` gives those of the contract and of the services that its mod declares.
QWidget* withTypeHelp(FormFields& fields, QLineEdit* field, const std::function<QStringList()>& names,
                      bool takesSeveral);

} // namespace mortise::studio
