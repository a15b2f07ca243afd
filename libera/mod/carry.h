/* Carrying a modder's edits over to another version of a document or a text file. */
#pragma once

#include <era/core.h>

/* `current` with the changes that lead from `old` to `edited`. `name` is the file's inside the
 * game, and `label` what messages call the edited one. Where both change one thing, the modder's
 * stays. */
GBytes *mod_carry_over(const char *name, const char *label, GBytes *old, GBytes *edited,
                       GBytes *current, EraTask *task, GError **error);
