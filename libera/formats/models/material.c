#include "formats/models/material.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "base/number.h"

#include <math.h>
#include <string.h>
#include <xmb/datatree.h>

#include <era/core.h>

#define MAX_MATERIALS 1024
#define FLAG_OPACITY 2U
#define FLAG_TWO_SIDED 4U

static const char *const SLOTS[MAP_COUNT] = {
    "diffuse", "normal",  "gloss",   "opacity",    "xform",     "emissive", "ao",
    "env",     "envmask", "emxform", "distortion", "highlight", "modulate",
};

static const Material PLAIN = {
    .name = "",
    .opacity = 1,
    .specular = {0.2F, 0.2F, 0.2F},
    .specular_power = 20,
};

static XmbNode *attribute(const XmbNode *node, const char *name)
{
    return xmb_node_child(xmb_node_child(node, "Attributes"), name);
}

static XmbNode *map_node(const XmbNode *material, guint slot)
{
    return xmb_node_child(xmb_node_child(xmb_node_child(material, "Maps"), SLOTS[slot]), "Map");
}

/* From 0 to `most`. */
static float number(const XmbNode *node, float absent, float most)
{
    double value = node ? g_ascii_strtod(node->text, NULL) : absent;
    return value > 0 ? (float)MIN(value, most) : 0;
}

/* `\units\tank_df` is `art\units\tank_df.ddx`. Some models have `0` for no texture, and some the
 * Xbox 360's ending. */
static char *texture_file(const XmbNode *name)
{
    const char *stored = name ? name->text + strspn(name->text, "\\/") : "";
    if (!*stored || g_str_equal(stored, "0"))
        return NULL;
    g_autofree char *bare = name_without_ending(stored, ".xpr");
    g_autofree char *file =
        g_strconcat("art\\", bare, name_has_ending(bare, ".ddx") ? "" : ".ddx", NULL);
    return name_fold(file);
}

static char *stored_name(const char *texture)
{
    g_autofree char *folded = name_fold(texture);
    g_autofree char *bare = name_without_ending(folded, ".ddx");
    return g_strconcat("\\", bare + (g_str_has_prefix(bare, "art\\") ? 4 : 0), NULL);
}

static void read_material(Materials *materials, Material *material, GHashTable *seen)
{
    const XmbNode *name = attribute(material->node, "Name");
    const XmbNode *values = xmb_node_child(material->node, "NameValues");
    guint flags = (guint)number(xmb_node_child(values, "Flags"), 0, G_MAXUINT16);
    material->name = name ? name->text : "";
    material->blend = (BlendType)number(xmb_node_child(values, "BlendType"), 0, BLEND_TEST);
    material->two_sided = (flags & FLAG_TWO_SIDED) != 0;
    material->opacity =
        flags & FLAG_OPACITY ? number(xmb_node_child(values, "Opacity"), 255, 255) / 255 : 1;
    material->specular[0] = number(xmb_node_child(values, "SpecColorR"), 0, 1);
    material->specular[1] = number(xmb_node_child(values, "SpecColorG"), 0, 1);
    material->specular[2] = number(xmb_node_child(values, "SpecColorB"), 0, 1);
    material->specular_power = number(xmb_node_child(values, "SpecPower"), 20, 1000);
    for (guint slot = 0; slot < MAP_COUNT; slot++) {
        const XmbNode *map = map_node(material->node, slot);
        g_autofree char *texture = texture_file(attribute(map, "Name"));
        if (texture && !g_hash_table_contains(seen, texture)) {
            char *kept = g_strdup(texture);
            g_ptr_array_add(materials->textures, kept);
            g_hash_table_add(seen, kept);
        }
        material->maps[slot] = (Map){texture ? g_hash_table_lookup(seen, texture) : NULL,
                                     (guint)number(attribute(map, "Channel"), 0, 2)};
    }
}

Materials *materials_read(GBytes *tree, const char *name, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_data_tree_parse(tree, name, error);
    if (!document)
        return NULL;
    XmbNode *first = xmb_node_child(xmb_document_root(document), "Material");
    guint count = 0;
    for (const XmbNode *node = first; node; node = xmb_node_next(node, "Material"))
        count++;
    if (count > MAX_MATERIALS)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: the model has more than %u materials", name, MAX_MATERIALS);

    Materials *materials = g_new0(Materials, 1);
    materials->items = g_new0(Material, count);
    materials->textures = g_ptr_array_new_with_free_func(g_free);
    materials->document = g_steal_pointer(&document);
    materials->tree = g_bytes_ref(tree);
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_string, g_str_equal);
    for (XmbNode *node = first; node; node = xmb_node_next(node, "Material")) {
        Material *material = &materials->items[materials->count++];
        material->node = node;
        read_material(materials, material, seen);
    }
    g_ptr_array_add(materials->textures, NULL);
    return materials;
}

void materials_free(Materials *materials)
{
    if (!materials)
        return;
    g_free(materials->items);
    g_ptr_array_unref(materials->textures);
    xmb_document_free(materials->document);
    g_bytes_unref(materials->tree);
    g_free(materials);
}

const Material *materials_get(const Materials *materials, guint index)
{
    return materials && index < materials->count ? &materials->items[index] : &PLAIN;
}

