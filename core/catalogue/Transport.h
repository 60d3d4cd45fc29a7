#pragma once

#include "base/Result.h"

#include <QObject>
#include <QUrl>

#include <functional>
#include <memory>

namespace mortise::catalogue {

/// Plain GET requests. It follows no redirect, tries nothing twice, and keeps no cookies.
class Transport {
public:
    /// As many as a browser opens to one host.
    static constexpr int mostAtOnce = 6;

    struct Head {
        int status = 0;
        /// By names in lower case.
        QMap<QByteArray, QByteArray> fields;
    };

    /// Its functions are called on another thread, one at a time. A failure of any ends the request.
    struct Receiver {
        std::function<Result<>(const Head&)> onHead;
        std::function<Result<>(std::string_view)> onBody;
        /// Several times a second.
        std::function<Result<>()> onTick;
    };

    virtual ~Transport() = default;

    /// Waits until the answer is whole, whatever its status. Several threads may call it at once.
    virtual Result<> get(const QUrl& address, const Receiver& receiver) = 0;
};

/// The module that holds the network library. It is loaded on first use, as that library is slow to start.
class TransportModule {
public:
    virtual ~TransportModule() = default;
    virtual std::unique_ptr<Transport> createTransport() const = 0;
};

} // namespace mortise::catalogue

Q_DECLARE_INTERFACE(mortise::catalogue::TransportModule, "org.mortise.TransportModule")
