/* What a check has to say beside its findings. */
#include "base/name.h"
#include "core/task.h"
#include "data/check/judge.h"
#include <era/file-names.h>

static guint count_records(const Tables *tables, const EraFile *file)
{
    guint count = 0;
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        if (!schema_file_defines(schema_game_file(file->key), kind))
            continue;
        /* A table's update file counts too, since mods move records there. */
        count += tables->in_order[kind]->len;
    }
    return count;
}

void note_tables(const Tables *modded, const Tables *base, gboolean all, EraTask *task)
{
    for (guint i = 0; i < modded->files->len; i++) {
        const EraFile *mine = modded->files->pdata[i];
        const EraFile *theirs = base->files->pdata[i];
        if (!theirs)
            continue;
        g_autoptr(GError) error = NULL;
        /* Without this, a damaged archive would switch rules off in silence. */
        if (!era_file_document(mine, &error) && mine == theirs && !all)
            task_note_error(task, ERA_SEVERITY_ERROR, error);
        if (error || mine == theirs || name_has_ending(mine->key, "_update.xml"))
            continue;
        /* Newcomers write a table with their own records alone, and get a flood of findings. */
        guint kept = count_records(modded, mine);
        guint had = count_records(base, theirs);
        if (kept < had / 2)
            task_note(task, ERA_SEVERITY_WARNING,
                      "%s: replaces the game's file whole, which leaves %u of %u records; start "
                      "from a full copy unless the rest should go",
                      mine->path ? mine->path : mine->name, kept, had);
    }
}

void note_overlaps(const EraGame *game, EraTask *task)
{
    guint count = 0;
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        const EraFile *below = file->below;
        while (below && below->path && g_strcmp0(below->layer->mod, file->layer->mod) == 0)
            below = below->below;
        count += below && below != era_file_base(below) && era_name_is_document(file->name) &&
                 !era_name_is_clutter(file->name);
    }
    if (count > 0)
        task_note(task, ERA_SEVERITY_INFO,
                  "%u %s in several mods, and the last one's version was checked; merge the mods "
                  "to keep the changes of all",
                  count, count == 1 ? "file is" : "files are");
}
