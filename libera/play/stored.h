/* A set of mods as it is stored: a profile, or what the list keeps beside the manifest.
 * docs/programming/stored-files.md has the format. */
#pragma once

#include <era/merge.h>

#define STORED_MAX_SIZE ((gsize)4 * 1024 * 1024)

typedef struct {
    char *folder;
    char *title;
    char *version; /* or NULL */
} StoredMod;

typedef struct {
    char *name;   /* a profile's; else NULL */
    char *merged; /* the folder that stood for paused mods, or NULL */
    GArray *mods;
    GArray *choices;
} StoredSet;

#define stored_mod(set, index) (&g_array_index((set)->mods, StoredMod, index))

StoredSet *stored_new(void);
void stored_free(StoredSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StoredSet, stored_free)

/* `path` is for messages. */
StoredSet *stored_parse(GBytes *bytes, const char *path, GError **error);
StoredSet *stored_load(const char *path, GError **error);
gboolean stored_save(const StoredSet *set, const char *path, GError **error);
/* The file of this name in the folder of the profiles of `manifest`; that folder for NULL. */
char *stored_path(const char *manifest, const char *name);

/* An array of EraChoices that owns their text, and ends with an empty one. */
GArray *choices_new(void);
#define choices_at(choices, index) (&g_array_index(choices, EraChoice, index))
void choices_add(GArray *choices, const char *mod, const char *pattern);
/* Replaces those of `to`. */
void choices_copy(GArray *to, const GArray *from);
/* Makes the choices for the mod `from` choices for `to`. */
void choices_give(GArray *choices, const char *from, const char *to);
gboolean choices_equal(const GArray *a, const GArray *b);
