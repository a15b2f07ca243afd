#include "pages/browse/browse-private.h"

#include "base/name.h"
#include "core/object.h"
#include "core/words.h"
#include "jobs/file-jobs.h"
#include "jobs/game-jobs.h"
#include "jobs/mod-jobs.h"
#include "widgets/dialogs.h"

/* What the buttons above the preview act on. */
static char **selected_names(GuiBrowsePage *self)
{
    if (self->shown)
        return g_strdupv((char *[]){self->shown, NULL});
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GPtrArray) items = gui_item_list_selection(self->list);
    for (guint i = 0; i < items->len; i++)
        g_strv_builder_add(names, GUI_ITEM(items->pdata[i])->key);
    return g_strv_builder_end(names);
}

static void on_added(GuiBrowsePage *self, GuiJob *job)
{
    if (job->state == JOB_DONE && job->result && gtk_widget_get_mapped(GTK_WIDGET(self)))
        request_edit(self, job->result, gui_preview_line(self->preview));
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiBrowsePage *self = data;
    g_auto(GStrv) names = selected_names(self);
    if (!names[0])
        return;
    GuiJob *job = job_add_to_mod((const char *const *)names);
    if (self->shown && gui_preview_is_editable(self->preview))
        signal_follow(job, "finished", on_added, self);
    gui_page_submit(self, job);
}

static void on_edit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiBrowsePage *self = data;
    const EraFile *file = browse_shown_file(self);
    if (file && file->path)
        request_edit(self, file->path, gui_preview_line(self->preview));
}

static void extract_to(gpointer data, const char *const *paths)
{
    GuiBrowsePage *self = data;
    g_auto(GStrv) names = selected_names(self);
    if (names[0] && self->state->game)
        gui_page_submit(self, job_extract_names(self->state, (const char *const *)names, paths[0]));
}

static void on_extract(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const EraSettings *settings = gui_session_settings(gui_page_session(self));
    choose_paths(self, CHOOSE_FOLDER, "Extract To", settings->extract_folder, extract_to);
}

static void export_to(gpointer data, const char *const *paths)
{
    GuiBrowsePage *self = data;
    const EraFile *file = browse_shown_file(self);
    if (file)
        gui_page_submit(self, job_export_asset(self->state->game, file, paths[0]));
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiBrowsePage *self = data;
    const EraFile *file = browse_shown_file(self);
    const char *ending = gui_preview_export_ending(self->preview);
    if (!file || !ending)
        return;
    g_autofree char *name = g_strconcat(name_last_part(file->name), ending, NULL);
    choose_paths(self, CHOOSE_NEW_FILE, "Save As", name, export_to);
}

static void archive_chosen(gpointer self, const char *const *paths)
{
    gui_browse_page_open_archive(self, paths[0]);
}

static void on_open_archive(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const GameState *state = gui_page_state(self);
    choose_paths(self, CHOOSE_ARCHIVE, "Browse an Archive", state ? state->snapshot->folder : NULL,
                 archive_chosen);
}

static void on_game(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    browse_show_game(self);
}

static void on_map(GSimpleAction *action, GVariant *map, gpointer self)
{
    const char *name = g_variant_get_bytestring(map);
    g_simple_action_set_state(action, map);
    gui_session_set_map(gui_page_session(self), name[0] ? name : NULL);
}

static void decrypt_to(gpointer self, const char *const *paths)
{
    gui_page_submit(self, job_copy_archive(GUI_BROWSE_PAGE(self)->archive, paths[0], FALSE));
}

static void encrypt_to(gpointer self, const char *const *paths)
{
    gui_page_submit(self, job_copy_archive(GUI_BROWSE_PAGE(self)->archive, paths[0], TRUE));
}

static void on_archive(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiBrowsePage *self = data;
    const char *verb = g_variant_get_string(parameter, NULL);
    g_autofree char *name = name_without_ending(name_last_part(self->archive), ".bin");
    g_autofree char *plain_name = g_strconcat(name, ".bin", NULL);
    if (g_str_equal(verb, "extract"))
        gui_page_submit(self, job_extract(self->archive));
    else if (g_str_equal(verb, "verify"))
        gui_page_submit(self, job_verify(self->archive));
    else if (g_str_equal(verb, "install"))
        gui_page_submit(self, job_install_archive(self->archive));
    else if (g_str_equal(verb, "mod"))
        gui_page_submit(self, job_mod_from(self->archive));
    else if (g_str_equal(verb, "decrypt"))
        choose_paths(self, CHOOSE_NEW_FILE, "Save a Decrypted Copy", plain_name, decrypt_to);
    else
        choose_paths(self, CHOOSE_NEW_FILE, "Save an Encrypted Copy", name, encrypt_to);
}

static void list_map(GuiBrowsePage *self, const char *title, const char *map)
{
    g_autofree char *label = words_label(title);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "browse.map", "^ay", map);
    g_menu_append_item(self->map_menu, item);
}

void browse_list_maps(GuiBrowsePage *self)
{
    const char *const *maps = era_game_info(self->state->game)->maps;
    guint listed = (guint)g_menu_model_get_n_items(G_MENU_MODEL(self->map_menu));
    if (self->archive || listed == g_strv_length((char **)maps) + 1)
        return;
    g_menu_remove_all(self->map_menu);
    list_map(self, "No Map", "");
    for (; *maps; maps++)
        list_map(self, *maps, *maps);
}

/* A file of the user's own mod is there to be edited, not to be added again. */
static gboolean can_add(GuiBrowsePage *self)
{
    const EraFile *file = browse_shown_file(self);
    if (self->archive || !file)
        return !self->archive;
    const EraMod *mod = self->state->snapshot ? self->state->snapshot->mod : NULL;
    return era_file_original(file) && !(mod && g_strcmp0(file->layer->mod, mod->folder) == 0);
}

void browse_update_actions(GuiBrowsePage *self)
{
    actions_enable(self->actions, "add", can_add(self));
    actions_enable(self->actions, "game", self->archive != NULL);
    actions_enable(self->actions, "archive", self->archive != NULL);
    actions_enable(self->actions, "map", self->archive == NULL);
}

void browse_add_actions(GuiBrowsePage *self)
{
    static const GActionEntry entries[] = {
        {"add", on_add},
        {"edit", on_edit},
        {"extract", on_extract},
        {"export", on_export},
        {"open-archive", on_open_archive},
        {"game", on_game},
        {"map", on_map, "ay", "b''"},
        {"archive", on_archive, "s"},
    };
    self->actions = actions_attach(self, "browse", entries, G_N_ELEMENTS(entries));
    browse_update_actions(self);
}
