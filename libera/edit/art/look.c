/* A record's textures and icons, and who else has them. */
#include <era/art.h>

#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "edit/art/parts.h"
#include "formats/textures/usage.h"

typedef struct {
    EraLookTexture shown; /* first, so that one is the other */
    GPtrArray *sharers;
} Texture;

typedef struct {
    EraLook shown; /* likewise */
    const Tables *tables;
    GPtrArray *family;
    GPtrArray *visuals;
    GPtrArray *textures;
    GPtrArray *models;
    GHashTable *by_name; /* the Textures of both */
} Look;

static void texture_free(gpointer data)
{
    Texture *texture = data;
    g_free((char *)texture->shown.name);
    g_clear_pointer(&texture->sharers, g_ptr_array_unref);
    g_free(texture);
}

static void add_part(Look *look, GPtrArray *list, const char *name, const char *role, gboolean icon)
{
    if (g_hash_table_contains(look->by_name, name))
        return;
    Texture *texture = g_new0(Texture, 1);
    texture->shown =
        (EraLookTexture){g_strdup(name), role, icon, parts_find(look->tables->game, name)};
    g_ptr_array_add(list, texture);
    g_hash_table_insert(look->by_name, (char *)texture->shown.name, texture);
}

static const char *const *list_or_note(const EraFile *file,
                                       const char *const *(*list)(const EraFile *, GError **),
                                       EraTask *task)
{
    g_autoptr(GError) error = NULL;
    const char *const *names = file ? list(file, &error) : NULL;
    if (error)
        task_note_error(task, ERA_SEVERITY_WARNING, error);
    return names;
}

static gboolean add_visual(Look *look, const char *name, EraTask *task, GError **error)
{
    const EraGame *game = look->tables->game;
    const char *const *models = list_or_note(parts_find(game, name), parts_models, task);
    for (; models && *models; models++) {
        if (g_hash_table_contains(look->by_name, *models))
            continue;
        add_part(look, look->models, *models, "Model", FALSE);
        const char *const *textures = list_or_note(parts_find(game, *models), parts_textures, task);
        look->shown.missing_models += textures == NULL;
        for (; textures && *textures; textures++)
            add_part(look, look->textures, *textures, texture_usage(*textures)->role, FALSE);
        if (!task_advance(task, 0, error))
            return FALSE;
    }
    return TRUE;
}

static int compare_textures(gconstpointer a, gconstpointer b)
{
    const TextureUsage *first = texture_usage((*(const Texture *const *)a)->shown.name);
    const TextureUsage *second = texture_usage((*(const Texture *const *)b)->shown.name);
    return (first > second) - (first < second);
}

static const char *const *as_list(const GPtrArray *array)
{
    return (const char *const *)array->pdata;
}

gboolean era_look_suits(const char *kind)
{
    return g_strv_contains((const char *const[]){"object", "squad", "tech", "power", NULL}, kind);
}

EraLook *era_look_new(const EraData *data, const EraRecord *record, EraTask *task, GError **error)
{
    Look *look = g_new0(Look, 1);
    g_autoptr(EraLook) shown = &look->shown;
    look->tables = data->tables;
    look->family = parts_family((const Record *)record);
    look->visuals = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    look->textures = g_ptr_array_new_null_terminated(1, texture_free, TRUE);
    look->models = g_ptr_array_new_null_terminated(1, texture_free, TRUE);
    look->by_name = g_hash_table_new(hash_string, g_str_equal);

    for (guint i = 0; i < look->family->len; i++) {
        g_autofree char *visual = parts_visual(look->family->pdata[i], NULL);
        if (!visual || g_strv_contains(as_list(look->visuals), visual))
            continue;
        if (!add_visual(look, visual, task, error))
            return NULL;
        g_ptr_array_add(look->visuals, g_steal_pointer(&visual));
    }
    g_ptr_array_sort(look->textures, compare_textures);
    g_autoptr(GArray) rows = parts_icons(look->tables->game, task);
    for (guint i = 0; i < rows->len; i++) {
        const IconRow *row = &g_array_index(rows, IconRow, i);
        if (icon_row_is_for(row, look->family))
            add_part(look, look->textures, row->texture, "Icon", TRUE);
    }
    shown->visuals = as_list(look->visuals);
    shown->textures = (EraLookTexture **)look->textures->pdata;
    shown->models = (EraLookTexture **)look->models->pdata;
    return g_steal_pointer(&shown);
}

gboolean era_name_is_picture(const char *name)
{
    static const char *const ENDINGS[] = {".png", ".tga", ".jpg", ".jpeg", ".bmp", ".dds", ".ddx"};
    for (gsize i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        if (name_has_ending(name, ENDINGS[i]))
            return TRUE;
    }
    return FALSE;
}

