/* The patcher's errors, and the state that one patch is in. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The patch without which the game does not load a rebuilt archive. */
#define PATCHER_SIGNATURE "signature"

#define PATCHER_ERROR (patcher_error_quark())

typedef enum {
    PATCHER_ERROR_NOT_PE,        /* no Windows program */
    PATCHER_ERROR_UNSUPPORTED,   /* a program, but 32-bit or the Xbox 360's */
    PATCHER_ERROR_CORRUPT,       /* cut short or damaged */
    PATCHER_ERROR_UNKNOWN_PATCH, /* a name that no patch has */
    PATCHER_ERROR_NO_BACKUP,     /* no backup holds the original of this executable */
} PatcherError;

GQuark patcher_error_quark(void);

typedef enum {
    PATCHER_STATE_NOT_APPLIED, /* and it can be */
    PATCHER_STATE_APPLIED,
    PATCHER_STATE_NOT_FOUND,
    PATCHER_STATE_AMBIGUOUS,
} PatcherState;

/* "not applied", "applied", "not found" or "ambiguous". */
const char *patcher_state_name(PatcherState state);

typedef struct {
    const char *name;    /* "signature" */
    const char *title;   /* "Load rebuilt archives" */
    const char *purpose; /* a sentence for players */
    PatcherState state;
    const char *reason; /* why it is not found or ambiguous, in lower case; else NULL */
    guint32 offset;     /* of its bytes in the file; 0 if it is not found or ambiguous */
    gboolean selected;  /* the call's `names` include it */
    gboolean changed;   /* the call applied or removed it */
} PatcherPatch;

G_END_DECLS
