#include "game/overlay.h"

#include "game/game.h"

EraGame *game_with_files(const EraGame *game, const GPtrArray *files)
{
    EraGame *result = game_new(NULL);
    Stack *stack = &result->stack;
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *original = era_file_original(era_game_file(game, i));
        if (original)
            g_hash_table_insert(stack->winners, (gpointer)original->key, (gpointer)original);
    }
    EraLayer *layer = stack_push_folder(stack, "", "", "");
    for (guint i = 0; i < files->len; i++) {
        EraFile *file = arena_alloc(&stack->arena, sizeof *file);
        *file = *(const EraFile *)files->pdata[i];
        file->layer = layer;
        file->below = g_hash_table_lookup(stack->winners, file->key);
        g_hash_table_insert(stack->winners, (gpointer)file->key, file);
        layer->files++;
    }
    return game_finish(result);
}
