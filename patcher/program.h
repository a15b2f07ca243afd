/* A program in memory, with the state of each patch. It never changes: patching makes another. */
#pragma once

#include "patches.h"

/* Ten times the game's. */
#define PROGRAM_MAX_SIZE ((gsize)256 * 1024 * 1024)

/* Bit N stands for patch N. */
typedef guint PatchSet;

typedef struct {
    GBytes *bytes;
    Pe pe;
    PatchSite sites[PATCH_COUNT];
} Program;

/* Errors start with `name`. */
Program *program_new(GBytes *bytes, const char *name, GError **error);
Program *program_load(const char *path, GError **error);
void program_free(Program *program);

PatchSet program_patches(const Program *program, PatcherState state);
/* The bytes with those of `patches` that can be applied, and a checksum to fit. With none, they are
 * the same bytes. */
GBytes *program_patch(const Program *program, PatchSet patches);
/* Whether `later` is `earlier`, or what patching made of it. */
gboolean program_leads_to(const Program *earlier, const Program *later);
/* Whether `later` is what another tool made of `earlier` by adding code of its own. */
gboolean program_was_lengthened(const Program *earlier, const Program *later);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)
