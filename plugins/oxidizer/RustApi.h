#pragma once

#include <cstddef>
#include <cstdint>

namespace mortise::oxidizer {

/// `struct Api` of the crate oxidizer_api, field for field. Text is a pointer and a length. A function that gives text
/// takes a buffer and its capacity, and returns the full length. 0 means failure, with the reason in `lastText`.
struct RustApi {
    static constexpr uint32_t version = 8;

    using Chars = const char*;
    /// One of the game's objects; 0 is null.
    using Handle = size_t;
    using Callback = void (*)();
    using Subscriber = void (*)(size_t user, Chars json, size_t);
    using Provider = uint8_t (*)(size_t user, Chars json, size_t);

    void (*log)(Chars, size_t);
    void (*free)(Handle);
    Handle (*get)(Handle, Chars, size_t, Chars, size_t);
    uint8_t (*set)(Handle, Chars, size_t, Chars, size_t, Handle);
    Handle (*call)(Handle, Chars, size_t, Chars, size_t, const Handle*, size_t);
    Handle (*boxF64)(double);
    Handle (*boxStr)(Chars, size_t);
    uint8_t (*asF64)(Handle, double*);
    size_t (*asStr)(Handle, char*, size_t);
    int64_t (*len)(Handle);
    Handle (*index)(Handle, int64_t);
    uint8_t (*patch)(Chars, size_t, Chars, size_t, uint8_t, Callback, size_t);
    size_t (*docsPath)(char*, size_t);

    // Version 2
    Handle (*resultGet)();
    uint8_t (*resultSet)(Handle);
    uint8_t (*keyPressed)(Chars, size_t);
    uint8_t (*keyDown)(Chars, size_t);
    Handle (*invoke)(Handle, int32_t, const Handle*, size_t);
    Handle (*fieldGet)(Handle, int32_t);
    uint8_t (*fieldSet)(Handle, int32_t, Handle);
    size_t (*ksaVersion)(char*, size_t);
    uint8_t (*asI64)(Handle, int64_t*);
    Handle (*boxI64)(int64_t);

    // Version 3
    uint64_t (*logNext)();
    size_t (*logRead)(uint64_t, char*, size_t);
    size_t (*modStatus)(char*, size_t);
    uint8_t (*rhaiEval)(Chars, size_t);
    size_t (*rhaiResult)(char*, size_t);

    // Version 5
    Chars modId;
    size_t modIdLength;
    size_t (*lastText)(char*, size_t);
    uint8_t (*busPublish)(Chars caller, size_t, Chars topic, size_t, Chars json, size_t, uint8_t retained);
    uint64_t (*busSubscribe)(Chars caller, size_t, Chars topic, size_t, Subscriber, size_t user);
    void (*busUnsubscribe)(uint64_t);
    uint8_t (*serviceProvide)(Chars caller, size_t, Chars name, size_t, Provider, size_t user);
    void (*serviceReply)(Chars, size_t);
    uint8_t (*serviceCall)(Chars caller, size_t, Chars name, size_t, Chars json, size_t);

    // Version 6
    uint8_t (*forceRegister)(Callback, size_t);
    uint64_t (*vehicleKey)(Handle);
    uint8_t (*saveGet)(Chars mod, size_t, Chars key, size_t);
    uint8_t (*saveSet)(Chars mod, size_t, Chars key, size_t, Chars json, size_t);

    // Version 7
    uint64_t (*starmapSubscribe)(Chars, size_t, Chars, size_t, Chars, size_t, Callback, size_t);
    void (*starmapUnsubscribe)(uint64_t);
    uint8_t (*starmapPublish)(Chars, size_t, Chars, size_t, Chars, size_t, Handle);
    uint8_t (*starmapForward)(Chars, size_t, Chars, size_t);

    // Version 8
    uint8_t (*ksaUi)(int32_t, const size_t*, size_t, float*, int32_t*, uint8_t*, char*, size_t, size_t*);
};

static_assert(sizeof(RustApi) == 46 * sizeof(void*));

} // namespace mortise::oxidizer
