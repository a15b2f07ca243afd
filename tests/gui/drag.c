#include "drag.h"

#include <string.h>

static GSubprocess *source;
static GString *said;

static gboolean has_said(const char *text)
{
    GPollableInputStream *out = G_POLLABLE_INPUT_STREAM(g_subprocess_get_stdout_pipe(source));
    char buffer[64];
    gssize size = g_pollable_input_stream_read_nonblocking(out, buffer, sizeof buffer, NULL, NULL);
    if (size > 0)
        g_string_append_len(said, buffer, size);
    return strstr(said->str, text) != NULL;
}

/* A drag starts, and finds its target, only while the pointer moves. Always returns FALSE. */
static gboolean wiggle(void)
{
    run_beside("xdotool", "mousemove_relative", "0", "12", "sleep", "0.05", "mousemove_relative",
               "--", "0", "-12");
    return FALSE;
}

void drag_files_in(const char *const *paths)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, DRAG_SOURCE_PATH);
    g_strv_builder_addv(builder, (const char **)paths);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    source =
        g_subprocess_newv((const char *const *)argv,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
    g_assert_nonnull(source);
    said = g_string_new(NULL);
    wait_until(has_said("\n"));

    const char *id = test_format("%.*s", (int)strcspn(said->str, "\n"), said->str);
    run_beside("xdotool", "windowmove", "--sync", id, "1320", "300", "mousemove", "1400", "380",
               "mousedown", "1");
    wait_until(has_said("begun") || wiggle());
    point_at(GTK_WIDGET(app_window()));
    wait_until(find_type("GuiDropOverlay") || wiggle());
    settle();
}

void drop_files(void)
{
    wiggle();
    run_beside("xdotool", "mouseup", "1");
    wait_until(has_said("ended") && !find_type("GuiDropOverlay"));
    g_subprocess_force_exit(source);
    wait_until(!g_subprocess_get_identifier(source));
    g_clear_object(&source);
    g_string_free(said, TRUE);
}

void drag_widget(GtkWidget *from, GtkWidget *to)
{
    GtkWidget *row = gtk_widget_get_ancestor(to, GTK_TYPE_LIST_BOX_ROW);
    GtkWidget *target = row ? row : to;
    point_at(from);
    run_beside("xdotool", "mousedown", "1", "sleep", "0.2");
    wiggle();
    point_at(to);
    wait_until(gtk_widget_get_state_flags(target) & GTK_STATE_FLAG_DROP_ACTIVE || wiggle());
    wiggle();
    run_beside("xdotool", "mouseup", "1");
}
