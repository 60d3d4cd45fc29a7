/* A mod on the bare C interface. It is built once for each VARIANT, most of which are broken in some way. */
#include <mortise/abi.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void nowhere_to_be_found(void);

static mortise_text text(const char* string)
{
    return (mortise_text){string, strlen(string)};
}

static void say(void* state, const char* line)
{
    const mortise_host* host = state;
    host->print(host, text(line));
}

static void answer(void* state, mortise_text json)
{
    const mortise_host* host = state;
    const bool wants_nonsense = json.size == strlen("true") && memcmp(json.data, "true", json.size) == 0;
    host->reply(host, text(wants_nonsense ? "{oops" : "\"" VARIANT "\""));
}

static void hear(void* state, mortise_text json)
{
    (void)json;
    say(state, VARIANT " hears");
}

static void* init(const mortise_host* host)
{
    void* state = (void*)host;
    say(state, VARIANT " init");
    host->provide(host, text("plain." VARIANT), &(mortise_handler){text("answer"), answer, NULL, state});
    host->subscribe(host, text("bell.rung"), &(mortise_handler){text("hear"), hear, NULL, state});
#ifdef UNLINKED
    nowhere_to_be_found();
#endif
#ifdef FAILING
    host->fail(host, &(mortise_fault){text("no luck"), text("plain.c"), 7, {NULL, 0}});
#endif
    return state;
}

static void loaded(void* state)
{
    say(state, VARIANT " loaded");
}

static void frame(void* state, double t, double dt)
{
    (void)state;
    printf(VARIANT " frame %.1f %.1f\n", t, dt);
#ifdef CRASHING
    abort();
#endif
}

static void unload(void* state)
{
    say(state, VARIANT " unload");
}

#ifdef NEWER
#define BUILT_FOR (MORTISE_ABI_VERSION + 1)
#else
#define BUILT_FOR MORTISE_ABI_VERSION
#endif

#ifdef ENTRYLESS
#define mortise_mod_entry something_else
#endif

const mortise_mod* mortise_mod_entry(void)
{
    static const mortise_mod mod = {BUILT_FOR, init, loaded, frame, unload, NULL};
    return &mod;
}
