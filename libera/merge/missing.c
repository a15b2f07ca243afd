#include "merge/missing.h"

#include "base/hash.h"
#include "base/text.h"
#include "core/task.h"
#include "merge/uses.h"

#include <string.h>

gboolean missing_is_table(const char *key)
{
    for (guint i = 0; schema_table_key(i); i++)
        if (g_str_equal(key, schema_table_key(i)))
            return TRUE;
    return FALSE;
}

typedef struct {
    Target *target;
    GHashTable *kept;
    guint mod;
} Removing;

static void note_if_removed(SchemaKind kind, const char *name, gpointer data)
{
    const Removing *removing = data;
    if (!schema_kind_is_shared(kind) || name_set_find(removing->kept, kind, name))
        return;
    Removal removal = {kind, arena_strdup(&removing->target->text, name), removing->mod};
    g_array_append_val(removing->target->removals, removal);
}

void missing_note_removals(Target *target, const XmbNode *const before[PAIR],
                           const XmbNode *const after[PAIR], guint mod)
{
    if (target->merge->mods->len < 2 || !missing_is_table(target->key))
        return;
    g_autoptr(GHashTable) kept = name_set_new();
    Removing removing = {target, kept, mod};
    for (guint pass = 0; pass < 2; pass++) {
        for (guint file = 0; file < PAIR && target->pair[file]; file++) {
            const SchemaFile *schema = era_schema_file(target->pair[file]->key);
            if (pass == 0)
                uses_for_each_record(schema, era_schema_root(schema), after[file], name_set_add,
                                     kept);
            else
                uses_for_each_record(schema, era_schema_root(schema), before[file], note_if_removed,
                                     &removing);
        }
    }
}

static GArray *find_local_uses(const Target *target, const XmbNode *root, GHashTable *defined)
{
    const SchemaFile *schema = era_schema_file(target->key);
    uses_for_each_record(schema, era_schema_root(schema), root, name_set_add, defined);
    UseSearch search = {target->key, .defined = defined, .uses = uses_new()};
    uses_find(&search, root);
    return search.uses;
}

void missing_check_file(Target *target, const Versions *versions, const XmbNode *merged)
{
    g_autoptr(GHashTable) defined = name_set_new();
    g_autoptr(GArray) uses = find_local_uses(target, merged, defined);
    g_autoptr(GHashTable) known = name_set_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint v = 0; uses->len > 0 && v < versions->count; v++) {
        g_ptr_array_add(names, name_set_new());
        g_autoptr(GArray) own = find_local_uses(target, versions->roots[v], names->pdata[v]);
        uses_add_sites(known, own);
    }
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);
        guint mods[2] = {NO_MOD, NO_MOD};
        for (guint v = 0; v < versions->count; v++)
            mods[name_set_find(names->pdata[v], use->kind, use->name) != NULL] = versions->mods[v];
        if (g_hash_table_add(known, g_strdup(use->site)) && mods[0] != NO_MOD && mods[1] != NO_MOD)
            uses_report(target, use, mods[0], mods[1]);
    }
}

typedef struct {
    const EraMerge *merge;
    const EraGame *game;
    EraTask *task;
    GHashTable *gone; /* for each name the numbers of the mods that remove it, a GArray */
    GPtrArray *names; /* the same names in lower case, without their kinds */
} Check;

/* FALSE if a look at the text shows that the file has none of the names, which spares parsing it.
 */
static gboolean may_mention(const EraFile *file, const GPtrArray *names)
{
    enum {
        MOST_NAMES = 32
    };
    g_autoptr(GBytes) bytes =
        file->path && names->len <= MOST_NAMES ? era_file_read(file, NULL) : NULL;
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    /* An XMB and UTF-16 have zeros. */
    if (!data || memchr(data, 0, size))
        return TRUE;
    g_autofree char *text = g_ascii_strdown(data, (gssize)size);
    for (guint i = 0; i < names->len; i++)
        if (!text_is_ascii(names->pdata[i], strlen(names->pdata[i])) ||
            strstr(text, names->pdata[i]))
            return TRUE;
    return FALSE;
}

/* The uses of what is gone in `file`, which may be NULL. They need `owned` to stay. */
static GArray *find_shared_uses(const Check *check, const EraFile *file, const GPtrArray *names,
                                XmbDocument **owned)
{
    GArray *uses = uses_new();
    const XmbDocument *document = file && schema_game_file(file->key) && may_mention(file, names)
                                      ? file_borrow_document(file, owned, NULL)
                                      : NULL;
    if (document)
        uses_find(&(UseSearch){file->key, .gone = check->gone, .uses = uses},
                  xmb_document_root(document));
    return uses;
}

/* What is asked about the uses in one pair of files. */
typedef struct {
    const Check *check;
    Target *const *pair;
    GPtrArray *names;   /* that they name, in lower case */
    GHashTable **sites; /* for each mod, those that it has alone; made when first needed */
} Inquiry;

