#include "driver.h"

#include "application.h"
#include "core/work.h"
#include "fixtures.h"
#include "system/os.h"
#include "widgets/code-view.h"

#include <gdk/x11/gdkx.h>
#include <string.h>
#include <time.h>

#define PATIENCE (180 * G_TIME_SPAN_SECOND)
/* A Steam Deck's screen, and room beside it for the window that files are dragged from. */
#define SCREEN "1500x800x24"
#define WIDTH 1280
#define HEIGHT 800

typedef gboolean (*MatchFunc)(GtkWidget *widget, const char *text);

static GtkApplication *application;
static GuiWindow *window;
static GuiSession *session; /* a weak pointer */
static Stall longest;

/* The server picks a free display, and ends with its last client. */
static void start_display(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) server = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb",
        "-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-terminate", "-r", NULL);
    g_assert_no_error(error);
    g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    g_assert_nonnull(number);
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", display, TRUE);
}

/* GTK 4.8's text view can move its scroll bar while it is painted, and then warns that the bar's
 * part has no allocation. The bar is drawn a frame later. Every other warning fails the test. */
static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields,
                                  gpointer data)
{
    for (gsize i = 0; i < n_fields; i++)
        if (g_str_equal(fields[i].key, "MESSAGE") && fields[i].length < 0 &&
            g_str_has_prefix(fields[i].value, "Trying to snapshot GtkGizmo "))
            return G_LOG_WRITER_HANDLED;
    return g_log_writer_default(level, fields, n_fields, data);
}

void driver_init(int *argc, char ***argv)
{
    g_log_set_writer_func(write_log, NULL, NULL);
    static const char *const environment[][2] = {
        {"GDK_BACKEND", "x11"},      {"GSK_RENDERER", "cairo"},
        {"GDK_DEBUG", "gl-disable"}, {"GTK_A11Y", "test"},
        {"GIO_USE_VFS", "local"},    {"GSETTINGS_BACKEND", "memory"},
        {"LC_ALL", "C.UTF-8"},       {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"GTK_IM_MODULE", "simple"}, {"GIO_USE_VOLUME_MONITOR", "unix"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(environment); i++)
        g_setenv(environment[i][0], environment[i][1], TRUE);
    test_init(argc, argv);
    start_display();
    application = GTK_APPLICATION(gui_application_new());
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, "gtk-font-name", "Cantarell 11", "gtk-recent-files-enabled", FALSE, NULL);
}

static gboolean is_label_with(GtkWidget *widget, const char *text)
{
    return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static gboolean is_called(GtkWidget *widget, const char *text)
{
    const char *label = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
    const char *prompt =
        GTK_IS_TEXT(widget) ? gtk_text_get_placeholder_text(GTK_TEXT(widget)) : NULL;
    return gtk_widget_is_sensitive(widget) &&
           (g_strcmp0(label, text) == 0 || g_strcmp0(prompt, text) == 0 ||
            g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0);
}

static gboolean is_of_type(GtkWidget *widget, const char *type)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), type);
}

static gboolean print_label(GtkWidget *widget, const char *text)
{
    if (GTK_IS_LABEL(widget))
        g_printerr("[%s] ", gtk_label_get_text(GTK_LABEL(widget)));
    return FALSE;
}

/* `inside` is the type that an ancestor must have, or NULL. */
static GtkWidget *search(GtkWidget *widget, const char *inside, MatchFunc match, const char *text)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (inside && is_of_type(widget, inside))
        inside = NULL;
    GtkWidget *found = !inside && match(widget, text) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, inside, match, text);
    return found;
}

static GtkWidget *search_all(MatchFunc match, const char *text)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWidget *found = NULL;
    for (guint i = 0; !found && i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) toplevel = g_list_model_get_item(windows, i);
        found = search(toplevel, NULL, match, text);
    }
    return found;
}

GtkWidget *frontmost(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) toplevel = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(toplevel))
            return toplevel;
    }
    g_error("no window is open");
}

