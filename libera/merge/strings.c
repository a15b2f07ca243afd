#include "merge/strings.h"

#include "core/task.h"
#include "game/base.h"
#include "merge/nodes.h"

#include <string.h>
#include <xxhash.h>

/* Above the game's ids, those of the known mods, and the block that erakit gives to new strings. */
#define FIRST_MOVED_ID 60000

/* A string that a mod adds, in one language. */
typedef struct {
    int id;
    guint language; /* an index into the targets */
    guint64 hash;
} NewString;

typedef struct {
    const EraMerge *merge;
    const EraGame *game;
    GArray *languages;   /* the indexes of the targets that are string tables */
    GHashTable *of_game; /* ids */
    GArray **added;      /* for each mod its NewStrings, sorted */
} Strings;

/* For a table of ids, in which NULL is none. */
static gpointer id_key(int id)
{
    return GINT_TO_POINTER(id + 1);
}

/* Adds the strings of `file` to `found`, but none that is in `known`. Either may be NULL; without
 * `found` they go into `known`. A table that cannot be read is reported when it is merged. */
static void read_strings(const EraFile *file, guint language, GHashTable *known, GArray *found)
{
    g_autoptr(XmbDocument) owned = NULL;
    const XmbDocument *document = file ? file_borrow_document(file, &owned, NULL) : NULL;
    const EraSchemaField *field = era_schema_record(schema_kind_info(SCHEMA_STRING));
    const XmbNode *root = document ? xmb_document_root(document) : NULL;
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root)) {
        int id = id_from_text(schema_record_key(field, node));
        if (id >= 0 && !found) {
            g_hash_table_add(known, id_key(id));
        } else if (id >= 0 && !g_hash_table_contains(known, id_key(id))) {
            NewString added = {id, language, XXH3_64bits(node->text, strlen(node->text))};
            g_array_append_val(found, added);
        }
    }
}

static int compare_strings(gconstpointer first, gconstpointer second)
{
    const NewString *a = first;
    const NewString *b = second;
    if (a->id != b->id)
        return (a->id > b->id) - (a->id < b->id);
    return (a->language > b->language) - (a->language < b->language);
}

/* The version that a mod with a base has started from, if that is not the game's. */
static void read_inherited(const EraMerge *merge, guint mod, const Target *target, GHashTable *ids)
{
    g_autoptr(EraFile) origin = base_origin(merge_mod(merge, mod)->mod->folder, target->name);
    const Input *input = NULL;
    for (guint up = merge_mod(merge, mod)->parent; !origin && !input && up != NO_MOD;
         up = merge_mod(merge, up)->parent)
        input = target_input_of(target, up);
    read_strings(input ? input->file : origin, 0, ids, NULL);
}

static gboolean read_mod(gsize mod, guint worker, gpointer data, GError **error)
{
    const Strings *strings = data;
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(NewString));
    g_autoptr(GHashTable) inherited = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < strings->languages->len; i++) {
        const Target *target =
            strings->merge->targets->pdata[g_array_index(strings->languages, guint, i)];
        const Input *input = target_input_of(target, (guint)mod);
        if (input)
            read_strings(input->file, i, strings->of_game, found);
        if (input && merge_mod(strings->merge, mod)->parent != NO_MOD)
            read_inherited(strings->merge, (guint)mod, target, inherited);
    }
    GArray *added = strings->added[mod] = g_array_new(FALSE, FALSE, sizeof(NewString));
    for (guint i = 0; i < found->len; i++)
        if (!g_hash_table_contains(inherited, id_key(g_array_index(found, NewString, i).id)))
            g_array_append_val(added, g_array_index(found, NewString, i));
    g_array_sort(added, compare_strings);
    return TRUE;
}

/* What one mod has under one id, in its languages. */
typedef struct Claim Claim;
struct Claim {
    const NewString *texts;
    guint count;
    int given;
    const Claim *earlier; /* for the same id */
};

