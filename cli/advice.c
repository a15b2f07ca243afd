/* What to do about a note or an error, in the command line's own terms. The libraries name no
 * command and no option, so all such advice is here, by the note's kind. */
#include "run.h"

#include <era/archive.h>

static const struct {
    const char *kind;
    const char *advice;
} ADVICE[] = {
    {"archive-not-package", "Use `erakit game install` or `erakit mod from` for an archive."},
    {"cut-off", "`erakit verify` names the files that are hit."},
    {"document-not-asset", "Use `erakit to-xml` or `erakit to-xmb`."},
    {"edit-not-carried", "Add --keep-existing to keep your version instead."},
    {"empty-mod", "Add files with `erakit mod add`."},
    {"exists", "Add --force to replace what was left alone."},
    {"folder-not-package", "A folder needs only `erakit manifest add`."},
    {"hidden-change", "`erakit mod from` makes that mod. Add --force to go on all the same."},
    {"lacks-files", "Add --force to go on all the same."},
    {"needs-donor", "Name the model that it came from with --like."},
    {"needs-map", "Name that map with --map."},
    {"no-game", "Name the folder that holds root.era with --game DIR or with ERAKIT_GAME."},
    {"no-manifest", "You can name the file with --manifest FILE or with ERAKIT_MANIFEST."},
    {"no-mod-in-package",
     "If it has a rebuilt .era, unpack that and use `erakit mod from` or `erakit game install`."},
    {"no-such-map", "`erakit game info` lists the maps."},
    {"no-such-profile", "`erakit profile list` shows the profiles."},
    {"not-listed", "`erakit manifest list` shows what is listed."},
    {"source-updated", "Run `erakit extract ARCHIVE -o DIR`, and then build again."},
    {"undoes-update", "Add --force to go on all the same."},
    {"unknown-archive", "Add --force to install it under this name."},
};

static const char *advise_on_file(const char *path)
{
    switch (era_file_kind(path)) {
    case ERA_KIND_ARCHIVE:
        return "`erakit mod from` makes a mod of a rebuilt archive.";
    case ERA_KIND_PACKAGE:
        return "A zip, 7z or rar must be installed first, with `erakit mod install`.";
    default:
        return NULL;
    }
}

const char *advice_find(const Cli *cli, const EraNote *note)
{
    if (!note->kind)
        return NULL;
    if (g_str_equal(note->kind, "not-a-folder") && note->file)
        return advise_on_file(note->file);
    if (g_str_equal(note->kind, "exists") &&
        (note->severity != ERA_SEVERITY_ERROR || (cli->command->flags & CLI_OWN_OPTIONS)))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(ADVICE); i++)
        if (g_str_equal(note->kind, ADVICE[i].kind))
            return ADVICE[i].advice;
    return NULL;
}
