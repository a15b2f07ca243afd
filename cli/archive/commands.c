#include "commands.h"

#include "archive/archive.h"

const CliCommand *const archive_commands[] = {
    &extract_command, &build_command,   &list_command,    &cat_command, &info_command,
    &verify_command,  &decrypt_command, &encrypt_command, NULL,
};

EraArchive *cli_open_archive(const char *path, GError **error)
{
    return g_str_equal(path, "-") ? era_archive_open_fd(0, "standard input", error)
                                  : era_archive_open(path, error);
}

gboolean cli_sink(const guint8 *bytes, gsize size, gpointer cli, GError **error)
{
    return cli_write(cli, bytes, size, error);
}
