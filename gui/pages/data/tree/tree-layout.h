/* A leader's tech tree, laid out in rows and columns. It is the data of a WorkKind. */
#pragma once

#include "core/game-data.h"

typedef struct TreeCard TreeCard;
struct TreeCard {
    /* With `is_heading`, the building that offers the first tech of each row below. */
    const EraRecord *record;
    gboolean is_heading;
    int row;
    int column;
    char *cost;     /* with the time, and with the building if that is not the heading's */
    char **effects; /* a sentence each */
    gboolean is_changed;
    GPtrArray *needs; /* TreeCards further to the left */
};

typedef struct {
    GameData *data;
    char *wanted;
    const EraRecord *leader; /* NULL if the game has none */
    GPtrArray *cards;
    guint n_techs;
} TreeLayout;

/* `leader` is a name. If it is NULL or unknown, it is the first who has any techs. */
TreeLayout *tree_layout_new(GameData *data, const char *leader);
gboolean tree_layout_run(gpointer data, EraTask *task, GError **error);
TreeLayout *tree_layout_ref(TreeLayout *layout);
void tree_layout_unref(gpointer data);
