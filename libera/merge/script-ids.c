#include "merge/script-ids.h"

#include "merge/nodes.h"

const IdSpaceNames ID_NAMES[ID_SPACES] = {
    [ID_VARIABLE] = {"TriggerVars", "TriggerVar", "NextTriggerVarID"},
    [ID_TRIGGER] = {"Triggers", "Trigger", "NextTriggerID"},
    [ID_GROUP] = {"TriggerGroups", "Group", NULL},
    [ID_CONDITION] = {NULL, "Condition", "NextConditionID"},
    [ID_EFFECT] = {NULL, "Effect", "NextEffectID"},
};

int script_id(const XmbNode *node)
{
    return id_from_text(xmb_node_attribute(node, "ID"));
}

XmbNode *script_first(const XmbNode *root, IdSpace space)
{
    return xmb_node_child(xmb_node_child(root, ID_NAMES[space].list), ID_NAMES[space].element);
}

GHashTable *script_index(const XmbNode *root, IdSpace space)
{
    GHashTable *index = g_hash_table_new(NULL, NULL);
    for (XmbNode *node = script_first(root, space); node; node = xmb_node_next(node, node->name)) {
        gpointer id = ID_TO_POINTER(script_id(node));
        if (id && !g_hash_table_contains(index, id))
            g_hash_table_insert(index, id, node);
    }
    return index;
}

typedef struct Script Script;
struct Script {
    const XmbNode *root;
    const Script *parent; /* NULL for the base */
    GHashTable *elements[ID_LISTED_SPACES];
    /* For each id that is not the base's, the one that it has in the result. */
    GHashTable *moves[ID_LISTED_SPACES];
};

static const XmbNode *element_of(const Script *script, IdSpace space, gpointer id)
{
    return g_hash_table_lookup(script->elements[space], id);
}

/* Whether the script adds it. A variable of another type is another one under an old id. */
static gboolean is_own(const Script *script, IdSpace space, gpointer id)
{
    const XmbNode *own = element_of(script, space, id);
    const XmbNode *before = element_of(script->parent, space, id);
    if (!own || !before)
        return own != NULL;
    const char *types[] = {xmb_node_attribute(own, "Type"), xmb_node_attribute(before, "Type")};
    return space == ID_VARIABLE && types[0] && types[1] &&
           g_ascii_strcasecmp(types[0], types[1]) != 0;
}

/* The search for what a script has in common with an earlier one, as when one mod grew from the
 * other. An addition is the same only if it is equal, and what it needs is the same too. Otherwise
 * two mods would share a counter because they named it alike. */
typedef struct {
    const Script *script;
    const Script *earlier;
    GHashTable *same[ID_LISTED_SPACES]; /* shrinks until nothing speaks against the rest */
    GHashTable *used;                   /* variables, with whether a use is the same in both */
} Common;

static gboolean differs(const Common *common, IdSpace space, const char *text)
{
    gpointer id = ID_TO_POINTER(id_from_text(text));
    return is_own(common->script, space, id) && !g_hash_table_contains(common->same[space], id);
}

static gboolean is_parameter(const XmbNode *node)
{
    return xmb_node_attribute(node, "SigID") != NULL;
}

/* The hashes of the conditions and effects of `trigger`, which may be NULL. */
static GHashTable *operations_of(const XmbNode *trigger)
{
    GHashTable *hashes = g_hash_table_new(NULL, NULL);
    for (const XmbNode *node = trigger; node; node = xmb_node_walk(node, trigger))
        if (node->first_child && is_parameter(node->first_child))
            g_hash_table_add(hashes, GSIZE_TO_POINTER(xmb_node_hash(node)));
    return hashes;
}

