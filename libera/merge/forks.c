#include "merge/forks.h"

#include "base/name.h"
#include "data/walk.h"

typedef void (*UserFunc)(const char *object, const char *tactics, gpointer data);

static void for_each_user(const Target *target, const XmbNode *const roots[PAIR], UserFunc func,
                          gpointer data)
{
    for (guint file = 0; file < PAIR; file++) {
        const SchemaFile *schema = era_schema_file(target->pair[file]->key);
        for (const XmbNode *node = roots[file] ? roots[file]->first_child : NULL; node;
             node = node->next) {
            const char *name = schema_key(schema, node, NULL);
            const char *tactics = name ? child_text(node, "Tactics") : NULL;
            if (tactics && !schema_is_skipped(schema, node))
                func(name, tactics, data);
        }
    }
}

/* The first record of a name counts. */
static void keep_first(const char *object, const char *tactics, gpointer table)
{
    if (!g_hash_table_contains(table, object))
        g_hash_table_insert(table, (gpointer)object, (gpointer)tactics);
}

typedef struct {
    Target *target;
    GHashTable *before; /* the tactics of each object that has not come up yet */
    guint mod;
} Noting;

static const char *keep_key(Target *target, const char *tactics)
{
    g_autofree char *name = schema_file_name(SCHEMA_TACTICS_FILE, tactics);
    g_autofree char *key = name_key(name);
    return arena_strdup(&target->text, key);
}

static void note_if_switched(const char *object, const char *tactics, gpointer data)
{
    const Noting *noting = data;
    Target *target = noting->target;
    const char *before = g_hash_table_lookup(noting->before, object);
    g_hash_table_remove(noting->before, object);
    if (!before || caseless_equal(before, tactics))
        return;
    const Switch found = {arena_strdup(&target->text, object), keep_key(target, before),
                          keep_key(target, tactics), noting->mod};
    g_array_append_val(target->merge->switches, found);
}

void forks_note(Target *target, const XmbNode *const before[PAIR], const XmbNode *const after[PAIR],
                guint mod)
{
    if (!schema_file_defines(era_schema_file(target->key), SCHEMA_OBJECT) ||
        !target->pair[UPDATE_FILE])
        return;
    g_autoptr(GHashTable) tactics = caseless_table_new(NULL);
    for_each_user(target, before, keep_first, tactics);
    for_each_user(target, after, note_if_switched, &(Noting){target, tactics, mod});
}

gboolean forks_may_be_one(const Target *target, const EraGame *game)
{
    return schema_file_defines(era_schema_file(target->key), SCHEMA_WEAPON) &&
           !target_original(target, game);
}

/* The switch of `object` that counts for `mod`: its own, or else that of its nearest base. */
static const Switch *find_switch(const EraMerge *merge, const char *object, guint mod)
{
    for (guint i = merge->switches->len; i-- > 0;) {
        const Switch *found = &g_array_index(merge->switches, Switch, i);
        if (caseless_equal(found->object, object) && merge_descends_from(merge, mod, found->mod))
            return found;
    }
    return NULL;
}

/* One of the switches that made the target a copy. NULL also if its objects had different files. */
static const Switch *find_fork(const Target *target)
{
    const Switch *fork = NULL;
    for (guint i = 0; i < target->merge->switches->len; i++) {
        const Switch *found = &g_array_index(target->merge->switches, Switch, i);
        if (!g_str_equal(found->to, target->key) || !target_input_of(target, found->mod))
            continue;
        if (fork && !g_str_equal(fork->from, found->from))
            return NULL;
        fork = fork ? fork : found;
    }
    return fork;
}

static const Input *find_input(const EraMerge *merge, const char *key, guint mod)
{
    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        if (g_str_equal(target->key, key))
            return target_input_of(target, mod);
    }
    return NULL;
}

void forks_link(Target *target)
{
    const EraMerge *merge = target->merge;
    const Switch *fork = find_fork(target);
    if (!fork)
        return;
    /* A base may have made a copy already, of which this is one again. */
    g_autoptr(GPtrArray) earlier = g_ptr_array_new();
    for (const Switch *step = fork; step;
         step = find_switch(merge, fork->object, merge_mod(merge, step->mod)->parent))
        g_ptr_array_add(earlier, (gpointer)step->from);
    target->forked_from = earlier->pdata[earlier->len - 1];

    for (guint mod = 0; mod < merge->mods->len; mod++) {
        const Switch *own = find_switch(merge, fork->object, mod);
        const char *key = own ? own->to : target->forked_from;
        const Input *input = g_ptr_array_find_with_equal_func(earlier, key, g_str_equal, NULL)
                                 ? find_input(merge, key, mod)
                                 : NULL;
        if (input)
            g_array_append_vals(target->borrowed, &(Input){mod, input->file}, 1);
    }
}
