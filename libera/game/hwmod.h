/* The `.hwmod` file, by which the Firebase mod manager knows a mod. */
#pragma once

#include <era/core.h>
#include <xmb/document.h>

#define HWMOD_MAX_SIZE ((gsize)1024 * 1024)

/* It owns none of its text. What is absent or empty is NULL. */
typedef struct {
    const char *id;
    const char *title;
    const char *author;
    const char *version;
    const char *description;
    const char *banner; /* relative to the file */
    const char *icon;
} Hwmod;

/* The path of the `.hwmod` in `folder`, or NULL. */
char *hwmod_find(const char *folder);
/* Fills `hwmod` from either form of the file, and returns the document that owns the text. */
XmbDocument *hwmod_parse(GBytes *bytes, const char *name, Hwmod *hwmod, GError **error);
XmbDocument *hwmod_load(const char *path, Hwmod *hwmod, GError **error);
/* Whether it has a title, an author, a version and the id that belongs to those. */
gboolean hwmod_is_valid(const Hwmod *hwmod);
/* A valid file. A missing title becomes `name`, and a missing author or version its default. */
GBytes *hwmod_format(Hwmod hwmod, const char *name, GError **error);
