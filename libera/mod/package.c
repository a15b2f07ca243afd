#include "mod/package.h"

#include <locale.h>

#ifdef G_OS_WIN32

#include <windows.h>

/* Windows has names as UTF-16, whatever the locale. */
PackageLocale *package_locale_enter(void)
{
    return NULL;
}

void package_locale_leave(PackageLocale *locale)
{
}

/* A zip that does not say otherwise has its names in the code page of DOS. */
static char *dos_code_page(void)
{
    return g_strdup_printf("CP%u", GetOEMCP());
}

void package_expect_zip_names(struct archive *archive)
{
    g_autofree char *page = dos_code_page();
    archive_read_set_format_option(archive, "zip", "hdrcharset", page);
}

char *package_entry_name(struct archive_entry *entry)
{
    const wchar_t *wide = archive_entry_pathname_w(entry);
    g_autofree char *name = wide ? g_utf16_to_utf8(wide, -1, NULL, NULL, NULL) : NULL;
    /* Other systems write UTF-8 without saying so. */
    g_autofree char *page = dos_code_page();
    g_autofree char *bytes = name ? g_convert(name, -1, page, "UTF-8", NULL, NULL, NULL) : NULL;
    gboolean is_utf8 = bytes && g_utf8_validate(bytes, -1, NULL) && !g_str_is_ascii(bytes);
    return is_utf8 ? g_steal_pointer(&bytes) : g_steal_pointer(&name);
}

void package_entry_set_name(struct archive_entry *entry, const char *name)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(name, -1, NULL, NULL, NULL);
    archive_entry_copy_pathname_w(entry, wide);
}

#else

struct PackageLocale {
    locale_t own;
    locale_t previous;
};

PackageLocale *package_locale_enter(void)
{
    locale_t own = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!own)
        return NULL;
    PackageLocale *locale = g_new(PackageLocale, 1);
    *locale = (PackageLocale){own, uselocale(own)};
    return locale;
}

void package_locale_leave(PackageLocale *locale)
{
    if (!locale)
        return;
    uselocale(locale->previous);
    freelocale(locale->own);
    g_free(locale);
}

void package_expect_zip_names(struct archive *archive)
{
}

char *package_entry_name(struct archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    if (!name || g_utf8_validate(name, -1, NULL))
        return g_strdup(name);
    /* A zip that does not say otherwise has its names in the IBM PC's code page. */
    return g_convert(name, -1, "UTF-8", "CP437", NULL, NULL, NULL);
}

void package_entry_set_name(struct archive_entry *entry, const char *name)
{
    archive_entry_copy_pathname(entry, name);
}

#endif

const char *package_reason(struct archive *archive)
{
    const char *reason = archive_error_string(archive);
    return reason ? reason : "it ends too early";
}
