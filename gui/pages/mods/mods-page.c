#include "pages/mods/mods-page.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/mod-jobs.h"
#include "pages/mods/clashes.h"
#include "pages/mods/mod-details.h"
#include "pages/mods/mod-row.h"
#include "widgets/item-list.h"

struct _GuiModsPage {
    GuiPage parent;
    char *selected; /* the top folder of the mod whose details are shown, or are to be */
    gboolean showing;
    char **enabled; /* the folders to merge */
    char *merged;
    GCancellable *comparing;

    GtkStack *stack;
    AdwStatusPage *no_manifest;
    GtkListBox *list;
    GtkLabel *fingerprint;
    GtkWidget *clash_card;
    GtkLabel *clash_title;
    GtkLabel *clash_text;
    GuiItemList *clash_list;
    GtkWidget *merged_card;
    GtkLabel *merged_text;
    GtkStack *details_stack;
    GuiModDetails *details;
};

G_DEFINE_FINAL_TYPE(GuiModsPage, gui_mods_page, GUI_TYPE_PAGE)

static GuiModRow *row_at(GuiModsPage *self, guint index)
{
    return GUI_MOD_ROW(gtk_list_box_get_row_at_index(self->list, (int)index));
}

static void show_details(GuiModsPage *self, GuiModRow *row)
{
    const char *folder = row ? gui_mod_row_folder(row) : NULL;
    const EraMod *mod =
        folder ? era_snapshot_find_mod(gui_page_state(self)->snapshot, folder) : NULL;
    gtk_stack_set_visible_child_name(self->details_stack, mod ? "mod" : "gone");
    if (mod)
        gui_mod_details_show(self->details, gui_page_session(self), mod);
}

static void on_row_selected(GuiModsPage *self, GuiModRow *row)
{
    if (self->showing || !row)
        return;
    text_set(&self->selected, gui_mod_row_folder(row));
    show_details(self, row);
}

static void restore_selection(GuiModsPage *self)
{
    GuiModRow *row = GUI_MOD_ROW(gtk_list_box_get_selected_row(self->list));
    for (guint i = 0; row_at(self, i); i++) {
        if (!row || (g_strcmp0(gui_mod_row_folder(row), self->selected) != 0 &&
                     g_strcmp0(gui_mod_row_folder(row_at(self, i)), self->selected) == 0))
            row = row_at(self, i);
    }
    self->showing = TRUE;
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
    self->showing = FALSE;
    show_details(self, row);
}

void gui_mods_page_show_mod(GuiModsPage *self, const char *folder)
{
    text_set(&self->selected, folder);
    restore_selection(self);
}

/* The rows are used again, so that the focus and a moving switch stay where they are. */
static void show_rows(GuiModsPage *self, const GameState *state)
{
    guint count = state->snapshot->manifest ? state->snapshot->manifest->n_entries : 0;
    while (row_at(self, count))
        gtk_list_box_remove(self->list, GTK_WIDGET(row_at(self, count)));
    for (guint i = 0; i < count; i++) {
        if (!row_at(self, i))
            gtk_list_box_append(self->list, gui_mod_row_new(gui_page_session(self)));
        gui_mod_row_show(row_at(self, i), &state->snapshot->manifest->entries[i],
                         state->snapshot->mods[i], i + 1 == count);
    }
}

static void show_clashes(GuiModsPage *self, const Clashes *clashes)
{
    g_autofree char *files = words_count(clashes->files, "File");
    g_autofree char *title = g_strdup_printf("Mods Clash in %s", files);
    g_autofree char *conflicts = words_count(clashes->conflicts, "place");
    g_autofree char *text =
        clashes->conflicts == 0
            ? g_strdup("The game takes each file from one mod only. Merging keeps every change.")
            : g_strdup_printf("The game takes each file from one mod only. Merging keeps every "
                              "change, except in %s, where the lower mod wins.",
                              conflicts);
    gtk_label_set_text(self->clash_title, title);
    gtk_label_set_text(self->clash_text, text);
    gui_item_list_set(self->clash_list, clashes->items);
}

