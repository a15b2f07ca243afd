/* Looking at any file: its facts and its preview. These calls and the conversions of era/assets.h
 * all read one table of formats. */
#pragma once

#include <era/assets.h>

G_BEGIN_DECLS

typedef enum {
    ERA_FACT_TEXT,
    ERA_FACT_NUMBER,
    ERA_FACT_FLAG,
    ERA_FACT_LIST,   /* its items have no field */
    ERA_FACT_RECORD, /* its items have no text for people */
} EraFactType;

typedef struct {
    EraFactType type;
    const char *field; /* for programs: "unpacked_size" */
    char *string;      /* the value of ERA_FACT_TEXT */
    gint64 number;     /* the value of ERA_FACT_NUMBER or ERA_FACT_FLAG */
    GPtrArray *items;  /* the EraFacts in a list or a record; else NULL */
    const char *label; /* for people: "Unpacked"; NULL for an item of a list */
    char *text;        /* for people: "512 bytes"; NULL if the fact is only for programs */
} EraFact;

typedef struct {
    GPtrArray *facts; /* of EraFact: "path", "kind" and "size", then those of the format */
    GError *problem;  /* why some facts are missing, or NULL */
} EraDescription;

/* What the file or folder at `path` is. Facts and messages call it `name`. Fails if it cannot be
 * read, or is of no known format. */
ERA_API EraDescription *era_description_new(const char *path, const char *name, EraTask *task,
                                            GError **error);
ERA_API void era_description_free(EraDescription *description);

/* What to show of a file. It has a text, a picture or both. */
typedef struct {
    const char *format;  /* a word for programs, such as "dds"; NULL if it is not known */
    GBytes *bytes;       /* the file itself; NULL if it is so large that only its start was read */
    GBytes *text;        /* UTF-8. Where there is nothing better, its first bytes in hexadecimal */
    gboolean xml;        /* the text is XML */
    gboolean editable;   /* the text is the whole file */
    EraTexture *picture; /* or NULL */
    char *summary;       /* "512 × 256, BC7, with transparency", or NULL */
    const char *export_ending; /* of another form that era_asset_export can save, or NULL */
    GError *problem;           /* why something is not shown, or NULL */
} EraPreview;

/* `game`, which may be NULL, has the files that this one refers to. Fails only if the file cannot
 * be read. */
ERA_API EraPreview *era_preview_new(const EraFile *file, const EraGame *game, EraTask *task,
                                    GError **error);
ERA_API void era_preview_free(EraPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraDescription, era_description_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraPreview, era_preview_free)

G_END_DECLS