/* The file of the mod or of its nearest base, if that changes anything; else NULL. */
static const EraFile *version_of(const Target *target, guint mod)
{
    for (; target && mod != NO_MOD; mod = merge_mod(target->merge, mod)->parent) {
        const Input *input = target_input_of(target, mod);
        if (input && input->counts)
            return input->file;
    }
    return NULL;
}

static gboolean has_site(const Inquiry *inquiry, guint mod, const Use *use)
{
    gboolean is_known = inquiry->sites[mod] != NULL;
    if (!is_known)
        inquiry->sites[mod] = name_set_new();
    for (guint file = 0; !is_known && file < PAIR && inquiry->pair[file]; file++) {
        const EraFile *version = version_of(inquiry->pair[file], mod);
        g_autoptr(XmbDocument) owned = NULL;
        g_autoptr(GArray) uses = find_shared_uses(
            inquiry->check,
            version ? version : target_original(inquiry->pair[file], inquiry->check->game),
            inquiry->names, &owned);
        uses_add_sites(inquiry->sites[mod], uses);
    }
    return g_hash_table_contains(inquiry->sites[mod], use->site);
}

/* The last mod that has the use. The first that can have it needs no look, as one must. */
static guint find_user(const Inquiry *inquiry, const Use *use, guint remover)
{
    guint user = NO_MOD;
    for (guint mod = inquiry->check->merge->mods->len; mod-- > 0;) {
        if (mod == remover || !(version_of(inquiry->pair[MAIN_FILE], mod) ||
                                version_of(inquiry->pair[UPDATE_FILE], mod)))
            continue;
        if (user != NO_MOD && has_site(inquiry, user, use))
            break;
        user = mod;
    }
    return user;
}

static void check_uses(const Inquiry *inquiry, Target *target, const GArray *uses)
{
    g_autoptr(GHashTable) reported = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);
        const GArray *removers = name_set_find(inquiry->check->gone, use->kind, use->name);
        gboolean is_new = g_hash_table_add(reported, use->site);
        for (guint r = 0; is_new && r < removers->len; r++)
            is_new = !has_site(inquiry, g_array_index(removers, guint, r), use);
        guint remover = g_array_index(removers, guint, removers->len - 1);
        guint user = is_new ? find_user(inquiry, use, remover) : NO_MOD;
        if (user != NO_MOD)
            uses_report(target, use, remover, user);
    }
}

static gboolean check_pair(gsize index, guint worker, gpointer data, GError **error)
{
    const Check *check = data;
    const Target *target = check->merge->targets->pdata[index];
    if (target != target->pair[MAIN_FILE])
        return TRUE;
    XmbDocument *owned[PAIR] = {NULL, NULL};
    GArray *uses[PAIR];
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint file = 0; file < PAIR; file++) {
        const EraFile *result = target->pair[file] ? target->pair[file]->result : NULL;
        uses[file] = find_shared_uses(check, result, check->names, &owned[file]);
        for (guint i = 0; i < uses[file]->len; i++)
            g_ptr_array_add(names, g_ascii_strdown(g_array_index(uses[file], Use, i).name, -1));
    }
    g_autofree GHashTable **sites = g_new0(GHashTable *, check->merge->mods->len);
    for (guint file = 0; file < PAIR; file++) {
        check_uses(&(Inquiry){check, target->pair, names, sites}, target->pair[file], uses[file]);
        g_array_unref(uses[file]);
        xmb_document_free(owned[file]);
    }
    for (guint mod = 0; mod < check->merge->mods->len; mod++)
        g_clear_pointer(&sites[mod], g_hash_table_unref);
    return task_advance(check->task, 0, error);
}

gboolean missing_check_merge(const EraMerge *merge, const EraGame *game, const Tables *result,
                             EraTask *task, GError **error)
{
    g_autoptr(GHashTable) gone =
        g_hash_table_new_full(hash_string, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint t = 0; t < merge->targets->len; t++) {
        const GArray *removals = ((const Target *)merge->targets->pdata[t])->removals;
        for (guint i = 0; i < removals->len; i++) {
            const Removal *removal = &g_array_index(removals, Removal, i);
            if (tables_find(result, removal->kind, removal->name))
                continue;
            GArray *mods = name_set_find(gone, removal->kind, removal->name);
            if (!mods)
                g_ptr_array_add(names, g_ascii_strdown(removal->name, -1));
            mods = mods ? g_array_ref(mods) : g_array_new(FALSE, FALSE, sizeof(guint));
            g_array_append_val(mods, removal->mod);
            g_hash_table_insert(gone, name_set_key(removal->kind, removal->name), mods);
        }
    }
    Check check = {merge, game, task, gone, names};
    return g_hash_table_size(gone) == 0 ||
           task_run(task, merge->targets->len, check_pair, &check, error);
}
