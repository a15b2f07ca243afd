#include "formats/models/gltf/export.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/models/gltf/pictures.h"
#include "formats/textures/picture.h"

static gboolean add_texture(Export *export, const Material *material, MapSlot slot, int *index,
                            GError **error)
{
    const Art *art = export->scene->art;
    const char *file = gltf_leading_map(art, material, slot)->texture;
    gboolean merged = slot == MAP_DIFFUSE && gltf_merges_opacity(art, material);
    g_autofree char *key =
        g_strdup_printf("%d|%s|%s", slot, file, merged ? material->maps[MAP_OPACITY].texture : "");
    *index = GPOINTER_TO_INT(g_hash_table_lookup(export->textures, key)) - 1;
    if (*index >= 0)
        return TRUE;
    g_autoptr(EraTexture) picture = gltf_picture(art, material, slot, error);
    g_autoptr(GBytes) png = picture ? picture_write_png(picture, file, export->task, error) : NULL;
    if (!png)
        return FALSE;
    GltfWriter *writer = &export->writer;
    if (writer->buffer->len + g_bytes_get_size(png) > ERA_MAX_ASSET_SIZE)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "%s: its textures take more than 256 MiB",
                    export->name);
    g_autofree char *name = gltf_picture_name(file, picture);
    int view = gltf_add_view(writer, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    int image = gltf_append(
        writer->root, "images",
        json_pack("{s:s,s:s,s:i}", "name", name, "mimeType", "image/png", "bufferView", view));
    *index = gltf_append(writer->root, "textures", json_pack("{s:i}", "source", image));
    g_hash_table_insert(export->textures, g_steal_pointer(&key), GINT_TO_POINTER(*index + 1));
    return TRUE;
}

static gboolean add_map(Export *export, const Material *material, const GltfMap *map,
                        json_t *object, GError **error)
{
    const Map *leading = gltf_leading_map(export->scene->art, material, map->slot);
    int texture = 0;
    if (!leading)
        return TRUE;
    if (!add_texture(export, material, map->slot, &texture, error))
        return FALSE;
    json_t *use = json_pack("{s:i,s:i}", "index", texture, "texCoord", (int)leading->uv_set);
    if (map->extension) {
        json_object_set_new(object, "extensions",
                            json_pack("{s:{s:o}}", map->extension, map->key, use));
        json_object_set_new(export->writer.root, "extensionsUsed",
                            json_pack("[s]", map->extension));
    } else {
        json_object_set_new(map->inside ? json_object_get(object, map->inside) : object, map->key,
                            use);
    }
    if (map->slot == MAP_EMISSIVE)
        json_object_set_new(object, "emissiveFactor", json_pack("[i,i,i]", 1, 1, 1));
    return TRUE;
}

static json_t *new_material(const Part *part, guint number, const Material *material)
{
    g_autofree char *stem = gltf_short_stem(part->name);
    g_autofree char *own = g_utf8_make_valid(material->name, -1);
    g_autofree char *name = g_strdup_printf("%s" GLTF_MATERIAL_MARK "%u %s", stem, number, own);
    const char *mode = material_is_blended(material) || material->opacity < 1 ? "BLEND"
                       : material->maps[MAP_OPACITY].texture                  ? "MASK"
                                                                              : "OPAQUE";
    return json_pack("{s:s,s:{s:o,s:i,s:f},s:s,s:b}", "name", g_strchomp(name),
                     "pbrMetallicRoughness", "baseColorFactor",
                     gltf_numbers((const float[]){1, 1, 1, material->opacity}, 4), "metallicFactor",
                     0, "roughnessFactor", 0.6, "alphaMode", mode, "doubleSided",
                     material->two_sided);
}

gboolean export_material(Export *export, const Part *part, const Section *section, int *index,
                         GError **error)
{
    const Art *art = export->scene->art;
    const Material *material = materials_get(part->model->materials, section->material);
    *index = GPOINTER_TO_INT(g_hash_table_lookup(export->materials, material)) - 1;
    if (*index >= 0)
        return TRUE;
    json_t *object = new_material(part, section->material, material);
    *index = gltf_append(export->writer.root, "materials", object);
    g_hash_table_insert(export->materials, (gpointer)material, GINT_TO_POINTER(*index + 1));
    const char *opacity = material->maps[MAP_OPACITY].texture;
    if (art_loaded_texture(art, opacity) && !gltf_merges_opacity(art, material))
        task_note(export->task, ERA_SEVERITY_WARNING,
                  "%s: glTF has no place for an opacity map with a UV set of its own, so the "
                  "material looks solid there; it keeps the map when it comes back",
                  opacity);
    for (guint i = 0; i < GLTF_N_MAPS; i++) {
        if (!add_map(export, material, &GLTF_MAPS[i], object, error))
            return FALSE;
    }
    return TRUE;
}
