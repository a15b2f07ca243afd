/* Who decides the conflicts while versions of a file are combined. */
#pragma once

#include <era/merge.h>
#include <xmb/compare.h>

/* The game appends `objects_update.xml` to `objects.xml`, and so for squads and techs. So files are
 * handled in pairs, of which other files use only the first. */
enum {
    MAIN_FILE,
    UPDATE_FILE,
    PAIR,
};

/* Stands for the game where a mod's number is expected. */
#define NO_MOD XMB_NO_PARENT
/* A judge's answer where every side stays. */
#define NO_WINNER G_MAXUINT

/* Returns the index of the side that wins. Each side's `version` is its mod. */
typedef guint (*JudgeFunc)(EraConflictKind kind, const XmbChoice *choice, guint file,
                           gpointer data);

typedef struct {
    JudgeFunc func; /* NULL lets the last side win */
    gpointer data;
} Judge;

/* One merge of trees. */
typedef struct {
    Judge judge;
    guint file;
    const guint *mods; /* for each version, its mod */
} Scope;

/* The versions of one tree, in the order of their mods. */
typedef struct {
    const XmbNode *base;
    const XmbNode **roots;
    guint *mods;
    guint *parents; /* as xmb_node_merge_choosing takes them */
    guint count;
} Versions;

/* With room for `most`. */
Versions versions_new(const XmbNode *base, guint most);
/* `parent` is the mod whose version this one was made from, or NO_MOD. */
void versions_add(Versions *versions, const XmbNode *root, guint mod, guint parent);
void versions_clear(Versions *versions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Versions, versions_clear)

guint judge_ask(Judge judge, EraConflictKind kind, const XmbChoice *choice, guint file);
/* An XmbChoiceFunc whose data is a Scope. */
guint scope_choose(const XmbChoice *choice, gpointer scope);
