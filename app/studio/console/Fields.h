#pragma once

#include "base/Value.h"
#include "model/Contract.h"
#include "theme/Theme.h"

#include <QWidget>

namespace mortise::studio {

/// Reads what was typed for a value of `type`: a string as it stands, and anything else as JSON.
/// Where any value will do, a word that is not JSON is a string.
Result<Value> readTyped(const QString& text, const Type& type);

/// A labelled field for each of some typed names.
class Fields : public QWidget {
    Q_OBJECT

public:
    explicit Fields(const Theme& theme);

    /// Keeps what was typed if the names and types are the same. `contract` explains record types, and may be null.
    void setNames(std::vector<TypedName> names, const Contract* contract = nullptr);
    /// An object with a member for each field, but for optional ones that are empty.
    Result<Value> read() const;

signals:
    void submitted();

private:
    QWidget* makeEditor(const TypedName& name, const Contract* contract);

    const Theme& m_theme;
    std::vector<TypedName> m_names;
    std::vector<QWidget*> m_editors;
};

} // namespace mortise::studio
