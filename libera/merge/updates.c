/* The game appends `objects_update.xml` to `objects.xml`, and so for squads and techs. A record can
 * stand in either, and merging each file by itself would leave one mod's change behind in a record
 * that another has moved away, or define the record twice. */
#include "merge/plan.h"
#include "merge/rules.h"
#include "schema/schema.h"

enum {
    MAIN,
    UPDATE,
    FILES,
    NO_FILE = FILES,
};

/* A record that the game would load from one version of one of the two files. */
typedef struct {
    const char *key;
    const XmbNode *node;
    guint file;
    guint mod; /* or CONFLICT_GAME */
} Record;

/* Where one mod, or the game, has a key's record. */
typedef struct {
    const XmbNode *node;
    guint file;
    guint count;
} Home;

typedef struct {
    Target *files[FILES];
    guint n_mods;
    gboolean *has_file;       /* for each mod and file, whether the mod changes it */
    GHashTable *replacements; /* for some records of the mods, another or NULL */
    GPtrArray *merged;        /* documents that own replacements */
} Table;

static void add_records(GArray *records, const Target *target, const XmbDocument *document,
                        guint mod)
{
    const SchemaFile *schema = schema_file(target->name);
    const XmbNode *first = document ? xmb_document_root(document)->first_child : NULL;
    for (const XmbNode *node = first; node; node = node->next) {
        Record record = {schema_key(schema, node, NULL), node, target->is_update ? UPDATE : MAIN,
                         mod};
        if (record.key && !schema_is_skipped(schema, node))
            g_array_append_val(records, record);
    }
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(((const Record *)a)->key, ((const Record *)b)->key);
}

/* The records of the game's and the mods' versions, in that order for each file. */
static GArray *gather_records(Target *const *files)
{
    GArray *records = g_array_new(FALSE, FALSE, sizeof(Record));
    for (guint f = 0; f < FILES; f++) {
        add_records(records, files[f], files[f]->base.document, CONFLICT_GAME);
        for (guint i = 0; i < files[f]->edits->len; i++) {
            const Edit *edit = target_edit(files[f], i);
            add_records(records, files[f], edit->content.document, edit->mod);
        }
    }
    return records;
}

/* How many of the sorted records, from `from` on, have one key. */
static guint count_with_key(const GArray *records, guint from)
{
    guint end = from + 1;
    while (end < records->len && compare_keys(&g_array_index(records, Record, from),
                                              &g_array_index(records, Record, end)) == 0)
        end++;
    return end - from;
}

static char *record_path(const Record *record)
{
    return g_strdup_printf("%s[%s]", record->node->name, record->key);
}

/* Fills `homes`, which has one for each mod and then the game's. FALSE if the key is nobody's
 * business here: all have it in one file, or somebody has it twice. */
static gboolean find_homes(const Table *table, const Record *records, guint count, Home *homes)
{
    if (records[0].file == records[count - 1].file)
        return FALSE;
    for (guint mod = 0; mod <= table->n_mods; mod++)
        homes[mod] = (Home){.file = NO_FILE};
    for (guint i = 0; i < count; i++) {
        const Record *record = &records[i];
        gboolean of_game = record->mod == CONFLICT_GAME;
        guint last = of_game ? table->n_mods : record->mod;
        for (guint mod = of_game ? 0 : record->mod; mod <= last; mod++) {
            if (of_game && table->has_file[mod * FILES + record->file])
                continue;
            if (homes[mod].count > 0)
                return FALSE;
            homes[mod] = (Home){record->node, record->file, 1};
        }
    }
    return TRUE;
}

static void replace(const Table *table, const XmbNode *node, const XmbNode *replacement)
{
    g_hash_table_insert(table->replacements, (gpointer)node, (gpointer)replacement);
}

static void report(const Table *table, EraConflictKind kind, const char *path, const Home *homes,
                   guint loser, guint winner)
{
    const XmbNode *nodes[] = {homes[table->n_mods].node, homes[loser].node, homes[winner].node};
    g_autofree char *game = nodes[0] ? xmb_node_describe(nodes[0]) : NULL;
    g_autofree char *lost = nodes[1] ? xmb_node_describe(nodes[1]) : NULL;
    g_autofree char *won = nodes[2] ? xmb_node_describe(nodes[2]) : NULL;
    guint file = nodes[2] ? homes[winner].file : homes[loser].file;
    conflict_add(table->files[file], kind, path, game, (ConflictSide){loser, lost},
                 (ConflictSide){winner, won});
}

