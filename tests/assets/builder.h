/* Invented textures, models and menus, and the sample's real ones. Every result lives until the
 * test ends. A test program gets this from the Meson variable `asset_builder_sources`. */
#pragma once

#include <glib.h>

/* The materials that fake_model has, with the texture \league\tank_df. */
extern const char FAKE_MATERIALS[];

/* A DDS header, to which the caller appends the pixels. `code` is four letters such as "DXT1", or
 * NULL for the Direct3D 10 format `number`. */
GByteArray *fake_dds(guint width, guint height, const char *code, guint32 number);
/* A model with the chunks 703, 702 and 704, the materials. */
GBytes *fake_model(void);
/* A GFX menu of 640 by 480 pixels and 3 frames, 30 a second. */
GBytes *fake_menu(gboolean compressed);

GBytes *keep_bytes(GBytes *bytes);
void write_bytes(const char *path, GBytes *bytes);
/* The paths of the files of the sample scenarioshared.era that have `ending`, extracted below the
 * current folder. NULL, with the test skipped, where the samples are absent. */
const GPtrArray *sample_assets(const char *ending);
