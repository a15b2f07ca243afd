/* Archives: reading `.era` files, extracting them, and building them from a folder. */
#pragma once

#include <era/core.h>
#include <xmb/document.h>
#include <xmb/ecf.h>

G_BEGIN_DECLS

#define ERA_MAX_ENTRIES 32767U
#define ERA_MAX_ENTRY_SIZE (1U << 30)
/* 4 GiB, less the 4,096 bytes that the format's 32-bit sizes cannot count. */
#define ERA_MAX_ARCHIVE_SIZE 0xFFFFF000U

/* What a file is */

typedef enum {
    ERA_KIND_UNKNOWN, /* also what is missing or cannot be read */
    ERA_KIND_FOLDER,
    ERA_KIND_ARCHIVE, /* encrypted or not */
    ERA_KIND_XMB,
    ERA_KIND_XML,     /* other than the three special kinds below */
    ERA_KIND_LISTING, /* .eradef */
    ERA_KIND_ECFDEF,
    ERA_KIND_MODEL,
    ERA_KIND_ECF, /* any other ECF file, such as an animation */
    ERA_KIND_DATA_TREE,
    ERA_KIND_DATA_TREE_XML,
    ERA_KIND_DDS,
    ERA_KIND_PNG,
    ERA_KIND_GFX,
    ERA_KIND_SWF,
    ERA_KIND_EXECUTABLE,
    ERA_KIND_PACKAGE, /* zip, 7z or rar */
    ERA_KIND_HWMOD,
} EraKind;

/* Tells by the first bytes, never by the ending. It does not check that the rest is sound. */
ERA_API EraKind era_file_kind(const char *path);
/* The same for a file in memory, or its first 16 KiB. */
ERA_API EraKind era_bytes_kind(const void *data, gsize size);
/* A word for programs, such as "data_tree", and a phrase for people, such as "a texture (DDS)". */
ERA_API const char *era_kind_name(EraKind kind);
ERA_API const char *era_kind_describe(EraKind kind);

/* Reading */

typedef struct EraArchive EraArchive;

/* One file of an archive, which owns it. */
typedef struct {
    const char
        *name;  /* as stored, with backslashes. Valid UTF-8, but not known to be a safe path */
    guint64 id; /* a hash of the unpacked bytes, as the archive states it: some tools state none */
    guint64 time; /* 100 ns since 1601, or 0 */
    guint32 size; /* unpacked */
    guint32 stored_size;
    XmbMethod method;
    guint32 index; /* for era_archive_entry */
} EraEntry;

typedef struct {
    const char *path;    /* as given to era_archive_open */
    guint64 size;        /* of the file */
    guint64 stated_size; /* in its header: more than `size` if the file is cut off */
    gboolean encrypted;
    gboolean has_signature; /* nobody but the game checks it */
} EraArchiveInfo;

/* Opens the archive at `path`, encrypted or not, and reads its table and names, nothing more.
 * One that is cut off after those opens, and only the entries that are hit fail to read.
 * All calls on one archive may come from several threads at once. */
ERA_API EraArchive *era_archive_open(const char *path, GError **error);
/* The same for an open file or a pipe, called `name` in messages. The caller keeps `fd` open until
 * the archive is freed. A pipe is first read to its end, into a temporary file. */
ERA_API EraArchive *era_archive_open_fd(int fd, const char *name, GError **error);
ERA_API void era_archive_free(EraArchive *archive);

ERA_API const EraArchiveInfo *era_archive_info(const EraArchive *archive);
ERA_API guint era_archive_count(const EraArchive *archive);
/* In the table's order. NULL past the last. */
ERA_API const EraEntry *era_archive_entry(const EraArchive *archive, guint index);
/* The first entry of this name, in any case and with either slash; else the one with `.xmb` added
 * or taken away. Fails with ERA_ERROR_NOT_FOUND, and suggests a name if `error` is not NULL. */
ERA_API const EraEntry *era_archive_find(const EraArchive *archive, const char *name,
                                         GError **error);

/* A word for programs: "stored", "deflate_raw", "deflate_stream" or "unknown". */
ERA_API const char *era_method_name(XmbMethod method);

/* These check the entry's checksum and hash. Messages start with `ARCHIVE: NAME: `. */

/* The unpacked bytes, which the caller unrefs. More than XMB_MAX_DOCUMENT_SIZE must be streamed. */
ERA_API GBytes *era_archive_read(const EraArchive *archive, const EraEntry *entry, GError **error);
/* The same, but an XMB comes as XML. */
ERA_API GBytes *era_archive_read_xml(const EraArchive *archive, const EraEntry *entry,
                                     GError **error);
/* An entry that is XMB or XML, parsed. */
ERA_API XmbDocument *era_archive_read_document(const EraArchive *archive, const EraEntry *entry,
                                               GError **error);

/* Takes the next bytes of a file. Returning FALSE, with `error` set, stops the work. */
typedef gboolean (*EraSinkFunc)(const guint8 *bytes, gsize size, gpointer data, GError **error);

/* Hands an entry of any size to `sink`, in little memory; with `as_xml`, an XMB as XML. Damage in a
 * large entry may only show after `sink` has had part of it. */
ERA_API gboolean era_archive_stream(const EraArchive *archive, const EraEntry *entry,
                                    gboolean as_xml, EraSinkFunc sink, gpointer data,
                                    GError **error);

