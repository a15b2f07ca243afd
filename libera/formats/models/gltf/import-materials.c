/* Which of the donor's materials each of the file's is, and what has changed in it.
 *
 * A picture that was changed becomes a texture of this model alone, since other models may share
 * the one that it came from. */
#include "formats/models/gltf/import-pictures.h"

#include "base/fail.h"
#include "base/name.h"
#include "formats/models/regroup.h"
#include "formats/textures/encode.h"
#include "formats/textures/picture.h"

#include <xmb/datatree.h>

#define NONE (-1)

/* What has become of one of the donor's materials. */
typedef enum {
    USE_NONE,
    USE_WANTED, /* one of the file's came from it, and is not read yet */
    USE_KEPT,
    USE_REPLACED,
} Use;

typedef struct {
    Import *import;
    const Materials *donor; /* or NULL */
    guint n_donor;
    GArray *result; /* of Material: the donor's, and then new ones */
    Use *uses;
    GPtrArray *textures;
    gboolean changed;
} Reading;

static const json_t *material_json(const Import *import, guint key)
{
    return key ? json_array_get(json_object_get(import->file->root, "materials"), key - 1) : NULL;
}

/* The number in a name that the export gave, or NONE. */
static int exported_number(const Reading *reading, const char *name, gboolean *same_stem)
{
    const char *mark = strstr(name, GLTF_MATERIAL_MARK);
    const char *digits = mark ? mark + strlen(GLTF_MATERIAL_MARK) : "";
    guint number = 0;
    for (const char *at = digits; g_ascii_isdigit(*at) && number < reading->n_donor; at++)
        number = 10 * number + (guint)(*at - '0');
    if (!g_ascii_isdigit(*digits) || number >= reading->n_donor)
        return NONE;
    g_autofree char *stem = art_stem(reading->import->request->donor_name);
    g_autofree char *own = gltf_short_stem(stem);
    *same_stem =
        strlen(own) == (gsize)(mark - name) && g_ascii_strncasecmp(own, name, strlen(own)) == 0;
    /* The donor may be a copy under another name. */
    const char *rest = digits + strspn(digits, "0123456789 ");
    return *same_stem || g_str_has_prefix(rest, reading->donor->items[number].name) ? (int)number
                                                                                    : NONE;
}

/* For each key, the donor's material that it came from. Where some are plainly the donor's, the
 * others came from other models. */
static int *find_origins(const Reading *reading, const GArray *keys)
{
    int *origins = g_new(int, keys->len);
    g_autofree gboolean *sure = g_new0(gboolean, keys->len);
    gboolean any_sure = FALSE;
    for (guint i = 0; i < keys->len; i++) {
        const json_t *json = material_json(reading->import, g_array_index(keys, guint, i));
        origins[i] = exported_number(reading, gltf_text(json, "name"), &sure[i]);
        any_sure |= sure[i];
    }
    for (guint i = 0; i < keys->len; i++) {
        if (any_sure && !sure[i])
            origins[i] = NONE;
        if (g_array_index(keys, guint, i) == 0 && reading->n_donor > 0)
            origins[i] = 0;
        if (origins[i] != NONE)
            reading->uses[origins[i]] = USE_WANTED;
    }
    return origins;
}

/* A changed material stays in its place, unless another of the file has that. A new one takes the
 * place of an unused one of its name: that of the last time. */
static guint choose_place(const Reading *reading, int origin, const char *name)
{
    for (guint i = 0; i < reading->n_donor; i++) {
        if (origin == NONE
                ? reading->uses[i] == USE_NONE && g_str_equal(reading->donor->items[i].name, name)
                : reading->uses[i] == USE_WANTED && i == (guint)origin) {
            reading->uses[i] = USE_REPLACED;
            return i;
        }
    }
    return reading->result->len;
}

static gboolean add_texture(Reading *reading, const EraTexture *picture, guint place, MapSlot slot,
                            Map *map, GError **error)
{
    static const char *const SUFFIXES[MAP_USED] = {"df", "nm", "sp", "op", "xf", "em", "ao"};
    const Import *import = reading->import;
    guint width = texture_good_side(picture->width);
    guint height = texture_good_side(picture->height);
    g_autoptr(EraTexture) sized = picture_resize(picture, width, height, import->file->name, error);
    g_autofree char *bare = name_without_ending(import->request->target, ".ugx");
    g_autofree char *name = g_strdup_printf("%s_m%u_%s.ddx", bare, place, SUFFIXES[slot]);
    const TextureRequest request = {.name = import->file->name, .target = name};
    GBytes *bytes = sized ? texture_encode(sized, &request, import->task, error) : NULL;
    if (!bytes)
        return FALSE;
    ImportedTexture *texture = g_new(ImportedTexture, 1);
    *texture = (ImportedTexture){g_steal_pointer(&name), bytes};
    g_ptr_array_add(reading->textures, texture);
    map->texture = texture->name;
    return TRUE;
}

