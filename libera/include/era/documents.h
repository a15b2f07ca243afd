/* Documents on disk: converting them between XML and XMB, and changing a value. */
#pragma once

#include <era/core.h>
#include <xmb/document.h>

G_BEGIN_DECLS

typedef struct {
    XmbFormat format; /* the form to write */
    /* For one file, the file to write, unless it is a folder or ends in a slash. Otherwise the
     * folder to write into. NULL writes beside each input. */
    const char *output;
    gboolean force;    /* replace a file that has other content; an XMB is replaced anyway */
    gboolean cautious; /* without `force`, replace no XMB either */
    gpointer reserved[4];
} EraConvertOptions;

/* Converts each of `paths`, a list that ends with NULL: `x.xml.xmb` becomes `x.xml`, or the other
 * way round. A folder stands for all XMBs in it at any depth, or all XML of the kinds that the
 * retail game compiles. XML that is already there and means the same stays as it is. A file that
 * fails is noted and the rest go on; the call then fails with ERA_ERROR_INCOMPLETE, or with that
 * file's own error if it was the only one. `converted`, which may be NULL, counts the others. */
ERA_API gboolean era_documents_convert(const char *const *paths, const EraConvertOptions *options,
                                       guint *converted, EraTask *task, GError **error);

/* Writes one document to the file `options->output`, by the same rules. */
ERA_API gboolean era_document_save(const XmbDocument *document, const EraConvertOptions *options,
                                   GError **error);

/* Sets all that `xpath` selects in an XML or XMB file, as xmb_editor_set does, and saves it.
 * Returns the number of matches, or 0 with `error` set and the file untouched. */
ERA_API guint era_document_set(const char *path, const char *xpath, const char *value,
                               EraTask *task, GError **error);

/* Notes what the reader of a document had to overlook: a declaration that is not the file's
 * encoding, and the first misnamed end tag. `name` is the file's. */
ERA_API void era_task_note_document(EraTask *task, const char *name, const XmbDocument *document);

G_END_DECLS
