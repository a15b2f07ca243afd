#include "pages/mods/mods-page.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/list-jobs.h"
#include "pages/mods/conflicts-view.h"
#include "pages/mods/mod-details.h"
#include "pages/mods/mod-row.h"
#include "pages/mods/profile-bar.h"
#include "widgets/controls.h"
#include "widgets/one-stop.h"

struct _GuiModsPage {
    GuiPage parent;
    char *selected; /* the top folder of the mod whose details are shown, or are to be */
    gboolean showing;
    gboolean wants_conflicts;
    GCancellable *comparing;

    GtkStack *stack;
    AdwStatusPage *no_list;
    GuiProfileBar *profiles;
    GtkListBox *list;
    GtkWidget *status;
    GtkWidget *spinner;
    GtkImage *status_icon;
    GtkLabel *status_title;
    GtkLabel *status_text;
    GtkButton *status_button;
    GtkWidget *code_box;
    GtkLabel *code;
    GtkStack *details_stack;
    GuiModDetails *details;
    GuiConflictsView *conflicts;
};

G_DEFINE_FINAL_TYPE(GuiModsPage, gui_mods_page, GUI_TYPE_PAGE)

static GuiModRow *row_at(GuiModsPage *self, guint index)
{
    return GUI_MOD_ROW(gtk_list_box_get_row_at_index(self->list, (int)index));
}

static void show_details(GuiModsPage *self, GuiModRow *row)
{
    const EraModList *mods = row ? gui_page_state(self)->mods : NULL;
    const EraListedMod *listed = mods ? era_mod_list_find(mods, gui_mod_row_folder(row)) : NULL;
    gtk_stack_set_visible_child_name(self->details_stack, listed && listed->mod ? "mod" : "gone");
    if (listed && listed->mod && !self->wants_conflicts)
        gui_mod_details_show(self->details, gui_page_session(self), listed->mod);
}

static void on_row_selected(GuiModsPage *self, GuiModRow *row)
{
    if (self->showing || !row)
        return;
    text_set(&self->selected, gui_mod_row_folder(row));
    show_details(self, row);
}

/* The selection, and the focus if it is in the list, follow the mod and not its place. */
static void restore_selection(GuiModsPage *self)
{
    GuiModRow *before = GUI_MOD_ROW(gtk_list_box_get_selected_row(self->list));
    GuiModRow *row = before ? before : row_at(self, 0);
    for (guint i = 0; row_at(self, i); i++)
        if (g_strcmp0(gui_mod_row_folder(row_at(self, i)), self->selected) == 0)
            row = row_at(self, i);
    if (row && !self->selected)
        self->selected = g_strdup(gui_mod_row_folder(row));
    self->showing = TRUE;
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
    if (row && row != before && gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(GTK_WIDGET(row));
    self->showing = FALSE;
    show_details(self, row);
}

static void show_part(GuiModsPage *self)
{
    const GameState *state = gui_page_state(self);
    const char *part = self->wants_conflicts ? "conflicts" : "content";
    if (state && (!state->mods || state->mods->n_mods == 0))
        part = state->mods ? "empty" : "no-list";
    if (state)
        gtk_stack_set_visible_child_name(self->stack, part);
}

static void show_list(GuiModsPage *self)
{
    self->wants_conflicts = FALSE;
    show_part(self);
    restore_selection(self);
}

void gui_mods_page_show_mod(GuiModsPage *self, const char *folder)
{
    text_set(&self->selected, folder);
    show_list(self);
}

void gui_mods_page_show_conflicts(GuiModsPage *self, const char *search)
{
    self->wants_conflicts = TRUE;
    show_part(self);
    gui_conflicts_view_search(self->conflicts, search);
}

/* The rows are used again, so that the focus and a moving switch stay where they are. */
static void show_rows(GuiModsPage *self, const GameState *state)
{
    guint count = state->mods ? state->mods->n_mods : 0;
    self->showing = TRUE;
    while (row_at(self, count))
        gtk_list_box_remove(self->list, GTK_WIDGET(row_at(self, count)));
    for (guint i = 0; i < count; i++) {
        if (!row_at(self, i))
            gtk_list_box_append(self->list, gui_mod_row_new(gui_page_session(self)));
        gui_mod_row_show(row_at(self, i), state->mods->mods[i], i + 1 == count);
    }
    self->showing = FALSE;
}

typedef struct {
    gboolean is_good;
    const char *title;
    const char *text;
    const char *button; /* or NULL */
    const char *action;
} Status;

static void show_status(GuiModsPage *self, Status status)
{
    gtk_image_set_from_icon_name(self->status_icon,
                                 status.is_good ? "emblem-ok-symbolic" : "dialog-warning-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(self->status_icon),
                               (const char *[]){status.is_good ? "success" : "warning", NULL});
    gtk_label_set_text(self->status_title, status.title);
    label_show(self->status_text, status.text);
    gtk_widget_set_visible(GTK_WIDGET(self->status_button), status.button != NULL);
    if (status.button) {
        gtk_button_set_label(self->status_button, status.button);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(self->status_button), status.action);
    }
}

