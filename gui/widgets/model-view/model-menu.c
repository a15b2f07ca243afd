#include "widgets/model-view/model-menu.h"

#include "base/name.h"
#include "core/work.h"
#include "widgets/data-view.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"
#include "widgets/texture/look.h"

#include <era/art.h>

#define LISTED "model-menu-listed"
#define SUBJECT "model-menu-subject"
/* What the next two file choosers were opened for; the view may show another unit by the time that
 * one is answered. */
#define ASKED "model-menu-asked"
#define REPLACING "model-menu-replacing"
#define WEARER "model-menu-wearer"
#define FINDING "model-menu-finding"

typedef struct {
    EraGame *game;
    char *name;      /* of the file to export */
    char *animation; /* to export with it, or NULL */
} Subject;

static Subject *subject_new(EraGame *game, const char *name, const char *animation)
{
    Subject *subject = g_new(Subject, 1);
    *subject = (Subject){era_game_ref(game), g_strdup(name), g_strdup(animation)};
    return subject;
}

static void subject_free(gpointer data)
{
    Subject *subject = data;
    era_game_free(subject->game);
    g_free(subject->name);
    g_free(subject->animation);
    g_free(subject);
}

static gboolean run_export(GuiJob *job, EraTask *task, GError **error)
{
    const Subject *subject = job->data;
    const EraFile *file = era_game_find(subject->game, subject->name, error);
    const char *const animations[] = {subject->animation, NULL};
    /* The file chooser has asked about an existing file. */
    const EraAssetOptions options = {
        .force = TRUE, .animations = animations, .game = subject->game};
    if (!file || !era_asset_export(file, job->paths[0], &options, task, error))
        return FALSE;
    gui_job_summarize(job, "Saved %s", name_last_part(job->paths[0]));
    gui_job_set_result(job, job->paths[0]);
    return TRUE;
}

static void export_to(gpointer button, const char *const *paths)
{
    Subject *subject = g_object_steal_data(button, ASKED);
    if (!subject)
        return;
    GuiJob *job =
        gui_job_new(run_export, JOB_QUICK, paths, "Export %s", name_last_part(subject->name));
    job->data = subject;
    job->free_data = subject_free;
    request_job(button, job);
}

static void on_export(GSimpleAction *action, GVariant *ending, gpointer button)
{
    const Subject *subject = g_object_get_data(button, SUBJECT);
    g_object_set_data_full(
        button, ASKED, subject_new(subject->game, subject->name, subject->animation), subject_free);
    const char *last = name_last_part(subject->name);
    g_autofree char *name = g_strdup_printf("%.*s%s", (int)strcspn(last, "."), last,
                                            g_variant_get_string(ending, NULL));
    choose_paths(button, CHOOSE_NEW_FILE, "Save As", name, export_to);
}

/* A model that is to be replaced, and the unit that is shown in it, if any. */
typedef struct {
    char *model;
    char *path;
    ShownLook *wearer;
} Replacing;

static void replacing_free(gpointer data)
{
    Replacing *replacing = data;
    g_free(replacing->model);
    g_free(replacing->path);
    g_clear_pointer(&replacing->wearer, shown_look_unref);
    g_free(replacing);
}

static gboolean find_sharers(gpointer data, EraTask *task, GError **error)
{
    const Replacing *replacing = data;
    return !replacing->wearer || shown_look_load(replacing->wearer, task, error);
}

static void replace(gpointer button, gpointer data, const GError *error)
{
    const Replacing *replacing = data;
    const EraRecord *record = replacing->wearer ? replacing->wearer->record : NULL;
    Repaint *repaint = repaint_new(record ? record->kind : NULL, record ? record->name : NULL);
    repaint_add(repaint, replacing->model, replacing->path);
    if (record)
        shown_look_change(replacing->wearer, repaint, button);
    else
        repaint_submit(repaint, gui_page_session(gtk_widget_get_ancestor(button, GUI_TYPE_PAGE)));
}

static void finding_free(gpointer slot)
{
    work_cancel(slot);
    g_free(slot);
}

static void replace_with(gpointer button, const char *const *paths)
{
    static const WorkKind kind = {find_sharers, replace, replacing_free};
    Replacing *replacing = g_object_steal_data(button, REPLACING);
    if (!replacing)
        return;
    replacing->path = g_strdup(paths[0]);
    GCancellable **slot = g_new0(GCancellable *, 1);
    g_object_set_data_full(button, FINDING, slot, finding_free);
    work_start(slot, &kind, button, replacing);
}

static void on_replace(GSimpleAction *action, GVariant *model, gpointer button)
{
    const ShownLook *wearer = g_object_get_data(button, WEARER);
    Replacing *replacing = g_new(Replacing, 1);
    *replacing = (Replacing){name_fold(g_variant_get_bytestring(model)), NULL,
                             wearer ? shown_look_new(wearer->data, wearer->record) : NULL};
    g_object_set_data_full(button, REPLACING, replacing, replacing_free);
    choose_paths(button, CHOOSE_FILES, "Choose the glTF File from Blender", NULL, replace_with);
}

void model_menu_set_wearer(GtkMenuButton *button, GameData *data, const EraRecord *record)
{
    g_object_set_data_full(G_OBJECT(button), WEARER, shown_look_new(data, record),
                           shown_look_unref);
}

/* Only for other models than the last time: a new menu closes the one that is open. */
static void update_menu(GtkMenuButton *button, const char *const *models)
{
    const char *const *listed = g_object_get_data(G_OBJECT(button), LISTED);
    if (listed && g_strv_equal(listed, models))
        return;
    g_object_set_data_full(G_OBJECT(button), LISTED, g_strdupv((char **)models),
                           (GDestroyNotify)g_strfreev);
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, "Export for Blender…", "model.export::.glb");
    g_menu_append(menu, "Save a Picture…", "model.export::.png");
    g_autoptr(GMenu) section = g_menu_new();
    for (; *models; models++) {
        g_autofree char *name = g_utf8_make_valid(name_last_part(*models), -1);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label, "Replace %s…", name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "model.replace", "^ay", *models);
        g_menu_append_item(section, item);
    }
    g_menu_append_section(menu, "Back from Blender", G_MENU_MODEL(section));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void model_menu_set(GtkMenuButton *button, EraGame *game, const EraFile *file,
                    const EraScene *scene)
{
    static const GActionEntry ENTRIES[] = {{"export", on_export, "s"},
                                           {"replace", on_replace, "ay"}};
    const char *const *models = era_scene_info(scene)->models;
    Subject *subject = name_has_ending(file->key, ".uax") ? subject_new(game, models[0], file->key)
                                                          : subject_new(game, file->key, NULL);
    g_object_set_data_full(G_OBJECT(button), SUBJECT, subject, subject_free);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), ENTRIES, G_N_ELEMENTS(ENTRIES), button);
    gtk_widget_insert_action_group(GTK_WIDGET(button), "model", G_ACTION_GROUP(actions));
    update_menu(button, models);
}
