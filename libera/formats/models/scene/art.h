/* Finds the files that a model or a visual names, and reads each of them once. */
#pragma once

#include "formats/models/animation.h"

typedef struct Art Art;

/* The levels halve in size, down to one pixel. A pixel's bytes are red, green, blue and alpha. */
typedef struct {
    guint width;
    guint height;
    const guint32 *pixels;
} TextureLevel;

typedef struct {
    EraTexture *picture;
    TextureLevel levels[32];
    guint n_levels;
} Texture;

/* For the loose file at `path`: it looks in the `art` folder that the file lies in, beside the
 * file, and in `game`. Either may be NULL. */
Art *art_new_beside(const char *path, const EraGame *game);
/* Only in the game: what it loads, or with `original` what era_file_base gives. */
Art *art_new_in_game(const EraGame *game, gboolean original);
void art_free(Art *art);

/* The game's name for the file at `path`, if that lies in a folder called `art`; else NULL. */
char *art_name_of_path(const char *path);
/* The last part of a name, without its ending. */
char *art_stem(const char *name);

/* Each takes the game's name of a file. The game must still be open. Errors start with the file. */
GBytes *art_read(Art *art, const char *name, GError **error);
/* The results belong to `art`. A file that fails does so with an error only the first time. */
const EraModel *art_model(Art *art, const char *name, GError **error);
const EraAnimation *art_animation(Art *art, const char *name, GError **error);
const Texture *art_texture(Art *art, const char *name, EraTask *task, GError **error);

/* A texture that art_texture has given before, or NULL. `name` may be NULL. */
const Texture *art_loaded_texture(const Art *art, const char *name);
/* The loose files that were read, and then NULL. */
const char *const *art_paths(const Art *art);
/* Whether any file that was read differs from what era_file_base gives. */
gboolean art_is_modded(const Art *art);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Art, art_free)
