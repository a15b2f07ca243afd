/* The patches to the game's executable: what state they are in, applying them and undoing them.
 *
 * Nothing here prints or exits, and any thread may call. Paths are UTF-8. A call that fails returns
 * NULL, leaves the executable as it was, and sets `error` (which may be NULL) to a PATCHER_ERROR or
 * a G_FILE_ERROR whose message starts with the file. Each call reads the whole executable, so keep
 * them off a main loop. */
#pragma once

#include "patch-state.h"

G_BEGIN_DECLS

/* The executable as the call left it. */
typedef struct {
    char *path;
    char *sha1;         /* 40 hexadecimal digits */
    char *version;      /* "1.11279.1.2", or NULL if it is not known */
    char *backup;       /* the file that patcher_restore would put back, or NULL */
    char *moved_backup; /* where this call moved the backup of another version, or NULL */
    gboolean changed;   /* the call wrote the executable */
    gboolean complete;  /* every selected patch is applied */
    guint n_patches;
    PatcherPatch *patches; /* all of them, selected or not, always in the same order */
} PatcherReport;

/* In these three, `names` selects patches. It ends with NULL; NULL or an empty list means all. */

/* Writes nothing. */
PatcherReport *patcher_status(const char *path, const char *const *names, GError **error);

/* Applies each selected patch that can be applied. One that cannot is no failure: see `complete`.
 * The original is first kept beside it as NAME_UNTOUCHED.exe; no backup is ever overwritten. With
 * nothing to apply, nothing is written. */
PatcherReport *patcher_apply(const char *path, const char *const *names, GError **error);

/* Puts back the original from the backup that belongs to this executable, and keeps the applied
 * patches that are not selected. The backup stays. With nothing to remove, nothing is written.
 * A patch that the backup already had remains applied. */
PatcherReport *patcher_restore(const char *path, const char *const *names, GError **error);

/* Whether it is a program that can get the patch PATCHER_SIGNATURE, and lacks it. */
gboolean patcher_lacks_signature_patch(const char *path);

/* The version, the SHA-1 and the patches' states in one line, for a bug report. It never fails, and
 * does not name the file. Free with g_free. */
char *patcher_describe(const char *path);

/* Such as "signature applied, particles not applied". Free with g_free. */
char *patcher_report_states(const PatcherReport *report);
/* The patch of this name, or NULL. */
const PatcherPatch *patcher_report_find(const PatcherReport *report, const char *name);
void patcher_report_free(PatcherReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatcherReport, patcher_report_free)

G_END_DECLS
