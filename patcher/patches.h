/* The patches, and where each lies in a program. */
#pragma once

#include "patch-state.h"
#include "pe.h"

#define PATCH_COUNT 3
#define PATCH_MAX_SIZE 32

/* One patch in one program. `size` bytes from `bytes` belong at `offset` unless it is applied. */
typedef struct {
    PatcherState state;
    const char *reason;
    guint32 offset;
    guint size;
    guint8 bytes[PATCH_MAX_SIZE];
} PatchSite;

/* A patch's name, title and purpose; the other fields are zero. */
PatcherPatch patch_describe(guint index);
PatchSite patch_locate(guint index, const Pe *pe, const guint8 *data);

/* The version of the unpatched program with this SHA-1, or NULL. */
const char *patch_known_version(const char *sha1);
