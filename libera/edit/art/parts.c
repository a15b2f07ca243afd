#include "edit/art/parts.h"

#include "base/name.h"
#include "core/task.h"
#include "data/play/links.h"
#include "formats/chunks/chunks.h"
#include "formats/models/material.h"
#include "game/file.h"

#include <era/art.h>
#include <xmb/datatree.h>

const EraFile *parts_find(const EraGame *game, const char *name)
{
    const EraFile *file = era_game_find(game, name, NULL);
    return file ? file : era_game_find_in_maps(game, name);
}

const EraFile *era_art_find(const EraGame *game, const char *name, GError **error)
{
    const EraFile *file = parts_find(game, name);
    return file ? file : era_game_find(game, name, error);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const Record *first = *(const Record *const *)a;
    const Record *second = *(const Record *const *)b;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : (int)first->index - (int)second->index;
}

GPtrArray *parts_family(const Record *record)
{
    g_autoptr(GHashTable) family = family_new(record, NULL);
    GPtrArray *own = squad_members(record);
    g_ptr_array_insert(own, 0, (gpointer)record);
    for (guint i = 0; i < own->len; i++)
        g_hash_table_remove(family, own->pdata[i]);
    for (guint i = 0; record->kind == SCHEMA_SQUAD && i < record->links->brings.len; i++)
        g_hash_table_remove(family, record->links->brings.pdata[i]);
    GPtrArray *later = g_ptr_array_new();
    g_autoptr(GList) rest = g_hash_table_get_keys(family);
    for (const GList *link = rest; link; link = link->next)
        g_ptr_array_add(later, link->data);
    g_ptr_array_sort(later, compare_places);
    g_ptr_array_extend_and_steal(own, later);
    return own;
}

static char *file_name(SchemaKind kind, const char *reference)
{
    g_autofree char *name = schema_file_name(kind, reference);
    return name_fold(name);
}

char *parts_visual(const Record *object, const XmbNode **node)
{
    const XmbNode *visual =
        object->kind == SCHEMA_OBJECT ? xmb_node_child(object->node, "Visual") : NULL;
    if (node)
        *node = visual;
    return visual && *visual->text ? file_name(SCHEMA_VISUAL_FILE, visual->text) : NULL;
}

typedef struct {
    PartsModelFunc func;
    gpointer data;
} ModelWalk;

static void on_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                         const char *name, gpointer data)
{
    const ModelWalk *walk = data;
    g_autofree char *model = kind == SCHEMA_MODEL_FILE ? file_name(kind, name) : NULL;
    if (model)
        walk->func(node, attribute, model, walk->data);
}

void parts_walk_models(const XmbDocument *visual, PartsModelFunc func, gpointer data)
{
    const SchemaFile *sort = schema_game_file("art\\unit.vis");
    const XmbNode *root = xmb_document_root(visual);
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root))
        schema_references(sort, node, on_reference, &(ModelWalk){func, data});
}

static void add_model(const XmbNode *node, const char *attribute, const char *model, gpointer data)
{
    g_strv_builder_add(data, model);
}

const char *const *parts_models(const EraFile *visual, GError **error)
{
    static const char KEY;
    const char *const *kept = file_kept(visual, &KEY);
    if (kept)
        return kept;
    g_autoptr(XmbDocument) owned = NULL;
    const XmbDocument *document = file_borrow_document(visual, &owned, error);
    if (!document)
        return NULL;
    g_autoptr(GStrvBuilder) models = g_strv_builder_new();
    parts_walk_models(document, add_model, models);
    return file_keep(visual, &KEY, g_strv_builder_end(models), (GDestroyNotify)g_strfreev);
}

const char *const *parts_textures(const EraFile *model, GError **error)
{
    static const char KEY;
    const char *const *kept = file_kept(model, &KEY);
    if (kept)
        return kept;
    g_autofree char *label = game_file_label(model);
    g_autoptr(GBytes) bytes = era_file_read(model, error);
    g_autoptr(XmbEcf) ecf = bytes ? chunks_open(bytes, label, error) : NULL;
    if (!ecf)
        return NULL;
    const XmbChunk *chunk = xmb_ecf_find(ecf, XMB_CHUNK_MATERIALS);
    g_autoptr(GBytes) tree = chunk ? chunks_read(ecf, chunk, label, NULL, error) : NULL;
    g_autoptr(Materials) materials = tree ? materials_read(tree, label, error) : NULL;
    if (chunk && !materials)
        return NULL;
    char **textures = chunk ? g_strdupv((char **)materials->textures->pdata) : NULL;
    return file_keep(model, &KEY, textures ? textures : g_new0(char *, 1),
                     (GDestroyNotify)g_strfreev);
}

static void icon_row_clear(gpointer row)
{
    g_free(((IconRow *)row)->texture);
}

static void add_icon_rows(GArray *rows, const EraFile *menu, EraTask *task)
{
    g_autoptr(GError) error = NULL;
    const XmbDocument *document = era_file_document(menu, &error);
    if (!document) {
        task_note_error(task, ERA_SEVERITY_WARNING, error);
        return;
    }
    for (const XmbNode *node = xmb_node_child(xmb_document_root(document), "Icon"); node;
         node = xmb_node_next(node, "Icon")) {
        const char *owner = xmb_node_attribute(node, "owner");
        const char *texture = xmb_node_attribute(node, "texture");
        if (!owner || !texture || !*texture)
            continue;
        IconRow row = {menu, node, owner, file_name(SCHEMA_MENU_TEXTURE_FILE, texture)};
        g_array_append_val(rows, row);
    }
}

GArray *parts_icons(const EraGame *game, EraTask *task)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(IconRow));
    g_array_set_clear_func(rows, icon_row_clear);
    for (guint i = 0; schema_file_at(i); i++) {
        const SchemaFile *sort = schema_file_at(i);
        const EraFile *menu = schema_file_defines(sort, SCHEMA_ICON)
                                  ? era_game_find(game, schema_file_pattern(sort), NULL)
                                  : NULL;
        if (menu)
            add_icon_rows(rows, menu, task);
    }
    return rows;
}

gboolean icon_row_is_for(const IconRow *row, const GPtrArray *family)
{
    for (guint i = 0; i < family->len; i++) {
        if (g_ascii_strcasecmp(row->owner, ((const Record *)family->pdata[i])->shown.name) == 0)
            return TRUE;
    }
    return FALSE;
}