gint64 driver_deadline(void)
{
    /* GTK notes chosen files there at some later time, and each test starts with an empty home. */
    os_make_folders(g_get_user_data_dir());
    const char *seconds = g_getenv("GUI_TEST_PATIENCE");
    return g_get_monotonic_time() +
           (seconds ? g_ascii_strtoll(seconds, NULL, 10) * G_TIME_SPAN_SECOND : PATIENCE);
}

static Stall read_clocks(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (Stall){g_get_monotonic_time(), used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000};
}

Stall driver_take_longest_stall(void)
{
    Stall stall = longest;
    longest = (Stall){0};
    return stall;
}

void driver_step(gint64 deadline, const char *awaited)
{
    if (g_get_monotonic_time() > deadline) {
        g_printerr("On screen: ");
        search_all(print_label, NULL);
        const char *picture = g_getenv("GUI_TEST_PICTURE");
        if (picture)
            g_subprocess_wait(g_subprocess_new(0, NULL, "import", "-window", "root", picture, NULL),
                              NULL, NULL);
        g_error("waited in vain for %s", awaited);
    }
    Stall start = read_clocks();
    gboolean worked = g_main_context_iteration(NULL, FALSE);
    Stall end = read_clocks();
    longest.wall = MAX(longest.wall, end.wall - start.wall);
    longest.processor = MAX(longest.processor, end.processor - start.processor);
    if (!worked)
        g_usleep(2000);
}

static gboolean is_idle(void)
{
    gboolean asking = window && frontmost() != GTK_WIDGET(window);
    gboolean has_jobs =
        window && gui_queue_count(gui_session_queue(gui_window_session(window)), TRUE);
    return !work_is_pending() && (asking || !has_jobs) && !g_main_context_pending(NULL);
}

static gboolean count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer left)
{
    return --*(int *)left > 0;
}

void settle(void)
{
    gdk_display_sync(gdk_display_get_default());
    wait_until(is_idle());
    if (!window)
        return;
    /* The first frame lays out what has changed. */
    static int frames;
    frames = 2;
    gtk_widget_add_tick_callback(GTK_WIDGET(window), count_frame, &frames, NULL);
    wait_until((frames <= 0 || !window) && is_idle());
}

GuiWindow *app_window(void)
{
    return window;
}

static void forget_window(gpointer data)
{
    window = NULL;
}

void app_start_afresh(void)
{
    g_assert_null(window);
    window = gui_window_new(application);
    g_set_weak_pointer(&session, gui_window_session(window));
    g_signal_connect(window, "unrealize", G_CALLBACK(forget_window), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(window), "maximized");
    gtk_window_set_default_size(GTK_WINDOW(window), WIDTH, HEIGHT);
    gtk_window_present(GTK_WINDOW(window));
    wait_until(gui_session_state(gui_window_session(window)));
    settle();
}

void app_start(void)
{
    make_game();
    app_start_afresh();
}

void app_stop(void)
{
    settle();
    if (window)
        gtk_window_close(GTK_WINDOW(window));
    /* Every page holds the session, so none of them is leaked. */
    wait_until(!window && !session);
    settle();
    g_unsetenv("ERAKIT_GAME");
    g_unsetenv("ERAKIT_MANIFEST");
}

void app_open_paths(const char *const *paths)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    for (; *paths; paths++)
        g_ptr_array_add(files, g_file_new_for_path(*paths));
    g_application_open(G_APPLICATION(application), (GFile **)files->pdata, (int)files->len, "");
}

GtkWidget *find_type(const char *type)
{
    return search_all(is_of_type, type);
}

GtkWidget *find_in(GtkWidget *widget, const char *type, const char *text)
{
    return text ? search(widget, type, is_called, text) : search(widget, NULL, is_of_type, type);
}

gboolean shows(const char *text)
{
    return search_all(is_label_with, text) != NULL;
}

