/* The game's files that are no documents: textures, models and other ECF files, and menus. */
#pragma once

#include <era/game.h>

G_BEGIN_DECLS

/* The most bytes of a file that these calls read or write, and of a texture's decoded pixels. */
#define ERA_MAX_ASSET_SIZE ((gsize)256 * 1024 * 1024)

/* Looking at a file in memory. Messages start with `name`. Its kind comes from era_bytes_kind,
 * and the chunks of a model or another ECF file from xmb_ecf_parse. */

typedef struct {
    guint width;
    guint height;
    guint levels;       /* of detail, the full size included */
    const char *format; /* "BC7", "BC1", "32-bit BGRA" */
    gboolean has_alpha; /* some pixel is not opaque */
    /* Top row first, without padding: 4 bytes a pixel, red, green, blue and alpha, not
     * premultiplied. */
    GBytes *pixels;
    guint faces; /* 1, or 6 for a cube map. They lie side by side, and `width` is that of all */
} EraTexture;

/* Fails with ERA_ERROR_UNSUPPORTED for a header without pixels, an Xbox 360 texture or an unknown
 * pixel format. */
ERA_API EraTexture *era_texture_decode(GBytes *bytes, const char *name, EraTask *task,
                                       GError **error);
/* The same for a smaller level: 0 is the full size, and each further one is half as wide. */
ERA_API EraTexture *era_texture_decode_level(GBytes *bytes, const char *name, guint level,
                                             EraTask *task, GError **error);
/* The largest level that is at most `side` wide and high, or else the smallest that there is. */
ERA_API EraTexture *era_texture_decode_small(GBytes *bytes, const char *name, guint side,
                                             EraTask *task, GError **error);
ERA_API void era_texture_free(EraTexture *texture);

typedef struct {
    guint version; /* of the SWF format */
    gboolean compressed;
    guint32 size; /* unpacked, as the header states it */
    guint width;  /* of the stage, in pixels */
    guint height;
    double frame_rate; /* a second */
    guint frames;
} EraScaleform;

/* Reads the header of a GFX or SWF file. */
ERA_API EraScaleform *era_scaleform_read(GBytes *bytes, const char *name, GError **error);
ERA_API void era_scaleform_free(EraScaleform *menu);

/* The file in the form that has `ending`, which the caller unrefs:
 *
 *     a texture                    ".png" ".dds" ".ddx"
 *     a PNG, TGA, JPEG or BMP      ".ddx" ".dds"
 *     a map (.scn, .sc2)           ".png"
 *     a menu                       ".swf" ".gfx" ".bin" (unpacked, without its header)
 *     a model or a data tree       ".xml" (the materials), ".binary_data_tree"
 *     a data tree as XML           ".binary_data_tree"
 *
 * A file name that ends so will do. NULL stands for the first ending that changes the form. */
ERA_API GBytes *era_asset_convert_bytes(GBytes *bytes, const char *name, const char *ending,
                                        EraTask *task, GError **error);

/* A conversion refuses `like`, `format` or `animations` if it has no use for it. */
typedef struct {
    gboolean force; /* replace files that have other content */
    /* The texture whose format, or the model whose skeleton and materials, the result takes: a
     * path, or else the name of a file of `game`. */
    const char *like;
    const char *format;            /* of a texture: "bc1", "bc3", "bc5", "bc7" or "bgra" */
    const char *const *animations; /* for a model, named as `like` is, and then NULL */
    const EraGame *game;           /* has the files that the input refers to; may be NULL */
} EraAssetOptions;

/* era_asset_convert_bytes with options. Where `name` is the path of a file, the files that belong
 * to it are looked for beside it. */
ERA_API GBytes *era_asset_convert_with(GBytes *bytes, const char *name, const char *ending,
                                       const EraAssetOptions *options, EraTask *task,
                                       GError **error);
/* Whether that conversion would look into `options->game`, so that it is worth opening. */
ERA_API gboolean era_asset_uses_game(GBytes *bytes, const char *name, const char *ending,
                                     const EraAssetOptions *options);

/* Files on disk. */

/* Converts as era_asset_convert_bytes does, by the ending of `output`, and saves that file. Where
 * the input is materials (as XML or a data tree) and `output` is a model, it replaces that model's
 * materials and nothing else, without `force`. */
ERA_API gboolean era_asset_save(GBytes *bytes, const char *name, const char *output,
                                const EraAssetOptions *options, EraTask *task, GError **error);
/* The same for the file at `path`. */
ERA_API gboolean era_asset_convert(const char *path, const char *output,
                                   const EraAssetOptions *options, EraTask *task, GError **error);
/* The same for a file of a game. */
ERA_API gboolean era_asset_export(const EraFile *file, const char *output,
                                  const EraAssetOptions *options, EraTask *task, GError **error);

/* Writes each chunk of an ECF file as NAME_ID.ecf_chunk, and the listing NAME.ecfdef, into `folder`
 * (NULL: beside the file). A wrong checksum is a warning. Returns the listing's path. */
ERA_API char *era_ecf_unpack(const char *path, const char *folder, const EraAssetOptions *options,
                             EraTask *task, GError **error);
/* Packs what a listing names into `output` (NULL: the file that it names, beside it). Returns the
 * path that it wrote. */
ERA_API char *era_ecf_pack(const char *listing, const char *output, const EraAssetOptions *options,
                           EraTask *task, GError **error);

/* What can be done with a file, for a front end to offer. */

typedef enum {
    ERA_ASSET_CONVERT,
    ERA_ASSET_UNPACK,
    ERA_ASSET_PACK,
} EraAssetVerb;

typedef struct {
    EraAssetVerb verb;
    const char *title; /* "Convert to PNG", "Put the materials into tank.ugx" */
    char *path;
    char *output; /* the default, beside `path`: a file, or for ERA_ASSET_UNPACK the folder */
} EraAssetAction;

/* The EraAssetActions for a file, the likeliest first; none if it is no asset or cannot be read.
 * Materials lead back into their model where it lies beside them and their name starts with its
 * name, as in `tank.ugx.materials.xml`. The caller unrefs the array. */
ERA_API GPtrArray *era_asset_actions(const char *path);
/* Does it, through one of the three calls above. Returns the path of the file that it wrote, or of
 * the listing. */
ERA_API char *era_asset_action_run(const EraAssetAction *action, const EraAssetOptions *options,
                                   EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraTexture, era_texture_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraScaleform, era_scaleform_free)

G_END_DECLS