/* A new key that mods put into different files stays only in the last one's. */
static void settle_new_record(const Table *table, const char *path, const Home *homes)
{
    guint winner = table->n_mods;
    while (winner > 0 && !homes[winner].node)
        winner--;
    for (guint mod = 0; mod < winner; mod++) {
        if (!homes[mod].node || homes[mod].file == homes[winner].file)
            continue;
        replace(table, homes[mod].node, NULL);
        if (!xmb_node_same(homes[mod].node, homes[winner].node))
            report(table, ERA_CONFLICT_ADDED, path, homes, mod, winner);
    }
}

/* A record that some mod has moved gets all mods' changes in its new file, and none in its old. */
static gboolean settle_moved_record(const Table *table, const char *path, const Home *homes,
                                    GError **error)
{
    const Home *game = &homes[table->n_mods];
    g_autofree const XmbNode **versions = g_new(const XmbNode *, table->n_mods);
    g_autofree guint *mods = g_new(guint, table->n_mods);
    guint count = 0;
    guint last = 0;
    for (guint mod = 0; mod < table->n_mods; mod++) {
        if (homes[mod].file == game->file && xmb_node_same(homes[mod].node, game->node))
            continue;
        last = mod;
        mods[count] = mod;
        versions[count] = homes[mod].node;
        count += homes[mod].node != NULL;
    }
    for (guint mod = 0; mod < last; mod++) {
        gboolean changes =
            homes[mod].file != game->file || !xmb_node_same(homes[mod].node, game->node);
        if (changes && !homes[mod].node != !homes[last].node)
            report(table, ERA_CONFLICT_REMOVED, path, homes, mod, last);
    }

    const XmbNode *record = NULL;
    if (homes[last].node) {
        if (count < 2)
            return TRUE;
        Target *target = table->files[game->file == MAIN ? UPDATE : MAIN];
        XmbCompareOptions rules = compare_rules_for(target->name, game->node->parent);
        ConflictScope scope = {target, mods, path};
        XmbDocument *merged = xmb_node_merge(game->node, versions, count, &rules,
                                             conflict_add_from_tree, &scope, error);
        if (!merged)
            return FALSE;
        g_ptr_array_add(table->merged, merged);
        record = xmb_document_root(merged);
        menus_find_shared(&scope, game->node, versions, count, record);
    }
    for (guint i = 0; i < count; i++)
        replace(table, versions[i], homes[mods[i]].file == game->file ? game->node : record);
    return TRUE;
}

static void rewrite(const Table *table, Edit *edit)
{
    const XmbNode *root = xmb_document_root(edit->content.document);
    const XmbNode *first = root->first_child;
    while (first && !g_hash_table_contains(table->replacements, first))
        first = first->next;
    if (!first)
        return;

    XmbDocument *document = xmb_document_new(root->name);
    XmbNode *copy = xmb_document_root(document);
    xmb_document_set_text(document, copy, root->text);
    for (guint32 i = 0; i < root->n_attributes; i++)
        xmb_document_add_attribute(document, copy, root->attributes[i].name,
                                   root->attributes[i].value);
    for (XmbNode *node = root->first_child; node; node = node->next) {
        gpointer replacement = NULL;
        if (!g_hash_table_lookup_extended(table->replacements, node, NULL, &replacement))
            replacement = node;
        if (replacement)
            xmb_document_append_copy(document, copy, replacement);
    }
    /* Not freed yet, lest a new node get the address of one that has a replacement. */
    g_ptr_array_add(table->merged, edit->content.document);
    edit->content.document = document;
    edit->rewritten = TRUE;
}

static gboolean follow_moves(const Table *table, GError **error)
{
    g_autoptr(GArray) records = gather_records(table->files);
    g_array_sort(records, compare_keys);
    g_autofree Home *homes = g_new0(Home, table->n_mods + 1);
    for (guint from = 0, count = 0; from < records->len; from += count) {
        count = count_with_key(records, from);
        const Record *first = &g_array_index(records, Record, from);
        if (!find_homes(table, first, count, homes))
            continue;
        g_autofree char *path = record_path(first);
        if (!homes[table->n_mods].node)
            settle_new_record(table, path, homes);
        else if (!settle_moved_record(table, path, homes, error))
            return FALSE;
    }
    for (guint f = 0; f < FILES; f++)
        for (guint i = 0; i < table->files[f]->edits->len; i++)
            rewrite(table, target_edit(table->files[f], i));
    return TRUE;
}