const char *code_text(void)
{
    GtkWidget *code = find_type("GuiCodeView");
    char *text = NULL;
    if (code)
        g_object_get(gui_code_view_buffer(GUI_CODE_VIEW(code)), "text", &text, NULL);
    return text ? test_keep(text, g_free) : "";
}

guint code_line(void)
{
    return gui_code_view_line(GUI_CODE_VIEW(find_type("GuiCodeView")));
}

const char *window_id(gpointer widget)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
    return test_format("%lu", gdk_x11_surface_get_xid(surface));
}

void run_beside_app(const char *const *argv)
{
    g_autoptr(GError) error = NULL;
    /* With inherited descriptors GLib need not fork, which is slow under ASan. */
    g_autoptr(GSubprocess) program =
        g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
    g_assert_no_error(error);
    wait_until(!g_subprocess_get_identifier(program));
    g_assert_true(g_subprocess_get_successful(program));
    gdk_display_sync(gdk_display_get_default());
    wait_until(!g_main_context_pending(NULL));
}

void point_at(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_rect_t box;
    double x = 0;
    double y = 0;
    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &box));
    gtk_native_get_surface_transform(native, &x, &y);
    run_beside("xdotool", "mousemove", "--window", window_id(widget),
               test_format("%d", (int)(x + box.origin.x + box.size.width / 2)),
               test_format("%d", (int)(y + box.origin.y + box.size.height / 2)));
}

void click_widget(GtkWidget *widget)
{
    point_at(widget);
    run_beside("xdotool", "click", "--delay", "0", "1");
}

static GtkWidget *find_laid_out(const char *type, const char *text)
{
    GtkWidget *widget = is_idle() ? search(frontmost(), type, is_called, text) : NULL;
    return widget && gtk_widget_get_width(widget) > 0 ? widget : NULL;
}

GtkWidget *wait_for_widget(const char *type, const char *text)
{
    GtkWidget *widget = NULL;
    for (gint64 deadline = driver_deadline(); !widget; widget = find_laid_out(type, text)) {
        while (!find_laid_out(type, text))
            driver_step(deadline, text);
        settle();
    }
    return widget;
}

void click_in(const char *type, const char *text)
{
    click_widget(wait_for_widget(type, text));
}

void go_to_page(const char *title)
{
    click_in("AdwViewSwitcher", title);
    settle();
}

/* There is no window manager to do it. */
static void focus_frontmost(void)
{
    settle();
    if (!gtk_window_is_active(GTK_WINDOW(frontmost())))
        run_beside("xdotool", "windowfocus", window_id(frontmost()));
    wait_until(gtk_window_is_active(GTK_WINDOW(frontmost())));
}

void press(const char *keys)
{
    focus_frontmost();
    run_beside("xdotool", "key", keys);
}

void type_text(const char *text)
{
    focus_frontmost();
    run_beside("xdotool", "type", "--delay", "2", "--", text);
}

void choose(const char *path)
{
    wait_until(GTK_IS_FILE_CHOOSER(frontmost()));
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(frontmost());
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) chosen = NULL;
    settle();
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
        g_assert_true(gtk_file_chooser_set_current_folder(chooser, file, NULL));
    else
        g_assert_true(gtk_file_chooser_set_file(chooser, file, NULL));
    for (gint64 deadline = driver_deadline(); !chosen || !g_file_equal(chosen, file);) {
        driver_step(deadline, path);
        g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
        g_clear_object(&chosen);
        chosen = g_list_model_get_item(files, 0);
    }
    gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
    wait_until(!GTK_IS_FILE_CHOOSER(frontmost()));
}

static gboolean has_chosen(GtkFileChooser *chooser, GFile *folder)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(chooser);
    return file && g_file_has_parent(file, folder);
}

void save_as_suggested(void)
{
    wait_until(GTK_IS_FILE_CHOOSER(frontmost()));
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(frontmost());
    g_autoptr(GFile) here = g_file_new_for_path(".");
    settle();
    g_assert_true(gtk_file_chooser_set_current_folder(chooser, here, NULL));
    wait_until(has_chosen(chooser, here));
    gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
}
