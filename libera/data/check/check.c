/* Runs the rules over the game with its mods, and takes away what the game has without them. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "data/check/inherited.h"
#include "data/check/judge.h"
#include "game/file.h"

#include <era/file-names.h>
#include <string.h>

/* One file to check, and what is found with the mods and without them. */
typedef struct {
    const EraFile *file;
    const Outline *outline;
    Findings found;
    Findings inherited;
    const Outline *copyable; /* of the game's version of a tactics file, if a mod may have a copy */
} Item;

typedef struct {
    const EraGame *game;
    EraCheckOptions options;
    EraTask *task;
    const EraFile *unsaved; /* the game's file for which the tables have a stand-in */
    Side modded, base;
    gboolean is_lost[SCHEMA_KINDS]; /* the mods take away a name of this kind */
    gboolean adds_tactics;
    gboolean wanted[RULES];
    NameGlobs *only;
    GArray *items;
    GPtrArray *strays;
    Item whole; /* what is found in the game as a whole */
} Check;

static void item_clear(gpointer data)
{
    Item *item = data;
    findings_clear(&item->found);
    findings_clear(&item->inherited);
}

static void side_clear(Side *side)
{
    names_clear(&side->names);
    g_clear_pointer(&side->by_tactics, g_hash_table_unref);
}

static void check_clear(Check *check)
{
    g_clear_pointer(&check->items, g_array_unref);
    g_clear_pointer(&check->only, name_globs_free);
    g_clear_pointer(&check->strays, g_ptr_array_unref);
    item_clear(&check->whole);
    side_clear(&check->modded);
    side_clear(&check->base);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Check, check_clear)

static gboolean is_from_mod(const Check *check, const EraFile *file)
{
    return file != era_file_base(file) || file == check->unsaved;
}

static gboolean lacks_any(const Side *side, SchemaKind kind, const Outline *outline)
{
    for (guint i = 0; i < outline->definitions->len; i++) {
        const Definition *each = outline_definition(outline, i);
        if (each->kind == kind && names_look_up(&side->names, kind, each->name) == PRESENCE_MISSING)
            return TRUE;
    }
    return FALSE;
}

static void find_losses(Check *check)
{
    const Names *base = &check->base.names;
    for (SchemaKind kind = SCHEMA_OBJECT; kind < SCHEMA_KINDS; kind++) {
        const GPtrArray *records =
            schema_kind_is_shared(kind) ? base->tables->in_order[kind] : NULL;
        for (guint i = 0; records && i < records->len && !check->is_lost[kind]; i++)
            check->is_lost[kind] = !tables_find(check->modded.names.tables, kind,
                                                ((const EraRecord *)records->pdata[i])->name);
        for (guint i = 0; base->outlines[kind] && i < base->outlines[kind]->len; i++)
            check->is_lost[kind] |= lacks_any(&check->modded, kind, base->outlines[kind]->pdata[i]);
    }
}

/* No mod can take a file away. So another file goes wrong through a mod only if it is part of a
 * table or a unit, or refers to a kind of name of which the mods have removed some. */
static gboolean may_be_affected(const Check *check, const EraFile *file)
{
    const SchemaFile *schema = schema_game_file(file->key);
    if (schema_file_defines(schema, SCHEMA_STRING))
        return FALSE;
    for (SchemaKind kind = SCHEMA_OBJECT; schema && kind < SCHEMA_KINDS; kind++)
        if (((kind <= SCHEMA_TECH || kind == SCHEMA_WEAPON) && schema_file_defines(schema, kind)) ||
            (check->is_lost[kind] && schema_file_refers(schema, kind)))
            return TRUE;
    return FALSE;
}

static gboolean is_model(const EraFile *file)
{
    return name_has_ending(file->key, ".ugx") || name_has_ending(file->key, ".uax");
}

static void list_items(Check *check)
{
    check->items = g_array_new(FALSE, TRUE, sizeof(Item));
    g_array_set_clear_func(check->items, item_clear);
    for (guint i = 0; i < era_game_count(check->game); i++) {
        const EraFile *file = era_game_file(check->game, i);
        gboolean counts =
            is_from_mod(check, file) ||
            (check->options.all ? era_name_is_document(file->name) : may_be_affected(check, file));
        if (counts && !era_name_is_clutter(file->name))
            g_array_append_vals(check->items, &(Item){.file = file}, 1);
        check->adds_tactics |= counts && is_new_tactics(file);
    }
}

