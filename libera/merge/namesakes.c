#include "merge/namesakes.h"

#include "base/name.h"
#include "core/task.h"
#include "data/languages.h"
#include "data/tables.h"
#include "game/versions.h"
#include "merge/nodes.h"

#include <string.h>

/* A record that a mod has, and the game lacks. */
typedef struct {
    guint mod;
    SchemaKind kind;
    const char *name;
    const XmbNode *node; /* a copy, if erakit made it; else NULL */
} Listed;

typedef struct {
    const EraMerge *merge;
    const Tables *game;
    GArray *listed; /* in the order of the mods */
    GPtrArray *given;
    XmbDocument *copies;
    Arena names;
} Search;

static gboolean is_table(const EraFile *file)
{
    const SchemaFile *schema = schema_game_file(file->key);
    return schema_file_defines(schema, SCHEMA_OBJECT) ||
           schema_file_defines(schema, SCHEMA_SQUAD) || schema_file_defines(schema, SCHEMA_TECH) ||
           schema_file_defines(schema, SCHEMA_LEADER);
}

/* A look at the text, which spares parsing the tables of the mods that erakit did not make. */
static gboolean may_have_own_records(const MergeMod *mod)
{
    static const char TAG[] = "NameID>";
    for (guint i = 0; i < mod->files->len; i++) {
        g_autoptr(GBytes) bytes =
            is_table(mod->files->pdata[i]) ? era_file_read(mod->files->pdata[i], NULL) : NULL;
        gsize size = 0;
        const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
        g_autofree char *text = g_strndup(data, size);
        for (const char *at = text; at && (at = strstr(at, TAG)); at++)
            if (string_id_is_own(at + strlen(TAG)))
                return TRUE;
    }
    return FALSE;
}

/* Those mods and their bases; or NULL if they are too few to collide. */
static gboolean *choose_mods(const EraMerge *merge)
{
    g_autofree gboolean *chosen = g_new0(gboolean, merge->mods->len);
    guint count = 0;
    for (guint mod = 0; merge->mods->len > 1 && mod < merge->mods->len; mod++) {
        if (!may_have_own_records(merge_mod(merge, mod)))
            continue;
        count++;
        for (guint up = mod; up != NO_MOD; up = merge_mod(merge, up)->parent)
            chosen[up] = TRUE;
    }
    return count > 1 ? g_steal_pointer(&chosen) : NULL;
}

/* A file that cannot be read is reported when it is merged. */
static void list_records(Search *search, guint mod, const EraFile *file)
{
    g_autoptr(XmbDocument) owned = NULL;
    const XmbDocument *document = file_borrow_document(file, &owned, NULL);
    for (const XmbNode *node = document ? xmb_document_root(document)->first_child : NULL; node;
         node = node->next) {
        Listed listed = {mod};
        const char *name = schema_key(schema_game_file(file->key), node, &listed.kind);
        if (!name || tables_find(search->game, listed.kind, name))
            continue;
        listed.name = arena_strdup(&search->names, name);
        if (string_id_is_own(schema_name_id(node)))
            listed.node =
                xmb_document_append_copy(search->copies, xmb_document_root(search->copies), node);
        g_array_append_val(search->listed, listed);
    }
}

/* As a copy's parts are called: `tank`, `tank_grizzly`, `tank.tactics`. */
static gboolean is_named_after(const char *name, const char *stem)
{
    gsize length = strlen(stem);
    return g_ascii_strncasecmp(name, stem, length) == 0 && strchr("_.", name[length]);
}

static const char *find_new_name(const EraMerge *merge, guint mod, SchemaKind kind,
                                 const char *name)
{
    const char *found = NULL;
    for (; !found && mod != NO_MOD; mod = merge_mod(merge, mod)->parent)
        if (merge_mod(merge, mod)->renames)
            found = renames_find(merge_mod(merge, mod)->renames, kind, name);
    return found;
}

static gboolean is_same_record(const Listed *a, const Listed *b)
{
    return a->kind == b->kind && caseless_equal(a->name, b->name);
}

static gboolean is_inherited(const Search *search, const Listed *record)
{
    guint parent = merge_mod(search->merge, record->mod)->parent;
    for (const Listed *other = (Listed *)search->listed->data; parent != NO_MOD && other < record;
         other++)
        if (is_same_record(record, other) && merge_descends_from(search->merge, parent, other->mod))
            return TRUE;
    return FALSE;
}

static gboolean has_namesake(const Search *search, const Listed *record)
{
    const EraMerge *merge = search->merge;
    for (const Listed *other = (Listed *)search->listed->data; other->mod < record->mod; other++)
        if (is_same_record(record, other) && !is_inherited(search, other) &&
            !find_new_name(merge, other->mod, other->kind, other->name) &&
            !(other->node && xmb_node_same(other->node, record->node)) &&
            !versions_differ(merge_mod(merge, other->mod)->mod, merge_mod(merge, record->mod)->mod))
            return TRUE;
    return FALSE;
}

/* What an object names as its tactics, if the file is one; else NULL. */
static const char *tactics_reference(const EraFile *file)
{
    return file_is_tactics(file) ? name_last_part(file->key) : NULL;
}

