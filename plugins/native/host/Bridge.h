#pragma once

#include "runtime/ModHost.h"

#include <mortise/abi.h>

#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace mortise::native {

inline std::string_view toView(mortise_text text)
{
    return text.data ? std::string_view(text.data, text.size) : std::string_view();
}

inline mortise_text toText(std::string_view view)
{
    return {view.data(), view.size()};
}

Fault toFault(const mortise_fault& fault);

/// The C table of one mod, over its ModHost. Handlers share it, and it keeps `code`, in which they live, loaded.
class Bridge : public mortise_host, public std::enable_shared_from_this<Bridge> {
public:
    /// How the table's values are written. `Flat` is `ValueView::bytes()`, for code that is built with Mortise.
    enum class Encoding : uint8_t { Json, Flat };

    Bridge(ModHost& host, std::shared_ptr<void> code, Encoding encoding = Encoding::Json);

    static Bridge& of(const mortise_host* table) { return *static_cast<Bridge*>(const_cast<mortise_host*>(table)); }

    /// Runs foreign code, and gives what it passed to `fail`. What it passes to `reply` goes to `result`.
    template <class Work>
    MaybeFault enter(Work&& work, ValueBuilder* result = nullptr)
    {
        Entry entry{result};
        Entry* outer = std::exchange(m_entry, &entry);
        work();
        m_entry = outer;
        return std::move(entry.fault);
    }

    /// Null on other threads, and after `close`.
    ModHost* host() const { return std::this_thread::get_id() == m_thread ? m_host : nullptr; }
    /// Does what other threads have asked for since the last call.
    void catchUp();
    /// From now on every function of the table fails.
    void close();

    /// This thread's `last_text`.
    static std::string_view lastText();
    static void setLastText(std::string_view text);

private:
    struct Entry {
        ValueBuilder* result = nullptr;
        MaybeFault fault;
    };
    /// Buffers for one call, kept for the next at the same depth.
    struct Scratch {
        ValueBuilder argument;
        ValueBuilder result;
        std::string text;
    };
    class Lease;
    class ForeignHandler;

    bool later(std::function<void()> work);
    bool failOutsideRun() const;
    void encode(ValueView value, std::string& text) const;
    Result<> decode(mortise_text text, ValueBuilder& value) const;
    Result<> decodeArgument(std::string_view name, mortise_text text, ValueBuilder& value) const;

    void doPrint(std::string_view text);
    bool doPublish(std::string_view topic, mortise_text json, bool retained);
    bool doSubscribe(std::string_view topic, const mortise_handler& handler);
    bool doUnsubscribe(std::string_view topic, std::string_view handlerName);
    bool doProvide(std::string_view name, const mortise_handler& handler);
    bool doCall(std::string_view name, mortise_text json);
    bool doHasService(std::string_view service) const;
    void doReply(mortise_text json);

    ModHost* m_host;
    const std::thread::id m_thread = std::this_thread::get_id();
    const std::string m_modId;
    const RunLimits m_limits;
    const Encoding m_encoding;
    Entry* m_entry = nullptr;
    std::deque<Scratch> m_scratch;
    size_t m_depth = 0;

    std::mutex m_mutex;
    std::vector<std::function<void()>> m_waiting;

    /// Last, since a library that unloads may still use the table.
    std::shared_ptr<void> m_code;
};

} // namespace mortise::native
