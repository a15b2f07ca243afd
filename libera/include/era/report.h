/* What a bug report needs. */
#pragma once

#include <era/core.h>

G_BEGIN_DECLS

/* Tells the version and the patches of the game's program at `path`, in one line and without the
 * path. The result is freed with g_free. */
typedef char *(*EraDescribeProgramFunc)(const char *path);

typedef struct {
    const char *game;                        /* as era_game_locate takes it */
    const char *manifest;                    /* as era_manifest_locate takes it */
    EraDescribeProgramFunc describe_program; /* NULL leaves that line out */
    gpointer reserved[4];
} EraReportOptions;

/* Lines of text about erakit, the system, the game, its mods and their problems. They hold nothing
 * that a person has named: no path, title or author, and no message. What cannot be found or read
 * is a line of the report and no note, so this fails only when it is cancelled. It writes nothing,
 * but checks the mods, which takes time. Free with g_free. */
ERA_API char *era_report_text(const EraReportOptions *options, EraTask *task, GError **error);

G_END_DECLS
