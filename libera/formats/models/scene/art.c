#include "formats/models/scene/art.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "system/folder.h"
#include "system/input.h"

#include <string.h>

#define MAX_KEPT_BYTES ((gsize)1024 * 1024 * 1024)

struct Art {
    const EraGame *game;
    gboolean original;
    Folder *tree; /* that holds `art`, or NULL */
    Folder *beside;
    /* By name; NULL for a file that failed. */
    GHashTable *models;
    GHashTable *animations;
    GHashTable *textures;
    gsize kept_bytes;
    GPtrArray *paths;
    gboolean modded;
};

static void texture_free(Texture *texture)
{
    if (!texture)
        return;
    for (guint i = 1; i < texture->n_levels; i++)
        g_free((gpointer)texture->levels[i].pixels);
    era_texture_free(texture->picture);
    g_free(texture);
}

static GHashTable *new_cache(GDestroyNotify destroy)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, destroy);
}

Art *art_new_in_game(const EraGame *game, gboolean original)
{
    Art *art = g_new0(Art, 1);
    art->game = game;
    art->original = original;
    art->models = new_cache((GDestroyNotify)era_model_free);
    art->animations = new_cache((GDestroyNotify)era_animation_free);
    art->textures = new_cache((GDestroyNotify)texture_free);
    art->paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    return art;
}

/* The length of what comes before the last folder `art` in an absolute path, or 0. */
static gsize tree_length(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const char *found = g_strrstr(lower, G_DIR_SEPARATOR_S "art" G_DIR_SEPARATOR_S);
    return found ? (gsize)(found - lower) + 1 : 0;
}

Art *art_new_beside(const char *path, const EraGame *game)
{
    Art *art = art_new_in_game(game, FALSE);
    if (path) {
        g_autofree char *whole = g_canonicalize_filename(path, NULL);
        g_autofree char *tree = g_strndup(whole, tree_length(whole));
        g_autofree char *folder = g_path_get_dirname(whole);
        art->tree = *tree ? folder_new(tree) : NULL;
        art->beside = folder_new(folder);
    }
    return art;
}

void art_free(Art *art)
{
    if (!art)
        return;
    g_clear_pointer(&art->tree, folder_free);
    g_clear_pointer(&art->beside, folder_free);
    g_hash_table_unref(art->models);
    g_hash_table_unref(art->animations);
    g_hash_table_unref(art->textures);
    g_ptr_array_unref(art->paths);
    g_free(art);
}

char *art_name_of_path(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    gsize length = tree_length(whole);
    return length ? name_fold(whole + length) : NULL;
}

char *art_stem(const char *name)
{
    g_autofree char *last = name_without_ending(name_last_part(name), ".xmb");
    const char *dot = strrchr(last, '.');
    return g_utf8_make_valid(last, dot ? dot - last : -1);
}

/* Many units have a `death_01.uax`. So where the folders tell which one is meant, only a texture is
 * taken by the last part of its name. */
static char *find_loose(Art *art, const char *name)
{
    char *path = art->tree ? folder_find(art->tree, name, NULL) : NULL;
    if (path || !art->beside || (art->tree && !name_has_ending(name, ".ddx")))
        return path;
    return folder_find(art->beside, name_last_part(name), NULL);
}

static const EraFile *find_in_game(Art *art, const char *name)
{
    const EraFile *file = era_game_find(art->game, name, NULL);
    const EraFile *base = era_file_base(file);
    art->modded |= file != base;
    file = art->original ? base : file;
    return file ? file : era_game_find_in_maps(art->game, name);
}

GBytes *art_read(Art *art, const char *name, GError **error)
{
    char *path = find_loose(art, name);
    if (path) {
        g_ptr_array_add(art->paths, path);
        return input_read(path, ERA_MAX_ASSET_SIZE, error);
    }
    const EraFile *file = art->game ? find_in_game(art, name) : NULL;
    if (!file)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: %s", name,
                         !art->beside ? "the game has no such file"
                         : art->game  ? "there is no such file beside the model or in the game"
                                      : "there is no such file beside the model, and no game to "
                                        "look in");
    if (file->path)
        g_ptr_array_add(art->paths, g_strdup(file->path));
    return era_file_read(file, error);
}

