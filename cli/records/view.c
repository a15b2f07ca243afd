/* The game as `show` and `table` see it. */
#include "edit/changes.h"
#include "records/records.h"

gboolean view_load(View *view, Cli *cli, gboolean for_people, GError **error)
{
    const char *mod = cli_text(cli, "mod");
    view->workspace = cli_workspace(cli, mod);
    view->game = era_workspace_game(view->workspace, mod ? ERA_VIEW_MOD : ERA_VIEW_LOADED,
                                    cli_task(cli), error);
    if (!view->game)
        return FALSE;
    view->language = cli_text(cli, "language");
    if (!view->language && for_people)
        view->language = era_game_language(view->game);
    view->data = era_data_load_in(view->game, view->language, cli_task(cli), error);
    return view->data != NULL;
}

gboolean view_load_base(View *view, Cli *cli, GError **error)
{
    gboolean has_mods = FALSE;
    for (guint i = 0; era_game_layer(view->game, i); i++)
        has_mods |= era_game_layer(view->game, i)->mod != NULL;
    if (!has_mods)
        return TRUE;
    view->base_game = era_workspace_game(view->workspace, ERA_VIEW_BASE, cli_task(cli), error);
    if (!view->base_game)
        return FALSE;
    /* Only a mod may have the language. */
    view->base = era_data_load_in(view->base_game, view->language, cli_task(cli), NULL);
    view->base = view->base ? view->base : era_data_load(view->base_game, cli_task(cli), error);
    return view->base != NULL;
}

void view_clear(View *view)
{
    era_data_free(view->base);
    era_game_free(view->base_game);
    era_data_free(view->data);
    era_game_free(view->game);
    era_workspace_unref(view->workspace);
}

char *record_title(const EraRecord *record)
{
    return record->display_name && !g_str_equal(record->display_name, record->name)
               ? g_strdup_printf("%s (%s)", record->display_name, record->name)
               : g_strdup(record->name);
}

guint text_width(const char *text)
{
    guint width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(letter) ? 0 : g_unichar_iswide(letter) ? 2 : 1;
    }
    return width;
}
