#pragma once

#include "base/Result.h"

#include <QByteArray>

#include <array>
#include <vector>

namespace mortise::factorio {

/// A node of the game's binary format for nested values. It keeps its bytes, so it is written exactly as it was read.
struct PropertyTree {
    enum class Type : uint8_t { None, Bool, Number, String, List, Dictionary, Signed, Unsigned };

    Type type = Type::Dictionary;
    char flag = 0;
    /// As stored: its key in its parent, and its value unless it has children.
    QByteArray key;
    QByteArray payload;
    std::vector<PropertyTree> children;

    static PropertyTree ofBool(bool value);
    static PropertyTree ofNumber(double value);
    static PropertyTree ofSigned(qint64 value);
    static PropertyTree ofString(const QString& value);

    QString name() const;
    /// A bool, number or string, as it is typed; empty for the other types.
    QString text() const;
    const PropertyTree* find(const QString& name) const;
    /// Adds an empty dictionary if there is no such child.
    PropertyTree& child(const QString& name);
    /// Takes the value of `other`, and keeps its own key and flag.
    void assign(PropertyTree other);
};

/// mod-settings.dat.
struct SettingsFile {
    /// Of the game that wrote it.
    std::array<quint16, 4> version{};
    PropertyTree root;

    /// A failure is a clause for the caller's sentence.
    static Result<SettingsFile> read(const QByteArray& bytes);
    QByteArray toBytes() const;
};

} // namespace mortise::factorio
