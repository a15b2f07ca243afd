/* The steps of a merge, and what its caller asks of it. */
#include "archive/budget.h"
#include "base/fail.h"
#include "base/text.h"
#include "core/task.h"
#include "game/merge-state.h"
#include "game/overlay.h"
#include "merge/combine.h"
#include "merge/forks.h"
#include "merge/missing.h"
#include "merge/mods.h"
#include "merge/namesakes.h"
#include "merge/report.h"
#include "merge/strings.h"
#include "merge/table.h"

#include <era/file-names.h>
#include <string.h>

/* Of the mods' files, how many bytes the threads may have parsed at one time. */
#define PARSED_AT_ONCE ((guint64)16 << 20)

static void input_clear(gpointer input)
{
    g_free(((Input *)input)->digest);
}

static void target_free(gpointer data)
{
    Target *target = data;
    g_free(target->name);
    g_free(target->key);
    g_array_unref(target->inputs);
    g_array_unref(target->borrowed);
    file_free(target->result);
    g_array_unref(target->removals);
    g_ptr_array_unref(target->conflicts);
    xmb_document_free(target->kept);
    arena_clear(&target->text);
    g_free(target);
}

static Target *target_for(const EraMerge *merge, GTree *by_key, const char *name)
{
    g_autofree char *key = name_key(name);
    Target *target = g_tree_lookup(by_key, key);
    if (target)
        return target;
    target = g_new(Target, 1);
    *target = (Target){merge,
                       name_without_ending(name, ".xmb"),
                       g_steal_pointer(&key),
                       {target},
                       .inputs = g_array_new(FALSE, FALSE, sizeof(Input)),
                       .borrowed = g_array_new(FALSE, FALSE, sizeof(Input)),
                       .removals = g_array_new(FALSE, FALSE, sizeof(Removal)),
                       .conflicts = g_ptr_array_new()};
    g_array_set_clear_func(target->inputs, input_clear);
    g_array_set_clear_func(target->borrowed, input_clear);
    g_tree_insert(by_key, target->key, target);
    return target;
}

static void list_targets(const EraMerge *merge)
{
    g_autoptr(GTree) by_key = g_tree_new_with_data(text_compare_keys, NULL);
    for (guint mod = 0; mod < merge->mods->len; mod++) {
        const GPtrArray *files = merge_mod(merge, mod)->files;
        for (guint i = 0; i < files->len; i++) {
            Input input = {mod, files->pdata[i]};
            g_autofree char *name = namesakes_file_name(merge, mod, input.file);
            g_array_append_val(target_for(merge, by_key, name)->inputs, input);
        }
    }
    for (guint i = 0; schema_table_key(i); i++) {
        gboolean is_update = FALSE;
        const char *partner = table_partner(schema_table_key(i), &is_update);
        Target *target = partner ? g_tree_lookup(by_key, schema_table_key(i)) : NULL;
        Target *other = target ? target_for(merge, by_key, partner) : NULL;
        if (other) {
            target->pair[is_update] = other->pair[is_update] = target;
            target->pair[!is_update] = other->pair[!is_update] = other;
        }
    }
    for (GTreeNode *node = g_tree_node_first(by_key); node; node = g_tree_node_next(node))
        g_ptr_array_add(merge->targets, g_tree_node_value(node));
}

/* By its folder, else by that folder's name or its title, which outlast a move. */
static guint find_chosen_mod(const EraMerge *merge, const char *name)
{
    g_autoptr(EraMod) named = era_mod_load(name, NULL, NULL);
    for (guint i = 0; named && i < merge->mods->len; i++)
        if (os_same_file(named->folder, merge_mod(merge, i)->mod->folder))
            return i;
    for (guint i = merge->mods->len; !(named && g_path_is_absolute(name)) && i-- > 0;) {
        const EraMod *mod = merge_mod(merge, i)->mod;
        if (caseless_equal(name_last_part(name), name_last_part(mod->folder)) ||
            caseless_equal(name, mod->title))
            return i;
    }
    return NO_MOD;
}

