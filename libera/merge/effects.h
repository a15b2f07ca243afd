/* An effect counts once for each of its targets, however a mod groups them. So trees are compared
 * and merged with one target to an effect, and the result is grouped again. */
#pragma once

#include "merge/scope.h"
#include "schema/schema.h"

/* Adds a copy of `source`, whose field is `field`, in which each effect has at most one target.
 * Lines are kept. `grouped`, which may be NULL, gets the sorts of effect that had several. */
XmbNode *effects_append_split(XmbDocument *document, XmbNode *parent, const EraSchemaField *field,
                              const XmbNode *source, GHashTable *grouped);
/* The same for a whole document; NULL if no effect in it has several targets. */
XmbDocument *effects_split(const SchemaFile *file, const XmbNode *root);

/* The effects of one record in its versions, which are split. */
typedef struct EffectOrders EffectOrders;

/* Each root of `versions` holds the record, whose field is `field`, or nothing. NULL if such
 * records have no effects. */
EffectOrders *effect_orders_new(const EraSchemaField *field, const Versions *versions);
void effect_orders_free(EffectOrders *orders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EffectOrders, effect_orders_free)

/* Whether the versions want different things for the target of this effect, and have other effects
 * on the same figure of it. Only then does it matter whose order the effect gets. */
gboolean effect_orders_differ(const EffectOrders *orders, const XmbNode *effect);
/* Gives the effects on each target that only one version changes the order of that version, and
 * joins neighbours that differ only in their target if their sort is among `grouped`. */
void effects_finish(const EffectOrders *orders, XmbDocument *document, XmbNode *record,
                    GHashTable *grouped);
