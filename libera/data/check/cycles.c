/* Models of one visual that are attached to themselves, directly or through others. */
#include "data/check/scan.h"
#include "data/walk.h"

/* The most models of a cycle that a message names. */
#define MOST_SHOWN 6

typedef struct {
    Place place;
    const char *target;
} Attachment;

typedef struct {
    const char *name;
    GArray *attachments;
    guint followed; /* how many of them */
    guint depth;    /* its place on the search's path, from 1; 0 if it is not on it */
    gboolean seen;
} Model;

typedef struct {
    GHashTable *by_name;
    GPtrArray *in_order;
    Place place;
    Model *current; /* NULL in a model that repeats another's name, which nothing can reach */
} Graph;

static void model_free(gpointer data)
{
    Model *model = data;
    g_array_unref(model->attachments);
    g_free(model);
}

static Model *add_model(Graph *graph, const char *name)
{
    if (g_hash_table_contains(graph->by_name, name))
        return NULL;
    Model *model = g_new0(Model, 1);
    model->name = name;
    model->attachments = g_array_new(FALSE, FALSE, sizeof(Attachment));
    g_hash_table_insert(graph->by_name, (gpointer)name, model);
    g_ptr_array_add(graph->in_order, model);
    return model;
}

static void add_attachment(const XmbNode *node, const char *attribute, SchemaKind kind,
                           const char *name, gpointer data)
{
    const Graph *graph = data;
    Attachment attachment = {graph->place, name};
    if (kind == SCHEMA_MODEL)
        g_array_append_val(graph->current->attachments, attachment);
}

static void report(const GPtrArray *path, const Model *start, const Attachment *closing,
                   Findings *findings)
{
    g_autofree char *first = clipped_copy(start->name);
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message, "the model \"%s\" contains itself (", first);
    for (guint i = start->depth - 1, shown = 0; i < path->len; i++, shown++) {
        const Model *model = path->pdata[i];
        g_autofree char *name = clipped_copy(shown < MOST_SHOWN ? model->name : "...");
        g_string_append_printf(message, "%s -> ", name);
        if (shown == MOST_SHOWN)
            break;
    }
    g_string_append_printf(message, "%s), which is known to crash the game; remove one <attach>",
                           first);
    findings_add(findings, RULE_MODEL_CYCLE, NULL, closing->place, closing->target, "%s",
                 message->str);
}

static void enter(GPtrArray *path, Model *model)
{
    g_ptr_array_add(path, model);
    model->depth = path->len;
    model->seen = TRUE;
}

/* Depth first, without recursion: a chain may be as long as the file. */
static void search_from(const Graph *graph, Model *start, Findings *findings)
{
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    enter(path, start);
    while (path->len > 0) {
        Model *model = path->pdata[path->len - 1];
        if (model->followed == model->attachments->len) {
            model->depth = 0;
            g_ptr_array_remove_index(path, path->len - 1);
            continue;
        }
        const Attachment *next = &g_array_index(model->attachments, Attachment, model->followed);
        model->followed++;
        Model *target = g_hash_table_lookup(graph->by_name, next->target);
        if (target && target->depth > 0)
            report(path, target, next, findings);
        else if (target && !target->seen)
            enter(path, target);
    }
}

void judge_cycles(const XmbNode *root, Findings *findings)
{
    const EraSchemaField *record = era_schema_record(schema_kind_info(SCHEMA_MODEL));
    const EraSchemaField *attach = era_schema_find(record, "component/attach");
    g_autoptr(GHashTable) by_name = caseless_table_new(NULL);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new_with_free_func(model_free);
    Graph graph = {.by_name = by_name, .in_order = in_order};
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root)) {
        if (node->parent == root) {
            const char *key =
                caseless_equal(node->name, record->name) ? schema_record_key(record, node) : NULL;
            graph.current = key ? add_model(&graph, key) : NULL;
        }
        if (!graph.current || !caseless_equal(node->name, attach->name))
            continue;
        graph.place = (Place){0, node->line, graph.current->name};
        schema_field_references(attach, node, add_attachment, &graph);
    }
    for (guint i = 0; i < in_order->len; i++) {
        Model *model = in_order->pdata[i];
        if (!model->seen)
            search_from(&graph, model, findings);
    }
}
