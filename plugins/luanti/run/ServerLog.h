#pragma once

#include "base/Value.h"

#include <QStringList>

namespace mortise::luanti {

/// Reads the log of a server that was started with `--info`, in which the probe's messages lie among the engine's.
class ServerLog {
public:
    class Listener {
    public:
        virtual ~Listener() = default;

        virtual void modStarts(const QString& id) = 0;
        virtual void modHasLoaded(const QString& /*id*/, int /*milliseconds*/) {}
        virtual void probeSays(ValueView message) = 0;
        /// What the engine would show on its console, apart from what it says at every start and end.
        virtual void engineSays(const QString& /*text*/, bool /*isError*/) {}
    };

    explicit ServerLog(Listener& listener) : m_listener(listener) {}

    void read(std::string_view bytes);

    /// Empty before the first mod and after the last.
    QString loadingMod() const { return m_order.value(0); }
    /// The lines of the error that ends the server, as DebugLog reads them.
    const QStringList& fatalLines() const { return m_fatalLines; }
    /// The last error of any kind, or other line that the log's form does not explain.
    const QString& lastWords() const { return m_lastWords; }

private:
    void readLine(std::string_view line);
    void finishEntry();
    void readInfo(const QString& text);

    Listener& m_listener;
    std::string m_unread;
    ValueBuilder m_message;
    /// The engine cuts an entry into lines of a fixed size. These have the one that may go on.
    std::string m_level;
    std::string m_text;
    /// The mods that have yet to finish loading.
    QStringList m_order;
    QStringList m_fatalLines;
    QString m_lastWords;
};

} // namespace mortise::luanti