/* A later choice with the same pattern takes the place of an earlier one for the same mod. */
static void add_choices(const EraMerge *merge, const EraChoice *choices)
{
    for (; choices && choices->mod; choices++) {
        guint mod = find_chosen_mod(merge, choices->mod);
        const char *path = mod == NO_MOD ? choices->mod : merge_mod(merge, mod)->path;
        Choice *choice = choice_new(path, mod, choices->pattern);
        for (guint i = merge->choices->len; i-- > 0;) {
            const Choice *earlier = merge->choices->pdata[i];
            if (g_str_equal(earlier->folded, choice->folded) &&
                g_str_equal(earlier->shown.mod, path))
                g_ptr_array_remove_index(merge->choices, i);
        }
        g_ptr_array_add(merge->choices, choice);
    }
}

typedef struct {
    const EraMerge *merge;
    const EraGame *game;
    EraTask *task;
    Budget budget;
    gboolean is_late; /* the turn of the targets that wait for the table of objects */
} PlanRun;

static gboolean merge_item(gsize index, guint worker, gpointer data, GError **error)
{
    PlanRun *run = data;
    Target *target = run->merge->targets->pdata[index];
    if (forks_may_be_one(target, run->game) != run->is_late)
        return TRUE;
    if (run->is_late)
        forks_link(target);
    guint64 size = 0;
    for (guint i = 0; era_name_is_document(target->name) && i < target->inputs->len; i++)
        size += target_input(target, i)->file->size;
    if (target != target->pair[MAIN_FILE])
        return task_advance(run->task, 1, error);
    G_GNUC_UNUSED g_auto(BudgetShare) share = budget_take(&run->budget, size);
    return target_merge(target, run->game, run->task, error) && task_advance(run->task, 1, error);
}

static gboolean merge_files(EraMerge *merge, const EraGame *game, EraTask *task, GError **error)
{
    PlanRun run = {merge, game, task};
    budget_init(&run.budget, PARSED_AT_ONCE);
    gboolean done = task_begin(task, "merging", merge->targets->len, error) &&
                    merge_move_strings(merge, game, task, error) &&
                    task_run(task, merge->targets->len, merge_item, &run, error);
    run.is_late = TRUE;
    done = done && task_run(task, merge->targets->len, merge_item, &run, error);
    budget_clear(&run.budget);
    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        if (target->result)
            g_ptr_array_add(merge->results, target->result);
    }
    return done;
}

/* The merged tables are loaded only if there is something to look up in them. */
static gboolean check_result(EraMerge *merge, const EraGame *game, const char *language,
                             EraTask *task, GError **error)
{
    gint64 start = g_get_monotonic_time();
    gboolean needs_tables = FALSE;
    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        needs_tables = needs_tables || target->conflicts->len > 0 || target->removals->len > 0;
    }
    g_autoptr(EraGame) result = needs_tables ? game_with_files(game, merge->results) : NULL;
    g_autoptr(Words) words = result ? words_new(result, language, NULL, error) : NULL;
    if (result && (!words || !missing_check_merge(merge, game, words_tables(words), task, error)))
        return FALSE;
    merge->report = report_new(merge, words);
    task_time(task, "check", start);
    return TRUE;
}

static void mod_clear(gpointer data)
{
    MergeMod *mod = data;
    g_free(mod->path);
    era_mod_free(mod->mod);
    g_free(mod->title);
    g_clear_pointer(&mod->files, g_ptr_array_unref);
    g_clear_pointer(&mod->moved_strings, g_hash_table_unref);
    g_clear_pointer(&mod->renames, g_hash_table_unref);
}

static char *digest_game(const EraMerge *merge, const EraGame *game)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        if (target->inputs->len > 0)
            g_ptr_array_add(names, target->name);
    }
    return merge_game_digest(game, names);
}

static EraMerge *plan(const EraGame *game, const char *const *folders,
                      const EraMergePlanOptions *options, EraTask *task, GError **error)
{
    g_autoptr(EraMerge) merge = g_new0(EraMerge, 1);
    merge->mods = g_array_new(FALSE, FALSE, sizeof(MergeMod));
    g_array_set_clear_func(merge->mods, mod_clear);
    merge->targets = g_ptr_array_new_with_free_func(target_free);
    merge->results = g_ptr_array_new();
    merge->switches = g_array_new(FALSE, FALSE, sizeof(Switch));
    merge->choices = g_ptr_array_new_with_free_func(choice_free);
    if (!merge_list_mods(merge, game, folders, options->manifest, task, error))
        return NULL;
    namesakes_find(merge, game, task);
    list_targets(merge);
    add_choices(merge, options->choices);
    merge->game_digest = digest_game(merge, game);
    if (!merge_files(merge, game, task, error) ||
        !check_result(merge, game, options->language, task, error))
        return NULL;
    return g_steal_pointer(&merge);
}

