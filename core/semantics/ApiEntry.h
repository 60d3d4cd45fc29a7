#pragma once

#include "base/SourceText.h"

#include <QStringList>

namespace mortise::semantics {

/// A function or a value that Lua code offers, as its declaration and its doc comment describe it.
struct ApiEntry {
    struct Parameter {
        /// With a `?` when it is optional.
        QString name;
        /// As the comment spells it; may be empty.
        QString type;
        QString doc;
    };

    /// Dotted, also for a method, such as "Game.isModEnabled".
    QString path;
    bool isFunction = false;
    bool isMethod = false;
    /// Markdown.
    QString doc;
    std::vector<Parameter> parameters;
    QStringList returns;
    /// The type that a value is declared to have.
    QString type;
    /// The reason, which may be empty.
    std::optional<QString> deprecated;
    /// Of its name.
    Location location;

    // The rest is for the entries of a definitions file.

    /// The stem of its file, such as "hooks".
    QString group;
    /// It belongs to Lua's own library.
    bool isStandard = false;
    /// The global that it is a second name for.
    QString aliasOf;
    /// The stages of loading in which it exists, from `@stage`. Empty for all of them.
    QStringList stages;

    QString name() const { return path.section(u'.', -1); }
    /// As it is called, such as "Game:isModEnabled".
    QString spelling() const;
    /// Such as "seconds: number" and "discriminator?: any".
    QStringList parameterTexts() const;
    /// Such as "useThrottle(seconds: number, discriminator?: any) → boolean".
    QString signature() const;
};

} // namespace mortise::semantics
