/* The progress bar, and Ctrl-C. */
#include "run.h"

#include "system/interrupt.h"
#include "system/os.h"

#include <stdlib.h>
#include <string.h>

#define ERASE_LINE "\r\033[K"
#define REDRAW_MICROSECONDS 100000
#define LONGEST_BAR 40
/* Beside the bar and the phase stand two brackets, two blanks and "100%". */
#define OTHER_COLUMNS 9

static void draw(Cli *cli, const char *phase, guint64 done, guint64 total)
{
    g_autoptr(GString) line = g_string_new(ERASE_LINE);
    g_string_append(line, phase);
    int room = MIN((int)cli->bar_width - (int)strlen(phase) - OTHER_COLUMNS, LONGEST_BAR);
    if (total && room > 0) {
        g_string_append(line, " [");
        for (int i = 0; i < room; i++)
            g_string_append_c(line, i * total < room * done ? '#' : '.');
        g_string_append_printf(line, "] %3u%%", (guint)(100 * done / total));
    }
    os_write(STANDARD_ERROR, line->str, line->len);
    cli->bar_visible = TRUE;
}

gboolean progress_update(const char *phase, guint64 done, guint64 total, gpointer data)
{
    Cli *cli = data;
    if (cli->bar_width && !cli->wrote_bytes) {
        gint64 now = g_get_monotonic_time();
        if (now - MAX(cli->bar_drawn, cli->started) >= REDRAW_MICROSECONDS) {
            cli->bar_drawn = now;
            draw(cli, phase, done, total);
        }
    }
    return !os_interrupted();
}

EraTask *cli_task(Cli *cli)
{
    return cli->task;
}

void progress_erase(Cli *cli)
{
    if (cli->bar_visible)
        os_write(STANDARD_ERROR, ERASE_LINE, strlen(ERASE_LINE));
    cli->bar_visible = FALSE;
}

static Cli *running;

/* Says what a cancelled call would, without taking memory. */
static void give_up(void)
{
    static const char MESSAGE[] = "erakit: cancelled\n";
    static const char JSON[] = "{\"ok\": false, \"notes\": [{\"severity\": \"error\", "
                               "\"message\": \"cancelled\", \"kind\": \"cancelled\"}]}\n";
    progress_erase(running);
    os_write(STANDARD_ERROR, MESSAGE, strlen(MESSAGE));
    if (running->json && !running->wrote_bytes)
        os_write(STANDARD_OUTPUT, JSON, strlen(JSON));
    _Exit(running->failure);
}

void progress_catch_interrupts(Cli *cli)
{
    running = cli;
    interrupt_allow_giving_up(give_up);
    os_catch_interrupts();
}
