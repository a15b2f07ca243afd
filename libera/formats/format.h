/* The table of file formats. A format is a folder that defines a Format, and a line in table.c. */
#pragma once

#include <era/formats.h>

/* A file to describe, preview or convert. Errors start with `name`. */
typedef struct {
    GBytes *bytes;
    const char *name;
    const char *path;               /* on disk, or NULL */
    const char *output;             /* the name or ending that is asked for, or NULL */
    const EraAssetOptions *options; /* never NULL */
    EraTask *task;
} FormatInput;

/* The options that a conversion heeds. Any other is refused. */
typedef enum {
    FORMAT_TAKES_LIKE = 1 << 0,
    FORMAT_TAKES_FORMAT = 1 << 1,
    FORMAT_TAKES_ANIMATIONS = 1 << 2,
    FORMAT_USES_GAME = 1 << 3, /* it looks for other files there; the game may still be NULL */
} FormatOptions;

typedef struct {
    const char *ending;
    GBytes *(*convert)(const FormatInput *input, GError **error);
    FormatOptions options;
    /* If set, the output is an existing file of this kind, which may have another ending. Such a
     * conversion comes last. */
    EraKind into;
    /* If set, it writes the file `input->output` in the place of `convert`, which may then be NULL.
     * For a conversion that changes a file, or writes several. */
    gboolean (*save)(const FormatInput *input, GError **error);
} FormatConversion;

/* Each function may be NULL. */
typedef struct {
    /* A file is of the first format that has its era_bytes_kind and recognises it. `bytes` may be
     * only its first FORMAT_HEAD_SIZE. */
    EraKind kind;
    gboolean (*recognise)(const FormatInput *input);
    const char *name;   /* for programs; NULL stands for era_kind_name */
    const char *phrase; /* for people; NULL stands for era_kind_describe */

    /* Adds facts, with facts.h. */
    gboolean (*describe)(const FormatInput *input, GPtrArray *facts, GError **error);
    gboolean describes_path; /* so `input->bytes` is NULL */
    /* Fills in what it has. If that is neither text nor picture, the bytes are shown. */
    gboolean (*preview)(const FormatInput *input, EraPreview *preview, GError **error);

    /* Ends with {0}; may be NULL. The first is the default. */
    const FormatConversion *conversions;
    /* Why such a file has no conversions: the rest of a sentence that starts "this is KIND, ". */
    const char *refusal;
    const char *refusal_kind; /* of that error, for a front end's advice; may be NULL */
    /* Adds what a drop of the file offers, the likeliest first, with actions.h. */
    void (*offer)(const char *path, GPtrArray *actions);
} Format;

#define FORMAT_HEAD_SIZE ((gsize)16 * 1024)

/* Never NULL: a file of no known format has one of ERA_KIND_UNKNOWN without a name. */
const Format *format_find(const FormatInput *input);
/* The same for a file on disk, of which it reads the head. */
const Format *format_find_path(const char *path);
gboolean format_is_known(const Format *format);
const char *format_name(const Format *format);
const char *format_phrase(const Format *format);

/* `options` may be NULL. `name` is also the path, if there is such a file. */
FormatInput format_input(GBytes *bytes, const char *name, const EraAssetOptions *options,
                         EraTask *task);
/* Reads a file that the user named, such as `options->like`: on disk, or else in the game. */
GBytes *format_read_named(const FormatInput *input, const char *name, GError **error);
/* Writes `bytes` to `path`, over other content only with `options->force`. */
gboolean format_save(const FormatInput *input, const char *path, GBytes *bytes, GError **error);
