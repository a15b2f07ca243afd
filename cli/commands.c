#include "commands.h"

#include <string.h>

static const struct {
    const char *heading;
    const CliCommand *const *commands;
} SECTIONS[] = {
    {"Archives", archive_commands},
    {"Documents", documents_commands},
    {"The game and its list of mods", game_commands},
    {"Playing", play_commands},
    {"Mods", mod_commands},
    {"Editing a mod", records_commands},
    {"Editing a mod", edit_commands},
    {"Comparing and checking", merge_commands},
    {"Comparing and checking", data_commands},
    {"The executable", patch_commands},
    {"Other formats", assets_commands},
    {"Other formats", phxtool_commands},
};

const CliOption COMMON_OPTIONS[] = {
    {"force", 0, CLI_FLAG, NULL, "Replace files that are there with other content"},
    {"json", 0, CLI_FLAG, NULL, "Print the result as one JSON object"},
    {"quiet", 'q', CLI_FLAG, NULL, "Print only results, warnings and errors"},
    {"jobs", 'j', CLI_NUMBER, "N", "Use at most N threads (default: one a core)", 1, 1024},
    {"timings", 0, CLI_FLAG, NULL, "Show where the time went, by phase"},
    {"help", 'h', CLI_FLAG, NULL, "Show the help"},
    {0},
};

const CliOption GAME_OPTIONS[] = {
    {"game", 0, CLI_TEXT, "DIR", "The game's folder, which holds root.era"},
    {"manifest", 0, CLI_TEXT, "FILE", "The game's ModManifest.txt"},
    {"map", 0, CLI_TEXT, "NAME", "Also mount this map's archive"},
    {0},
};

const CliCommand *commands_get(guint index, const char **heading)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
        if (heading)
            *heading = SECTIONS[i].heading;
        for (const CliCommand *const *command = SECTIONS[i].commands; *command; command++)
            if (index-- == 0)
                return *command;
    }
    return NULL;
}

const CliCommand *commands_find(const char *name)
{
    const CliCommand *command;
    for (guint i = 0; (command = commands_get(i, NULL)); i++)
        if (g_str_equal(command->name, name))
            break;
    return command;
}

gboolean commands_has_group(const char *word)
{
    g_autofree char *prefix = g_strconcat(word, " ", NULL);
    const CliCommand *command;
    for (guint i = 0; (command = commands_get(i, NULL)); i++)
        if (g_str_has_prefix(command->name, prefix))
            return TRUE;
    return FALSE;
}

const CliOption *commands_option(const CliCommand *command, guint index)
{
    const CliOption *const lists[] = {
        command->options,
        command->flags & CLI_NEEDS_GAME ? GAME_OPTIONS : NULL,
        command->flags & CLI_OWN_OPTIONS ? NULL : COMMON_OPTIONS,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const CliOption *option = lists[i]; option && option->name; option++)
            if (index-- == 0)
                return option;
    return NULL;
}

char *commands_argument_word(const CliCommand *command, guint index)
{
    g_auto(GStrv) words = g_strsplit(command->arguments ? command->arguments : "", " ", -1);
    guint count = 0;
    while (words[count] && words[count][strspn(words[count], "[")] != '-')
        count++;
    return g_strdup(count ? words[MIN(index, count - 1)] : "");
}

gboolean commands_argument_is_path(const CliCommand *command, guint index)
{
    static const char *const OTHERS[] = {"GLOB", "XPATH",    "VALUE",    "TEXT",
                                         "NAME", "BUILDING", "POSITION", "OPTION",
                                         "KIND", "CHANGE",   "NEW"};
    g_autofree char *word = commands_argument_word(command, index);
    for (gsize i = 0; i < G_N_ELEMENTS(OTHERS); i++)
        if (strstr(word, OTHERS[i]))
            return FALSE;
    return *word != '\0';
}