/* The findings are for `file`, and `content` is what is read for it. Unless `in_full`, only what
 * other files can break is looked at. */
static const Outline *judge_file(const Side *side, const EraFile *file, const EraFile *content,
                                 gboolean in_full, Findings *findings)
{
    if (is_model(file))
        judge_model(side, file, findings);
    if (!era_name_is_document(file->name))
        return NULL;
    g_autoptr(GError) error = NULL;
    const Outline *outline = outline_of(content, in_full, &error);
    if (!outline) {
        if (in_full)
            findings_add_error(findings, file, error);
        return NULL;
    }
    for (guint i = 0; in_full && i < findings_count(&outline->findings); i++)
        findings_share(findings, findings_get(&outline->findings, i))->shown.file = file;
    judge_definitions(side, file, outline, findings);
    judge_references(side, file, outline, in_full, findings);
    judge_buttons(side->names.tables, file, outline, findings);
    return outline;
}

static gboolean check_item(gsize index, guint worker, gpointer data, GError **error)
{
    const Check *check = data;
    Item *item = &g_array_index(check->items, Item, index);
    const EraFile *file = item->file;
    gint64 start = g_get_monotonic_time();
    gboolean is_own = is_from_mod(check, file);
    gboolean in_full = is_own || check->options.all;
    const EraFile *content =
        file == check->unsaved ? check->modded.names.tables->options.stand_in : file;
    if (!is_own || content != file || judge_loose_file(check->game, file, &item->found)) {
        item->outline = judge_file(&check->modded, file, content, in_full, &item->found);
        if (is_own && era_name_is_document(file->name))
            judge_hidden_versions(file, &item->found);
    }
    /* A record may have moved between a table and its update file, so both are always looked at. */
    const EraFile *base = era_file_base(file);
    const SchemaFile *schema = schema_game_file(file->key);
    gboolean is_split = FALSE;
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_TECH; kind++)
        is_split |= schema_file_defines(schema, kind);
    if (base && (findings_count(&item->found) || is_split))
        judge_file(&check->base, base, base, in_full || is_split, &item->inherited);
    if (base && check->adds_tactics && file_is_tactics(base))
        item->copyable = outline_of(base, TRUE, NULL);
    task_time(check->task, "apply rules", start);
    return task_advance(check->task, 1, error);
}

static void free_file(gpointer file)
{
    file_free(file);
}

static void check_whole(Check *check)
{
    const Tables *tables = check->modded.names.tables;
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < check->items->len; i++)
        if (g_array_index(check->items, Item, i).outline)
            reach_note_named(tables, g_array_index(check->items, Item, i).outline, named);
    judge_reach(tables, check->base.names.tables, named, &check->whole.found);
    judge_reach(check->base.names.tables, NULL, NULL, &check->whole.inherited);
    judge_bases(check->game, &check->whole.found);
    check->strays = g_ptr_array_new_with_free_func(free_file);
    judge_strays(check->game, check->strays, &check->whole.found);
    judge_merges(check->game, &check->whole.found);
}

static Item *item_at(Check *check, guint index)
{
    return index < check->items->len    ? &g_array_index(check->items, Item, index)
           : index == check->items->len ? &check->whole
                                        : NULL;
}