static void compared(gpointer owner, gpointer data, const GError *error)
{
    GuiModsPage *self = owner;
    const Clashes *clashes = data;
    g_strfreev(self->enabled);
    self->enabled = g_strdupv((char **)clashes->folders->pdata);
    text_set(&self->merged, clashes->merged);
    if (error)
        gui_session_tell(gui_page_session(self), error->message);

    show_clashes(self, clashes);
    gtk_widget_set_visible(self->clash_card, clashes->files > 0);
    g_autofree char *mods = words_count(clashes->merged_from, "mod");
    g_autofree char *merged = g_strdup_printf(
        "One folder stands in for %s. Merge again after you change one of them.", mods);
    gtk_label_set_text(self->merged_text, merged);
    gtk_widget_set_visible(self->merged_card, clashes->merged != NULL);
    g_autofree char *code = g_strconcat("Fingerprint ", clashes->fingerprint, NULL);
    gtk_label_set_text(self->fingerprint, code);
    gtk_widget_set_visible(GTK_WIDGET(self->fingerprint), clashes->fingerprint != NULL);
}

static void on_merge(GuiModsPage *self)
{
    gui_page_submit(self, job_merge((const char *const *)self->enabled));
}

static void on_merge_again(GuiModsPage *self)
{
    gui_page_submit(self, job_merge(JOB_PATHS(self->merged)));
}

static void on_unmerge(GuiModsPage *self)
{
    gui_page_submit(self, job_unmerge(self->merged));
}

static void gui_mods_page_refresh(GuiPage *page, GameState *state)
{
    static const WorkKind kind = {clashes_run, compared, clashes_free};
    GuiModsPage *self = GUI_MODS_PAGE(page);
    const GError *error = state->snapshot->manifest_error;
    g_autofree char *problem = words_markup(error ? error->message : NULL);
    adw_status_page_set_description(self->no_manifest, problem);
    const char *listed = state->snapshot->n_mods > 0 ? "content" : "empty";
    gtk_stack_set_visible_child_name(self->stack,
                                     state->snapshot->manifest ? listed : "no-manifest");
    show_rows(self, state);
    restore_selection(self);
    work_start(&self->comparing, &kind, self, clashes_new(state));
}

static void gui_mods_page_dispose(GObject *object)
{
    GuiModsPage *self = GUI_MODS_PAGE(object);
    self->showing = TRUE;
    work_cancel(&self->comparing);
    g_clear_pointer(&self->selected, g_free);
    g_clear_pointer(&self->enabled, g_strfreev);
    g_clear_pointer(&self->merged, g_free);
    G_OBJECT_CLASS(gui_mods_page_parent_class)->dispose(object);
}

static void gui_mods_page_class_init(GuiModsPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_mods_page_dispose;
    GUI_PAGE_CLASS(class)->refresh = gui_mods_page_refresh;
    g_type_ensure(GUI_TYPE_MOD_DETAILS);
    template_load("pages/mods/mods-page.ui");
    template_child(GuiModsPage, stack);
    template_child(GuiModsPage, no_manifest);
    template_child(GuiModsPage, list);
    template_child(GuiModsPage, fingerprint);
    template_child(GuiModsPage, clash_card);
    template_child(GuiModsPage, clash_title);
    template_child(GuiModsPage, clash_text);
    template_child(GuiModsPage, clash_list);
    template_child(GuiModsPage, merged_card);
    template_child(GuiModsPage, merged_text);
    template_child(GuiModsPage, details_stack);
    template_child(GuiModsPage, details);
    template_callback(on_row_selected);
    template_callback(on_merge);
    template_callback(on_merge_again);
    template_callback(on_unmerge);
}

static void gui_mods_page_init(GuiModsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