/* Returns whether the trigger turns out to differ. */
static gboolean review_trigger(const Common *common, gpointer id, const XmbNode *trigger)
{
    gboolean own = is_own(common->script, ID_TRIGGER, id);
    gboolean was_same = g_hash_table_contains(common->same[ID_TRIGGER], id);
    gboolean same = was_same;
    for (const XmbNode *node = trigger; same && node; node = xmb_node_walk(node, trigger))
        same = !is_parameter(node) || !differs(common, ID_VARIABLE, node->text);

    g_autoptr(GHashTable) theirs =
        operations_of(own ? NULL : element_of(common->earlier, ID_TRIGGER, id));
    gboolean use_is_same = same;
    for (const XmbNode *node = trigger; node; node = xmb_node_walk(node, trigger)) {
        if (!own && node->first_child && is_parameter(node->first_child))
            use_is_same = g_hash_table_contains(theirs, GSIZE_TO_POINTER(xmb_node_hash(node)));
        gpointer variable = is_parameter(node) ? ID_TO_POINTER(id_from_text(node->text)) : NULL;
        if (variable && !g_hash_table_lookup(common->used, variable))
            g_hash_table_insert(common->used, variable, GINT_TO_POINTER(use_is_same));
    }
    return was_same && !same && g_hash_table_remove(common->same[ID_TRIGGER], id);
}

static gboolean variable_differs(gpointer id, gpointer variable, gpointer data)
{
    const Common *common = data;
    gpointer use_is_same = NULL;
    if (g_hash_table_lookup_extended(common->used, id, NULL, &use_is_same) && !use_is_same)
        return TRUE;
    const char *type = xmb_node_attribute(variable, "Type");
    return type && g_ascii_strcasecmp(type, ID_NAMES[ID_TRIGGER].element) == 0 &&
           differs(common, ID_TRIGGER, ((const XmbNode *)variable)->text);
}

/* Returns whether anything turned out to differ. */
static gboolean review(Common *common)
{
    gboolean changed = FALSE;
    g_hash_table_remove_all(common->used);
    for (const XmbNode *node = script_first(common->script->root, ID_TRIGGER); node;
         node = xmb_node_next(node, node->name))
        changed = review_trigger(common, ID_TO_POINTER(script_id(node)), node) || changed;
    return g_hash_table_foreach_remove(common->same[ID_VARIABLE], variable_differs, common) > 0 ||
           changed;
}

static GHashTable *find_equal(const Script *script, const Script *earlier, IdSpace space)
{
    GHashTable *equal = g_hash_table_new(NULL, NULL);
    GHashTableIter iter;
    gpointer id;
    g_hash_table_iter_init(&iter, earlier->moves[space]);
    while (g_hash_table_iter_next(&iter, &id, NULL))
        if (is_own(script, space, id) &&
            xmb_node_same(element_of(script, space, id), element_of(earlier, space, id)))
            g_hash_table_insert(equal, id, (gpointer)element_of(script, space, id));
    return equal;
}

static void share_ids(const Script *script, const Script *earlier)
{
    /* A difference spreads by one link of a chain in each round. Past this many, nothing is shared,
     * which is always sound. */
    enum {
        MOST_ROUNDS = 64
    };
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    Common common = {script, earlier, .used = used};
    guint candidates = 0;
    for (IdSpace space = 0; space < ID_LISTED_SPACES; space++) {
        common.same[space] = find_equal(script, earlier, space);
        candidates += g_hash_table_size(common.same[space]);
    }
    guint rounds = 0;
    while (candidates > 0 && rounds < MOST_ROUNDS && review(&common))
        rounds++;

    for (IdSpace space = 0; space < ID_LISTED_SPACES; space++) {
        GHashTableIter iter;
        gpointer id;
        g_hash_table_iter_init(&iter, common.same[space]);
        while (rounds < MOST_ROUNDS && g_hash_table_iter_next(&iter, &id, NULL))
            if (!g_hash_table_contains(script->moves[space], id))
                g_hash_table_insert(script->moves[space], id,
                                    g_hash_table_lookup(earlier->moves[space], id));
        g_hash_table_unref(common.same[space]);
    }
}

/* `taken` has the ids of the result so far. */
static void assign_ids(const Script *script, IdSpace space, GHashTable *taken, int *next)
{
    for (const XmbNode *node = script_first(script->root, space); node;
         node = xmb_node_next(node, node->name)) {
        gpointer id = ID_TO_POINTER(script_id(node));
        if (!id || g_hash_table_contains(script->moves[space], id))
            continue;
        gpointer given = g_hash_table_lookup(script->parent->moves[space], id);
        if (is_own(script, space, id))
            given = g_hash_table_contains(taken, id) ? ID_TO_POINTER((*next)++) : id;
        if (!given)
            continue;
        g_hash_table_add(taken, given);
        g_hash_table_insert(script->moves[space], id, given);
    }
}

