#include "system/interrupt.h"

#include "system/os.h"

#include <stdatomic.h>

typedef struct {
    atomic_int raised;
    atomic_int noticed;
    atomic_int holds;
    atomic_int active; /* a hold ended since the last tick */
    void (*give_up)(void);
} State;

static State own;

/* Each library has its own copy of this file. GLib keeps the program's state for all of them. */
#define SHARED_KEY "erakit-interrupt"

static State *shared_state(void)
{
    static State *found;
    if (g_once_init_enter(&found)) {
        State *shared = g_dataset_get_data(g_intern_string(SHARED_KEY), SHARED_KEY);
        g_once_init_leave(&found, shared ? shared : &own);
    }
    return found;
}

void interrupt_allow_giving_up(void (*give_up)(void))
{
    own.give_up = give_up;
    g_dataset_set_data(g_intern_string(SHARED_KEY), SHARED_KEY, &own);
}

void interrupt_hold(void)
{
    shared_state()->holds++;
}

void interrupt_release(void)
{
    State *state = shared_state();
    state->active = state->raised;
    state->holds--;
}

gboolean interrupt_raise(void)
{
    return !atomic_exchange(&own.raised, TRUE);
}

void interrupt_tick(void)
{
    if (own.give_up && !own.noticed && own.holds == 0 && !atomic_exchange(&own.active, FALSE))
        own.give_up();
}

gboolean os_interrupted(void)
{
    State *state = shared_state();
    if (state->raised)
        state->noticed = TRUE;
    return state->noticed;
}
