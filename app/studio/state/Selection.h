#pragma once

#include "base/Location.h"

#include <QObject>

namespace mortise::studio {

/// A mod, service or topic, by name, so that it outlasts snapshots.
struct Subject {
    enum class Kind : uint8_t { None, Mod, Service, Topic };

    Kind kind = Kind::None;
    QString id;

    static Subject mod(QString id) { return {Kind::Mod, std::move(id)}; }
    static Subject service(QString id) { return {Kind::Service, std::move(id)}; }
    static Subject topic(QString id) { return {Kind::Topic, std::move(id)}; }

    /// "mod:a", "service:tides" or "topic:tides.flood", as the graph names its nodes; empty for none.
    QString key() const;
    static Subject fromKey(const QString& key);

    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const Subject&) const = default;
};

/// What the user is looking at. Every panel sets it and follows it.
class Selection : public QObject {
    Q_OBJECT

public:
    const Subject& current() const { return m_current; }
    void select(const Subject& subject);

    /// The file that the editor has in front; empty for none.
    const QString& openFile() const { return m_openFile; }
    void setOpenFile(const QString& path);

    /// Selects `subject`, and asks the graph to come forward and centre on it.
    void reveal(const Subject& subject);
    /// Asks the source page to come forward at a place, with the keyboard. Only the range's lines and columns are used.
    void show(const Location& location);
    void show(const QString& file, int line);

signals:
    void changed(const mortise::studio::Subject& subject);
    void openFileChanged();
    void revealRequested(const mortise::studio::Subject& subject);
    void showRequested(const mortise::Location& location);

private:
    Subject m_current;
    QString m_openFile;
};

} // namespace mortise::studio
