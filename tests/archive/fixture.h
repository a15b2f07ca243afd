/* Archives for the tests: a small sound one, and ones that no honest tool writes. */
#pragma once

#include "archive/format.h"
#include "support.h"

#include <era/archive.h>

#define UNITS_XML "<Units><Unit name=\"ranger\"><Speed>1.15</Speed></Unit></Units>"

/* Builds `game.era` from the folder `sources`, with these entries in this order: art\hull.ddx
 * (stored), data\techs.xml.xmb, data\units.xml.xmb, fx\dust.tfx and startup\game.cfg (deflated). */
void fixture_make_game(void);
/* The same, extracted to the folder `game`. */
void fixture_extract_game(void);

/* Writes an unencrypted archive of stored entries, whatever their names: name, text, ... */
#define fixture_forge(path, ...) fixture_forge_list(path, (const char *const[]){__VA_ARGS__, NULL})
void fixture_forge_list(const char *path, const char *const *pairs);

/* These are for unencrypted archives. Record 0 is that of the names. */
ArchiveRecord fixture_record(const char *path, guint index);
void fixture_set_record(const char *path, guint index, const ArchiveRecord *record);
void fixture_sign(const char *path);

void fixture_flip_byte(const char *path, gsize offset);
void fixture_cut(const char *path, gsize size);
/* A file of `size` zeros, which takes no room where the disk allows that. */
void fixture_sparse(const char *path, guint64 size);

/* These live until the test ends. */
EraArchive *fixture_open(const char *path);
/* Random bytes, or with `compressible` random words. */
GBytes *fixture_noise(gsize size, gboolean compressible);
/* The names of the entries of `after` that `before` lacks or stores otherwise, each and a line
 * break. */
const char *fixture_differences(const char *before, const char *after);
/* Whether a test may make symbolic links. If not, it is marked as skipped. */
gboolean fixture_link(const char *target, const char *path);