static int compare_findings(gconstpointer first, gconstpointer second)
{
    const EraFinding *a = first;
    const EraFinding *b = second;
    int order = a->file == b->file ? 0 : strcmp(a->file->key, b->file->key);
    if (order == 0)
        order = (int)a->file->layer->index - (int)b->file->layer->index;
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

static void gather(Check *check, Findings *all)
{
    g_auto(Inherited) known = inherited_begin(check->modded.names.tables, check->base.names.tables);
    const Item *item;
    for (guint i = 0; (item = item_at(check, i)); i++) {
        inherited_add(&known, &item->inherited);
        if (item->copyable)
            inherited_add_tactics(&known, &item->copyable->findings);
    }
    for (guint i = 0; (item = item_at(check, i)); i++) {
        for (guint j = 0; j < findings_count(&item->found); j++) {
            Finding *finding = findings_get(&item->found, j);
            finding->shown.in_game = inherited_has(&known, finding);
            if (check->options.all || !finding->shown.in_game)
                findings_share(all, finding);
        }
    }
    if (all->items)
        g_array_sort(all->items, compare_findings);
}

/* Keeps those that were asked for. A misspelt button makes what it meant unreachable, and that is
 * one mistake. */
static void narrow(Check *check, Findings *all)
{
    g_autoptr(GHashTable) meant = caseless_table_new(NULL);
    for (guint i = 0; i < findings_count(all); i++)
        if (findings_get(all, i)->missing && findings_get(all, i)->shown.suggestion &&
            findings_get(all, i)->shown.severity > ERA_SEVERITY_INFO)
            g_hash_table_add(meant, (gpointer)findings_get(all, i)->shown.suggestion);
    guint kept = 0;
    for (guint i = 0; i < findings_count(all); i++) {
        Finding finding = *findings_get(all, i);
        gboolean follows = finding.is_of_reach && g_hash_table_contains(meant, finding.shown.name);
        if (!is_from_mod(check, finding.shown.file) || finding.shown.in_game)
            finding.fix.kind = FIX_NONE;
        if (!follows && check->wanted[finding.rule] &&
            name_globs_match(check->only, finding.shown.file->name))
            *findings_get(all, kept++) = finding;
    }
    if (all->items)
        g_array_set_size(all->items, kept);
}

static gboolean read_rules(Check *check, GError **error)
{
    const char *const *asked = check->options.rules;
    const char *names[RULES + 1] = {0};
    for (Rule rule = 0; rule < RULES; rule++) {
        names[rule] = era_check_rule(rule)->name;
        check->wanted[rule] = !asked || !*asked || g_strv_contains(asked, names[rule]);
    }
    for (; asked && *asked; asked++) {
        if (g_strv_contains(names, *asked))
            continue;
        const char *meant = name_nearest(*asked, names, RULES);
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        return meant ? fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                            "there is no rule \"%s\"; did you mean \"%s\"?", *asked, meant)
                     : fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                            "there is no rule \"%s\"; the rules are %s", *asked, list);
    }
    return TRUE;
}

static gboolean read_options(Check *check, GError **error)
{
    const EraCheckOptions *options = &check->options;
    check->only = name_globs_new(options->only);
    if (options->only && *options->only) {
        g_autofree const EraFile **matches = era_game_match(check->game, options->only, error);
        if (!matches)
            return FALSE;
    }
    if (options->unsaved_name && options->unsaved) {
        check->unsaved = era_game_find(check->game, options->unsaved_name, error);
        if (!check->unsaved)
            return FALSE;
    }
    return read_rules(check, error);
}

static EraCheck *run(Check *check, const Tables *modded, const Tables *base, GError **error)
{
    gint64 start = g_get_monotonic_time();
    check->modded = (Side){names_load(modded), units_by_tactics(modded)};
    check->base = (Side){names_load(base), units_by_tactics(base)};
    find_losses(check);
    list_items(check);
    task_time(check->task, "list names", start);
    if (!task_begin(check->task, "checking", check->items->len, error) ||
        !task_run(check->task, check->items->len, check_item, check, error))
        return NULL;
    start = g_get_monotonic_time();
    check_whole(check);
    note_tables(modded, base, check->options.all, check->task);
    note_overlaps(check->game, check->task);
    g_auto(Findings) all = {0};
    gather(check, &all);
    start = task_time(check->task, "gather findings", start);
    suggest_references(modded, &all);
    narrow(check, &all);
    task_time(check->task, "suggest names", start);
    return check_new(&all, check->strays);
}

EraCheck *era_check_game(const EraGame *game, const EraCheckOptions *options, EraTask *task,
                         GError **error)
{
    g_auto(Check) check = {game, options ? *options : (EraCheckOptions){0}, task};
    if (!read_options(&check, error))
        return NULL;
    g_autoptr(EraFile) stand_in =
        check.unsaved ? file_new_bytes(check.unsaved->name, check.options.unsaved) : NULL;
    g_autoptr(Tables) modded =
        tables_load(game, &(TablesOptions){.stand_in = stand_in}, task, error);
    g_autoptr(Tables) base =
        modded ? tables_load(game, &(TablesOptions){.base = TRUE}, task, error) : NULL;
    return base ? run(&check, modded, base, error) : NULL;
}
