/* libera: errors, and the task that every long call takes.
 *
 * These rules hold for the whole library. It never prints or exits. Text and paths are UTF-8.
 * A call that fails returns NULL or FALSE and sets `error` (which may be NULL) to an ERA_ERROR,
 * an XMB_ERROR or a G_FILE_ERROR whose message names the file. G_FILE_ERROR_EXIST always means that
 * a file with other content was left alone, and that the call's `force` would replace it.
 * xmb_error_locate and xmb_error_kind give an error's place and kind. No message names a command or
 * an option; a program adds such advice by the kind.
 *
 * Options travel in structs whose zero value is the default; NULL stands for that value. Their
 * `reserved` fields stay zero, so that later versions can give them a meaning. Structs that the
 * library returns may gain fields at the end. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#if defined(_WIN32) && defined(ERA_BUILDING)
#define ERA_API __declspec(dllexport)
#elif defined(ERA_BUILDING)
#define ERA_API __attribute__((visibility("default")))
#else
#define ERA_API
#endif

#define ERA_ERROR (era_error_quark())

typedef enum {
    ERA_ERROR_CORRUPT,     /* a file is damaged or is not what it should be */
    ERA_ERROR_LIMIT,       /* a stated limit is passed */
    ERA_ERROR_UNSUPPORTED, /* a file is sound, but of a kind that the call cannot handle */
    ERA_ERROR_INVALID,     /* an argument or a listing makes no sense */
    ERA_ERROR_NOT_FOUND,   /* no such entry, record or line */
    ERA_ERROR_NO_GAME,     /* the game or its manifest was not found */
    ERA_ERROR_CONFLICT,    /* mods disagree, and the call was told to be strict */
    ERA_ERROR_INCOMPLETE,  /* some files failed; the task's notes name them */
    ERA_ERROR_CANCELLED,
} EraError;

ERA_API GQuark era_error_quark(void);

/* The version of the library that is running, such as "1.0.0". */
ERA_API const char *era_version(void);

typedef enum {
    ERA_SEVERITY_INFO,
    ERA_SEVERITY_WARNING,
    ERA_SEVERITY_ERROR,
} EraSeverity;

/* Something that a call has to say beside its result, such as one entry that it could not read. */
typedef struct {
    EraSeverity severity;
    const char *message; /* starts with the file, if it is about one */
    GQuark domain;       /* with `code`, the error behind it; else 0 */
    int code;
    const char *file;  /* that it is about, or NULL */
    guint line;        /* from 1; 0 if it is not known */
    guint column;      /* likewise */
    const char *kind;  /* as xmb_error_kind gives it; NULL for a note that has none */
    const char *cause; /* the rest of `message`, after the file and line */
} EraNote;

/* An error as a note, so that a program can show both in one way. Free it with era_note_free. */
ERA_API EraNote *era_note_new(EraSeverity severity, const GError *error);
/* A copy that outlives the task. Free it likewise. */
ERA_API EraNote *era_note_copy(const EraNote *note);
ERA_API void era_note_free(EraNote *note);

/* The time that one phase took, summed over all threads. */
typedef struct {
    const char *phase;
    gint64 microseconds;
} EraTiming;

/* Hears that `done` of `total` units of `phase` are finished; `total` is 0 if it is not known.
 * Returns FALSE to cancel. It is called from any of the call's threads, but by one at a time. */
typedef gboolean (*EraProgressFunc)(const char *phase, guint64 done, guint64 total, gpointer data);

/* Steers long calls and collects their notes. Every call takes NULL for a task, too: then it uses
 * all cores and its notes are dropped. One task may serve several calls, one after the other. */
typedef struct EraTask EraTask;

/* `progress` may be NULL. */
ERA_API EraTask *era_task_new(EraProgressFunc progress, gpointer data);
ERA_API void era_task_free(EraTask *task);
/* The most threads to use; 0, the default, means one a core. Results never depend on it. */
ERA_API void era_task_set_jobs(EraTask *task, guint jobs);

/* The notes so far, in an order that does not depend on the threads, and the phases in the order of
 * their first use. Each returns NULL past the last. Ask only while no call runs; the task owns the
 * results. */
ERA_API const EraNote *era_task_note(const EraTask *task, guint index);
ERA_API const EraTiming *era_task_timing(const EraTask *task, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraNote, era_note_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraTask, era_task_free)

G_END_DECLS
