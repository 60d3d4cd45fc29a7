#pragma once

#include "base/Value.h"
#include "theme/Theme.h"
#include "types/Type.h"

#include <QWidget>

namespace mortise::studio {

/// A labelled field for each of some typed names.
class Fields : public QWidget {
    Q_OBJECT

public:
    explicit Fields(const Theme& theme);

    /// Keeps what was typed if the names and types are the same.
    void setNames(const std::vector<TypedName>& names, const TypeScope& scope = {});
    /// An object with a member for each field, but for optional ones that are empty.
    Result<Value> read() const;

signals:
    void submitted();

private:
    /// What a type means for its editor.
    struct Field {
        Field(const TypedName& typed, const TypeScope& scope);

        /// Where only a string will do, the text is that string. Otherwise it is JSON, or failing that a plain word.
        Result<Value> read(const QString& text) const;
        bool operator==(const Field&) const = default;

        QString name;
        QString type;
        QString doc;
        /// JSON of the right shape, to edit.
        QString example;
        /// Every value, where all are literals or booleans.
        QStringList choices;
        bool isOptional = false;
        bool takesString = false;
        bool takesOnlyString = true;
    };

    QWidget* makeEditor(const Field& field);

    const Theme& m_theme;
    std::vector<Field> m_fields;
    std::vector<QWidget*> m_editors;
};

} // namespace mortise::studio
