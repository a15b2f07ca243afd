/* Runs the rules over the game with its mods, and takes away what the game has without them. */
#include "base/name.h"
#include "core/task.h"
#include "data/suggest.h"
#include "game/file.h"

#include <string.h>

typedef struct {
    gboolean all;
    const EraFile *unsaved;
    const EraFile *stand_in;
    const Tables *modded;
    const Tables *original;
    GPtrArray *files;
    GArray **findings; /* for each of `files` */
    EraTask *task;
} Check;

static gboolean is_from_mod(const Check *check, const EraFile *file)
{
    return file->path || file == check->unsaved;
}

/* An archive's file can go wrong through a mod only if it refers to records, since no mod can take
 * a file away. */
static gboolean needs_checking(const Check *check, const EraFile *file)
{
    if (!name_is_document(file->name) || name_is_clutter(file->name))
        return FALSE;
    if (check->all || is_from_mod(check, file))
        return TRUE;
    const SchemaFile *schema = schema_game_file(file->key);
    return schema && !schema_file_defines(schema, SCHEMA_MODEL) &&
           !schema_file_defines(schema, SCHEMA_STRING);
}

/* What makes two findings of one file the same. Lines move whenever a file is edited. */
static char *identify(const EraFinding *finding)
{
    g_autofree char *text = g_strjoin("\n", finding->rule, finding->record, finding->name, NULL);
    return name_fold(text);
}

static void mark_findings_of_game(const Check *check, const EraFile *modded, GArray *findings)
{
    const EraFile *file = era_file_base(modded);
    if (!file || findings->len == 0)
        return;
    g_autoptr(XmbDocument) owned = NULL;
    g_autoptr(GError) failure = NULL;
    const XmbDocument *document = file_borrow_document(file, &owned, &failure);
    g_autoptr(GArray) own = findings_new();
    rules_check_form(file, document, failure, own);
    Walk start = walk_start(file, document);
    rules_check_content(check->original, &start, own);

    g_autoptr(GPtrArray) identities = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) known = caseless_table_new(NULL);
    for (guint i = 0; i < own->len; i++) {
        char *identity = identify(&g_array_index(own, Finding, i).shown);
        g_ptr_array_add(identities, identity);
        g_hash_table_add(known, identity);
    }
    for (guint i = 0; i < findings->len; i++) {
        EraFinding *finding = &g_array_index(findings, Finding, i).shown;
        g_autofree char *identity = identify(finding);
        finding->in_game = g_hash_table_contains(known, identity);
    }
}

/* Nobody knows which of two loose versions the game takes, so the hidden ones must be sound too. */
static void check_hidden_versions(const Walk *winner, GArray *findings)
{
    for (const EraFile *file = winner->file->below; file && file->path; file = file->below) {
        g_autoptr(XmbDocument) owned = NULL;
        g_autoptr(GError) failure = NULL;
        const XmbDocument *hidden = file_borrow_document(file, &owned, &failure);
        rules_check_form(file, hidden, failure, findings);
        if (file->layer == winner->file->layer && hidden && winner->node &&
            !xmb_node_same(xmb_document_root(hidden), winner->node))
            findings_add(findings, winner->file, ERA_SEVERITY_WARNING, "twin",
                         g_strdup_printf("%s lies beside this file and differs from it, and which "
                                         "of the two the game takes is not known; remove one",
                                         name_last_part(file->name)));
    }
}

/* A mod's spare copy, such as `data\squads_old.xml`, is nothing that the game reads. */
static gboolean is_spare(const EraFile *file)
{
    return !schema_file(file->key) && !era_file_original(file);
}

static gboolean check_file(gsize index, guint worker, gpointer data, GError **error)
{
    const Check *check = data;
    const EraFile *file = check->files->pdata[index];
    gint64 start = g_get_monotonic_time();
    g_autoptr(XmbDocument) owned = NULL;
    g_autoptr(GError) failure = NULL;
    const XmbDocument *document =
        file_borrow_document(file == check->unsaved ? check->stand_in : file, &owned, &failure);
    Walk walk = walk_start(file, document);
    start = task_time(check->task, "read files", start);

    GArray *findings = findings_new();
    check->findings[index] = findings;
    rules_check_form(file, document, failure, findings);
    if (!is_spare(file))
        rules_check_content(check->modded, &walk, findings);
    mark_findings_of_game(check, file, findings);
    check_hidden_versions(&walk, findings);
    task_time(check->task, "apply rules", start);
    return task_advance(check->task, 1, error);
}

/* Without this, a damaged archive would switch rules off in silence. */
static void note_broken_tables(const Check *check)
{
    for (guint i = 0; !check->all && i < check->modded->files->len; i++) {
        const EraFile *file = check->modded->files->pdata[i];
        g_autoptr(GError) failure = NULL;
        if (file && file != check->stand_in && !is_from_mod(check, file) &&
            !era_file_document(file, &failure))
            task_note_error(check->task, ERA_SEVERITY_ERROR, failure);
    }
}

