/* Errors and notes carry their file, line, column and kind as fields. */
#include "support.h"

#include "base/fail.h"
#include "core/task.h"

#include <string.h>

/* No reader of messages could tell where this name ends. */
#define ODD_NAME "Halo Wars: DE/a:7: b.xml"

static void assert_place(const GError *error, const char *file, guint line, guint column)
{
    g_autoptr(EraNote) note = era_note_new(ERA_SEVERITY_ERROR, error);
    g_assert_cmpstr(note->file, ==, file);
    g_assert_cmpuint(note->line, ==, line);
    g_assert_cmpuint(note->column, ==, column);
}

static void test_malformed_xml(void)
{
    const char *text = "<A>\n  <B>a & b</B></A>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_document_parse(bytes, ODD_NAME, &error));
    fail_prefix(&error, "%s: cannot be merged: ", "other");
    fail_append(&error, "; %s", "sorry");
    g_autoptr(GError) copy = g_error_copy(error);
    g_clear_error(&error);
    assert_place(copy, ODD_NAME, 2, 8);
    g_assert_cmpstr(xmb_error_kind(copy), ==, "malformed");
    g_assert_cmpstr(xmb_error_cause(copy), ==, "a plain & must be written as &amp;; sorry");
}

static void test_place_added_later(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(fail_kind(&error, ERA_ERROR, ERA_ERROR_INVALID, "odd", "it is: odd"));
    assert_place(error, NULL, 0, 0);
    fail_prefix(&error, "%s:%u: ", ODD_NAME, 12U);
    assert_place(error, ODD_NAME, 12, 0);
    g_assert_cmpstr(xmb_error_kind(error), ==, "odd");
    g_assert_cmpstr(xmb_error_cause(error), ==, "it is: odd");
}

static void test_file_error(void)
{
    const char *path = "Halo Wars: DE" G_DIR_SEPARATOR_S "missing.xml";
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_document_load(path, &error));
    g_assert_true(error->domain == G_FILE_ERROR);
    assert_place(error, path, 0, 0);
    g_assert_true(g_str_has_prefix(xmb_error_cause(error), "cannot "));
}

static void test_note(void)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    task_note_kind(task, ERA_SEVERITY_WARNING, "odd", "%s:%u:%u: it is %s", ODD_NAME, 3U, 4U,
                   "odd");
    g_autoptr(EraNote) note = era_note_copy(era_task_note(task, 0));
    g_clear_pointer(&task, era_task_free);
    g_assert_cmpstr(note->message, ==, ODD_NAME ":3:4: it is odd");
    g_assert_cmpstr(note->file, ==, ODD_NAME);
    g_assert_cmpuint(note->line, ==, 3);
    g_assert_cmpuint(note->column, ==, 4);
    g_assert_cmpstr(note->kind, ==, "odd");
    g_assert_cmpstr(note->cause, ==, "it is odd");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/errors/malformed-xml", test_malformed_xml);
    test_add("/errors/place-added-later", test_place_added_later);
    test_add("/errors/file-error", test_file_error);
    test_add("/errors/note", test_note);
    return g_test_run();
}
