/* The rules that look across files. */
#pragma once

#include "data/check/names.h"

/* The game with its mods, or without them. Threads may share it. */
typedef struct {
    Names names;
    GHashTable *by_tactics; /* as units_by_tactics gives it */
} Side;

/* What the references of one file name. Without `files`, those to files are passed over. */
void judge_references(const Side *side, const EraFile *file, const Outline *outline, gboolean files,
                      Findings *findings);
/* Records that an earlier file of their table has too. */
void judge_definitions(const Side *side, const EraFile *file, const Outline *outline,
                       Findings *findings);
/* Gives the dangling references among the findings their suggestions. */
void suggest_references(const Tables *tables, Findings *findings);

/* The squads in the menus of one file that their building's factions cannot train. */
void judge_buttons(const Tables *tables, const EraFile *file, const Outline *outline,
                   Findings *findings);
/* Techs and squads that no leader can get. `before` is the game without the mods, or NULL. `named`
 * holds the Records that something other than a button may bring into play. */
void judge_reach(const Tables *tables, const Tables *before, GHashTable *named, Findings *findings);
/* Adds to such a set what one file names. */
void reach_note_named(const Tables *tables, const Outline *outline, GHashTable *named);

/* A mod's file that the game will not load, by its name or its content. FALSE if there is no more
 * to say of it. */
gboolean judge_loose_file(const EraGame *game, const EraFile *file, Findings *findings);
/* The files beside a mod's `data`, which are none of the game's. It adds an EraFile for each to
 * `strays`. */
void judge_strays(const EraGame *game, GPtrArray *strays, Findings *findings);
/* A model or an animation: whether it can be read, and whether its textures are there. */
void judge_model(const Side *side, const EraFile *file, Findings *findings);
/* The versions that a mod's document hides. */
void judge_hidden_versions(const EraFile *winner, Findings *findings);
/* The mods among the layers that have a base. */
void judge_bases(const EraGame *game, Findings *findings);
/* The merged folders among the game's layers. */
void judge_merges(const EraGame *game, Findings *findings);

/* Notes beside the findings: on tables that are broken or mostly gone, and on files that several
 * mods hold. With `all`, a broken table is a finding already. */
void note_tables(const Tables *modded, const Tables *base, gboolean all, EraTask *task);
void note_overlaps(const EraGame *game, EraTask *task);
