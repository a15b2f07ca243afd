/* Making a texture of a picture. */
#pragma once

#include <era/assets.h>

typedef struct {
    const char *name; /* of the picture; errors start with it */
    /* The texture's name or path, or NULL. Its ending, such as `_nm`, tells how the levels are
     * averaged and gives the default format. */
    const char *target;
    GBytes *like; /* the texture whose format it takes, or NULL */
    const char *like_name;
    const char *format; /* as in EraAssetOptions, or NULL; it wins over `like` */
} TextureRequest;

/* The nearest width or height that every format can hold. */
guint texture_good_side(guint side);

/* The pixels are taken as they are, so a normal map's green must point down the picture. Whatever
 * they have in common with `like` keeps its bytes, and so loses nothing. */
GBytes *texture_encode(const EraTexture *picture, const TextureRequest *request, EraTask *task,
                       GError **error);
/* The same for the file of a picture or a texture. Without `like` or `format`, a texture is only
 * checked and copied. */
GBytes *texture_from_file(GBytes *bytes, const TextureRequest *request, EraTask *task,
                          GError **error);
