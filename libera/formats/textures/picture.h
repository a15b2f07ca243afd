/* The files of paint programs: PNG, JPEG, BMP and TGA. Errors start with `name`. */
#pragma once

#include <era/assets.h>

typedef enum {
    PICTURE_NONE,
    PICTURE_PNG,
    PICTURE_JPEG,
    PICTURE_BMP,
    PICTURE_TGA,
} PictureType;

/* By its first bytes. */
PictureType picture_type(GBytes *bytes);

/* Fails for more pixels than a texture may have, or none. */
gboolean picture_check_size(guint64 width, guint64 height, const char *name, GError **error);
/* Takes `pixels`, which are from g_malloc. `format` is a literal. */
EraTexture *picture_new(guint width, guint height, void *pixels, const char *format);

/* The values as they are stored, in 8 bits: no colour profile or gamma is applied, since a normal
 * map or a mask holds no colours. */
EraTexture *picture_read(GBytes *bytes, const char *name, GError **error);
/* Stretches it, averaging the stored values. */
EraTexture *picture_resize(const EraTexture *picture, guint width, guint height, const char *name,
                           GError **error);
GBytes *picture_write_png(const EraTexture *picture, const char *name, EraTask *task,
                          GError **error);