static gboolean is_in_use(const Search *search, const char *stem)
{
    for (guint i = 0; i < search->listed->len; i++)
        if (is_named_after(g_array_index(search->listed, Listed, i).name, stem))
            return TRUE;
    for (guint mod = 0; mod < search->merge->mods->len; mod++) {
        const GPtrArray *files = merge_mod(search->merge, mod)->files;
        for (guint i = 0; i < files->len; i++)
            if (tactics_reference(files->pdata[i]) &&
                is_named_after(tactics_reference(files->pdata[i]), stem))
                return TRUE;
    }
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_TECH; kind++)
        if (tables_find(search->game, kind, stem))
            return TRUE;
    return g_ptr_array_find_with_equal_func(search->given, stem, (GEqualFunc)caseless_equal, NULL);
}

static const char *choose_stem(const Search *search, const char *name)
{
    char *stem = g_strconcat(name, "_2", NULL);
    for (guint number = 3; is_in_use(search, stem); number++) {
        g_free(stem);
        stem = g_strdup_printf("%s_%u", name, number);
    }
    g_ptr_array_add(search->given, stem);
    return stem;
}

static void rename_part(Renames *renames, SchemaKind kind, const char *name, const char *old_stem,
                        const char *stem)
{
    g_autofree char *new_name = g_strconcat(stem, name + strlen(old_stem), NULL);
    if (!renames_find(renames, kind, name))
        renames_add(renames, kind, name, new_name);
}

/* `mod` is that of `record`, or is based on it. */
static void rename_parts(const Search *search, const Listed *record, guint mod, const char *stem)
{
    MergeMod *owner = merge_mod(search->merge, mod);
    owner->renames = owner->renames ? owner->renames : renames_new();
    for (guint i = 0; i < search->listed->len; i++) {
        const Listed *part = &g_array_index(search->listed, Listed, i);
        if (part->mod == mod && is_named_after(part->name, record->name) &&
            !is_inherited(search, part))
            rename_part(owner->renames, part->kind, part->name, record->name, stem);
    }
    for (guint i = 0; i < owner->files->len; i++) {
        const EraFile *file = owner->files->pdata[i];
        const char *reference = tactics_reference(file);
        if (reference && is_named_after(reference, record->name) &&
            !tables_file(search->game, file->key))
            rename_part(owner->renames, SCHEMA_TACTICS_FILE, reference, record->name, stem);
    }
}

static void rename_family(const Search *search, const Listed *record, EraTask *task)
{
    const char *stem = choose_stem(search, record->name);
    for (guint mod = record->mod; mod < search->merge->mods->len; mod++)
        if (merge_descends_from(search->merge, mod, record->mod))
            rename_parts(search, record, mod, stem);
    task_note_kind(
        task, ERA_SEVERITY_INFO, "renamed-record",
        "%s: its %.100s is called %.110s in the merge, since another mod has that name too",
        merge_mod(search->merge, record->mod)->path, record->name, stem);
}

void namesakes_find(const EraMerge *merge, const EraGame *game, EraTask *task)
{
    g_autofree gboolean *chosen = choose_mods(merge);
    g_autoptr(Tables) tables = chosen ? tables_load(game, NULL, NULL, NULL) : NULL;
    if (!tables)
        return;
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(Listed));
    g_autoptr(GPtrArray) given = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(XmbDocument) copies = xmb_document_new("Copies");
    Search search = {merge, tables, listed, given, copies};
    for (guint mod = 0; mod < merge->mods->len; mod++) {
        const GPtrArray *files = merge_mod(merge, mod)->files;
        for (guint i = 0; chosen[mod] && i < files->len; i++)
            if (is_table(files->pdata[i]))
                list_records(&search, mod, files->pdata[i]);
    }
    for (guint i = 0; i < listed->len; i++) {
        const Listed *record = &g_array_index(listed, Listed, i);
        if (record->node && !find_new_name(merge, record->mod, record->kind, record->name) &&
            !is_inherited(&search, record) && has_namesake(&search, record))
            rename_family(&search, record, task);
    }
    arena_clear(&search.names);
}

char *namesakes_file_name(const EraMerge *merge, guint mod, const EraFile *file)
{
    const char *reference = tactics_reference(file);
    const char *renamed =
        reference ? find_new_name(merge, mod, SCHEMA_TACTICS_FILE, reference) : NULL;
    return renamed ? schema_file_name(SCHEMA_TACTICS_FILE, renamed) : g_strdup(file->name);
}

typedef struct {
    const EraMerge *merge;
    guint mod;
} Renaming;

static const char *new_name_of(SchemaKind kind, const char *name, gpointer data)
{
    const Renaming *renaming = data;
    return find_new_name(renaming->merge, renaming->mod, kind, name);
}

gboolean namesakes_rename(const EraMerge *merge, guint mod, const char *key, XmbDocument *document)
{
    gboolean has_any = FALSE;
    for (guint up = mod; up != NO_MOD; up = merge_mod(merge, up)->parent)
        has_any |= merge_mod(merge, up)->renames != NULL;
    const SchemaFile *file = schema_game_file(key);
    return has_any &&
           nodes_rename(document, era_schema_root(file ? file : era_schema_file(key)),
                        xmb_document_root(document), new_name_of, &(Renaming){merge, mod});
}
