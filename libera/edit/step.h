/* One step of a mod's history, as a file. It holds what turns each file back into its other
 * version, so a file that the step added costs nothing until the step is undone.
 *
 * Little-endian; a text or a run of bytes starts with its size, as a u32:
 *
 *     "erakit history\n", u32 version, text title, u32 count, and for each file:
 *     text name, u8 flags (1: it exists now, 2: the other version exists),
 *     u64 size and u64 XXH3 of the file now, u64 bytes that the other version shares with it at its
 *     start and u64 at its end, and what lies between those as a deflate stream. */
#pragma once

#include <era/core.h>

typedef struct {
    char *name; /* below the mod's top folder */
    gboolean exists;
    gboolean other_exists;
    guint64 size;
    guint64 hash;
    guint64 shared_start;
    guint64 shared_end;
    GBytes *packed;
} StepFile;

typedef struct {
    char *title;
    GArray *files; /* StepFile */
} Step;

Step *step_new(const char *title);
void step_free(Step *step);
/* `file` has the name and tells of the file as it will be. `now` is that content, or NULL if it is
 * not at hand; `other` is the content before, or NULL if there was no file. */
void step_add(Step *step, StepFile file, GBytes *now, GBytes *other);
/* The other version of a file. `now` may be NULL if the two share nothing. */
GBytes *step_restore(const StepFile *file, GBytes *now, GError **error);

GBytes *step_format(const Step *step);
Step *step_parse(GBytes *bytes, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Step, step_free)