/* Makes what is kept of a file, and tells about how many bytes that takes. */
typedef gpointer (*Decode)(GBytes *bytes, const char *name, EraTask *task, gsize *size,
                           GError **error);

static gpointer load(Art *art, GHashTable *cache, Decode decode, const char *name, EraTask *task,
                     GError **error)
{
    gpointer item = NULL;
    if (g_hash_table_lookup_extended(cache, name, NULL, &item))
        return item;
    if (art->kept_bytes > MAX_KEPT_BYTES) {
        fail_set(error, ERA_ERROR, ERA_ERROR_LIMIT, "%s: the unit's other files take 1 GiB already",
                 name);
    } else {
        g_autoptr(GBytes) bytes = art_read(art, name, error);
        gsize size = 0;
        item = bytes ? decode(bytes, name, task, &size, error) : NULL;
        art->kept_bytes += size;
    }
    g_hash_table_insert(cache, g_strdup(name), item);
    return item;
}

static gpointer decode_model(GBytes *bytes, const char *name, EraTask *task, gsize *size,
                             GError **error)
{
    EraModel *model = era_model_read(bytes, name, error);
    *size = model ? g_bytes_get_size(bytes) + model->info.vertices * sizeof(Vertex) +
                        model->info.triangles * sizeof(guint32[3])
                  : 0;
    return model;
}

static gpointer decode_animation(GBytes *bytes, const char *name, EraTask *task, gsize *size,
                                 GError **error)
{
    EraAnimation *animation = era_animation_read(bytes, name, error);
    *size = animation ? animation->arena.total : 0;
    return animation;
}

static guint32 average(guint32 a, guint32 b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F);
}

static TextureLevel halve(const TextureLevel *level)
{
    guint width = MAX(level->width / 2, 1);
    guint height = MAX(level->height / 2, 1);
    gsize right = level->width > 1;
    gsize down = level->height > 1 ? level->width : 0;
    guint32 *pixels = g_new(guint32, (gsize)width * height);
    for (gsize y = 0; y < height; y++) {
        const guint32 *at = level->pixels + 2 * y * level->width;
        for (gsize x = 0; x < width; x++, at += 2)
            pixels[y * width + x] =
                average(average(at[0], at[right]), average(at[down], at[down + right]));
    }
    return (TextureLevel){width, height, pixels};
}

static gpointer decode_texture(GBytes *bytes, const char *name, EraTask *task, gsize *size,
                               GError **error)
{
    EraTexture *picture = era_texture_decode(bytes, name, task, error);
    if (!picture)
        return NULL;
    Texture *texture = g_new0(Texture, 1);
    texture->picture = picture;
    TextureLevel *level = texture->levels;
    *level =
        (TextureLevel){picture->width, picture->height, g_bytes_get_data(picture->pixels, size)};
    for (; level->width > 1 || level->height > 1; level++)
        level[1] = halve(level);
    texture->n_levels = (guint)(level - texture->levels) + 1;
    return texture;
}

const EraModel *art_model(Art *art, const char *name, GError **error)
{
    return load(art, art->models, decode_model, name, NULL, error);
}

const EraAnimation *art_animation(Art *art, const char *name, GError **error)
{
    return load(art, art->animations, decode_animation, name, NULL, error);
}

const Texture *art_texture(Art *art, const char *name, EraTask *task, GError **error)
{
    return load(art, art->textures, decode_texture, name, task, error);
}

const Texture *art_loaded_texture(const Art *art, const char *name)
{
    return name ? g_hash_table_lookup(art->textures, name) : NULL;
}

const char *const *art_paths(const Art *art)
{
    return (const char *const *)art->paths->pdata;
}

gboolean art_is_modded(const Art *art)
{
    return art->modded;
}