typedef struct {
    const Script *script;
    char text[12];
} Renaming;

static const char *moved_id(Renaming *renaming, IdSpace space, const char *text)
{
    gpointer id = ID_TO_POINTER(id_from_text(text));
    gpointer given = g_hash_table_lookup(renaming->script->moves[space], id);
    if (!given || given == id)
        return NULL;
    g_snprintf(renaming->text, sizeof renaming->text, "%d", POINTER_TO_ID(given));
    return renaming->text;
}

static const char *rename_id(SchemaKind kind, const char *name, gpointer renaming)
{
    if (kind != SCHEMA_VARIABLE && kind != SCHEMA_TRIGGER)
        return NULL;
    return moved_id(renaming, kind == SCHEMA_VARIABLE ? ID_VARIABLE : ID_TRIGGER, name);
}

static void rename_groups(XmbDocument *document, Renaming *renaming, IdSpace holders,
                          const char *attribute)
{
    for (XmbNode *node = script_first(xmb_document_root(document), holders); node;
         node = xmb_node_next(node, node->name)) {
        const char *moved = moved_id(renaming, ID_GROUP, xmb_node_attribute(node, attribute));
        if (moved)
            node_change_attribute(document, node, attribute, moved);
    }
}

static void raise_next(const XmbNode *root, int next[ID_SPACES])
{
    for (IdSpace list = 0; list < ID_LISTED_SPACES; list++) {
        const XmbNode *top = xmb_node_child(root, ID_NAMES[list].list);
        for (const XmbNode *node = top; node; node = xmb_node_walk(node, top))
            for (IdSpace space = 0; space < ID_SPACES; space++)
                if (g_ascii_strcasecmp(node->name, ID_NAMES[space].element) == 0)
                    next[space] = MAX(next[space], script_id(node) + 1);
    }
}

void script_move_ids(const SchemaFile *file, const Versions *versions,
                     XmbDocument *const *documents, int next[ID_SPACES])
{
    g_autoptr(GPtrArray) tables =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    g_autofree Script *scripts = g_new0(Script, versions->count + 1);
    for (guint i = 0; i <= versions->count; i++) {
        guint parent = i > 0 ? versions->parents[i - 1] : XMB_NO_PARENT;
        scripts[i].root = i > 0 ? versions->roots[i - 1] : versions->base;
        scripts[i].parent = i > 0 ? &scripts[parent == XMB_NO_PARENT ? 0 : parent + 1] : NULL;
        raise_next(scripts[i].root, next);
        for (IdSpace space = 0; space < ID_LISTED_SPACES; space++) {
            g_ptr_array_add(tables,
                            scripts[i].elements[space] = script_index(scripts[i].root, space));
            g_ptr_array_add(tables, scripts[i].moves[space] = g_hash_table_new(NULL, NULL));
        }
    }

    GHashTable *taken[ID_LISTED_SPACES];
    for (IdSpace space = 0; space < ID_LISTED_SPACES; space++)
        g_ptr_array_add(tables, taken[space] = script_index(versions->base, space));
    for (guint i = 1; i <= versions->count; i++) {
        for (guint earlier = 1; earlier < i; earlier++)
            share_ids(&scripts[i], &scripts[earlier]);
        for (IdSpace space = 0; space < ID_LISTED_SPACES; space++)
            assign_ids(&scripts[i], space, taken[space], &next[space]);

        XmbDocument *document = documents[i - 1];
        Renaming renaming = {&scripts[i]};
        nodes_rename(document, era_schema_root(file), xmb_document_root(document), rename_id,
                     &renaming);
        rename_groups(document, &renaming, ID_GROUP, "ID");
        rename_groups(document, &renaming, ID_TRIGGER, "GroupID");
    }
}
