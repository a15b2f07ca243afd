#include "window/compare-window.h"

#include "core/object.h"
#include "core/rows.h"
#include "core/words.h"
#include "core/work.h"
#include "widgets/dialogs.h"
#include "widgets/item-list.h"
#include "widgets/page.h"

struct _GuiCompareWindow {
    AdwWindow parent;
    char *paths[2]; /* before and after */
    guint choosing;
    GCancellable *comparing;

    AdwWindowTitle *title;
    AdwActionRow *before_row;
    AdwActionRow *after_row;
    GuiItemList *list;
};

typedef struct {
    char *before;
    char *after;
    GPtrArray *items;
    guint differences;
} Comparison;

G_DEFINE_FINAL_TYPE(GuiCompareWindow, gui_compare_window, ADW_TYPE_WINDOW)

GtkWindow *gui_compare_window_new(GtkWindow *parent)
{
    return g_object_new(GUI_TYPE_COMPARE_WINDOW, "transient-for", parent, NULL);
}

static gboolean comparison_run(gpointer data, EraTask *task, GError **error)
{
    Comparison *comparison = data;
    g_autoptr(EraDiff) diff =
        era_diff_paths(comparison->before, comparison->after, NULL, task, error);
    if (!diff)
        return FALSE;
    comparison->differences = era_diff_count(diff);
    comparison->items = rows_of_notes(task);
    g_ptr_array_extend_and_steal(comparison->items, rows_of_differences(diff, NULL));
    return TRUE;
}

static void compared(gpointer owner, gpointer data, const GError *error)
{
    GuiCompareWindow *self = owner;
    const Comparison *comparison = data;
    g_autofree char *count = words_count(comparison->differences, "difference");
    adw_window_title_set_subtitle(self->title, error ? "" : count);
    gui_item_list_set_placeholder(self->list, error ? error->message : "Both mean the same");
    gui_item_list_set(self->list, comparison->items);
}

static void comparison_free(gpointer data)
{
    Comparison *comparison = data;
    g_free(comparison->before);
    g_free(comparison->after);
    items_free(comparison->items);
    g_free(comparison);
}

static void chosen(gpointer data, const char *const *paths)
{
    static const WorkKind kind = {comparison_run, compared, comparison_free};
    GuiCompareWindow *self = data;
    text_set(&self->paths[self->choosing], paths[0]);
    g_autofree char *shown = words_path(paths[0]);
    g_autofree char *markup = words_markup(shown);
    adw_action_row_set_subtitle(self->choosing == 0 ? self->before_row : self->after_row, markup);
    if (!self->paths[0] || !self->paths[1])
        return;
    gui_item_list_set_placeholder(self->list, "Comparing…");
    gui_item_list_set(self->list, NULL);
    Comparison *comparison = g_new(Comparison, 1);
    *comparison = (Comparison){g_strdup(self->paths[0]), g_strdup(self->paths[1])};
    work_start(&self->comparing, &kind, self, comparison);
}

static void on_file(GSimpleAction *action, GVariant *side, gpointer self)
{
    GUI_COMPARE_WINDOW(self)->choosing = g_variant_get_boolean(side) ? 1 : 0;
    choose_paths(self, CHOOSE_FILES, "Compare a File", NULL, chosen);
}

static void on_folder(GSimpleAction *action, GVariant *side, gpointer self)
{
    GUI_COMPARE_WINDOW(self)->choosing = g_variant_get_boolean(side) ? 1 : 0;
    choose_paths(self, CHOOSE_FOLDER, "Compare a Folder", NULL, chosen);
}

static void gui_compare_window_dispose(GObject *object)
{
    GuiCompareWindow *self = GUI_COMPARE_WINDOW(object);
    work_cancel(&self->comparing);
    g_clear_pointer(&self->paths[0], g_free);
    g_clear_pointer(&self->paths[1], g_free);
    G_OBJECT_CLASS(gui_compare_window_parent_class)->dispose(object);
}

static void gui_compare_window_class_init(GuiCompareWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_compare_window_dispose;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
    template_load("window/compare-window.ui");
    template_child(GuiCompareWindow, title);
    template_child(GuiCompareWindow, before_row);
    template_child(GuiCompareWindow, after_row);
    template_child(GuiCompareWindow, list);
}

static void gui_compare_window_init(GuiCompareWindow *self)
{
    /* The parameter tells whether it is the later version. */
    static const GActionEntry entries[] = {{"file", on_file, "b"}, {"folder", on_folder, "b"}};
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_attach(self, "compare", entries, G_N_ELEMENTS(entries));
}
