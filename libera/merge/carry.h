/* Carrying a modder's edits over to a later version of a file. */
#pragma once

#include <era/core.h>

/* `current` with the changes from `old` to `edited`, in the form and with the comments of `edited`.
 * `name` is the file's inside the game, and `label` what messages call `edited`. Where both change
 * one thing the modder's value stays, which is noted. Fails if one of them is malformed, and with
 * ERA_ERROR_UNSUPPORTED if they cannot be merged. */
GBytes *merge_carry_over(const char *name, const char *label, GBytes *old, GBytes *edited,
                         GBytes *current, EraTask *task, GError **error);

/* One file in three states, each of which may be NULL. It owns the bytes. */
typedef struct {
    const char *name;
    const char *label;
    GBytes *old;
    GBytes *edited;
    GBytes *current;
    GBytes *result; /* NULL if the modder has no such file, and needs none */
} CarriedFile;

/* The same for a table together with its `_update` file, in either order, since a record can move
 * between them. `partner` may be NULL. */
gboolean merge_carry_files(CarriedFile *file, CarriedFile *partner, EraTask *task, GError **error);
void carried_file_clear(CarriedFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CarriedFile, carried_file_clear)
