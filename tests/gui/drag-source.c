/* A small window from which the files that its arguments name can be dragged, as from a file
 * manager. It prints its X id once it is on screen, and then a line as each drag begins and ends.
 */
#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>
#include <stdio.h>

static void say(const char *line)
{
    puts(line);
    fflush(stdout);
}

static gboolean on_frame(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_width(window) == 0)
        return G_SOURCE_CONTINUE;
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    g_autofree char *id = g_strdup_printf("%lu", gdk_x11_surface_get_xid(surface));
    gdk_display_sync(gdk_display_get_default());
    say(id);
    return G_SOURCE_REMOVE;
}

static gboolean quit(GIOChannel *input, GIOCondition condition, gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    gtk_init();
    g_autoptr(GString) uris = g_string_new(NULL);
    for (int i = 1; i < argc; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(argv[i]);
        g_autofree char *uri = g_file_get_uri(file);
        g_string_append_printf(uris, "%s\r\n", uri);
    }
    /* File managers offer the names as text, too. */
    g_autoptr(GBytes) bytes = g_bytes_new(uris->str, uris->len);
    GdkContentProvider *forms[] = {
        gdk_content_provider_new_for_bytes("text/uri-list", bytes),
        gdk_content_provider_new_typed(G_TYPE_STRING, uris->str),
    };
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, 2);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(say), (char *)"begun");
    g_signal_connect_swapped(source, "drag-end", G_CALLBACK(say), (char *)"ended");

    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 160,
                                     "default-height", 160, "child", gtk_label_new("Files"), NULL);
    gtk_widget_add_controller(gtk_window_get_child(GTK_WINDOW(window)),
                              GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_tick_callback(window, on_frame, NULL, NULL);
    gtk_window_present(GTK_WINDOW(window));
    /* Its standard input ends when the test does, in whatever way. */
    g_autoptr(GIOChannel) input = g_io_channel_unix_new(0);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_io_add_watch(input, G_IO_HUP, quit, loop);
    g_main_loop_run(loop);
    return 0;
}
