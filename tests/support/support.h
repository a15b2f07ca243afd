/* What all tests share. Every helper asserts that it worked. */
#pragma once

#include <glib.h>
#include <xmb/document.h>

/* Instead of g_test_init. It hides the user's own home, settings and game from the test and from
 * the programs that it runs. */
void test_init(int *argc, char ***argv);
/* Instead of g_test_add_func. The test runs in an empty folder of its own, which is the current
 * one, so it can use relative paths. Its home is the folder `home` beside that one. */
void test_add(const char *path, void (*func)(void));

/* The strings that the next four return live until the test ends. */

/* A file or folder of the checkout. */
const char *test_source(const char *name);
/* A file or folder below testdata/. */
const char *test_data(const char *name);
/* A sample of the real game, such as "game/root.era". Where the samples are absent it marks the
 * test as skipped and returns NULL: return then. */
const char *test_sample(const char *name);
const char *test_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Builds the invented game of testdata/game into the folder `path`. */
void test_make_game(const char *path);

/* These make the folders above the file, and replace it. */
void test_write(const char *path, const char *text);
void test_write_bytes(const char *path, const void *data, gsize size);
/* A file, or a folder with all that it holds. The copy is writable. */
void test_copy(const char *from, const char *to);
/* Replaces the first `before` in a text file, where it must occur. */
void test_replace(const char *path, const char *before, const char *after);

/* These two results live until the test ends. */
const char *test_read(const char *path);
GBytes *test_read_bytes(const char *path);
/* The names of all files below `path`, sorted, with forward slashes and a line break after each.
 * A mod's history and record, and an extraction's base, are left out. */
const char *test_list(const char *path);
gboolean test_exists(const char *path);

/* A generator with a fixed seed, which lives until the test ends. */
GRand *test_rand(void);
/* Parses XML text. The document lives until the test ends. */
XmbDocument *test_parse(const char *xml);
/* Frees `data` when the test ends, and returns it. */
gpointer test_keep(gpointer data, GDestroyNotify destroy);

/* A finished program. It lives until the test ends. */
typedef struct {
    int status;
    const char *out; /* with a NUL after it */
    gsize out_size;
    const char *err;
} TestRun;

/* Runs `argv` with `input` (or nothing, for NULL) on standard input. */
const TestRun *test_spawn(const char *const *argv, GBytes *input);
/* The path of the erakit command that was built. */
const char *test_erakit_path(void);
/* Runs erakit with the arguments, and asserts its exit status. */
#define erakit(status, ...) test_erakit(status, NULL, (const char *const[]){__VA_ARGS__, NULL})
#define erakit_with_input(status, input, ...)                                                      \
    test_erakit(status, input, (const char *const[]){__VA_ARGS__, NULL})
const TestRun *test_erakit(int status, GBytes *input, const char *const *arguments);
/* A value of the object that a run with --json printed, by a path such as "entries.0.name": a
 * string's text, or a number, true, false or null as written. "entries.#" gives an array's length.
 * NULL if there is no such value. It asserts that the whole output is valid JSON. */
const char *test_json(const TestRun *run, const char *path);
#define assert_json(run, path, value) g_assert_cmpstr(test_json(run, path), ==, value)

/* Whether the independent checker that comes with the samples can run here. If not, it marks the
 * test as skipped. refcheck(...) runs it and asserts that it agrees. */
gboolean test_have_refcheck(void);
#define refcheck(...) test_refcheck((const char *const[]){__VA_ARGS__, NULL})
const TestRun *test_refcheck(const char *const *arguments);

#define assert_contains(text, part) test_assert_contains(text, part, TRUE, G_STRLOC)
#define assert_lacks(text, part) test_assert_contains(text, part, FALSE, G_STRLOC)
void test_assert_contains(const char *text, const char *part, gboolean wanted, const char *place);
/* GLib 2.74's own narrows the sizes to int. */
#define assert_same_bytes(a, a_size, b, b_size) g_assert_cmpmem(a, (int)(a_size), b, (int)(b_size))
#define assert_same_file(a, b) g_assert_true(g_bytes_equal(test_read_bytes(a), test_read_bytes(b)))
