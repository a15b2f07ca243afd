/* The first Ctrl-C stops every command. Most work asks often whether to go on, and then cleans up.
 * Some cannot ask: libxml2 inside an XPath, or a wait for another program's lock. For that, the
 * process ends once a moment has passed in which nobody asked and no file was being written. */
#pragma once

#include <glib.h>

/* For the command line, before it starts a thread or a file. `give_up` ends the process. It runs
 * in a signal handler or in another thread, so it may do little more than write. */
void interrupt_allow_giving_up(void (*give_up)(void));

/* Around the life of a temporary file, which ending the process would leave behind. */
void interrupt_hold(void);
void interrupt_release(void);

/* For the systems' own handlers. */

#define INTERRUPT_PATIENCE_MS 400

/* Returns whether it is the first. */
gboolean interrupt_raise(void);
/* Called every INTERRUPT_PATIENCE_MS from then on. */
void interrupt_tick(void);
