/* Whether a folder directly holds the game's files, and how sure that is. */
#pragma once

#include <glib.h>

typedef enum {
    CONTENT_NONE,
    CONTENT_PICTURES, /* only a folder such as `art` with a banner in it */
    CONTENT_RARE,     /* only `fonts`, `shaders` and so on, or a preload list */
    CONTENT_USUAL,
} Content;

Content content_of(const char *folder);
/* What the folder `name` inside `folder` adds to that. */
Content content_of_child(const char *folder, const char *name);
/* Whether this name alone marks a top folder of the game's archives. */
gboolean content_is_folder_name(const char *name);
/* Whether this is the name of a list such as `visfilelist.txt`, which lies beside those folders. */
gboolean content_is_preload_list(const char *name);
/* Whether a file of this name is plainly for people or for tools, such as a README or a banner. */
gboolean content_is_about_mod(const char *name);
/* Fails if a copy of `folder` would lack one of the game's files, which is a link or has the name
 * of another but for case. */
gboolean content_check_whole(const char *folder, GError **error);
