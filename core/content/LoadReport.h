#pragma once

#include "content/Stack.h"

/// What mods put into their game, such as items and recipes, as loading them shows it.
namespace mortise::content {

/// How much a load records. Each level includes those before it, and costs more.
enum class Tracking : uint8_t {
    /// Whether the game starts: `errors`, `order`, and the `unknownNames` that stop it.
    Start,
    /// Also `entries` and all `unknownNames`. An entry has its `Made` change if that is cheap to know.
    Names,
    /// Also every change to each entry.
    Changes,
};

/// An error that the mods' code raised, or with which the game refused to go on.
struct LoadError {
    /// The mod that was loading, or empty.
    QString mod;
    /// Without the traceback.
    QString message;
    /// Innermost first. A backend gives frames as `StackFrame` describes them, and `load` finds their files.
    std::vector<StackFrame> stack;

    /// The innermost frame in `mod`, or null.
    const StackFrame* place() const;
    /// Such as "'tides' stops the game from loading."
    QString headline() const;
    /// The message on one line, without the place that it starts with.
    QString summary() const;
    bool operator==(const LoadError&) const = default;
};

struct EntryChange {
    enum class What : uint8_t { Made, Changed, Removed };

    QString mod;
    What what = What::Made;
    /// For `Changed`: sorted paths to the values that differ, such as "groups.cracky" or "ingredients[2].amount".
    QStringList fields;
    /// Where known. `line` may be 0, for a file as a whole.
    StackFrame place;

    /// Such as "changed", translated.
    QString verb() const;
    bool operator==(const EntryChange&) const = default;
};

/// One item, recipe or the like. Its kind and name identify it.
struct Entry {
    /// The game's own word, such as "node" or "technology".
    QString kind;
    QString name;
    /// Oldest first. Once the last is `Removed`, the entry no longer exists.
    std::vector<EntryChange> changes;
    /// For another name of an entry: that entry's name.
    QString aliasOf;

    bool exists() const { return changes.empty() || changes.back().what != EntryChange::What::Removed; }
    /// The mod that first made it, or empty.
    QString maker() const { return changes.empty() ? QString() : changes.front().mod; }
    /// The mods that changed or removed it, each once, in order.
    QStringList changers() const;
    /// A sentence or two on who made it and who changed it.
    QString history() const;
    bool operator==(const Entry&) const = default;
};

/// A name that content refers to, and that does not exist once all mods have loaded.
struct UnknownName {
    /// Bare, as an entry would have it: without a count or the like.
    QString name;
    /// The kinds of entry that would do. The first is the word for messages, such as "item".
    QStringList kinds;
    /// The content that refers to it, and its field, such as "recipe", "iron-gear" and "ingredients[1].name".
    QString userKind;
    QString userName;
    QString field;
    /// The mod that made the reference, where known.
    QString mod;
    /// Where known: the calls that made the reference, innermost first. The name is looked for near these, then in
    /// the rest of `mod`, then in all mods.
    std::vector<StackFrame> stack;
    /// Whether the game refuses to start over it.
    bool stopsGame = false;

    /// Such as "There is no item 'gaer', which the recipe 'clock' names."
    QString summary() const;
    bool operator==(const UnknownName&) const = default;
};

/// What one load showed.
struct LoadReport {
    /// Any of these stops the game. A hang or a crash of the game is one too.
    std::vector<LoadError> errors;
    /// The ids of the mods, in the order in which they began to load.
    QStringList order;
    /// Both are empty after an error, since later mods would have added to them.
    std::vector<Entry> entries;
    std::vector<UnknownName> unknownNames;

    bool starts() const;
    bool operator==(const LoadReport&) const = default;
};

} // namespace mortise::content
