#include "window/plan.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/words.h"
#include "jobs/file-jobs.h"
#include "jobs/game-jobs.h"
#include "jobs/mod-jobs.h"
#include "system/os.h"

#include <era/assets.h>
#include <era/file-names.h>

/* A drag passes over the window in a moment, and the folder may be a whole drive. */
#define MAX_SURVEYED 20000

typedef struct {
    GQueue folders; /* still to look into */
    const char *current;
    guint seen;
    gboolean at_top;
    gboolean has_listing;
    gboolean has_xmb;
    gboolean has_xml;
} FolderScan;

static void offer_as(PlanGroup *group, Verb verb, const char *title)
{
    PlanChoice choice = {verb, g_utf8_make_valid(title, -1)};
    g_array_append_val(group->choices, choice);
}

static void offer(PlanGroup *group, Verb verb)
{
    static const char *const titles[] = {
        [VERB_EXTRACT] = "Extract",
        [VERB_BROWSE] = "Browse",
        [VERB_INSTALL_ARCHIVE] = "Install into the Game",
        [VERB_BUILD] = "Build an Archive",
        [VERB_TO_XML] = "Convert XMB to XML",
        [VERB_TO_XMB] = "Convert XML to XMB",
        [VERB_EDIT] = "Edit",
        [VERB_PATCH] = "Apply the Patches",
        [VERB_UNPATCH] = "Restore the Original",
        [VERB_INSTALL_MOD] = "Install as a Mod",
        [VERB_MOD_FROM] = "Make a Mod of Its Changes",
        [VERB_USE_GAME] = "Use as the Game’s Folder",
    };
    offer_as(group, verb, titles[verb]);
}

static void scan_entry(const char *name, OsKind kind, gpointer data)
{
    FolderScan *scan = data;
    scan->seen++;
    if (kind == OS_FOLDER && name[0] != '.')
        g_queue_push_tail(&scan->folders, g_build_filename(scan->current, name, NULL));
    if (kind != OS_FILE)
        return;
    scan->has_listing |= scan->at_top && name_has_ending(name, ".eradef");
    scan->has_xmb |= name_has_ending(name, ".xmb");
    scan->has_xml |= era_name_is_compiled(name);
}

static FolderScan scan_folder(const char *path)
{
    FolderScan scan = {.at_top = TRUE};
    g_queue_push_tail(&scan.folders, g_strdup(path));
    while (scan.folders.length > 0 && scan.seen < MAX_SURVEYED) {
        g_autofree char *folder = g_queue_pop_head(&scan.folders);
        scan.current = folder;
        os_list(folder, scan_entry, &scan);
        scan.current = NULL;
        scan.at_top = FALSE;
    }
    g_queue_clear_full(&scan.folders, g_free);
    return scan;
}

static void plan_folder(PlanGroup *group, const char *path, PlanPlace place)
{
    group->icon = "folder-symbolic";
    group->noun = "folder";
    g_autofree char *game = era_game_locate(path, NULL);
    FolderScan scan = scan_folder(path);
    /* An extraction in which root.era was built again is no game. */
    if (game && !scan.has_listing) {
        offer(group, VERB_USE_GAME);
        return;
    }
    gboolean mod = era_mod_detect(path);
    if (scan.has_listing) {
        offer(group, VERB_BUILD);
        offer(group, VERB_MOD_FROM);
    } else if (mod) {
        offer(group, VERB_INSTALL_MOD);
        if (place == PLAN_FOR_MODS)
            return;
    }
    if (scan.has_xmb)
        offer(group, VERB_TO_XML);
    if (scan.has_xml && (!mod || scan.has_xmb))
        offer(group, VERB_TO_XMB);
    if (!scan.has_listing && (place == PLAN_FOR_GAME || (scan.has_xml && !mod)))
        offer(group, VERB_BUILD);
    if (group->choices->len == 0)
        group->hint = "It holds no mod, no XML and no XMB files.";
}

static void plan_archive(PlanGroup *group, PlanPlace place)
{
    static const Verb meanings[] = {
        [PLAN_FOR_BROWSE] = VERB_BROWSE,
        [PLAN_FOR_MODS] = VERB_MOD_FROM,
        [PLAN_FOR_GAME] = VERB_INSTALL_ARCHIVE,
    };
    group->icon = "package-x-generic-symbolic";
    group->noun = "archive";
    if (meanings[place] != VERB_EXTRACT)
        offer(group, meanings[place]);
    offer(group, VERB_EXTRACT);
}

/* What the table of formats offers. */
static void offer_actions(PlanGroup *group, const char *path)
{
    g_autoptr(GPtrArray) actions = era_asset_actions(path);
    for (guint i = 0; i < actions->len; i++)
        offer_as(group, VERB_ASSET, ((const EraAssetAction *)actions->pdata[i])->title);
}

static void plan_asset(PlanGroup *group, const char *path, PlanPlace place)
{
    offer_actions(group, path);
    group->icon = group->choices->len > 0 ? "image-x-generic-symbolic" : "dialog-question-symbolic";
    if (group->choices->len > 0)
        return;
    if (os_kind(path) != OS_FILE)
        group->hint = "It is not there, or cannot be read.";
    else if (place == PLAN_FOR_EDIT)
        offer(group, VERB_EDIT);
    else
        group->hint = "It is no archive, listing, XML, XMB, picture, model, menu, mod or program.";
}

