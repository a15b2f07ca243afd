/* Expat takes a small block for each name that it meets, and frees them in the order of its hash
 * table. With many names each of those misses the cache, so they share one large block. */
#include "document/xml-parser.h"

#include <stdlib.h>
#include <string.h>

#define SMALL_SIZE 48
#define MOST_ROOM ((gsize)32 * 1024 * 1024)

typedef struct {
    gsize used;
    gsize room;
    char bytes[];
} Block;

/* Expat passes nothing to an allocator. */
static GPrivate current_block;

static gboolean is_small(const void *memory)
{
    const Block *block = g_private_get(&current_block);
    return (guintptr)memory - (guintptr)block->bytes < block->room;
}

static void *allocate(size_t size)
{
    Block *block = g_private_get(&current_block);
    if (size == 0 || size > SMALL_SIZE || block->room - block->used < SMALL_SIZE)
        return malloc(MAX(size, 1));
    void *memory = block->bytes + block->used;
    block->used += (size + 7) & ~(gsize)7;
    return memory;
}

static void *resize(void *memory, size_t size)
{
    if (!is_small(memory))
        return realloc(memory, size);
    void *moved = malloc(size);
    return moved ? memcpy(moved, memory, MIN(size, SMALL_SIZE)) : NULL;
}

static void release(void *memory)
{
    if (!is_small(memory))
        free(memory);
}

XML_Parser xml_parser_new(gsize length)
{
    static const XML_Memory_Handling_Suite MEMORY = {allocate, resize, release};
    gsize room = MIN(2 * length, MOST_ROOM);
    Block *block = g_malloc(sizeof *block + room);
    *block = (Block){.room = room};
    g_private_set(&current_block, block);
    XML_Parser parser = XML_ParserCreate_MM("UTF-8", &MEMORY, NULL);
    if (!parser)
        g_error("out of memory");
    return parser;
}

void xml_parser_free(XML_Parser parser)
{
    XML_ParserFree(parser);
    g_free(g_private_get(&current_block));
    g_private_set(&current_block, NULL);
}