gboolean updates_follow_moves(Target *table, GError **error)
{
    Target *files[] = {table, table->update};
    guint n_mods = table->merge->n_mods;
    g_autofree gboolean *has_file = g_new0(gboolean, (gsize)(n_mods + 1) * FILES);
    for (guint f = 0; f < FILES; f++) {
        for (guint i = 0; i < files[f]->edits->len; i++) {
            const Edit *edit = target_edit(files[f], i);
            /* Nobody can tell where a malformed file has its records. */
            if (!edit->content.document)
                return TRUE;
            has_file[edit->mod * FILES + f] = TRUE;
        }
    }
    g_autoptr(GHashTable) replacements = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) merged = g_ptr_array_new_with_free_func((GDestroyNotify)xmb_document_free);
    return follow_moves(
        &(Table){{files[MAIN], files[UPDATE]}, n_mods, has_file, replacements, merged}, error);
}

/* Stands for the result among the mods of records. */
#define RESULT (CONFLICT_GAME - 1)

/* The last mod that has the key in `file` more often than the game does, or else the game. */
static guint find_definer(const Record *records, guint count, guint file)
{
    guint definer = CONFLICT_GAME;
    guint in_game = 0;
    guint in_mod = 0;
    for (guint i = 0; i < count; i++) {
        const Record *record = &records[i];
        if (record->file != file || record->mod == RESULT)
            continue;
        gboolean continues = i > 0 && record[-1].mod == record->mod && record[-1].file == file;
        in_mod = continues ? in_mod + 1 : 1;
        if (record->mod == CONFLICT_GAME)
            in_game++;
        else if (in_mod > in_game)
            definer = record->mod;
    }
    return definer;
}

/* `records` has one key's, and ends with those of the result. */
static void check_repeat(Target *const *files, const Record *records, guint count)
{
    guint in_game = 0;
    guint in_result = 0;
    for (guint i = 0; i < count; i++) {
        in_game += records[i].mod == CONFLICT_GAME;
        in_result += records[i].mod == RESULT;
    }
    if (in_result <= MAX(in_game, 1))
        return;
    const Record *first = &records[count - in_result];
    const Record *last = &records[count - 1];
    g_autofree char *path = record_path(first);
    conflict_add(
        files[last->file], ERA_CONFLICT_REPEAT, path, NULL,
        (ConflictSide){find_definer(records, count, first->file), files[first->file]->name},
        (ConflictSide){find_definer(records, count, last->file), files[last->file]->name});
}

/* Takes the same. Only the versions in the result's own file went into it. */
static void check_menu(Target *const *files, const Record *records, guint count)
{
    const Record *result = &records[count - 1];
    if (result->mod != RESULT)
        return;
    g_autofree const XmbNode **versions = g_new(const XmbNode *, count);
    g_autofree guint *mods = g_new(guint, count);
    const XmbNode *game = NULL;
    guint n_versions = 0;
    for (const Record *record = records; record->mod != RESULT; record++) {
        if (record->mod == CONFLICT_GAME) {
            game = record->node;
        } else if (record->file == result->file &&
                   (n_versions == 0 || mods[n_versions - 1] != record->mod)) {
            mods[n_versions] = record->mod;
            versions[n_versions++] = record->node;
        }
    }
    g_autofree char *path = record_path(result);
    menus_find_shared(&(ConflictScope){files[result->file], mods, path}, game, versions, n_versions,
                      result->node);
}

void updates_check_objects(Target *table)
{
    if (!schema_file_defines(schema_file(table->name), SCHEMA_OBJECT))
        return;
    Target *files[] = {table, table->update};
    g_autoptr(GArray) records = gather_records(files);
    for (guint f = 0; f < FILES; f++)
        add_records(records, files[f], files[f]->outcome, RESULT);
    /* The sort is stable, so each key's records end with those of the result. */
    g_array_sort(records, compare_keys);

    for (guint from = 0, count = 0; from < records->len; from += count) {
        count = count_with_key(records, from);
        check_repeat(files, &g_array_index(records, Record, from), count);
        check_menu(files, &g_array_index(records, Record, from), count);
    }
}