/* The merge's choices, in which each that matched nothing but starts with the title of groups gives
 * way to one for each of those. NULL if there is no such choice. */
static GArray *resolve_titles(const EraMerge *merge, GPtrArray *patterns)
{
    g_autoptr(GArray) resolved = g_array_new(TRUE, TRUE, sizeof(EraChoice));
    for (guint i = 0; i < merge->choices->len; i++) {
        const Choice *choice = merge->choices->pdata[i];
        const char *pattern = choice->shown.pattern;
        guint before = resolved->len;
        for (guint g = 0; !choice->used && choice->mod != NO_MOD && g < merge->report->groups->len;
             g++) {
            const EraConflictGroup *group = merge->report->groups->pdata[g];
            gsize length = strlen(group->title);
            if (!group->kind || caseless_equal(group->title, group->name) ||
                g_ascii_strncasecmp(pattern, group->title, length) != 0 ||
                !strchr("/", pattern[length]))
                continue;
            g_ptr_array_add(patterns, g_strconcat(group->pattern, pattern + length, NULL));
            EraChoice by_key = {choice->shown.mod, patterns->pdata[patterns->len - 1]};
            g_array_append_val(resolved, by_key);
        }
        if (resolved->len == before)
            g_array_append_val(resolved, choice->shown);
    }
    return patterns->len > 0 ? g_steal_pointer(&resolved) : NULL;
}

EraMerge *era_merge_plan(const EraGame *game, const char *const *folders,
                         const EraMergePlanOptions *options, EraTask *task, GError **error)
{
    if (!folders || !folders[0])
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "there are no mods to merge");
    EraMergePlanOptions own = options ? *options : (EraMergePlanOptions){0};
    g_autoptr(EraGame) originals = merge_originals(game, task, error);
    g_autoptr(EraMerge) merge = originals ? plan(originals, folders, &own, task, error) : NULL;
    g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) resolved = merge ? resolve_titles(merge, patterns) : NULL;
    if (!resolved)
        return g_steal_pointer(&merge);
    /* Titles are known only once the strings are merged. The task has its notes already. */
    own.choices = &g_array_index(resolved, EraChoice, 0);
    return plan(originals, folders, &own, NULL, error);
}

EraMerge *era_merge_new(const EraGame *game, const char *const *folders, EraTask *task,
                        GError **error)
{
    return era_merge_plan(game, folders, NULL, task, error);
}

void era_merge_free(EraMerge *merge)
{
    if (!merge)
        return;
    report_free(merge->report);
    g_ptr_array_unref(merge->choices);
    g_array_unref(merge->switches);
    g_ptr_array_unref(merge->results);
    g_ptr_array_unref(merge->targets);
    g_array_unref(merge->mods);
    g_free(merge->game_digest);
    g_free(merge);
}

static gpointer item_at(const GPtrArray *array, guint index)
{
    return index < array->len ? array->pdata[index] : NULL;
}

const char *era_merge_source(const EraMerge *merge, guint index)
{
    return index < merge->mods->len ? merge_mod(merge, index)->path : NULL;
}

const char *era_merge_file(const EraMerge *merge, guint index)
{
    const EraFile *result = item_at(merge->results, index);
    return result ? result->name : NULL;
}

const EraConflict *era_merge_conflict(const EraMerge *merge, guint index)
{
    return item_at(merge->report->conflicts, index);
}

const EraConflictGroup *era_merge_conflict_group(const EraMerge *merge, guint index)
{
    return item_at(merge->report->groups, index);
}

const EraChoice *era_merge_choice(const EraMerge *merge, guint index, gboolean *used)
{
    const Choice *choice = item_at(merge->choices, index);
    if (choice && used)
        *used = choice->used;
    return choice ? &choice->shown : NULL;
}

guint era_merge_count_open(const EraMerge *merge)
{
    return merge->report->n_open;
}