static void show_merged(GuiModsPage *self, const Together *together)
{
    g_autofree char *title = g_strdup_printf("%u Mods Play Together", together->n_enabled);
    g_autofree char *places = words_count(together->n_conflicts, "place");
    g_autofree char *errors = words_count(together->n_errors, "error");
    g_autoptr(GString) text = g_string_new(NULL);
    if (together->n_errors)
        g_string_printf(text, "They have %s, which Play shows you. ", errors);
    if (together->n_conflicts)
        g_string_append_printf(
            text, "They disagree in %s. The lower mod wins, unless you choose otherwise.", places);
    else
        g_string_append(text, "The game gets every change of each.");
    show_status(self, (Status){together->n_errors == 0, title, text->str,
                               together->n_conflicts ? "Show _Conflicts" : NULL, "mods.conflicts"});
}

static void show_busy(GuiModsPage *self, gboolean busy)
{
    gtk_widget_set_visible(self->spinner, busy);
    gtk_widget_set_visible(GTK_WIDGET(self->status_icon), !busy);
}

static void compared(gpointer owner, gpointer data, const GError *error)
{
    GuiModsPage *self = owner;
    Together *together = data;
    gboolean paused = together->state->mods->paused;
    if (paused)
        show_status(self, (Status){FALSE, "The Mods Are Paused",
                                   "The game loads none of them until you press Play.",
                                   "Turn Them _On Again", "mods.resume"});
    else if (error)
        show_status(self, (Status){FALSE, "The Mods Cannot Be Merged", error->message, "_Try Again",
                                   "mods.update"});
    else if (!together->is_current)
        show_status(self, (Status){FALSE, "The Mods Are Not Merged Yet",
                                   "The game may miss some of their changes. Play merges them.",
                                   "_Merge Now", "mods.update"});
    else
        show_merged(self, together);
    show_busy(self, FALSE);
    gtk_widget_set_visible(self->status, paused || together->n_enabled > 1);
    label_show(self->code, together->code);
    gtk_widget_set_visible(self->code_box, together->code != NULL);
    gui_conflicts_view_show(self->conflicts, gui_page_session(self), together);
}

static void on_conflicts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_mods_page_show_conflicts(self, NULL);
}

static void on_back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_list(self);
    gtk_widget_grab_focus(GTK_WIDGET(GUI_MODS_PAGE(self)->status_button));
}

static void on_update(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_page_submit(self, job_list(ERA_LIST_UPDATE, NULL, NULL));
}

static void on_resume(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_page_submit(self, job_list(ERA_LIST_RESUME, NULL, NULL));
}

static void gui_mods_page_refresh(GuiPage *page, GameState *state)
{
    static const WorkKind kind = {together_run, compared, together_free};
    GuiModsPage *self = GUI_MODS_PAGE(page);
    g_autofree char *problem = words_markup(
        state->mods_problem ? state->mods_problem
                            : "The game makes a folder for it when it first starts. Start the game "
                              "once and look again, or choose that folder yourself.");
    adw_status_page_set_description(self->no_list, problem);
    show_part(self);
    show_rows(self, state);
    restore_selection(self);
    work_cancel(&self->comparing);
    if (!state->mods)
        return;
    gui_profile_bar_show(self->profiles, gui_page_session(self));
    show_busy(self, TRUE);
    work_start(&self->comparing, &kind, self, together_new(state));
}

static void gui_mods_page_find(GuiPage *page)
{
    if (GUI_MODS_PAGE(page)->wants_conflicts)
        gui_conflicts_view_search(GUI_MODS_PAGE(page)->conflicts, NULL);
}

static void gui_mods_page_dispose(GObject *object)
{
    GuiModsPage *self = GUI_MODS_PAGE(object);
    self->showing = TRUE;
    work_cancel(&self->comparing);
    g_clear_pointer(&self->selected, g_free);
    G_OBJECT_CLASS(gui_mods_page_parent_class)->dispose(object);
}

static void gui_mods_page_class_init(GuiModsPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_mods_page_dispose;
    GUI_PAGE_CLASS(class)->refresh = gui_mods_page_refresh;
    GUI_PAGE_CLASS(class)->find = gui_mods_page_find;
    g_type_ensure(GUI_TYPE_CONFLICTS_VIEW);
    g_type_ensure(GUI_TYPE_MOD_DETAILS);
    g_type_ensure(GUI_TYPE_ONE_STOP);
    g_type_ensure(GUI_TYPE_PROFILE_BAR);
    template_load("pages/mods/mods-page.ui");
    template_child(GuiModsPage, stack);
    template_child(GuiModsPage, no_list);
    template_child(GuiModsPage, profiles);
    template_child(GuiModsPage, list);
    template_child(GuiModsPage, status);
    template_child(GuiModsPage, spinner);
    template_child(GuiModsPage, status_icon);
    template_child(GuiModsPage, status_title);
    template_child(GuiModsPage, status_text);
    template_child(GuiModsPage, status_button);
    template_child(GuiModsPage, code_box);
    template_child(GuiModsPage, code);
    template_child(GuiModsPage, details_stack);
    template_child(GuiModsPage, details);
    template_child(GuiModsPage, conflicts);
    template_callback(on_row_selected);
}

static void gui_mods_page_init(GuiModsPage *self)
{
    static const GActionEntry entries[] = {{"conflicts", on_conflicts},
                                           {"back", on_back},
                                           {"update", on_update},
                                           {"resume", on_resume}};
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_attach(self, "mods", entries, G_N_ELEMENTS(entries));
}
