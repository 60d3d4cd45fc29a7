/* The interface between Mortise and a native mod, in C. C++ mods can use mortise/mod.hpp instead.
 *
 * The structs only ever grow at their end, so a library runs on every later Mortise. Values are JSON text.
 * Nothing may unwind across these functions.
 */
#ifndef MORTISE_ABI_H
#define MORTISE_ABI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MORTISE_ABI_VERSION 1

/* UTF-8, with no NUL at its end. An argument is valid only until the function returns. */
typedef struct mortise_text {
    const char* data;
    size_t size;
} mortise_text;

/* What went wrong. All but the message may be left zero. */
typedef struct mortise_fault {
    mortise_text message;
    mortise_text file;
    uint32_t line;
    mortise_text traceback;
} mortise_fault;

/* A subscriber or a service. */
typedef struct mortise_handler {
    /* Subscribing to a topic twice under one name is one subscription. */
    mortise_text name;
    /* A service answers with `reply` or `fail`; with neither, its result is null. */
    void (*invoke)(void* user, mortise_text json);
    /* May be null. Called once, when `invoke` is not running and never will again, even if the handler was refused. */
    void (*release)(void* user);
    void* user;
} mortise_handler;

/* What a mod can do. Each mod has a table of its own, which lasts as long as its library is loaded.
 * Other threads may use `print`, `publish` and `last_text`; what they send waits for the mod's next frame.
 */
typedef struct mortise_host mortise_host;
struct mortise_host {
    uint32_t abi_version;
    mortise_text mod_id;

    /* The reason after a function gave false, or the result after it gave true. It lasts until this thread next
     * uses the table. */
    mortise_text (*last_text)(const mortise_host* host);
    void (*print)(const mortise_host* host, mortise_text text);
    /* Writes an error record, which stops nothing. */
    void (*report)(const mortise_host* host, const mortise_fault* fault);

    bool (*publish)(const mortise_host* host, mortise_text topic, mortise_text json, bool retained);
    bool (*subscribe)(const mortise_host* host, mortise_text topic, const mortise_handler* handler);
    bool (*unsubscribe)(const mortise_host* host, mortise_text topic, mortise_text handler_name);
    bool (*provide)(const mortise_host* host, mortise_text name, const mortise_handler* handler);
    bool (*call)(const mortise_host* host, mortise_text name, mortise_text json);

    /* Gives the result of the service that is running. */
    void (*reply)(const mortise_host* host, mortise_text json);
    /* Makes the running callback or handler fail when it returns. */
    void (*fail)(const mortise_host* host, const mortise_fault* fault);
    /* True when the callback is out of time, and should return. Cheap enough to ask in a loop. */
    bool (*must_return)(const mortise_host* host);
    /* True while a contract's bound provider is running; `last_text` is then that mod's id. */
    bool (*has_service)(const mortise_host* host, mortise_text service);
};

/* A mod's callbacks. All but `init` may be null. They get what `init` returned. */
typedef struct mortise_mod {
    /* MORTISE_ABI_VERSION, as the library was built. */
    uint32_t abi_version;
    void* (*init)(const mortise_host* host);
    void (*loaded)(void* state);
    void (*frame)(void* state, double t, double dt);
    /* At the end, and before a new build takes over; not for a mod that has stopped. */
    void (*unload)(void* state);
    /* Always follows `init`, last of all: free memory and join threads here. The bus is gone by then. */
    void (*destroy)(void* state);
} mortise_mod;

/* The one symbol that a library exports. */
#ifdef _WIN32
__declspec(dllexport) const mortise_mod* mortise_mod_entry(void);
#else
__attribute__((visibility("default"))) const mortise_mod* mortise_mod_entry(void);
#endif

#ifdef __cplusplus
}
#endif

#endif
