/* Questions to the user. A callback is not called if its question is dismissed. */
#pragma once

#include <adwaita.h>

typedef enum {
    CHOOSE_FILES,
    CHOOSE_ARCHIVE,
    CHOOSE_PACKAGE,
    CHOOSE_FOLDER,
    CHOOSE_MANIFEST,
    CHOOSE_NEW_FILE, /* the chooser itself asks before an existing one is picked */
} ChooseKind;

/* `paths` holds at least one path, and ends with NULL. */
typedef void (*ChosenFunc)(gpointer owner, const char *const *paths);

/* `start` is a folder to start in, or for CHOOSE_NEW_FILE a name to suggest; it may be NULL. */
void choose_paths(gpointer owner, ChooseKind kind, const char *title, const char *start,
                  ChosenFunc func);

/* A message over the window of the widget `owner`, with the response "cancel" if `cancel` labels
 * it. Both texts are plain. Add other responses, and present it. */
AdwMessageDialog *question_new(gpointer owner, const char *heading, const char *body,
                               const char *cancel);
/* Adds a response. The suggested one is the default, too. */
void question_add(AdwMessageDialog *dialog, const char *id, const char *label,
                  AdwResponseAppearance appearance);
/* Has the responses "cancel", "discard" and "save". `what` names the files. */
AdwMessageDialog *question_about_unsaved(gpointer owner, const char *what);

/* The paths of those files that are on this computer. Free with g_strfreev. */
char **paths_of_files(GFile *const *files, guint count);
