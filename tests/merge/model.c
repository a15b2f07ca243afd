#include "model.h"

#include <string.h>

static guint pick(GRand *rand, guint count)
{
    return (guint)g_rand_int_range(rand, 0, (gint32)count);
}

#define PICK(rand, ...)                                                                            \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[pick(rand, G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))]

static const char *address_of(const Fact *fact)
{
    return test_format("%s %s %s %s", fact->table, fact->record, fact->field, fact->item);
}

GHashTable *model_by_address(const GArray *facts)
{
    GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < facts->len; i++) {
        const Fact *fact = &g_array_index(facts, Fact, i);
        if (!g_hash_table_insert(table, (char *)address_of(fact), (char *)fact->value))
            g_error("doubled: %s", address_of(fact));
    }
    return test_keep(table, (GDestroyNotify)g_hash_table_unref);
}

/* Takes the fact with this address out, and returns where it stood; or `otherwise`. */
static guint drop(GArray *facts, const Fact *fact, guint otherwise)
{
    for (guint i = 0; i < facts->len; i++) {
        const Fact *other = &g_array_index(facts, Fact, i);
        if (g_str_equal(other->record, fact->record) && g_str_equal(other->item, fact->item) &&
            g_str_equal(other->field, fact->field) && g_str_equal(other->table, fact->table)) {
            g_array_remove_index(facts, i);
            return i;
        }
    }
    return otherwise;
}

/* A new fact goes anywhere, and an old one sometimes moves. */
static void set(GRand *rand, GArray *facts, Fact fact)
{
    guint anywhere = pick(rand, facts->len + 1);
    guint at = drop(facts, &fact, anywhere);
    at = pick(rand, 4) == 0 ? anywhere : at;
    g_array_insert_val(facts, MIN(at, facts->len), fact);
}

static const char *amount(GRand *rand)
{
    return test_format("%u", 2 + pick(rand, 4));
}

static Fact random_effect(GRand *rand, const char *unit)
{
    const char *what = PICK(rand, "Hitpoints", "Damage", "LOS");
    /* Few amounts, so that effects on different units are alike and get grouped. */
    return (Fact){"Tech", PICK(rand, "armour", "guns"), "Effect", test_format("%s %s", what, unit),
                  PICK(rand, "2 Percent", "2 Percent", "3 Absolute")};
}

static Fact random_item(GRand *rand, const char *unit)
{
    switch (pick(rand, 6)) {
    case 0:
        return (Fact){"Squad", unit, "Cost", PICK(rand, "supplies", "power"), amount(rand)};
    case 1:
        return (Fact){"Object", unit, "Flag", PICK(rand, "beam", "build", "neutral"), ""};
    case 2:
        return (Fact){"Object", unit, "Command", PICK(rand, "armour", "guns"), amount(rand)};
    case 3:
        return (Fact){"Tech", "guns", "Needs", test_format("for_%s", unit), ""};
    default:
        return random_effect(rand, unit);
    }
}

static Fact random_field(GRand *rand, const char *unit, guint which)
{
    const Fact fields[] = {
        {"Object", unit, "Hitpoints", "", amount(rand)},
        {"Object", unit, "LOS", "", amount(rand)},
        {"Weapon", unit, "DamagePerSecond", "", amount(rand)},
        {"Weapon", unit, "MaxRange", "", amount(rand)},
        {"Squad", unit, "Name", "", test_format("name_%s_%s", unit, amount(rand))},
        {"Squad", unit, "About", "", test_format("about_%s_%s", unit, amount(rand))},
    };
    return fields[which];
}

enum {
    FIELDS = 6
};

static void add_unit(GRand *rand, GArray *facts, const char *unit)
{
    for (guint i = 0; i < FIELDS; i++)
        set(rand, facts, random_field(rand, unit, i));
    for (guint i = 0; i < 6; i++)
        set(rand, facts, random_item(rand, unit));
}

static GArray *facts_new(void)
{
    return test_keep(g_array_new(FALSE, FALSE, sizeof(Fact)), (GDestroyNotify)g_array_unref);
}

GArray *model_game(GRand *rand)
{
    GArray *facts = facts_new();
    for (guint i = 0; i < MODEL_UNITS; i++)
        add_unit(rand, facts, test_format("unit%u", i));
    return facts;
}

GArray *model_edit(GRand *rand, const GArray *game, guint mod)
{
    GArray *facts = g_array_append_vals(facts_new(), game->data, game->len);
    for (guint i = pick(rand, 3); i > 0; i--)
        add_unit(rand, facts, test_format("new%u_%u", mod, i));
    for (guint i = 1 + pick(rand, 25); i > 0; i--) {
        const char *unit = test_format("unit%u", pick(rand, 2) + (pick(rand, 2) ? 4 : 2 * mod));
        Fact item = random_item(rand, unit);
        guint what = pick(rand, 4);
        if (what == 0)
            drop(facts, &item, 0);
        else
            set(rand, facts, what == 1 ? random_field(rand, unit, pick(rand, FIELDS)) : item);
    }
    return facts;
}