static char *stem_of(const char *name)
{
    char *folded = name_fold(name_last_part(name));
    folded[strcspn(folded, ".")] = '\0';
    return folded;
}

const EraLookTexture *era_look_match(const EraLook *look, const char *picture)
{
    g_autofree char *stem = stem_of(picture);
    const TextureUsage *usage = texture_usage(picture);
    const EraLookTexture *likeliest = NULL;
    for (EraLookTexture **texture = look->textures; *texture; texture++) {
        g_autofree char *own = stem_of((*texture)->name);
        if (g_str_equal(own, stem))
            return *texture;
        if (!likeliest && (!usage->ending || texture_usage((*texture)->name) == usage))
            likeliest = *texture;
    }
    return likeliest;
}

static void add_sharer(const Look *look, const char *name, const Record *sharer)
{
    Texture *texture = g_hash_table_lookup(look->by_name, name);
    if (texture && texture->shown.file && sharer &&
        !g_ptr_array_find(texture->sharers, sharer, NULL))
        g_ptr_array_add(texture->sharers, (gpointer)sharer);
}

/* With `share`, the object is added to each of the look's textures that it wears. */
static void follow_object(const Look *look, const Record *object, gboolean share)
{
    const EraGame *game = look->tables->game;
    g_autofree char *name = parts_visual(object, NULL);
    const EraFile *visual = name ? parts_find(game, name) : NULL;
    const char *const *models = visual ? parts_models(visual, NULL) : NULL;
    for (; models && *models; models++) {
        const EraFile *model = parts_find(game, *models);
        const char *const *textures = model ? parts_textures(model, NULL) : NULL;
        if (share)
            add_sharer(look, *models, object);
        for (; share && textures && *textures; textures++)
            add_sharer(look, *textures, object);
    }
}

typedef struct {
    const Look *look;
    EraTask *task;
} Sweep;

/* Only fills the files' caches, so that the order of the threads does not count. */
static gboolean read_object(gsize index, guint worker, gpointer data, GError **error)
{
    const Sweep *sweep = data;
    follow_object(sweep->look, sweep->look->tables->in_order[SCHEMA_OBJECT]->pdata[index], FALSE);
    return task_advance(sweep->task, 1, error);
}

static gboolean find_wearers(const Look *look, EraTask *task, GError **error)
{
    const GPtrArray *objects = look->tables->in_order[SCHEMA_OBJECT];
    if (!task_begin(task, "reading models", objects->len, error) ||
        !task_run(task, objects->len, read_object, &(Sweep){look, task}, error))
        return FALSE;
    for (guint i = 0; i < objects->len; i++) {
        if (!g_ptr_array_find(look->family, objects->pdata[i], NULL))
            follow_object(look, objects->pdata[i], TRUE);
    }
    return TRUE;
}

gboolean era_look_find_sharers(EraLook *shown, EraTask *task, GError **error)
{
    const Look *look = (const Look *)shown;
    gboolean worn = FALSE;
    g_autoptr(GList) parts = g_hash_table_get_values(look->by_name);
    for (const GList *part = parts; part; part = part->next) {
        Texture *texture = part->data;
        g_clear_pointer(&texture->sharers, g_ptr_array_unref);
        texture->sharers = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        texture->shown.shared_with = NULL;
        worn |= !texture->shown.icon && texture->shown.file;
    }
    if (worn && !find_wearers(look, task, error))
        return FALSE;
    g_autoptr(GArray) rows = parts_icons(look->tables->game, NULL);
    for (guint i = 0; i < rows->len; i++) {
        const IconRow *row = &g_array_index(rows, IconRow, i);
        const Record *owner = tables_find(look->tables, SCHEMA_OBJECT, row->owner);
        if (!icon_row_is_for(row, look->family))
            add_sharer(look, row->texture,
                       owner ? owner : tables_find(look->tables, SCHEMA_SQUAD, row->owner));
    }
    for (const GList *part = parts; part; part = part->next) {
        Texture *texture = part->data;
        texture->shown.shared_with = (const EraRecord *const *)texture->sharers->pdata;
    }
    return TRUE;
}

void era_look_free(EraLook *shown)
{
    Look *look = (Look *)shown;
    if (!look)
        return;
    g_hash_table_unref(look->by_name);
    g_ptr_array_unref(look->family);
    g_ptr_array_unref(look->visuals);
    g_ptr_array_unref(look->textures);
    g_ptr_array_unref(look->models);
    g_free(look);
}
