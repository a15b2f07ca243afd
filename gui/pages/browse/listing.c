#include "pages/browse/listing.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/rows.h"
#include "core/words.h"

#include <string.h>

#define MAX_HITS 5000
/* What lies deeper is listed under its whole remaining name. */
#define MAX_DEPTH 24

typedef struct {
    Listing *listing;
    const EraFile **files; /* sorted by key, so each folder's are side by side */
    gboolean open_at_first;
} Tree;

Listing *listing_new(GameState *state, ListingMode mode, const char *text, GHashTable *toggled)
{
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){
        .state = game_state_ref(state),
        .mode = mode,
        .text = g_strdup(text),
        .toggled = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL),
        .items = items_new(),
    };
    g_strstrip(listing->text);
    GHashTableIter iter;
    gpointer key = NULL;
    for (g_hash_table_iter_init(&iter, toggled); g_hash_table_iter_next(&iter, &key, NULL);)
        g_hash_table_add(listing->toggled, g_strdup(key));
    return listing;
}

void listing_free(gpointer data)
{
    Listing *listing = data;
    game_state_unref(listing->state);
    g_free(listing->text);
    g_hash_table_unref(listing->toggled);
    g_ptr_array_unref(listing->items);
    g_free(listing->summary);
    g_free(listing);
}

/* The name as its layer spells it, from the part at `depth` on. */
static const char *name_from(const EraFile *file, guint depth)
{
    const char *name = file->name;
    for (; depth > 0 && strchr(name, '\\'); depth--)
        name = strchr(name, '\\') + 1;
    return name;
}

static void add_file(const Tree *tree, const EraFile *file, guint depth)
{
    g_autofree char *title = rows_show_name(name_from(file, depth));
    GuiItem *item = items_add(tree->listing->items, file->key, title, NULL);
    item->icon = rows_icon_for(file->key);
    item->depth = depth;
    if (file->layer->mod) {
        g_autofree char *origin = game_state_name_origin(tree->listing->state, file);
        gui_item_set_tag(item, origin);
        item->style = "accent";
    } else if (tree->listing->state->snapshot) {
        g_autofree char *archive = name_without_ending(file->layer->name, ".era");
        gui_item_set_tag(item, archive);
    }
}

static gboolean add_folder(const Tree *tree, const EraFile *first, gsize length, guint depth)
{
    g_autofree char *key = g_strndup(first->key, length);
    const char *name = name_from(first, depth);
    g_autofree char *title = g_strndup(name, strcspn(name, "\\"));
    GuiItem *item = items_add(tree->listing->items, key, title, NULL);
    gboolean open = g_hash_table_contains(tree->listing->toggled, key) != tree->open_at_first;
    item->branch = open ? ITEM_OPEN : ITEM_CLOSED;
    item->depth = depth;
    return open;
}

/* Lists the files from `start` to before `end`, whose keys share their first `shared` bytes. */
static void add_level(const Tree *tree, guint start, guint end, gsize shared, guint depth)
{
    g_autoptr(GPtrArray) leaves = g_ptr_array_new();
    while (start < end) {
        const EraFile *first = tree->files[start];
        const char *slash = depth < MAX_DEPTH ? strchr(first->key + shared, '\\') : NULL;
        guint next = start + 1;
        if (slash) {
            gsize length = slash - first->key;
            while (next < end && strncmp(tree->files[next]->key, first->key, length + 1) == 0)
                next++;
            if (add_folder(tree, first, length, depth))
                add_level(tree, start, next, length + 1, depth + 1);
        } else {
            g_ptr_array_add(leaves, (gpointer)first);
        }
        start = next;
    }
    for (guint i = 0; i < leaves->len; i++)
        add_file(tree, leaves->pdata[i], depth);
}

static void list_names(Listing *listing)
{
    const EraGame *game = listing->state->game;
    g_auto(GStrv) words = words_split(listing->text);
    g_autofree const EraFile **files = g_new(const EraFile *, era_game_count(game) + 1);
    guint count = 0;
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        if (words_match(words, file->key))
            files[count++] = file;
    }
    add_level(&(Tree){listing, files, listing->text[0] != '\0'}, 0, count, 0, 0);
    listing->summary = words_count(count, "file");
}

static GuiItem *add_place(Listing *listing, const EraFile *file, guint line, const char *title)
{
    g_autofree char *name = rows_show_name(file->name);
    g_autofree char *place = g_strdup_printf("%s:%u", name, line);
    GuiItem *item = items_add(listing->items, file->key, title, place);
    item->number = line;
    return item;
}

static gboolean list_contents(Listing *listing, EraTask *task, GError **error)
{
    g_autoptr(EraSearchResult) result = era_game_search(
        listing->state->game, listing->text, &(EraSearchOptions){.limit = MAX_HITS}, task, error);
    if (!result)
        return FALSE;
    for (guint i = 0; i < result->n_hits; i++)
        add_place(listing, result->hits[i].file, result->hits[i].line, result->hits[i].text);
    g_autofree char *lines = words_count(result->n_hits, "line");
    listing->summary = g_strconcat(result->truncated ? "The first " : "", lines, NULL);
    return TRUE;
}

static gboolean list_uses(Listing *listing, EraTask *task, GError **error)
{
    static const char *const tags[] = {
        [ERA_USE_DEFINITION] = "defines",
        [ERA_USE_REFERENCE] = "uses",
        [ERA_USE_MENTION] = "mentions",
    };
    g_autoptr(EraData) data = era_data_load(listing->state->game, task, error);
    g_autoptr(EraUses) uses = data ? era_data_uses(data, listing->text, task, error) : NULL;
    if (!uses)
        return FALSE;
    for (guint i = 0; i < uses->n_uses; i++) {
        const EraUse *use = &uses->uses[i];
        GuiItem *item = add_place(listing, use->file, use->line, use->path);
        gui_item_set_tag(item, tags[use->role]);
        item->style = use->role == ERA_USE_DEFINITION ? "accent" : NULL;
    }
    listing->summary = words_count(uses->n_uses, "place");
    return TRUE;
}

gboolean listing_run(gpointer data, EraTask *task, GError **error)
{
    Listing *listing = data;
    if (listing->mode == LISTING_NAMES)
        list_names(listing);
    else if (listing->text[0] && listing->mode == LISTING_CONTENTS)
        return list_contents(listing, task, error);
    else if (listing->text[0])
        return list_uses(listing, task, error);
    return TRUE;
}
