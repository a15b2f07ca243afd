/* PhxTool's own command line, so that existing batch files keep working. */
#include "commands.h"

#include "phxtool/modes.h"

#include <string.h>

typedef enum {
    PHX_ENV,
    PHX_TOOL,
    PHX_MODE,
    PHX_PATH,
    PHX_NAME,
    PHX_OUT,
    PHX_SWITCHES,
    PHX_NO_OPTION,
} PhxOption;

static const char *const OPTION_NAMES[PHX_NO_OPTION] = {"env",  "tool", "mode",    "path",
                                                        "name", "out",  "switches"};

static const struct {
    const char *name;
    int (*run)(Cli *cli, const PhxArguments *arguments);
} MODES[] = {
    {"expand", phx_expand},
    {"build", phx_build},
    {"decrypt", phx_decrypt},
    {"encrypt", phx_encrypt},
};

/* `-`, `--` or `/`, a name, and perhaps `=` or `:` before a value. Without one, `value` is NULL. */
static PhxOption read_option(const char *word, const char **value)
{
    if (*word != '-' && *word != '/')
        return PHX_NO_OPTION;
    const char *name = word + (g_str_has_prefix(word, "--") ? 2 : 1);
    gsize length = strcspn(name, "=:");
    *value = name[length] ? name + length + 1 : NULL;
    PhxOption option = 0;
    while (option < PHX_NO_OPTION && (strlen(OPTION_NAMES[option]) != length ||
                                      g_ascii_strncasecmp(OPTION_NAMES[option], name, length) != 0))
        option++;
    return option;
}

/* As in PhxTool, the last of two values counts, and a value may be the next word. */
static int read_options(Cli *cli, const char **values)
{
    for (const char *const *words = cli_arguments(cli); *words; words++) {
        const char *value = NULL;
        const char *ignored = NULL;
        PhxOption option = read_option(*words, &value);
        if (option == PHX_NO_OPTION)
            return cli_usage(cli,
                             "\"%s\" is not an option of PhxTool; put a path with blanks in quotes",
                             *words);
        if (!value && words[1] && read_option(words[1], &ignored) == PHX_NO_OPTION)
            value = *++words;
        values[option] = value ? value : "";
    }
    return CLI_OK;
}

static int run_phxtool(Cli *cli)
{
    const char *values[PHX_NO_OPTION] = {"phx", "era", "", "", "", "", ""};
    if (read_options(cli, values) != CLI_OK)
        return CLI_USAGE;
    if (g_ascii_strcasecmp(values[PHX_ENV], "phx") != 0)
        return cli_usage(cli, "the only --env is phx, for the first Halo Wars");
    if (g_ascii_strcasecmp(values[PHX_TOOL], "era") != 0)
        return cli_usage(cli, "the only --tool is era; for XMB files use erakit to-xml and to-xmb");

    gsize mode = 0;
    while (mode < G_N_ELEMENTS(MODES) &&
           g_ascii_strcasecmp(values[PHX_MODE], MODES[mode].name) != 0)
        mode++;
    if (mode == G_N_ELEMENTS(MODES))
        return cli_usage(cli, "--mode must be expand, build, decrypt or encrypt");
    if (!*values[PHX_PATH] || !*values[PHX_NAME])
        return cli_usage(cli, "--mode=%s needs --path and --name", MODES[mode].name);

    const PhxArguments arguments = {values[PHX_PATH], values[PHX_NAME], values[PHX_OUT],
                                    values[PHX_SWITCHES]};
    return MODES[mode].run(cli, &arguments);
}

static const CliCommand PHXTOOL = {
    .name = "phxtool",
    .arguments = "OPTION...",
    .least = 1,
    .most = CLI_ANY,
    .summary = "Run a command line that was written for PhxTool",
    .details = "--env=phx --tool=era --mode=MODE --path=P --name=N [--out=DIR] [--switches=BITS]\n"
               "\n"
               "  expand    P.era.bin (P.era with switch 7) to its files and N.eradef\n"
               "  build     P/N.eradef to N.era.bin (N.era with switch 2)\n"
               "  decrypt   P/N.era to N.era.bin\n"
               "  encrypt   P/N.era.bin to N.era\n"
               "\n"
               "The leftmost character of BITS is switch 0, and 1 turns a switch on.\n"
               "  expand    0 only the listing, 1 keep existing files, 2 do not convert XMB,\n"
               "            3 also unpack menus, 4 also write menus as SWF, 6 skip verification,\n"
               "            7 the input is encrypted, 10 keep both of an XML and XMB pair\n"
               "  build     1 Xbox 360, 2 encrypt\n"
               "\n"
               "Existing files are replaced. A copy of erakit called phxtool runs this command.",
    .example = "erakit phxtool --mode=expand --path=root --name=root --out=X --switches=00000001\n"
               "erakit phxtool --mode=build --path=X --name=root --switches=001",
    .flags = CLI_OWN_OPTIONS,
    .run = run_phxtool,
};

const CliCommand *const phxtool_commands[] = {&PHXTOOL, NULL};
