/* Layers on top of each other, and the versions of each file in them. */
#pragma once

#include "base/arena.h"
#include "game/cache.h"

#include <era/game.h>

/* What stands in for a file on disk. */
typedef struct {
    char *path;
    EraFileCache *content; /* NULL: the file counts as gone */
} Unsaved;

/* A table of Unsaved, by their folded paths. */
GHashTable *unsaved_table_new(void);
GHashTable *unsaved_table_copy(GHashTable *table);
/* `path` is absolute. `content` is a file in memory, whose tree it shares, or NULL. */
void unsaved_table_set(GHashTable *table, const char *path, const EraFile *content);
void unsaved_table_remove(GHashTable *table, const char *path);

typedef struct {
    Arena arena;         /* the layers, their files and all their text */
    GPtrArray *layers;   /* EraLayer, lowest first */
    GPtrArray *archives; /* the CachedArchives of the layers */
    GPtrArray *loose;    /* the EraFileCaches of the folders' files */
    GameCache *cache;    /* where both come from, or NULL */
    GHashTable *unsaved; /* or NULL; only borrowed, while the layers are pushed */
    GHashTable *winners; /* key to EraFile */
    gboolean mounted;    /* else the layers have no index */
} Stack;

void stack_init(Stack *stack, gboolean mounted, GameCache *cache);
void stack_clear(Stack *stack);

gboolean stack_push_archive(Stack *stack, const char *path, GError **error);
/* Adds a layer for a folder, as yet without files. */
EraLayer *stack_push_folder(Stack *stack, const char *name, const char *path, const char *mod);
/* Gives the uppermost layer, a folder, its files. A file that lies in none of its subfolders, such
 * as a README, counts only if it is a preload list, or `known` or one of its maps has it; the
 * others go to `strays`, which may be NULL and must free its strings. */
gboolean stack_fill_folder(Stack *stack, const EraGame *known, GPtrArray *strays, EraTask *task,
                           GError **error);
/* Whether a file of this name counts, by that rule. */
gboolean stack_is_loaded(const EraGame *known, const char *name);
/* Warns of each name that folder_list skipped, unless nobody would miss it. */
void stack_note_skipped(const char *folder, const GPtrArray *skipped, EraTask *task);

const EraFile *stack_find(const Stack *stack, const char *name);
/* The winners, sorted by key. */
GPtrArray *stack_winners(const Stack *stack);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stack, stack_clear)
