#include "game/stack.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "game/content.h"
#include "game/file.h"
#include "system/folder.h"
#include "system/os.h"

#include <era/file-names.h>
#include <string.h>

static void unsaved_free(gpointer data)
{
    Unsaved *unsaved = data;
    g_free(unsaved->path);
    file_cache_unref(unsaved->content);
    g_free(unsaved);
}

GHashTable *unsaved_table_new(void)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, unsaved_free);
}

static void add_unsaved(GHashTable *table, const char *path, EraFileCache *content)
{
    const Unsaved unsaved = {g_strdup(path), content};
    g_hash_table_insert(table, name_fold(path), g_memdup2(&unsaved, sizeof unsaved));
}

GHashTable *unsaved_table_copy(GHashTable *table)
{
    GHashTable *copy = unsaved_table_new();
    GHashTableIter iter;
    const Unsaved *unsaved;
    g_hash_table_iter_init(&iter, table);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&unsaved))
        add_unsaved(copy, unsaved->path,
                    unsaved->content ? file_cache_ref(unsaved->content) : NULL);
    return copy;
}

void unsaved_table_set(GHashTable *table, const char *path, const EraFile *content)
{
    add_unsaved(table, path, content ? file_cache_ref(content->cache) : NULL);
}

void unsaved_table_remove(GHashTable *table, const char *path)
{
    g_autofree char *key = name_fold(path);
    g_hash_table_remove(table, key);
}

void stack_init(Stack *stack, gboolean mounted, GameCache *cache)
{
    *stack = (Stack){
        .layers = g_ptr_array_new(),
        .archives = g_ptr_array_new_with_free_func(cached_archive_unref),
        .loose = g_ptr_array_new_with_free_func(file_cache_unref),
        .cache = cache ? game_cache_ref(cache) : NULL,
        .winners = g_hash_table_new(hash_string, g_str_equal),
        .mounted = mounted,
    };
}

void stack_clear(Stack *stack)
{
    g_clear_pointer(&stack->winners, g_hash_table_unref);
    g_clear_pointer(&stack->archives, g_ptr_array_unref);
    g_clear_pointer(&stack->loose, g_ptr_array_unref);
    g_clear_pointer(&stack->cache, game_cache_unref);
    g_clear_pointer(&stack->layers, g_ptr_array_unref);
    arena_clear(&stack->arena);
}

static EraLayer *push_layer(Stack *stack, const char *name, const char *path)
{
    EraLayer *layer = arena_alloc(&stack->arena, sizeof *layer);
    *layer = (EraLayer){
        .name = arena_strdup(&stack->arena, name),
        .path = arena_strdup(&stack->arena, path),
        .index = stack->mounted ? stack->layers->len : G_MAXUINT,
    };
    g_ptr_array_add(stack->layers, layer);
    return layer;
}

static gboolean is_xmb(const EraFile *file)
{
    return name_has_ending(file->name, ".xmb");
}

/* `model` has all but the key and the link, and its text lives as long as the stack. */
static void add_file(Stack *stack, EraLayer *layer, EraFile model)
{
    g_autofree char *key = name_key(model.name);
    EraFile *top = g_hash_table_lookup(stack->winners, key);
    gboolean twin = top && top->layer == layer;
    /* Of two entries with one name, the first counts. */
    if (twin && (is_xmb(top) == is_xmb(&model) || (top->below && top->below->layer == layer)))
        return;

    char *kept_key = top ? NULL : arena_strdup(&stack->arena, key);
    EraFile *file = arena_alloc(&stack->arena, sizeof *file);
    *file = model;
    file->key = top ? top->key : kept_key;
    file->layer = layer;
    layer->files++;
    if (twin && is_xmb(file)) {
        file->below = top->below;
        top->below = file;
    } else {
        file->below = top;
        /* Inserting over an entry keeps its key, so `key` is only borrowed. */
        g_hash_table_insert(stack->winners, top ? key : kept_key, file);
    }
}

gboolean stack_push_archive(Stack *stack, const char *path, GError **error)
{
    CachedArchive *cached = game_cache_archive(stack->cache, path, error);
    if (!cached)
        return FALSE;
    g_ptr_array_add(stack->archives, cached);
    const EraArchive *archive = cached->archive;

    EraLayer *layer = push_layer(stack, name_last_part(path), path);
    layer->archive = archive;
    for (guint i = 0; i < era_archive_count(archive); i++) {
        const EraEntry *entry = era_archive_entry(archive, i);
        add_file(stack, layer,
                 (EraFile){.name = entry->name,
                           .entry = entry,
                           .size = entry->size,
                           .cache = &cached->files[i]});
    }
    return TRUE;
}