gboolean material_is_blended(const Material *material)
{
    return material->blend == BLEND_ADDITIVE || material->blend == BLEND_ALPHA;
}

guint material_uv_sets(const Material *material)
{
    guint sets = 1;
    for (guint slot = 0; slot < MAP_COUNT; slot++)
        sets = MAX(sets, material->maps[slot].uv_set + 1);
    return sets;
}

gboolean materials_rename_textures(Materials *materials, GHashTable *names)
{
    gboolean changed = FALSE;
    for (guint i = 0; i < materials->count; i++) {
        const Material *material = &materials->items[i];
        for (guint slot = 0; slot < MAP_COUNT; slot++) {
            const char *old = material->maps[slot].texture;
            const char *texture = old ? g_hash_table_lookup(names, old) : NULL;
            if (!texture)
                continue;
            g_autofree char *stored = stored_name(texture);
            xmb_document_set_text(materials->document,
                                  attribute(map_node(material->node, slot), "Name"), stored);
            changed = TRUE;
        }
    }
    return changed;
}

static XmbNode *add_value(XmbDocument *document, XmbNode *parent, const char *name,
                          const char *type, const char *text)
{
    XmbNode *node = xmb_document_append(document, parent, name, text);
    xmb_document_add_attribute(document, node, "dataType", type);
    return node;
}

static void add_values(XmbDocument *document, XmbNode *parent, const Material *material)
{
    const XmbNode *old = xmb_node_child(material->node, "NameValues");
    guint flags = (guint)number(xmb_node_child(old, "Flags"), 0, G_MAXUINT16);
    flags = (flags & ~(FLAG_TWO_SIDED | FLAG_OPACITY)) |
            (material->two_sided ? FLAG_TWO_SIDED : 0) | (material->opacity < 1 ? FLAG_OPACITY : 0);
    const struct {
        const char *name;
        const char *type;
        float value;
        gboolean keep; /* the old value, if there is one */
    } values[] = {
        {"SpecPower", "float", material->specular_power, TRUE},
        {"SpecColorR", "float", material->specular[0], TRUE},
        {"SpecColorG", "float", material->specular[1], TRUE},
        {"SpecColorB", "float", material->specular[2], TRUE},
        {"EnvReflectivity", "float", 1, TRUE},
        {"EnvSharpness", "float", 1, TRUE},
        {"EnvFresnel", "float", 0.5F, TRUE},
        {"EnvFresnelPower", "float", 4, TRUE},
        {"AccessoryIndex", "uint32", 0, TRUE},
        {"Flags", "uint32", (float)flags},
        {"BlendType", "uint8", (float)material->blend},
        {"Opacity", "uint8", roundf(material->opacity * 255)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        const XmbNode *kept = values[i].keep ? xmb_node_child(old, values[i].name) : NULL;
        char text[NUMBER_TEXT_SIZE];
        number_format_float(text, values[i].value);
        if (kept)
            xmb_document_append_copy(document, parent, kept);
        else
            add_value(document, parent, values[i].name, values[i].type, text);
    }
}

static void add_slot(XmbDocument *document, XmbNode *parent, const Material *material, guint slot)
{
    const Map *map = &material->maps[slot];
    const XmbNode *old = xmb_node_child(xmb_node_child(material->node, "Maps"), SLOTS[slot]);
    const XmbNode *old_speed = attribute(old, "UVWVel");
    XmbNode *node = xmb_document_append(document, parent, SLOTS[slot], NULL);
    XmbNode *attributes = xmb_document_append(document, node, "Attributes", NULL);
    XmbNode *speed =
        add_value(document, attributes, "UVWVel", "float", old_speed ? old_speed->text : "0,0,0");
    xmb_document_add_attribute(document, speed, "alignment", "16");
    xmb_document_add_attribute(document, speed, "arraySize", "3");
    if (!map->texture)
        return;
    const XmbNode *old_flags = attribute(xmb_node_child(old, "Map"), "Flags");
    g_autofree char *stored = stored_name(map->texture);
    const char channel[] = {(char)('0' + map->uv_set), 0};
    attributes = xmb_document_append(document, xmb_document_append(document, node, "Map", NULL),
                                     "Attributes", NULL);
    add_value(document, attributes, "Name", "string", stored);
    add_value(document, attributes, "Channel", "int16", channel);
    add_value(document, attributes, "Flags", "uint16", old_flags ? old_flags->text : "7");
}

GBytes *materials_write(const Material *items, guint count, const char *name, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_new("Materials");
    for (guint i = 0; i < count; i++) {
        XmbNode *node =
            xmb_document_append(document, xmb_document_root(document), "Material", NULL);
        XmbNode *attributes = xmb_document_append(document, node, "Attributes", NULL);
        add_value(document, attributes, "Name", "string", items[i].name);
        add_value(document, attributes, "Ver", "uint32", "4");
        add_values(document, xmb_document_append(document, node, "NameValues", NULL), &items[i]);
        XmbNode *maps = xmb_document_append(document, node, "Maps", NULL);
        for (guint slot = 0; slot < MAP_COUNT; slot++)
            add_slot(document, maps, &items[i], slot);
    }
    return xmb_data_tree_write(document, name, error);
}
