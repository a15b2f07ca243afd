#include "pages/edit/fix-bar.h"

#include "core/object.h"
#include "core/work.h"
#include "widgets/controls.h"

#include <era/fix.h>

typedef struct {
    EraGame *game;
    EraCheck *check;
    const EraFile *file;
    GBytes *text;
} Checked;

struct _GuiFixBar {
    AdwBin parent;
    GtkTextBuffer *buffer;
    Checked *checked; /* NULL if the text has changed since */
    guint offered;    /* the index of a finding, while the bar is visible */
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(GuiFixBar, gui_fix_bar, ADW_TYPE_BIN)

static void checked_free(gpointer data)
{
    Checked *checked = data;
    era_check_free(checked->check);
    era_game_free(checked->game);
    g_bytes_unref(checked->text);
    g_free(checked);
}

static void follow_cursor(GuiFixBar *self)
{
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    const EraCheck *check = self->checked ? self->checked->check : NULL;
    const char *label = NULL;
    for (guint i = 0; check && !label && i < check->n_findings; i++) {
        const EraFinding *finding = &check->findings[i];
        if (finding->file == self->checked->file &&
            (int)finding->line == gtk_text_iter_get_line(&cursor) + 1)
            label = era_check_fix_label(check, i);
        self->offered = i;
    }
    label_show(self->label, label);
    gtk_widget_set_visible(GTK_WIDGET(self), label != NULL);
}

static void forget(GuiFixBar *self)
{
    work_discard(g_steal_pointer(&self->checked), checked_free);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void gui_fix_bar_offer(GuiFixBar *self, ModReport *report)
{
    forget(self);
    if (!report->check)
        return;
    self->checked = g_new(Checked, 1);
    *self->checked = (Checked){g_steal_pointer(&report->game), g_steal_pointer(&report->check),
                               report->file, g_bytes_ref(report->text)};
    follow_cursor(self);
}

static gboolean is_within_character(const char *text, gsize size, gsize offset)
{
    return offset < size && (text[offset] & 0xC0) == 0x80;
}

/* Only what differs is replaced, so that the view and the marks stay where they are. */
static void replace_text(GtkTextBuffer *buffer, GBytes *before, GBytes *after)
{
    gsize old_end = 0;
    gsize new_end = 0;
    const char *old = g_bytes_get_data(before, &old_end);
    const char *new = g_bytes_get_data(after, &new_end);
    gsize old_size = old_end;
    gsize start = 0;
    while (start < MIN(old_end, new_end) && old[start] == new[start])
        start++;
    while (start > 0 && is_within_character(old, old_size, start))
        start--;
    for (; MIN(old_end, new_end) > start && old[old_end - 1] == new[new_end - 1]; old_end--)
        new_end--;
    for (; is_within_character(old, old_size, old_end); old_end++)
        new_end++;
    GtkTextIter first;
    GtkTextIter last;
    gtk_text_buffer_get_iter_at_offset(buffer, &first,
                                       (int)g_utf8_pointer_to_offset(old, old + start));
    gtk_text_buffer_get_iter_at_offset(buffer, &last,
                                       (int)g_utf8_pointer_to_offset(old, old + old_end));
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &first, &last);
    gtk_text_buffer_insert(buffer, &first, new + start, (int)(new_end - start));
    gtk_text_buffer_end_user_action(buffer);
}

void gui_fix_bar_apply(GuiFixBar *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = g_bytes_ref(self->checked->text);
    g_autoptr(GBytes) fixed = era_check_fix_text(self->checked->check, self->offered, text, &error);
    if (fixed)
        replace_text(self->buffer, text, fixed);
    else
        label_show(self->label, error->message);
}

void gui_fix_bar_attach(GuiFixBar *self, GtkTextBuffer *buffer)
{
    self->buffer = buffer;
    signal_follow(buffer, "changed", forget, self);
    signal_follow(buffer, "cursor-moved", follow_cursor, self);
}

static void gui_fix_bar_dispose(GObject *object)
{
    work_discard(g_steal_pointer(&GUI_FIX_BAR(object)->checked), checked_free);
    G_OBJECT_CLASS(gui_fix_bar_parent_class)->dispose(object);
}

static void gui_fix_bar_class_init(GuiFixBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_fix_bar_dispose;
    template_load("pages/edit/fix-bar.ui");
    template_child(GuiFixBar, label);
    template_callback(gui_fix_bar_apply);
}

static void gui_fix_bar_init(GuiFixBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
