#include "core/review.h"

#include "core/object.h"
#include "core/rows.h"

#include <string.h>

Review *review_of_mod(World *world, const char *mod, gboolean wants_changes)
{
    Review *review = g_new(Review, 1);
    *review =
        (Review){.world = world_ref(world), .mod = g_strdup(mod), .wants_changes = wants_changes};
    return review;
}

Review *review_of_text(World *world, const char *path, GBytes *text, gboolean xml)
{
    Review *review = review_of_mod(world, NULL, TRUE);
    review->path = g_strdup(path);
    review->text = g_bytes_ref(text);
    review->xml = xml;
    return review;
}

void review_free(gpointer data)
{
    Review *review = data;
    world_unref(review->world);
    g_free(review->mod);
    g_free(review->path);
    g_bytes_unref(review->text);
    items_free(review->files);
    items_free(review->findings);
    items_free(review->changes);
    g_free(review);
}

static gboolean review_mod(Review *review, EraTask *task, GError **error)
{
    g_autoptr(EraGame) game = world_open_mod(review->world, review->mod, task, error);
    g_autoptr(EraCheck) check = game ? era_check_game(game, NULL, task, error) : NULL;
    if (!check)
        return FALSE;
    review->findings = rows_of_findings(check);
    review->files = rows_of_mod_files(game, check, task, error);
    if (!review->files || !review->wants_changes)
        return review->files != NULL;
    g_autoptr(EraDiff) diff = era_diff_mod(game, review->mod, NULL, task, error);
    if (diff)
        review->changes = rows_of_differences(diff, game, NULL);
    return diff != NULL;
}

/* The file's name inside the game, if it lies in this mod. */
static char *name_in_mod(const EraMod *mod, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    char *name = NULL;
    for (char **level = mod ? mod->levels : NULL; level && *level && !name; level++) {
        g_autoptr(GFile) folder = g_file_new_for_path(*level);
        name = g_file_get_relative_path(folder, file);
    }
    return name;
}

static char *find_mod(Review *review)
{
    const GPtrArray *mods = review->world->mods;
    for (guint i = 0; review->world->game && i <= mods->len; i++) {
        const EraMod *mod = i < mods->len ? mods->pdata[i] : review->world->mod;
        char *name = name_in_mod(mod, review->path);
        if (name) {
            review->mod = g_strdup(mod->folder);
            return name;
        }
    }
    return NULL;
}

static void check_form(Review *review)
{
    review->findings = items_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document =
        review->xml ? xmb_document_parse(review->text, "line", &error) : NULL;
    if (document || !error)
        return;
    guint line = 0;
    guint column = 0;
    g_free(xmb_message_locate(error->message, &line, &column));
    const char *cause = strstr(error->message, ": ");
    GuiItem *item =
        items_add(review->findings, review->path, cause ? cause + 2 : error->message, NULL);
    g_autofree char *place = g_strdup_printf("line %u", line);
    item->number = line;
    gui_item_set_tag(item, line ? place : NULL);
    gui_item_set_severity(item, ERA_SEVERITY_ERROR);
}

/* The library may spell the path otherwise than the editor does. */
static void claim_findings(const Review *review, const EraFile *file)
{
    for (guint i = 0; i < review->findings->len; i++) {
        GuiItem *item = review->findings->pdata[i];
        if (g_strcmp0(item->key, file->path) == 0)
            text_set(&item->key, review->path);
    }
}

static gboolean review_text(Review *review, EraTask *task, GError **error)
{
    g_autofree char *name = find_mod(review);
    g_autoptr(EraGame) game = name ? world_open_mod(review->world, review->mod, task, NULL) : NULL;
    const EraFile *file = game ? era_game_find(game, name, NULL) : NULL;
    if (!file || !file->path) {
        check_form(review);
        review->no_changes = "Only the files of a mod are compared with the game";
        return TRUE;
    }
    EraCheckOptions options = {.unsaved_name = name, .unsaved = review->text};
    g_autoptr(EraCheck) check = era_check_game(game, &options, task, error);
    if (!check)
        return FALSE;
    review->findings = rows_of_findings(check);
    claim_findings(review, file);
    g_autoptr(EraDiff) diff = era_diff_content(game, name, review->text, task, NULL);
    review->changes = diff ? rows_of_differences(diff, NULL, review->path) : NULL;
    review->no_changes = "The changes show again once the file is well-formed";
    return TRUE;
}

gboolean review_run(gpointer data, EraTask *task, GError **error)
{
    Review *review = data;
    return review->text ? review_text(review, task, error) : review_mod(review, task, error);
}