/* Checks every checksum, hash and size, also those inside each XMB. Each damaged entry is noted,
 * and the call then fails with ERA_ERROR_INCOMPLETE. `damaged`, which may be NULL, counts them. */
ERA_API gboolean era_archive_verify(const EraArchive *archive, guint *damaged, EraTask *task,
                                    GError **error);

/* Writes the archive, encrypted or not, to the file `output`. `force` replaces another file. */
ERA_API gboolean era_archive_save(const EraArchive *archive, const char *output, gboolean encrypted,
                                  gboolean force, EraTask *task, GError **error);
/* The same bytes, to a sink. */
ERA_API gboolean era_archive_send(const EraArchive *archive, gboolean encrypted, EraSinkFunc sink,
                                  gpointer data, EraTask *task, GError **error);

/* Extracting */

/* What to do about a file that is already there with other content. */
typedef enum {
    ERA_EXISTING_REFUSE, /* leave it, note G_FILE_ERROR_EXIST and count it in `conflicts` */
    ERA_EXISTING_KEEP,   /* leave it and count it in `kept` */
    ERA_EXISTING_REPLACE,
} EraExisting;

/* What to do where an archive holds both `x.xml` and `x.xml.xmb`. */
typedef enum {
    ERA_TWINS_BOTH, /* extract both as they are */
    ERA_TWINS_XML,  /* drop the XMB, from the listing too */
    ERA_TWINS_XMB,  /* drop the XML, from the listing too */
} EraTwins;

typedef struct {
    const char *output;       /* the folder to write into; NULL means `parent`/STEM */
    const char *parent;       /* NULL means the current folder */
    const char *listing_name; /* without `.eradef`; NULL means the archive's STEM */
    /* Each of these three narrows the choice. The lists end with NULL, and each item must match. */
    const char *const *only;  /* patterns with `*` and `?`, or folders */
    const char *const *names; /* names, as era_archive_find takes them */
    gboolean data_only;       /* XMB, the XML endings, `.cfg` and `.txt` */
    gboolean raw;             /* leave each XMB as it is */
    gboolean keep_xmb;        /* write the XMB too, beside the XML that the listing names */
    gboolean listing_only;    /* write the listing as if all were extracted, and nothing else */
    gboolean skip_verify;
    gboolean dry_run; /* write nothing, but count and note as if */
    EraExisting existing;
    EraTwins twins;
    gpointer reserved[4];
} EraExtractOptions;

/* Each entry is counted once: in `files`, `left_out`, `kept`, `conflicts` or `failed`. */
typedef struct {
    char *folder;
    char *listing;
    guint files;     /* now on disk as the archive has them */
    guint converted; /* those of `files` that went from XMB to XML */
    guint left_out;
    guint kept;
    guint conflicts; /* also counts a listing of another archive that is in the way */
    guint failed;
    guint64 bytes; /* in `files` */
} EraExtractResult;

/* Extracts the archive and writes its listing. A bad entry is noted and the rest go on, so look at
 * `failed` and `conflicts`: NULL is returned only if the job as a whole could not go on.
 * A folder that was extracted from an earlier version of the archive is brought up to date: files
 * that nobody edited are replaced or removed, and edits are carried over and count in `kept`. */
ERA_API EraExtractResult *era_archive_extract(const EraArchive *archive,
                                              const EraExtractOptions *options, EraTask *task,
                                              GError **error);
ERA_API void era_extract_result_free(EraExtractResult *result);

/* Building */

typedef struct {
    const char *output; /* NULL means STEM.era beside the listing, or beside a folder without one */
    gboolean plain;     /* do not encrypt; the default name is then STEM.era.bin */
    gboolean x360;      /* compile XML in the Xbox 360's layout, whatever the listing records */
    gboolean fresh;     /* pack every file on disk anew, though the source archive has it */
    int level;          /* of compression, 1 to 12; 0 means the default, and -1 none */
    gboolean force;     /* replace an `output` that is a known file of another kind */
    gboolean cautious;  /* without `force`, replace no archive either */
    gpointer reserved[4];
} EraBuildOptions;

typedef struct {
    char *path;
    char *backup; /* where this build kept the archive that it replaced, or NULL */
    char *source; /* the archive that the listing came from, if it is still there; or NULL */
    /* The names of the entries that the source lacks or has otherwise, and then NULL. Without a
     * source: all but those that the listing shows to be unchanged. */
    char **changed;
    guint files;
    guint copied;   /* from the source, as stored */
    guint compiled; /* from XML */
    guint64 size;
    gboolean has_signature; /* only an unchanged copy of a signed archive does */
} EraBuildResult;

/* Builds an archive from `input`, a listing or a folder, all or nothing. An archive at the output
 * is replaced; if it is signed or the listing's source, it is first kept as `NAME.era.orig`. Where
 * several files are at fault, the last is the error and the others are noted. It fails with
 * ERA_ERROR_CONFLICT if the source has been updated since it was extracted. */
ERA_API EraBuildResult *era_archive_build(const char *input, const EraBuildOptions *options,
                                          EraTask *task, GError **error);
ERA_API void era_build_result_free(EraBuildResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraArchive, era_archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraExtractResult, era_extract_result_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraBuildResult, era_build_result_free)

G_END_DECLS
