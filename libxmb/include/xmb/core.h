/* libxmb: version, errors and limits.
 *
 * These rules hold for the whole library. It never prints or exits. Text and paths are UTF-8.
 * A call that fails returns NULL or FALSE and sets `error`, which may be NULL. Objects that no
 * call changes may be read from several threads at once. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#if defined(_WIN32) && defined(XMB_BUILDING)
#define XMB_API __declspec(dllexport)
#elif defined(XMB_BUILDING)
#define XMB_API __attribute__((visibility("default")))
#else
#define XMB_API
#endif

/* The most bytes that a document may have: packed, unpacked or as XML. */
#define XMB_MAX_DOCUMENT_SIZE ((gsize)256 * 1024 * 1024)
/* The most levels that elements may nest. The root is level 1. */
#define XMB_MAX_DEPTH 256

#define XMB_ERROR (xmb_error_quark())

typedef enum {
    XMB_ERROR_CORRUPT,     /* binary data is damaged or is not what it should be */
    XMB_ERROR_MALFORMED,   /* text is not well-formed XML */
    XMB_ERROR_LIMIT,       /* a stated limit is passed */
    XMB_ERROR_UNSUPPORTED, /* the input is sound, but the target form cannot hold it */
    XMB_ERROR_INVALID,     /* an argument, such as an XPath, makes no sense */
    XMB_ERROR_NO_MATCH,    /* an XPath selects nothing */
} XmbError;

XMB_API GQuark xmb_error_quark(void);

/* These three take any error of libxmb or libera, so that nobody has to take a message apart. */

/* The file that the error is about, to be freed with g_free, or NULL. `line` and `column` may be
 * NULL. They count from 1, and become 0 where they are not known. */
XMB_API char *xmb_error_locate(const GError *error, guint *line, guint *column);
/* What went wrong, as a name that stays the same between releases, such as "malformed", "exists"
 * or "no-such-map". It is never NULL and is never freed. Later versions may add kinds. */
XMB_API const char *xmb_error_kind(const GError *error);
/* The rest of the message, after the file and line. The error owns it. */
XMB_API const char *xmb_error_cause(const GError *error);

/* The version of the library that is running, such as "1.0.0". */
XMB_API const char *xmb_version(void);

/* Finds the place in a message of the form `FILE:LINE: ...` or `FILE:LINE:COLUMN: ...`.
 * Returns FILE, to be freed with g_free, or NULL if the message names no line.
 * `column` becomes 0 where the message has none. For an error, use xmb_error_locate. */
XMB_API char *xmb_message_locate(const char *message, guint *line, guint *column);

G_END_DECLS
