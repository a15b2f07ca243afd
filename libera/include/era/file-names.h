/* What a file is to the game, by its name. */
#pragma once

#include <era/core.h>

G_BEGIN_DECLS

/* Whether the ending, with or without `.xmb` after it, is one that holds XML, such as `.vis`. */
ERA_API gboolean era_name_is_document(const char *name);
/* Whether it has such an ending, without `.xmb`, and the retail game stores that kind as XMB. */
ERA_API gboolean era_name_is_compiled(const char *name);
/* Whether it is data, and not art or sound: a document, any XMB, a `.cfg` or a `.txt`. */
ERA_API gboolean era_name_is_data(const char *name);
/* Whether a file or a folder above it is none of the game's business: an editor's backup, a dot
 * file, `Thumbs.db`, a listing, an archive, or what is unpacked beside a file, such as `.gfx.swf`.
 */
ERA_API gboolean era_name_is_clutter(const char *name);

G_END_DECLS
