#include "data/data.h"

#include <string.h>

char *place_describe(const EraFile *file, guint line)
{
    if (!file->path) {
        g_autofree char *name = g_strdelimit(g_strdup(file->key), "\\", '/');
        return g_strdup_printf("%s/%s:%u", file->layer->name, name, line);
    }
    g_autofree char *here = g_get_current_dir();
    gsize length = strlen(here);
    gboolean below = g_str_has_prefix(file->path, here) && G_IS_DIR_SEPARATOR(file->path[length]);
    return g_strdup_printf("%s:%u", below ? file->path + length + 1 : file->path, line);
}

void place_add_json(Cli *cli, const EraFile *file, guint line)
{
    cli_json_text(cli, "file", file->key);
    cli_json_text(cli, "layer", file->layer->name);
    cli_json_text(cli, "path", file->path);
    cli_json_number(cli, "line", line);
}
