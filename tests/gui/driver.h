/* Uses the app as a person does: by what it shows, with a real pointer and keyboard.
 *
 * The app runs in the test's own process, on an X server that the test starts, so any warning from
 * GTK fails the test. Each call waits for what it needs, and fails if that does not come. */
#pragma once

#include "support.h"
#include "window/window.h"

/* Instead of test_init. */
void driver_init(int *argc, char ***argv);

/* Heads the function that adds a file's tests, which main() then calls. */
#define GUI_TESTS                                                                                  \
    static void add_tests(void);                                                                   \
    __attribute__((constructor)) static void register_tests(void)                                  \
    {                                                                                              \
        gui_tests_register(add_tests);                                                             \
    }                                                                                              \
    static void add_tests(void)
void gui_tests_register(void (*add)(void));

/* Opens the window on the game of make_game. */
void app_start(void);
/* Opens the window with no game given. */
void app_start_afresh(void);
/* Closes the window, which must not need to ask. */
void app_stop(void);
/* NULL once it is closed. */
GuiWindow *app_window(void);
/* As by Open or the command line. */
#define app_open(...) app_open_paths((const char *const[]){__VA_ARGS__, NULL})
void app_open_paths(const char *const *paths);

/* Runs the main loop until `condition` holds. */
#define wait_until(condition)                                                                      \
    for (gint64 deadline = driver_deadline(); !(condition);)                                       \
    driver_step(deadline, G_STRLOC ": " #condition)
gint64 driver_deadline(void);
void driver_step(gint64 deadline, const char *awaited);
/* The longest turn of the main loop since the last call, drawing included, in microseconds. */
typedef struct {
    gint64 wall;
    gint64 processor; /* what the main thread used, which other programs' load hardly changes */
} Stall;
Stall driver_take_longest_stall(void);
/* Waits until the app has nothing left to do, or asks a question. */
void settle(void);

/* The window or dialog in front. */
GtkWidget *frontmost(void);
/* The first widget on screen of a type such as "GuiRing", or NULL. */
GtkWidget *find_type(const char *type);
/* The first one in `widget` that click_in would click; without a `text`, the first of that type. */
GtkWidget *find_in(GtkWidget *widget, const char *type, const char *text);
/* Whether some label on screen, in any window, holds the text. */
gboolean shows(const char *text);
#define see(text) wait_until(shows(text))
/* The text of the code view on screen. It lives until the test ends. */
const char *code_text(void);
/* The line of its cursor. */
guint code_line(void);

/* Clicks what has exactly this label, tooltip or placeholder in the frontmost window; inside a
 * widget of `type`, unless that is NULL. */
void click_in(const char *type, const char *text);
#define click(text) click_in(NULL, text)
void click_widget(GtkWidget *widget);
GtkWidget *wait_for_widget(const char *type, const char *text);
void go_to_page(const char *title);
/* `keys` is as xdotool names them, such as "ctrl+s". */
void press(const char *keys);
void type_text(const char *text);
/* Answers the file chooser. */
void choose(const char *path);
/* Answers one that asks for a new file: its suggestion, in the current folder. */
void save_as_suggested(void);

void point_at(GtkWidget *widget);
/* Runs a program, while the app goes on. It must succeed. */
#define run_beside(...) run_beside_app((const char *const[]){__VA_ARGS__, NULL})
void run_beside_app(const char *const *argv);
/* The X id of a widget's window, as text that lives until the test ends. */
const char *window_id(gpointer widget);
