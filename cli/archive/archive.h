/* What the archive commands share. */
#pragma once

#include "cli.h"

#include <era/archive.h>

extern const CliCommand list_command, info_command, verify_command, cat_command, extract_command,
    build_command, decrypt_command, encrypt_command;

/* `-` is standard input. */
EraArchive *cli_open_archive(const char *path, GError **error);
/* An EraSinkFunc for standard output. Its data is the Cli. */
gboolean cli_sink(const guint8 *bytes, gsize size, gpointer cli, GError **error);