/* Returns the path to act on. */
static char *plan_path(PlanGroup *group, const char *path, PlanPlace place)
{
    switch (era_file_kind(path)) {
    case ERA_KIND_FOLDER:
        plan_folder(group, path, place);
        break;
    case ERA_KIND_ARCHIVE:
        plan_archive(group, place);
        break;
    case ERA_KIND_LISTING:
        group->icon = "package-x-generic-symbolic";
        offer(group, VERB_BUILD);
        break;
    case ERA_KIND_XMB:
        if (place == PLAN_FOR_EDIT)
            offer(group, VERB_EDIT);
        offer(group, VERB_TO_XML);
        offer_actions(group, path);
        break;
    case ERA_KIND_XML:
        if (place == PLAN_FOR_EDIT)
            offer(group, VERB_EDIT);
        offer(group, VERB_TO_XMB);
        offer_actions(group, path);
        break;
    case ERA_KIND_EXECUTABLE:
        group->icon = "application-x-executable-symbolic";
        group->hint = "The patches let the game load rebuilt archives. The original is kept.";
        offer(group, VERB_PATCH);
        offer(group, VERB_UNPATCH);
        break;
    case ERA_KIND_HWMOD:
    case ERA_KIND_PACKAGE:
        group->icon = "application-x-addon-symbolic";
        group->noun = "mod";
        offer(group, VERB_INSTALL_MOD);
        return era_file_kind(path) == ERA_KIND_HWMOD ? g_path_get_dirname(path) : g_strdup(path);
    default:
        plan_asset(group, path, place);
    }
    return g_strdup(path);
}

static void choice_clear(gpointer choice)
{
    g_free(((PlanChoice *)choice)->title);
}

static PlanGroup *group_new(void)
{
    PlanGroup *group = g_new(PlanGroup, 1);
    *group = (PlanGroup){
        .paths = g_ptr_array_new_null_terminated(1, g_free, TRUE),
        .choices = g_array_new(FALSE, FALSE, sizeof(PlanChoice)),
        .icon = "text-x-generic-symbolic",
        .noun = "file",
    };
    g_array_set_clear_func(group->choices, choice_clear);
    return group;
}

static void group_free(gpointer data)
{
    PlanGroup *group = data;
    g_ptr_array_unref(group->paths);
    g_array_unref(group->choices);
    g_free(group);
}

static char *group_signature(const PlanGroup *group)
{
    GString *signature = g_string_new(group->noun);
    g_string_append(signature, group->hint ? group->hint : "");
    for (guint i = 0; i < group->choices->len; i++)
        g_string_append(signature, g_array_index(group->choices, PlanChoice, i).title);
    return g_string_free(signature, FALSE);
}

GPtrArray *plan_make(const char *const *paths, PlanPlace place)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    g_autoptr(GHashTable) known = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (; *paths; paths++) {
        PlanGroup *group = group_new();
        char *path = plan_path(group, *paths, place);
        char *signature = group_signature(group);
        PlanGroup *alike = g_hash_table_lookup(known, signature);
        g_ptr_array_add(alike ? alike->paths : group->paths, path);
        if (alike) {
            g_free(signature);
            group_free(group);
        } else {
            g_hash_table_insert(known, signature, group);
            g_ptr_array_add(groups, group);
        }
    }
    return groups;
}

char *plan_group_name(const PlanGroup *group)
{
    return words_paths((const char *const *)group->paths->pdata, group->noun);
}

char *plan_group_outlook(const PlanGroup *group)
{
    const PlanChoice *choices = (const PlanChoice *)(gpointer)group->choices->data;
    if (group->choices->len == 0)
        return g_strdup("Cannot be used");
    GString *text = g_string_new(choices[0].title);
    for (guint i = 1; i < group->choices->len; i++)
        g_string_append_printf(text, "%s%s", i + 1 < group->choices->len ? ", " : " or ",
                               choices[i].title);
    if (group->choices->len > 1)
        g_string_append(text, "?");
    return g_string_free(text, FALSE);
}

static GuiJob *job_for_one(Verb verb, const char *path)
{
    switch (verb) {
    case VERB_EXTRACT:
        return job_extract(path);
    case VERB_INSTALL_ARCHIVE:
        return job_install_archive(path);
    case VERB_BUILD:
        return job_build(path);
    case VERB_PATCH:
        return job_apply_patches(path, NULL);
    case VERB_UNPATCH:
        return job_restore_executable(path, NULL);
    case VERB_INSTALL_MOD:
        return job_install_mod(path);
    case VERB_MOD_FROM:
        return job_mod_from(path);
    default:
        return NULL;
    }
}

GPtrArray *plan_group_jobs(const PlanGroup *group, const PlanChoice *choice)
{
    const char *const *paths = (const char *const *)group->paths->pdata;
    GPtrArray *jobs = g_ptr_array_new_with_free_func(g_object_unref);
    if (choice->verb == VERB_TO_XML)
        g_ptr_array_add(jobs, job_to_xml(paths));
    else if (choice->verb == VERB_TO_XMB)
        g_ptr_array_add(jobs, job_to_xmb(paths));
    else if (choice->verb == VERB_ASSET)
        g_ptr_array_add(jobs, job_asset_action(paths, choice->title));
    for (; *paths; paths++) {
        GuiJob *job = job_for_one(choice->verb, *paths);
        if (job)
            g_ptr_array_add(jobs, job);
    }
    return jobs;
}
