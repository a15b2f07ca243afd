#include "pages/game/game-page.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/game-jobs.h"
#include "patcher.h"
#include "widgets/dialogs.h"
#include "widgets/item-row.h"
#include "widgets/no-game.h"

#define MAX_REMARKS 10

struct _GuiGamePage {
    GuiPage parent;
    char *executable;
    GCancellable *inspecting;
    GActionMap *actions;

    GtkStack *stack;
    AdwActionRow *game_row;
    GtkWidget *game_button;
    AdwActionRow *manifest_row;
    GtkWidget *manifest_button;
    GtkBox *remarks;
    GtkListBox *patches;
    GtkListBox *archives;
};

typedef struct {
    char *game;
    EraEdition edition;
    PatcherReport *report;
    char **replaced;
} Inspection;

G_DEFINE_FINAL_TYPE(GuiGamePage, gui_game_page, GUI_TYPE_PAGE)

static gboolean inspection_run(gpointer data, EraTask *task, GError **error)
{
    Inspection *inspection = data;
    inspection->edition = era_game_edition(inspection->game);
    inspection->replaced = era_game_replaced(inspection->game);
    g_autofree char *executable = era_game_executable(inspection->game, error);
    inspection->report = executable ? patcher_status(executable, NULL, error) : NULL;
    return inspection->report != NULL;
}

static void inspection_free(gpointer data)
{
    Inspection *inspection = data;
    g_free(inspection->game);
    g_clear_pointer(&inspection->report, patcher_report_free);
    g_strfreev(inspection->replaced);
    g_free(inspection);
}

static void describe_row(AdwActionRow *row, const char *title, const char *subtitle)
{
    g_autofree char *title_markup = words_markup(title);
    g_autofree char *subtitle_markup = words_markup(subtitle);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title_markup);
    adw_action_row_set_subtitle(row, subtitle_markup);
}

static AdwActionRow *add_row(GtkListBox *list, const char *title, const char *subtitle)
{
    AdwActionRow *row = ADW_ACTION_ROW(adw_action_row_new());
    describe_row(row, title, subtitle);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

static void add_button(AdwActionRow *row, const char *label, const char *action, const char *name)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_size_request(button, 90, -1);
    button_set_path(button, action, name);
    adw_action_row_add_suffix(row, button);
}