static guint count_records(const EraFile *file)
{
    guint count = 0;
    for (Walk walk = walk_start(file, era_file_document(file, NULL)); walk.node; walk_next(&walk))
        count += walk.node == walk.record;
    return count;
}

/* Newcomers write a table with their own records alone, and get a flood of dangling references. */
static void note_partial_tables(const Check *check)
{
    for (guint i = 0; i < check->modded->files->len; i++) {
        const EraFile *mine = check->modded->files->pdata[i];
        const EraFile *theirs = check->original->files->pdata[i];
        if (!mine || !theirs || mine == theirs || !era_file_document(mine, NULL))
            continue;
        guint kept = count_records(mine);
        guint had = count_records(theirs);
        if (kept < had / 2)
            task_note(
                check->task, ERA_SEVERITY_WARNING,
                "%s: replaces the game's file whole, which leaves %u of %u records; start from "
                "a full copy unless the rest should go",
                mine->path ? mine->path : mine->name, kept, had);
    }
}

static void note_overlaps(const Check *check)
{
    guint count = 0;
    for (guint i = 0; i < check->files->len; i++) {
        const EraFile *file = check->files->pdata[i];
        const EraFile *below = file->below;
        while (below && below->path && g_strcmp0(below->layer->mod, file->layer->mod) == 0)
            below = below->below;
        count += below && below->path;
    }
    if (count > 0)
        task_note(check->task, ERA_SEVERITY_INFO,
                  "%u %s in several mods, and the last one's version was checked; merge the mods "
                  "to keep the changes of all",
                  count, count == 1 ? "file is" : "files are");
}

static int compare_findings(gconstpointer first, gconstpointer second)
{
    const EraFinding *a = first;
    const EraFinding *b = second;
    int order = strcmp(a->file->key, b->file->key);
    if (order == 0)
        order = (int)a->file->layer->index - (int)b->file->layer->index;
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

/* Moves the findings to report into one array, and frees the rest. */
static GArray *gather(const Check *check)
{
    GArray *kept = findings_new();
    for (guint i = 0; i < check->files->len; i++) {
        g_autoptr(GArray) findings = check->findings[i];
        for (guint j = 0; findings && j < findings->len; j++) {
            Finding *finding = &g_array_index(findings, Finding, j);
            if (check->all || !finding->shown.in_game) {
                g_array_append_val(kept, *finding);
                *finding = (Finding){0};
            }
        }
    }
    g_array_sort(kept, compare_findings);
    return kept;
}

static EraCheck *hand_over(GArray *findings)
{
    EraCheck *result = g_new0(EraCheck, 1);
    result->findings = g_new(EraFinding, findings->len);
    result->n_findings = findings->len;
    for (guint i = 0; i < findings->len; i++) {
        EraFinding *finding = &g_array_index(findings, Finding, i).shown;
        result->findings[i] = *finding;
        result->errors += finding->severity == ERA_SEVERITY_ERROR;
        result->warnings += finding->severity == ERA_SEVERITY_WARNING;
        *finding = (EraFinding){0};
    }
    return result;
}

static EraCheck *run(Check *check, const EraGame *game, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint i = 0; i < era_game_count(game); i++)
        if (needs_checking(check, era_game_file(game, i)))
            g_ptr_array_add(files, (gpointer)era_game_file(game, i));
    g_autofree GArray **by_file = g_new0(GArray *, files->len + 1);
    check->files = files;
    check->findings = by_file;

    gboolean finished = task_begin(check->task, "checking", files->len, error) &&
                        task_run(check->task, files->len, check_file, check, error);
    g_autoptr(GArray) findings = gather(check);
    if (!finished)
        return NULL;
    note_broken_tables(check);
    note_partial_tables(check);
    note_overlaps(check);
    gint64 start = g_get_monotonic_time();
    suggest_names(check->modded, findings);
    task_time(check->task, "suggest names", start);
    return hand_over(findings);
}

EraCheck *era_check_game(const EraGame *game, const EraCheckOptions *options, EraTask *task,
                         GError **error)
{
    Check check = {.all = options && options->all, .task = task};
    if (options && options->unsaved_name && options->unsaved) {
        check.unsaved = era_game_find(game, options->unsaved_name, error);
        if (!check.unsaved)
            return NULL;
    }
    g_autoptr(EraFile) stand_in =
        check.unsaved ? file_new_bytes(check.unsaved->name, options->unsaved) : NULL;
    check.stand_in = stand_in;
    g_autoptr(Tables) modded =
        tables_load(game, &(TablesOptions){.stand_in = stand_in}, task, error);
    g_autoptr(Tables) original =
        modded ? tables_load(game, &(TablesOptions){.base = TRUE}, task, error) : NULL;
    if (!original)
        return NULL;
    check.modded = modded;
    check.original = original;
    return run(&check, game, error);
}

void era_check_free(EraCheck *check)
{
    if (!check)
        return;
    for (guint i = 0; i < check->n_findings; i++)
        finding_clear(&check->findings[i]);
    g_free(check->findings);
    g_free(check);
}
