#include "pages/edit/text-copy.h"

#define PIECE_LINES 2000

struct TextCopy {
    GtkTextBuffer *buffer;
    GString *text;
    GArray *starts; /* of each piece in `text` */
};

/* An edit at the start of a line can join it to the line before, as LF does after CR. */
static void on_edit(TextCopy *copy, const GtkTextIter *place)
{
    guint piece = (guint)MAX(gtk_text_iter_get_line(place) - 1, 0) / PIECE_LINES;
    if (piece >= copy->starts->len)
        return;
    g_string_truncate(copy->text, g_array_index(copy->starts, gsize, piece));
    g_array_set_size(copy->starts, piece);
}

TextCopy *text_copy_new(GtkTextBuffer *buffer)
{
    TextCopy *copy = g_new(TextCopy, 1);
    *copy = (TextCopy){g_object_ref(buffer), g_string_new(NULL),
                       g_array_new(FALSE, FALSE, sizeof(gsize))};
    g_signal_connect_swapped(buffer, "insert-text", G_CALLBACK(on_edit), copy);
    g_signal_connect_swapped(buffer, "delete-range", G_CALLBACK(on_edit), copy);
    return copy;
}

void text_copy_free(TextCopy *copy)
{
    g_signal_handlers_disconnect_by_data(copy->buffer, copy);
    g_object_unref(copy->buffer);
    g_string_free(copy->text, TRUE);
    g_array_unref(copy->starts);
    g_free(copy);
}

static int count_lines(const TextCopy *copy)
{
    return (int)copy->starts->len * PIECE_LINES;
}

gboolean text_copy_advance(TextCopy *copy)
{
    if (count_lines(copy) >= gtk_text_buffer_get_line_count(copy->buffer))
        return FALSE;
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_iter_at_line(copy->buffer, &start, count_lines(copy));
    gtk_text_buffer_get_iter_at_line(copy->buffer, &end, count_lines(copy) + PIECE_LINES);
    g_autofree char *lines = gtk_text_iter_get_slice(&start, &end);
    g_array_append_val(copy->starts, copy->text->len);
    g_string_append(copy->text, lines);
    return !gtk_text_iter_is_end(&end);
}

GBytes *text_copy_get(TextCopy *copy, int last)
{
    while (count_lines(copy) <= last && text_copy_advance(copy))
        continue;
    return g_bytes_new_take(g_memdup2(copy->text->str, copy->text->len + 1), copy->text->len);
}
