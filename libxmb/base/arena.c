#include "base/arena.h"

struct ArenaBlock {
    struct ArenaBlock *next;
    guint64 data[];
};

#define SMALLEST_BLOCK ((gsize)4096)
#define LARGEST_BLOCK ((gsize)1024 * 1024)

void arena_grow(Arena *arena, gsize size)
{
    /* Blocks double, so that a small document stays small and a large one has few. */
    gsize room = MAX(size, CLAMP(arena->total, SMALLEST_BLOCK, LARGEST_BLOCK));
    struct ArenaBlock *block = g_malloc(sizeof *block + room);
    block->next = arena->blocks;
    arena->blocks = block;
    arena->next = (char *)block->data;
    arena->left = room;
    arena->total += room;
}

void arena_clear(Arena *arena)
{
    while (arena->blocks) {
        struct ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        g_free(block);
    }
    *arena = (Arena){0};
}
