/* What reading and writing packages share: making libarchive speak UTF-8. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>

/* libarchive converts names by the locale. While one of these lives, its thread's is UTF-8. */
typedef struct PackageLocale PackageLocale;
PackageLocale *package_locale_enter(void);
void package_locale_leave(PackageLocale *locale);

/* Valid UTF-8, to be freed with g_free; NULL if the name cannot be read at all. */
char *package_entry_name(struct archive_entry *entry);
void package_entry_set_name(struct archive_entry *entry, const char *name);
/* libarchive's reason for the last failure. */
const char *package_reason(struct archive *archive);
/* For a reader, before it is opened. */
void package_expect_zip_names(struct archive *archive);
