#include "formats/textures/request.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "formats/textures/usage.h"

#define BGRA "32-bit BGRA"

/* That of the first name which tells one. */
static const TextureUsage *find_usage(const TextureRequest *request)
{
    const char *const names[] = {request->target, request->like_name};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i] && texture_usage(names[i])->ending)
            return texture_usage(names[i]);
    }
    return texture_usage(request->name);
}

static gboolean is_for_menus(const char *target)
{
    g_autofree char *folded = name_fold(target ? target : "");
    return g_str_has_prefix(folded, "art\\ui\\") || strstr(folded, "\\art\\ui\\");
}

static const char *find_named_format(const TextureRequest *request, GError **error)
{
    static const char *const FORMATS[][2] = {
        {"bc1", "BC1"}, {"bc3", "BC3"}, {"bc5", "BC5"}, {"bc7", "BC7"}, {"bgra", BGRA}};
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (g_ascii_strcasecmp(request->format, FORMATS[i][0]) == 0)
            return FORMATS[i][1];
    }
    return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                     "%s: a texture cannot be written as %s, only as bc1, bc3, bc5, bc7 or bgra",
                     request->name, request->format);
}

static const char *find_format(const EraTexture *picture, const TextureRequest *request,
                               const TextureUsage *usage, GError **error)
{
    if (request->format)
        return find_named_format(request, error);
    if (is_for_menus(request->target))
        return BGRA;
    if (!usage->opaque)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: a texture that ends in _en is a cube, which a picture alone does not "
                         "make; name a cube for it to take after, or a format for a flat one",
                         request->name);
    return picture->has_alpha ? usage->transparent : usage->opaque;
}

guint texture_good_side(guint side)
{
    return MAX((side + BLOCK_SIDE / 2) / BLOCK_SIDE, 1) * BLOCK_SIDE;
}

static gboolean check_sides(const Dds *dds, const EraTexture *picture, const char *name,
                            GError **error)
{
    guint width = dds->width;
    guint height = dds->height;
    if (dds->format.decode) {
        width = texture_good_side(width);
        height = texture_good_side(height);
    }
    if (dds->faces > 1 && (picture->width != dds->faces * height || picture->height != height))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: a cube is made of %u square faces side by side, but the picture is %u by "
                    "%u pixels; the nearest good size is %u by %u",
                    name, dds->faces, picture->width, picture->height, dds->faces * height, height);
    return (width == dds->width && height == dds->height) ||
           fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                "%s: %s needs sides that are multiples of 4, but the picture is %u by %u pixels; "
                "the nearest good size is %u by %u",
                name, dds->format.name, picture->width, picture->height, width, height);
}

static gboolean holds_alpha(const DdsFormat *format)
{
    return format->half || format->masks[3] || format->encode == block_encode_bc1_cut_out ||
           format->encode == block_encode_bc2 || format->encode == block_encode_bc3 ||
           format->encode == block_encode_bc7;
}

static gboolean take_after(TexturePlan *plan, const TextureRequest *request, EraTask *task,
                           GError **error)
{
    plan->before = era_texture_decode(request->like, request->like_name, task, error);
    if (!plan->before || !dds_parse(&plan->like, request->like, request->like_name, error))
        return FALSE;
    plan->dds.format = plan->like.format;
    plan->dds.faces = plan->like.faces;
    /* None of the game's textures uses BC1's transparency, so only a mod's brings it in. */
    if (plan->dds.format.encode == block_encode_bc1 && plan->before->has_alpha)
        plan->dds.format.encode = block_encode_bc1_cut_out;
    return TRUE;
}

gboolean texture_plan(TexturePlan *plan, const EraTexture *picture, const TextureRequest *request,
                      EraTask *task, GError **error)
{
    const TextureUsage *usage = find_usage(request);
    *plan = (TexturePlan){.dds.faces = picture->faces, .average = usage->average};
    Dds *dds = &plan->dds;
    if (request->like && !take_after(plan, request, task, error))
        return FALSE;
    if (request->format || !request->like) {
        const char *name = find_format(picture, request, usage, error);
        if (!name)
            return FALSE;
        dds->format = *dds_format(name);
    }
    if (g_str_has_prefix(dds->format.name, "BC5"))
        plan->average = AVERAGE_NORMALS;
    dds->width = picture->width / dds->faces;
    dds->height = picture->height;
    gboolean has_levels = request->like ? plan->like.levels > 1
                                        : dds->format.decode && !is_for_menus(request->target);
    dds->levels = has_levels ? mips_count(dds->width, dds->height) : 1;

    if (plan->before &&
        (plan->before->width != picture->width || plan->before->height != picture->height ||
         !g_str_equal(plan->like.format.name, dds->format.name)))
        g_clear_pointer(&plan->before, era_texture_free);
    /* Any size that `like` has will do. */
    if (!plan->before && !check_sides(dds, picture, request->name, error))
        return FALSE;
    if (picture->has_alpha && !holds_alpha(&dds->format))
        task_note(
            task, ERA_SEVERITY_WARNING,
            "%s: the texture is %s, which is opaque, so the picture's transparency is left out",
            request->name, dds->format.name);
    return TRUE;
}

void texture_plan_clear(TexturePlan *plan)
{
    g_clear_pointer(&plan->before, era_texture_free);
}