/* Whether they have a language in common, and agree in each. */
static gboolean say_the_same(const Claim *a, const Claim *b)
{
    gboolean common = FALSE;
    for (guint i = 0, j = 0; i < a->count && j < b->count;) {
        int order = compare_strings(&a->texts[i], &b->texts[j]);
        if (order == 0 && a->texts[i].hash != b->texts[j].hash)
            return FALSE;
        common = common || order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return common;
}

typedef struct {
    GHashTable *claims; /* for each id the last */
    GHashTable *in_use;
    int next;
    Arena arena;
} Claims;

static int claim_id(Claims *claims, const NewString *texts, guint count)
{
    Claim *claim = arena_alloc(&claims->arena, sizeof *claim);
    *claim =
        (Claim){texts, count, texts->id, g_hash_table_lookup(claims->claims, id_key(texts->id))};
    g_hash_table_insert(claims->claims, id_key(texts->id), claim);
    /* A string that was the same as two others may have made those one, so all must agree. */
    for (const Claim *other = claim->earlier; other; other = other->earlier) {
        gboolean agrees = say_the_same(claim, other);
        for (const Claim *third = claim->earlier; agrees && third; third = third->earlier)
            agrees = third->given != other->given || say_the_same(claim, third);
        if (agrees)
            return claim->given = other->given;
    }
    if (!claim->earlier)
        return claim->given;
    while (g_hash_table_contains(claims->in_use, id_key(claims->next)))
        claims->next++;
    return claim->given = claims->next++;
}

static void move_ids(const EraMerge *merge, guint index, const GArray *added, Claims *claims)
{
    MergeMod *mod = merge_mod(merge, index);
    GHashTable *moved = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    GHashTable *inherited =
        mod->parent != NO_MOD ? merge_mod(merge, mod->parent)->moved_strings : NULL;
    GHashTableIter iter;
    gpointer key;
    gpointer value;
    if (inherited)
        g_hash_table_iter_init(&iter, inherited);
    while (inherited && g_hash_table_iter_next(&iter, &key, &value))
        g_hash_table_insert(moved, key, g_strdup(value));

    for (guint from = 0, count = 0; from < added->len; from += count) {
        const NewString *texts = &g_array_index(added, NewString, from);
        for (count = 1; from + count < added->len && texts[count].id == texts->id;)
            count++;
        int given = claim_id(claims, texts, count);
        if (given == texts->id)
            g_hash_table_remove(moved, id_key(texts->id));
        else
            g_hash_table_insert(moved, id_key(texts->id), g_strdup_printf("%d", given));
    }
    if (g_hash_table_size(moved) > 0)
        mod->moved_strings = moved;
    else
        g_hash_table_unref(moved);
}

static void move_all(const Strings *strings)
{
    const EraMerge *merge = strings->merge;
    g_autoptr(GHashTable) claimed = g_hash_table_new(NULL, NULL);
    Claims claims = {claimed, strings->of_game, FIRST_MOVED_ID};
    for (guint mod = 0; mod < merge->mods->len; mod++)
        for (guint i = 0; i < strings->added[mod]->len; i++)
            g_hash_table_add(claims.in_use,
                             id_key(g_array_index(strings->added[mod], NewString, i).id));
    for (guint mod = 0; mod < merge->mods->len; mod++)
        move_ids(merge, mod, strings->added[mod], &claims);
    arena_clear(&claims.arena);
}

gboolean merge_move_strings(EraMerge *merge, const EraGame *game, EraTask *task, GError **error)
{
    g_autoptr(GArray) languages = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) writers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        if (!schema_file_defines(schema_game_file(target->key), SCHEMA_STRING))
            continue;
        g_array_append_val(languages, i);
        for (guint j = 0; j < target->inputs->len; j++)
            g_hash_table_add(writers, merge_mod(merge, target_input(target, j)->mod));
    }
    if (g_hash_table_size(writers) < 2)
        return TRUE;

    g_autoptr(GHashTable) of_game = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < languages->len; i++)
        read_strings(
            target_original(merge->targets->pdata[g_array_index(languages, guint, i)], game), i,
            of_game, NULL);
    g_autofree GArray **added = g_new0(GArray *, merge->mods->len);
    Strings strings = {merge, game, languages, of_game, added};
    gboolean done = task_run(task, merge->mods->len, read_mod, &strings, error);
    if (done)
        move_all(&strings);
    for (guint mod = 0; mod < merge->mods->len; mod++)
        g_clear_pointer(&added[mod], g_array_unref);
    return done;
}

static const char *moved_id(SchemaKind kind, const char *name, gpointer moved)
{
    return kind == SCHEMA_STRING ? g_hash_table_lookup(moved, id_key(id_from_text(name))) : NULL;
}

gboolean merge_rename_strings(const MergeMod *mod, const char *key, XmbDocument *document)
{
    const SchemaFile *file = schema_game_file(key);
    return mod->moved_strings &&
           nodes_rename(document, era_schema_root(file ? file : era_schema_file(key)),
                        xmb_document_root(document), moved_id, mod->moved_strings);
}