EraLayer *stack_push_folder(Stack *stack, const char *name, const char *path, const char *mod)
{
    EraLayer *layer = push_layer(stack, name, path);
    layer->mod = arena_strdup(&stack->arena, mod);
    return layer;
}

/* Takes over the reference to `cache`. */
static void add_cached_file(Stack *stack, EraLayer *layer, const char *name, const char *path,
                            EraFileCache *cache)
{
    g_ptr_array_add(stack->loose, cache);
    add_file(stack, layer,
             (EraFile){.name = arena_strdup(&stack->arena, name),
                       .path = arena_strdup(&stack->arena, path),
                       .size = cache->bytes ? g_bytes_get_size(cache->bytes) : cache->info.size,
                       .cache = cache});
}

static gboolean is_unsaved(const Stack *stack, const char *path)
{
    g_autofree char *key = stack->unsaved ? name_fold(path) : NULL;
    return key && g_hash_table_contains(stack->unsaved, key);
}

static void add_loose_file(Stack *stack, EraLayer *layer, Folder *folder, const char *name,
                           EraTask *task)
{
    OsInfo info;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = folder_find(folder, name, &error);
    if (path && is_unsaved(stack, path))
        return;
    if (path && os_stat(path, &info)) {
        add_cached_file(stack, layer, name, path, game_cache_file(stack->cache, path, &info));
        return;
    }
    if (path)
        os_set_error(&error, path, "read it");
    task_note(task, ERA_SEVERITY_WARNING, "%s: left out %s", layer->name, error->message);
}

void stack_note_skipped(const char *folder, const GPtrArray *skipped, EraTask *task)
{
    for (guint i = 0; i < skipped->len; i++) {
        if (!era_name_is_clutter(skipped->pdata[i]))
            task_note(task, ERA_SEVERITY_WARNING,
                      "%s: left out %s, which is a link or differs from another name only in case",
                      folder, (const char *)skipped->pdata[i]);
    }
}

gboolean stack_is_loaded(const EraGame *known, const char *name)
{
    return strchr(name, '\\') || content_is_preload_list(name) ||
           era_game_find(known, name, NULL) ||
           (!content_is_about_mod(name) && era_game_find_in_maps(known, name));
}

static void add_unsaved_files(Stack *stack, const EraGame *known, EraLayer *layer)
{
    GHashTableIter iter;
    const Unsaved *unsaved;
    g_hash_table_iter_init(&iter, stack->unsaved);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&unsaved)) {
        g_autofree char *name = file_name_below(layer->path, unsaved->path);
        if (name && unsaved->content && !era_name_is_clutter(name) && stack_is_loaded(known, name))
            add_cached_file(stack, layer, name, unsaved->path, file_cache_ref(unsaved->content));
    }
}

gboolean stack_fill_folder(Stack *stack, const EraGame *known, GPtrArray *strays, EraTask *task,
                           GError **error)
{
    EraLayer *layer = stack->layers->pdata[stack->layers->len - 1];
    g_autoptr(Folder) folder = folder_new(layer->path);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(folder, skipped, error);
    if (!names)
        return FALSE;

    stack_note_skipped(layer->name, skipped, task);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (era_name_is_clutter(name))
            continue;
        if (stack_is_loaded(known, name))
            add_loose_file(stack, layer, folder, name, task);
        else if (strays)
            g_ptr_array_add(strays, g_strdup(name));
    }
    if (stack->unsaved)
        add_unsaved_files(stack, known, layer);
    return TRUE;
}

const EraFile *stack_find(const Stack *stack, const char *name)
{
    g_autofree char *key = name_key(name);
    return g_hash_table_lookup(stack->winners, key);
}

static int compare_files(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const EraFile *const *)a)->key, (*(const EraFile *const *)b)->key);
}

GPtrArray *stack_winners(const Stack *stack)
{
    GPtrArray *files = g_ptr_array_sized_new(g_hash_table_size(stack->winners));
    GHashTableIter iter;
    gpointer file;
    g_hash_table_iter_init(&iter, stack->winners);
    while (g_hash_table_iter_next(&iter, NULL, &file))
        g_ptr_array_add(files, file);
    g_ptr_array_sort(files, compare_files);
    return files;
}
