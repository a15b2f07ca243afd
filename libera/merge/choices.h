/* The user's choices, and which conflicts their patterns name. */
#pragma once

#include "base/name.h"

#include <era/merge.h>

typedef struct {
    EraChoice shown;
    guint mod; /* NO_MOD if it is not among those merged */
    char *folded;
    GPatternSpec *spec;
    NameGlobs *files;
    gint used;
} Choice;

Choice *choice_new(const char *mod_path, guint mod, const char *pattern);
void choice_free(gpointer data);

/* All the ways to name one conflict, or something that holds it. */
typedef struct {
    const char *file;
    GPtrArray *names; /* folded, from the largest thing to the smallest */
    guint n_inexact;  /* how many of them name something larger than the conflict itself */
} Address;

/* The first `record_steps` steps of `path` lead to the record with this `key`; 0 if none does. */
Address address_new(const char *file, const char *path, guint record_steps, const char *key);
void address_clear(Address *address);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Address, address_clear)

/* 0 if the choice does not match, and else the higher the smaller the thing is that it names. */
guint choice_rank(const Choice *choice, const Address *address);
/* Whether it names the conflict itself, and without a `*`. */
gboolean choice_is_exact(const Choice *choice, const Address *address);

/* The length of the first `steps` steps of a path, or of all that it has. */
gsize path_steps_length(const char *path, guint steps);
guint path_count_steps(const char *path);
