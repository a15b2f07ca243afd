#include "forge.h"

#include "formats/models/packed.h"

#include <xmb/ecf.h>

/* A struct that is the only one in the list of pointers at `at`. */
static gsize add_only(GByteArray *chunk, gsize at, gsize size)
{
    gsize pointer = packed_add_list(chunk, at, 1, 8);
    gsize start = packed_reserve(chunk, size, 16);
    packed_put_pointer(chunk, pointer, start);
    return start;
}

Forge forge_new(float seconds, float time_step, const char *const *bones)
{
    GByteArray *chunk = g_byte_array_new();
    packed_reserve(chunk, 148, 1);
    packed_add_string(chunk, 16, "gr2ugx");
    gsize animation = add_only(chunk, 120, 56);
    packed_add_string(chunk, animation, "invented");
    packed_put_float(chunk, animation + 8, seconds);
    packed_put_float(chunk, animation + 12, time_step);
    gsize group = add_only(chunk, animation + 20, 164);
    gsize listed = packed_add_list(chunk, 108, 1, 8);
    packed_put_pointer(chunk, listed, group);
    packed_add_string(chunk, group, bones[0]);

    guint count = g_strv_length((char **)bones);
    Forge forge = {chunk, packed_add_list(chunk, group + 20, count, 60)};
    gsize identity = packed_reserve(chunk, 4, 4);
    chunk->data[identity] = 2;
    for (gsize i = 0; i < count; i++) {
        packed_add_string(chunk, forge.tracks + 60 * i, bones[i]);
        for (gsize at = FORGE_ROTATION; at <= FORGE_SCALE; at += 16)
            packed_put_pointer(chunk, forge.tracks + 60 * i + at, identity);
    }
    return forge;
}

gsize forge_curve(Forge *forge, guint track, ForgeCurve which, guint8 format, guint8 degree,
                  gsize size)
{
    gsize at = packed_reserve(forge->chunk, size, 4);
    forge_put(forge, at, (const guint8[]){format, degree}, 2);
    packed_put_pointer(forge->chunk, forge->tracks + 60 * (gsize)track + which, at);
    return at;
}

void forge_put(Forge *forge, gsize at, const void *data, gsize size)
{
    memcpy(forge->chunk->data + at, data, size);
}

void forge_list(Forge *forge, gsize at, const void *items, guint count, gsize item_size)
{
    forge_put(forge, packed_add_list(forge->chunk, at, count, item_size), items, count * item_size);
}

void forge_spline(Forge *forge, guint track, ForgeCurve which, guint8 degree, const float *knots,
                  const float *controls, guint count, guint width)
{
    gsize at = forge_curve(forge, track, which, 1, degree, 28);
    forge_list(forge, at + 4, knots, count, sizeof *knots);
    forge_list(forge, at + 16, controls, count * width, sizeof *controls);
}

GBytes *forge_finish(Forge *forge)
{
    g_autoptr(GBytes) chunk = g_byte_array_free_to_bytes(g_steal_pointer(&forge->chunk));
    const XmbChunkSource source = {{0x700, .align = 4}, chunk};
    return xmb_ecf_write(0xAAC93747, 0, &source, 1, NULL);
}
