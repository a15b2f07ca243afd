/* Prints the size and name of each file in an archive.
 *
 *     cc list-archive.c -o list-archive $(pkg-config --cflags --libs libera)
 *     ./list-archive root.era */
#include <era/era.h>

int main(int argc, char **argv)
{
    if (argc != 2) {
        g_printerr("usage: list-archive ARCHIVE\n");
        return 2;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = era_archive_open(argv[1], &error);
    if (!archive) {
        g_printerr("%s\n", error->message);
        return 1;
    }

    for (guint i = 0; i < era_archive_count(archive); i++) {
        const EraEntry *entry = era_archive_entry(archive, i);
        g_print("%10u  %s\n", entry->size, entry->name);
    }
    return 0;
}
