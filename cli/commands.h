/* The table of commands. The help, the manual page and the completion are all made from it. */
#pragma once

#include "cli.h"

/* Each folder's commands. The lists end with NULL. */
extern const CliCommand *const archive_commands[];
extern const CliCommand *const documents_commands[];
extern const CliCommand *const merge_commands[];
extern const CliCommand *const game_commands[];
extern const CliCommand *const play_commands[];
extern const CliCommand *const mod_commands[];
extern const CliCommand *const records_commands[];
extern const CliCommand *const edit_commands[];
extern const CliCommand *const data_commands[];
extern const CliCommand *const patch_commands[];
extern const CliCommand *const assets_commands[];
extern const CliCommand *const phxtool_commands[];

/* All commands in the order of the help. NULL past the last. `heading`, which may be NULL, becomes
 * the title of the help's section that has the command. */
const CliCommand *commands_get(guint index, const char **heading);
/* By its whole name, such as "mod add". */
const CliCommand *commands_find(const char *name);
/* Whether `word` starts the names of several commands, as "mod" does. */
gboolean commands_has_group(const char *word);

/* These lists end with {0}. */
extern const CliOption COMMON_OPTIONS[];
extern const CliOption GAME_OPTIONS[];

/* All options that a command takes: its own first. NULL past the last. */
const CliOption *commands_option(const CliCommand *command, guint index);
/* Whether the argument at `index` is the path of a file or folder. */
gboolean commands_argument_is_path(const CliCommand *command, guint index);
/* The word that stands for that argument in the usage, such as "[NAME]"; or "". Free it. */
char *commands_argument_word(const CliCommand *command, guint index);
