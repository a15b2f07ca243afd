/* EraFile is the library's one type for "a file and perhaps its tree". This is what the other parts
 * ask of one, beyond era/game.h. Several threads may ask at once. */
#pragma once

#include <era/game.h>

/* Files outside any game, which have no layer. `name` is the one inside the game. */
EraFile *file_new_path(const char *name, const char *path, GError **error);
EraFile *file_new_bytes(const char *name, GBytes *bytes);
/* The same with the tree of those bytes, which it takes over. */
EraFile *file_new_document(const char *name, GBytes *bytes, XmbDocument *document);
/* Only for those. */
void file_free(EraFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraFile, file_free)

/* For a sweep through many files, which era_file_document would all keep in memory: the kept tree
 * if there is one, else a new one that also goes to `owned`, for the caller to free. */
const XmbDocument *file_borrow_document(const EraFile *file, XmbDocument **owned, GError **error);
/* Whether `bytes` are those that era_file_document parsed, so that no program came between. */
gboolean file_was_parsed_from(const EraFile *file, GBytes *bytes);

/* Something worked out from the file's content alone, kept as long as its tree. `key` is the
 * address of a static of the caller's. It outlives the game, so it may point into the tree but not
 * at an EraFile. The first value that is kept counts: file_keep returns that one. */
gpointer file_kept(const EraFile *file, gconstpointer key);
gpointer file_keep(const EraFile *file, gconstpointer key, gpointer value, GDestroyNotify destroy);
/* Equal for two files, of any games of one workspace, only if they are one unchanged file. */
guint file_serial(const EraFile *file);

/* The name, with backslashes, that `path` has below `folder`; or NULL. Both are absolute and tidy.
 */
char *file_name_below(const char *folder, const char *path);

/* The XMB that lies beside this XML in its layer, or NULL. */
const EraFile *game_file_twin(const EraFile *file);
/* What messages call it: its path, `ARCHIVE: NAME`, or for one in memory its name. */
char *game_file_label(const EraFile *file);
/* Whether it is the `version.txt` that PhxTool adds to every archive, which is nobody's change. */
gboolean game_file_is_stamp(const EraFile *file);
/* Whether it is small enough to hold in memory, or may be a document and so has to be. */
gboolean game_file_is_held_whole(const EraFile *file);
/* The SHA-256 of its bytes, in hexadecimal. It takes little memory. */
char *game_file_digest(const EraFile *file, GError **error);
/* Whether both can be read and mean the same. */
gboolean game_file_same(const EraFile *a, const EraFile *b);