static void empty_list(GtkListBox *list)
{
    while (gtk_list_box_get_row_at_index(list, 0))
        gtk_list_box_remove(list, GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
}

static void add_patch(GuiGamePage *self, const PatcherPatch *patch)
{
    static const char *const looks[][2] = {
        [PATCHER_STATE_NOT_APPLIED] = {"Not applied", "dim-label"},
        [PATCHER_STATE_APPLIED] = {"Applied", "success"},
        [PATCHER_STATE_NOT_FOUND] = {"Not found", "warning"},
        [PATCHER_STATE_AMBIGUOUS] = {"Ambiguous", "warning"},
    };
    AdwActionRow *row = add_row(self->patches, patch->title, patch->purpose);
    GtkWidget *state = gtk_label_new(looks[patch->state][0]);
    gtk_widget_add_css_class(state, looks[patch->state][1]);
    gtk_widget_set_tooltip_text(state, patch->reason);
    adw_action_row_add_suffix(row, state);
    if (patch->state == PATCHER_STATE_NOT_APPLIED)
        add_button(row, "Apply", "game.apply", patch->name);
    else if (patch->state == PATCHER_STATE_APPLIED)
        add_button(row, "Remove", "game.unpatch", patch->name);
}

static void show_patches(GuiGamePage *self, const PatcherReport *report, const GError *error)
{
    gboolean any[PATCHER_STATE_AMBIGUOUS + 1] = {FALSE};
    text_set(&self->executable, report ? report->path : NULL);
    empty_list(self->patches);
    for (guint i = 0; report && i < report->n_patches; i++) {
        add_patch(self, &report->patches[i]);
        any[report->patches[i].state] = TRUE;
    }
    if (error)
        add_row(self->patches, "The game’s program cannot be patched", error->message);
    actions_enable(self->actions, "apply", any[PATCHER_STATE_NOT_APPLIED]);
    actions_enable(self->actions, "unpatch", any[PATCHER_STATE_APPLIED]);
}

static void inspected(gpointer owner, gpointer data, const GError *error)
{
    static const char *const editions[] = {
        [ERA_EDITION_UNKNOWN] = "Halo Wars",
        [ERA_EDITION_STEAM] = "Halo Wars from Steam",
        [ERA_EDITION_STORE] = "Halo Wars from the Microsoft Store",
    };
    GuiGamePage *self = owner;
    const Inspection *inspection = data;
    g_autofree char *folder = words_path(inspection->game);
    describe_row(self->game_row, editions[inspection->edition], folder);
    button_set_path(self->game_button, "win.reveal", inspection->game);
    show_patches(self, inspection->report, error);

    empty_list(self->archives);
    for (char **name = inspection->replaced; *name; name++)
        add_button(add_row(self->archives, *name, "Replaced; the original is kept"), "Restore",
                   "game.restore", *name);
    if (!inspection->replaced[0])
        add_row(self->archives, "No archive is replaced", NULL);
    gtk_stack_set_visible_child_name(self->stack, "content");
}

static void gui_game_page_refresh(GuiPage *page, GameState *state)
{
    static const WorkKind kind = {inspection_run, inspected, inspection_free};
    GuiGamePage *self = GUI_GAME_PAGE(page);
    work_cancel(&self->inspecting);
    if (!state->snapshot->folder) {
        gui_no_game_guard(self->stack, state);
        return;
    }
    g_autofree char *manifest =
        state->snapshot->manifest_path ? words_path(state->snapshot->manifest_path) : NULL;
    describe_row(self->manifest_row, "List of Mods",
                 manifest
                     ? manifest
                     : "Not found. Start the game once, or choose the folder that it keeps it in");
    button_set_path(self->manifest_button, "win.reveal", state->snapshot->manifest_path);
    gui_item_rows_fill(self->remarks, state->remarks, MAX_REMARKS);
    Inspection *inspection = g_new(Inspection, 1);
    *inspection = (Inspection){.game = g_strdup(state->snapshot->folder)};
    work_start(&self->inspecting, &kind, self, inspection);
}

/* An empty name stands for all patches. */
static const char *patch_named(GVariant *parameter)
{
    const char *name = g_variant_get_bytestring(parameter);
    return name[0] ? name : NULL;
}

static void on_apply(GSimpleAction *action, GVariant *name, gpointer self)
{
    gui_page_submit(self, job_apply_patches(GUI_GAME_PAGE(self)->executable, patch_named(name)));
}

static void on_unpatch(GSimpleAction *action, GVariant *name, gpointer self)
{
    gui_page_submit(self,
                    job_restore_executable(GUI_GAME_PAGE(self)->executable, patch_named(name)));
}

static void on_restore(GSimpleAction *action, GVariant *name, gpointer self)
{
    gui_page_submit(self, job_restore_archive(g_variant_get_bytestring(name)));
}

static void install_chosen(gpointer self, const char *const *paths)
{
    gui_page_submit(self, job_install_archive(paths[0]));
}

static void on_install(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const EraSettings *settings = gui_session_settings(gui_page_session(self));
    choose_paths(self, CHOOSE_ARCHIVE, "Install an Archive", settings->build_folder,
                 install_chosen);
}

static void gui_game_page_dispose(GObject *object)
{
    GuiGamePage *self = GUI_GAME_PAGE(object);
    work_cancel(&self->inspecting);
    g_clear_pointer(&self->executable, g_free);
    G_OBJECT_CLASS(gui_game_page_parent_class)->dispose(object);
}

static void gui_game_page_class_init(GuiGamePageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_game_page_dispose;
    GUI_PAGE_CLASS(class)->refresh = gui_game_page_refresh;
    template_load("pages/game/game-page.ui");
    template_child(GuiGamePage, stack);
    template_child(GuiGamePage, game_row);
    template_child(GuiGamePage, game_button);
    template_child(GuiGamePage, manifest_row);
    template_child(GuiGamePage, manifest_button);
    template_child(GuiGamePage, remarks);
    template_child(GuiGamePage, patches);
    template_child(GuiGamePage, archives);
}

static void gui_game_page_init(GuiGamePage *self)
{
    static const GActionEntry entries[] = {
        {"apply", on_apply, "ay"},
        {"unpatch", on_unpatch, "ay"},
        {"restore", on_restore, "ay"},
        {"install", on_install},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = actions_attach(self, "game", entries, G_N_ELEMENTS(entries));
}
