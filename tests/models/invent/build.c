#include "invent.h"

#include "../forge.h"
#include "formats/models/normals.h"
#include "formats/models/skeleton.h"
#include "formats/models/write.h"

#define KEYS 9
#define MAX_LIMBS 16

static guint count_limbs(const Design *design)
{
    guint count = 0;
    while (design->limbs[count].name)
        count++;
    return count;
}

static Vector local_place(const Design *design, guint bone)
{
    const Limb *limb = &design->limbs[bone];
    return bone ? vector_subtract(limb->place, design->limbs[limb->parent].place) : limb->place;
}

/* Corners 0 to 3 go round the bottom, from the back left, and 4 to 7 round the top. */
static Vertex make_corner(const Design *design, const Block *block, guint corner)
{
    const Level *level = corner < 4 ? &block->bottom : &block->top;
    Vertex vertex = {{level->x + ((corner + 1) & 2 ? level->width : -level->width), level->y,
                      level->z + (corner & 2 ? level->length : -level->length)}};
    vertex_add_weight(&vertex, block->bone, 2);
    if (corner >= 4 && block->flags & BLOCK_BENDS)
        vertex_add_weight(&vertex, (guint)design->limbs[block->bone].parent, 1);
    vertex_finish_weights(&vertex);
    return vertex;
}

static void add_face(GArray *pieces, const Design *design, const Block *block, const guint *corners,
                     Tile tile)
{
    static const guint32 INDICES[] = {0, 1, 2, 0, 2, 3};
    Section face = {.mesh = block->mesh,
                    .uv_sets = 1,
                    .vertices = g_new(Vertex, 4),
                    .n_vertices = 4,
                    .indices = g_memdup2(INDICES, sizeof INDICES),
                    .n_indices = 6};
    Vertex *v = face.vertices;
    guint row = tile / 4;
    for (guint i = 0; i < 4; i++) {
        v[i] = make_corner(design, block, corners[i]);
        v[i].uv[0][0] = ((float)(tile % 4) + ((i + 1) & 2 ? 0.98F : 0.02F)) / 4;
        v[i].uv[0][1] = ((float)row + (i & 2 ? 0.98F : 0.02F)) / 4;
    }
    Vector across = vector_cross(vector_subtract(v[2].position, v[0].position),
                                 vector_subtract(v[3].position, v[1].position));
    for (guint i = 0; i < 4; i++)
        v[i].normal = vector_unit(across, VECTOR_UP);
    section_make_tangents(&face);
    g_array_append_val(pieces, face);
}

static void add_block(GArray *pieces, const Design *design, const Block *block)
{
    /* Clockwise from the top left, as seen from outside: top, bottom, back, right, front, left. */
    static const guint FACES[6][4] = {{7, 6, 5, 4}, {0, 1, 2, 3}, {4, 5, 1, 0},
                                      {5, 6, 2, 1}, {6, 7, 3, 2}, {7, 4, 0, 3}};
    const Tile tiles[] = {block->tile,   block->tile,  block->tile,
                          block->flanks, block->front, block->flanks};
    for (guint i = 0; i < (block->tile == TILE_LEAF ? 2U : 6U); i++)
        add_face(pieces, design, block, FACES[i], tiles[i]);
}

static GBytes *write_materials(const Design *design, GError **error)
{
    static const char *const SUFFIXES[MAP_USED] = {"df", "nm", NULL, "op", "xf", "em"};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Material material = *materials_get(NULL, 0);
    material.name = design->faction;
    for (guint slot = 0; slot < MAP_USED; slot++) {
        if (!SUFFIXES[slot] || (slot == MAP_OPACITY && !g_str_equal(design->faction, "thorn")))
            continue;
        char *name =
            g_strdup_printf("art\\%s\\%s_%s.ddx", design->faction, design->faction, SUFFIXES[slot]);
        g_ptr_array_add(names, name);
        material.maps[slot].texture = name;
    }
    return materials_write(&material, 1, design->name, error);
}

void invent_model(const char *art, const Design *design)
{
    Bone bones[MAX_LIMBS];
    for (guint i = 0; i < count_limbs(design); i++) {
        bones[i] = (Bone){.stored_name = design->limbs[i].name,
                          .parent = design->limbs[i].parent,
                          .local = MATRIX_IDENTITY};
        bones[i].local.origin = local_place(design, i);
    }
    g_autoptr(GArray) pieces = sections_new();
    for (const Block *block = design->blocks; block->bottom.width > 0; block++) {
        add_block(pieces, design, block);
        Block twin = *block;
        twin.bottom.x = -twin.bottom.x;
        twin.top.x = -twin.top.x;
        twin.bone += g_str_has_suffix(design->limbs[twin.bone].name, "Right") ? 1 : 0;
        if (block->flags & BLOCK_PAIR)
            add_block(pieces, design, &twin);
    }
    const char *const one[] = {"body", NULL};
    g_autoptr(GBytes) chunk =
        skeleton_write(bones, count_limbs(design), design->meshes ? design->meshes : one);
    g_auto(Arena) arena = {0};
    Skeleton skeleton;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) materials = write_materials(design, &error);
    g_autoptr(GBytes) bytes = NULL;
    if (materials && skeleton_read(&skeleton, chunk, design->name, &arena, &error))
        bytes = model_write(&(ModelSource){&skeleton, skeleton.n_meshes, pieces, materials},
                            design->name, NULL, &error);
    g_autofree char *name = g_strconcat(design->name, ".ugx", NULL);
    invent_save(art, name, bytes, error);
}

static void add_track(Forge *forge, const Design *design, const Action *action, guint bone)
{
    float knots[KEYS];
    Vector places[KEYS];
    Quaternion turns[KEYS];
    gboolean slides = FALSE, swings = FALSE;
    for (guint key = 0; key < KEYS; key++) {
        float share = (float)key / (KEYS - 1);
        float amounts[SLIDE_FORWARD + 1] = {0};
        for (const Move *move = action->moves; move->amount != 0; move++) {
            if (move->bone != bone)
                continue;
            amounts[move->motion] =
                move->amount * (move->phase < 0 ? MIN(2 * share * share, 1)
                                                : sinf(2 * (float)G_PI * (share + move->phase)));
            *(move->motion < SLIDE_UP ? &swings : &slides) = TRUE;
        }
        knots[key] = share * action->seconds;
        places[key] = vector_add(local_place(design, bone),
                                 (Vector){0, amounts[SLIDE_UP], amounts[SLIDE_FORWARD]});
        turns[key] = quaternion_unit((Quaternion){tanf(amounts[SWING_PITCH] / 2),
                                                  tanf(amounts[SWING_YAW] / 2),
                                                  tanf(amounts[SWING_ROLL] / 2), 1});
    }
    forge_spline(forge, bone, FORGE_POSITION, 1, knots, &places[0].x, slides ? KEYS : 1, 3);
    if (swings)
        forge_spline(forge, bone, FORGE_ROTATION, 1, knots, &turns[0].x, KEYS, 4);
}

void invent_animation(const char *art, const Design *design, const Action *action)
{
    const char *bones[MAX_LIMBS + 1] = {0};
    for (guint i = 0; i < count_limbs(design); i++)
        bones[i] = design->limbs[i].name;
    Forge forge = forge_new(action->seconds, 1 / 30.0F, bones);
    for (guint i = 0; i < count_limbs(design); i++)
        add_track(&forge, design, action, i);
    g_autoptr(GBytes) bytes = forge_finish(&forge);
    g_autofree char *name = g_strdup_printf("%s_%s.uax", design->name, action->name);
    invent_save(art, name, bytes, NULL);
}
