/* Many small allocations that are freed together. */
#pragma once

#include <glib.h>
#include <string.h>

/* The zero value is an empty arena. */
typedef struct {
    struct ArenaBlock *blocks;
    char *next;
    gsize left;
    gsize total;
} Arena;

/* Starts a block with room for `size` bytes. For arena_alloc only. */
void arena_grow(Arena *arena, gsize size);

/* Uninitialised memory, aligned for pointers and 64-bit numbers. */
static inline void *arena_alloc(Arena *arena, gsize size)
{
    size = (size + 7) & ~(gsize)7;
    if (size >= arena->left)
        arena_grow(arena, size);
    arena->left -= size;
    arena->next += size;
    return arena->next - size;
}

/* A copy of `length` bytes with a NUL after them. */
static inline char *arena_copy(Arena *arena, const char *text, gsize length)
{
    char *copy = arena_alloc(arena, length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

static inline char *arena_strdup(Arena *arena, const char *text)
{
    return arena_copy(arena, text, strlen(text));
}

void arena_clear(Arena *arena);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arena, arena_clear)
