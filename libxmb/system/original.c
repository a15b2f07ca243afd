#include "system/original.h"

#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

char *original_path(const char *path, guint number)
{
    return number == 1 ? g_strconcat(path, ".orig", NULL)
                       : g_strdup_printf("%s.orig.%u", path, number);
}

gboolean original_is_kept(const char *path)
{
    for (guint number = 1;; number++) {
        g_autofree char *kept = original_path(path, number);
        OsInfo info;
        if (!os_lstat(kept, &info))
            return FALSE;
        /* A link keeps nothing: it could lead to the file itself. */
        if (info.kind == OS_FILE && input_files_equal(path, kept))
            return TRUE;
    }
}

char *original_keep(const char *path, GError **error)
{
    for (guint number = 1;; number++) {
        g_autofree char *kept = original_path(path, number);
        OsInfo info;
        if (!os_lstat(kept, &info))
            return output_copy(path, kept, OUTPUT_FLUSH, error) ? g_steal_pointer(&kept) : NULL;
    }
}
