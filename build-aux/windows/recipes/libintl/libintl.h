/* The part of gettext's interface that GLib and GTK call. Every message stays as it is. */
#pragma once

/* Windows' own locale.h has no category for messages. */
#ifndef LC_MESSAGES
#define LC_MESSAGES 1729
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define INTL_FORMAT(n) __attribute__((format_arg(n)))

char *gettext(const char *message) INTL_FORMAT(1);
char *dgettext(const char *domain, const char *message) INTL_FORMAT(2);
char *dcgettext(const char *domain, const char *message, int category) INTL_FORMAT(2);
char *ngettext(const char *one, const char *many, unsigned long count) INTL_FORMAT(1)
    INTL_FORMAT(2);
char *dngettext(const char *domain, const char *one, const char *many, unsigned long count)
    INTL_FORMAT(2) INTL_FORMAT(3);
char *textdomain(const char *domain);
char *bindtextdomain(const char *domain, const char *folder);
char *bind_textdomain_codeset(const char *domain, const char *codeset);

#ifdef __cplusplus
}
#endif
