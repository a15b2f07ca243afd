/* The ids of conditions and effects. Nothing refers to them, but they are the keys of their lists,
 * so two that mods add under one id would be taken for a conflict. */
#include "base/hash.h"
#include "merge/nodes.h"
#include "merge/script-ids.h"

static GHashTable *places_new(void)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
}

static IdSpace space_of(const XmbNode *node)
{
    IdSpace space = ID_LISTED_SPACES;
    while (space < ID_SPACES && g_ascii_strcasecmp(node->name, ID_NAMES[space].element) != 0)
        space++;
    return space;
}

typedef void (*OperationFunc)(XmbNode *operation, const char *place, gpointer data);

/* A place is the trigger, the list, the id and which occurrence of that id it is. */
static void for_each_operation(const XmbNode *root, OperationFunc func, gpointer data)
{
    g_autoptr(GHashTable) counts = places_new();
    for (XmbNode *trigger = script_first(root, ID_TRIGGER); trigger;
         trigger = xmb_node_next(trigger, trigger->name)) {
        int id = script_id(trigger);
        for (XmbNode *node = trigger; node; node = xmb_node_walk(node, trigger)) {
            if (space_of(node) == ID_SPACES || script_id(node) < 0)
                continue;
            char *key = g_strdup_printf("%d %.40s %d", id, node->parent->name, script_id(node));
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
            g_autofree char *place = g_strdup_printf("%s %u", key, count);
            g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
            func(node, place, data);
        }
    }
}

/* Another operation under an old id is a new one. */
static char *identify(const XmbNode *operation, const char *place)
{
    return g_strdup_printf("%s %d", place, id_from_text(xmb_node_attribute(operation, "DBID")));
}

static void add_place(XmbNode *operation, const char *place, gpointer places)
{
    g_hash_table_add(places, identify(operation, place));
}

static void take_place(XmbNode *operation, const char *place, gpointer places)
{
    g_hash_table_add(places, g_strdup(place));
}

typedef struct {
    GHashTable *of_base;
    /* The places that versions have taken; and with an operation's hash after it, the id given. */
    GHashTable *taken;
    int *next;
    XmbDocument *document;
    GHashTable *given;     /* by identity, for this version */
    GHashTable *inherited; /* the same for its parent, or NULL */
} Moving;

static void move_operation(XmbNode *operation, const char *place, gpointer data)
{
    const Moving *moving = data;
    g_autofree char *identity = identify(operation, place);
    if (g_hash_table_contains(moving->of_base, identity))
        return;
    char *exact = g_strdup_printf("%s %" G_GUINT64_FORMAT, place, xmb_node_hash(operation));
    gpointer id = moving->inherited ? g_hash_table_lookup(moving->inherited, identity) : NULL;
    if (!id)
        id = g_hash_table_lookup(moving->taken, exact);
    if (!id)
        id = ID_TO_POINTER(g_hash_table_add(moving->taken, g_strdup(place))
                               ? script_id(operation)
                               : moving->next[space_of(operation)]++);
    g_hash_table_insert(moving->taken, exact, id);
    g_hash_table_insert(moving->given, g_steal_pointer(&identity), id);
    g_autofree char *text = g_strdup_printf("%d", POINTER_TO_ID(id));
    node_change_attribute(moving->document, operation, "ID", text);
}

void script_move_operations(const Versions *versions, XmbDocument *const *documents,
                            int next[ID_SPACES])
{
    g_autoptr(GHashTable) of_base = places_new();
    g_autoptr(GHashTable) taken = places_new();
    g_autoptr(GPtrArray) given = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for_each_operation(versions->base, add_place, of_base);
    for_each_operation(versions->base, take_place, taken);
    for (guint v = 0; v < versions->count; v++) {
        guint parent = versions->parents[v];
        g_ptr_array_add(given, places_new());
        Moving moving = {of_base,      taken,           next,
                         documents[v], given->pdata[v], parent < v ? given->pdata[parent] : NULL};
        for_each_operation(xmb_document_root(documents[v]), move_operation, &moving);
    }
}