/* Takes over what glTF says beside the pictures, and tells whether that changes anything. */
static gboolean read_settings(const json_t *json, Material *material)
{
    const Material before = *material;
    float factors[4] = {1, 1, 1, 1};
    gltf_get_numbers(json_object_get(json, "pbrMetallicRoughness"), "baseColorFactor", factors, 4);
    material->two_sided = json_is_true(json_object_get(json, "doubleSided"));
    if (g_str_equal(gltf_text(json, "alphaMode"), "BLEND")) {
        if (!material_is_blended(material) && material->opacity == 1)
            material->blend = BLEND_ALPHA;
        if (fabsf(factors[3] - material->opacity) > 0.003F)
            material->opacity = CLAMP(factors[3], 0, 1);
    }
    return material->two_sided != before.two_sided || material->blend != before.blend ||
           material->opacity != before.opacity;
}

static gboolean store(Reading *reading, Material material, const Repaint *repaint, guint place,
                      GError **error)
{
    for (guint slot = 0; slot < MAP_USED; slot++) {
        if (!repaint->pictures[slot])
            continue;
        material.maps[slot].uv_set = repaint->uv_sets[slot];
        if (!add_texture(reading, repaint->pictures[slot], place, slot, &material.maps[slot],
                         error))
            return FALSE;
    }
    g_array_set_size(reading->result, MAX(reading->result->len, place + 1));
    g_array_index(reading->result, Material, place) = material;
    reading->changed = TRUE;
    return TRUE;
}

static gboolean read_material(Reading *reading, guint key, int origin, guint *place, GError **error)
{
    const json_t *json = material_json(reading->import, key);
    const Material *old = origin == NONE ? NULL : &reading->donor->items[origin];
    Material material = *(old ? old : materials_get(NULL, 0));
    if (!old)
        material.name = *gltf_text(json, "name") ? gltf_text(json, "name") : "default";
    g_auto(Repaint) repaint = {0};
    if (json && !repaint_read(&repaint, reading->import, json, old, error))
        return FALSE;
    gboolean changed = (json && read_settings(json, &material)) || !old;
    for (guint slot = 0; slot < MAP_USED; slot++)
        changed |= repaint.pictures[slot] != NULL;

    if (!changed && reading->uses[origin] != USE_REPLACED) {
        reading->uses[origin] = USE_KEPT;
        *place = (guint)origin;
        return TRUE;
    }
    *place = choose_place(reading, origin, material.name);
    return store(reading, material, &repaint, *place, error);
}

/* The materials that the pieces use, each once. */
static GArray *list_keys(const GArray *pieces)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < pieces->len; i++) {
        guint key = g_array_index(pieces, Section, i).material;
        if (g_hash_table_add(seen, GUINT_TO_POINTER(key)))
            g_array_append_val(keys, key);
    }
    return keys;
}

static gboolean read_all(Reading *reading, GError **error)
{
    GArray *pieces = reading->import->pieces;
    g_autoptr(GArray) keys = list_keys(pieces);
    if (keys->len > MODEL_MAX_SECTIONS)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: the model would have more than %u materials; in Blender, use fewer",
                    reading->import->file->name, MODEL_MAX_SECTIONS);
    g_autofree int *origins = find_origins(reading, keys);
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < keys->len; i++) {
        guint key = g_array_index(keys, guint, i);
        guint place = 0;
        if (!read_material(reading, key, origins[i], &place, error))
            return FALSE;
        g_hash_table_insert(places, GUINT_TO_POINTER(key), GUINT_TO_POINTER(place));
    }
    for (guint i = 0; i < pieces->len; i++) {
        Section *piece = &g_array_index(pieces, Section, i);
        piece->material =
            GPOINTER_TO_UINT(g_hash_table_lookup(places, GUINT_TO_POINTER(piece->material)));
        guint read = material_uv_sets(&g_array_index(reading->result, Material, piece->material));
        piece->uv_sets = MAX(piece->uv_sets, read);
    }
    return TRUE;
}

GBytes *import_materials(Import *import, GPtrArray *textures, GError **error)
{
    const Materials *donor = import->request->donor ? import->request->donor->materials : NULL;
    g_autoptr(GArray) result = g_array_new(FALSE, TRUE, sizeof(Material));
    Reading reading = {import, donor, donor ? donor->count : 0, result, .textures = textures};
    if (donor)
        g_array_append_vals(result, donor->items, donor->count);
    g_autofree Use *uses = g_new0(Use, reading.n_donor + 1);
    reading.uses = uses;
    if (!read_all(&reading, error))
        return NULL;
    if (donor && !reading.changed && xmb_data_tree_intact(donor->tree))
        return g_bytes_ref(donor->tree);
    return materials_write((const Material *)(void *)result->data, result->len, import->file->name,
                           error);
}
