/* Tells which findings the game has without the mods too. */
#pragma once

#include "data/check/findings.h"
#include "data/tables.h"

typedef struct {
    const Tables *modded, *base;
    GStringChunk *texts;
    GHashTable *identities;
} Inherited;

Inherited inherited_begin(const Tables *modded, const Tables *base);
void inherited_clear(Inherited *inherited);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inherited, inherited_clear)

/* `findings` were made without the mods. */
void inherited_add(Inherited *inherited, const Findings *findings);
/* Likewise, for the faults within one of the game's tactics files, of which a mod may have a copy.
 */
void inherited_add_tactics(Inherited *inherited, const Findings *findings);
gboolean inherited_has(const Inherited *inherited, const Finding *finding);

/* A tactics file that only a mod has. */
gboolean is_new_tactics(const EraFile *file);
