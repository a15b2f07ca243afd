/* Merging the published mods over the real game. */
#include "support.h"

#include <era/fields.h>
#include <era/merge.h>
#include <era/mod.h>
#include <string.h>

static const char *const mod_names[] = {"mods/balance", "mods/tweaks", "mods/qol"};

/* NULL without the samples. */
static const EraGame *open_game(void)
{
    EraGameOptions options = {.folder = test_sample("game")};
    if (!options.folder)
        return NULL;
    EraGame *game = era_game_open(&options, NULL, NULL);
    g_assert_nonnull(game);
    return test_keep(game, (GDestroyNotify)era_game_free);
}

static const EraMerge *merge_into(const EraGame *game, const char *folder, const char *first,
                                  const char *second)
{
    g_autoptr(GError) error = NULL;
    EraMerge *merge = era_merge_new(game, (const char *[]){first, second, NULL}, NULL, &error);
    g_assert_no_error(error);
    era_merge_write(merge, folder, NULL, NULL, &error);
    g_assert_no_error(error);
    return test_keep(merge, (GDestroyNotify)era_merge_free);
}

static const EraDiff *changes_of(const EraGame *game, const char *mod)
{
    EraDiff *diff = era_diff_mod(game, mod, NULL, NULL, NULL);
    g_assert_nonnull(diff);
    return test_keep(diff, (GDestroyNotify)era_diff_free);
}

/* All that a mod makes the game load, in one word. */
static const char *fingerprint(const char *mod)
{
    EraGameOptions options = {.folder = test_sample("game"), .mods = (const char *[]){mod, NULL}};
    g_autoptr(EraGame) game = era_game_open(&options, NULL, NULL);
    g_autoptr(EraModStatus) status = era_mod_status(game, NULL, NULL);
    return test_format("%s", status->fingerprint);
}

static void test_one_mod_gives_itself(void)
{
    const EraGame *game = open_game();
    if (!game)
        return;
    const char *const tables[] = {"objects*.xml", "squads*.xml", "techs*.xml", "gamedata.xml",
                                  "leaders.xml",  "*.tactics",   NULL};
    era_mod_result_free(era_mod_add(game, "copy", tables, FALSE, NULL, NULL));
    g_assert_true(test_exists("copy"));

    for (gsize i = 0; i < G_N_ELEMENTS(mod_names); i++) {
        const char *mod = test_sample(mod_names[i]);
        const char *expected = fingerprint(mod);
        const char *pairs[][2] = {{mod, NULL}, {mod, mod}, {mod, "copy"}, {"copy", mod}};
        for (gsize j = 0; j < G_N_ELEMENTS(pairs); j++) {
            const char *out = test_format("out%u-%u", (guint)i, (guint)j);
            g_assert_null(era_merge_conflict(merge_into(game, out, pairs[j][0], pairs[j][1]), 0));
            g_assert_cmpstr(fingerprint(out), ==, expected);
        }
    }
}

/* A mod that changes only the root element of the tables that the samples change most. So each is
 * merged element by element, and not taken whole. */
static void make_bystander(const EraGame *game)
{
    static const char *const tables[] = {"objects", "objects_update", "squads",  "techs",
                                         "leaders", "powers",         "gamedata"};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        const char *name = test_format("data/%s.xml", tables[i]);
        g_autoptr(XmbDocument) document =
            era_file_read_document(era_game_find(game, name, NULL), NULL);
        xmb_document_add_attribute(document, xmb_document_root(document), "bystander", "1");
        g_autoptr(GBytes) xml = xmb_document_write(document, XMB_FORMAT_XML, NULL);
        test_write_bytes(test_format("bystander/%s", name), g_bytes_get_data(xml, NULL),
                         g_bytes_get_size(xml));
    }
}

static void test_different_fields_in_either_order(void)
{
    const EraGame *game = open_game();
    if (!game)
        return;
    make_bystander(game);
    for (gsize i = 0; i < G_N_ELEMENTS(mod_names); i++) {
        const char *mod = test_sample(mod_names[i]);
        g_assert_null(era_merge_conflict(merge_into(game, "one", mod, "bystander"), 0));
        g_assert_null(era_merge_conflict(merge_into(game, "other", "bystander", mod), 0));
        g_autoptr(EraDiff) diff = era_diff_paths("one", "other", NULL, NULL, NULL);
        g_assert_cmpuint(era_diff_count(diff), ==, 0);
        g_assert_cmpuint(era_diff_count(changes_of(game, "one")), ==,
                         era_diff_count(changes_of(game, mod)) + 7);
    }
}

static gboolean is_present(const EraDifference *change, const EraDiff *merged)
{
    for (guint i = 0; i < era_diff_count(merged); i++) {
        const EraDifference *found = era_diff_get(merged, i);
        /* The position that an element moves to depends on what other mods add before it. */
        if (found->kind == change->kind && strcmp(found->path, change->path) == 0 &&
            g_ascii_strcasecmp(found->file, change->file) == 0 &&
            g_strcmp0(found->before, change->before) == 0 &&
            (change->kind == ERA_DIFFERENCE_MOVED || !change->after ||
             xmb_value_same(found->after, change->after)))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_reported(const EraDifference *change, const EraMerge *merge)
{
    for (guint i = 0; era_merge_conflict(merge, i); i++) {
        const EraConflict *conflict = era_merge_conflict(merge, i);
        if (g_ascii_strcasecmp(conflict->file, change->file) != 0)
            continue;
        if (conflict->kind == ERA_CONFLICT_VALUE
                ? strcmp(conflict->path, change->path) == 0 &&
                      g_strcmp0(conflict->loser_value, change->after) == 0
                : g_str_has_prefix(change->path, conflict->path) ||
                      g_str_has_prefix(conflict->path, change->path))
            return TRUE;
    }
    return FALSE;
}

static void test_every_change_is_present_or_reported(void)
{
    const EraGame *game = open_game();
    if (!game)
        return;
    const char *mods[] = {test_sample("mods/balance"), test_sample("mods/tweaks")};
    const EraDiff *changes[] = {changes_of(game, mods[0]), changes_of(game, mods[1])};
    for (guint first = 0; first < 2; first++) {
        const EraMerge *merge = merge_into(game, "out", mods[first], mods[1 - first]);
        const EraDiff *merged = changes_of(game, "out");
        guint reported = 0;
        for (guint mod = 0; mod < 2; mod++) {
            for (guint i = 0; i < era_diff_count(changes[mod]); i++) {
                const EraDifference *change = era_diff_get(changes[mod], i);
                if (is_present(change, merged))
                    continue;
                /* Only the earlier mod can lose. */
                if (mod != first || !is_reported(change, merge))
                    g_error("lost: %s: %s", change->file, change->summary);
                reported++;
            }
        }
        g_assert_cmpuint(reported, >, 0);
        for (guint i = 0; i < era_diff_count(merged); i++)
            g_assert_true(is_present(era_diff_get(merged, i), changes[0]) ||
                          is_present(era_diff_get(merged, i), changes[1]));
    }
    assert_lacks(erakit(0, "check", "--game", test_sample("game"), "out")->out, "error:");
}

/* The two large mods grew from one another, and take the same ids for different strings. */
static void test_large_mods_keep_their_names(void)
{
    const EraGame *game = open_game();
    if (!game)
        return;
    const char *mods[] = {test_sample("mods/vanillaplus"), test_sample("mods/sarcophagus"), "out"};
    merge_into(game, "out", mods[0], mods[1]);
    const EraData *data[3];
    for (guint i = 0; i < 3; i++) {
        EraGameOptions options = {.folder = test_sample("game"),
                                  .mods = (const char *[]){mods[i], NULL}};
        EraGame *modded =
            test_keep(era_game_open(&options, NULL, NULL), (GDestroyNotify)era_game_free);
        data[i] = test_keep(era_data_load(modded, NULL, NULL), (GDestroyNotify)era_data_free);
    }
    g_autoptr(EraData) bare = era_data_load(game, NULL, NULL);
    guint compared = 0;
    for (guint mod = 0; mod < 2; mod++) {
        g_autofree const EraRecord **squads = era_data_list(data[mod], "squad", NULL);
        for (const EraRecord **squad = squads; *squad; squad++) {
            /* One of the game's own strings is every mod's to change. */
            g_autofree char *id = era_record_get(data[mod], *squad, "DisplayNameID", NULL);
            if (!(*squad)->display_name || era_data_find(bare, "string", id, NULL) ||
                era_data_find(data[!mod], "squad", (*squad)->name, NULL))
                continue;
            g_assert_cmpstr(era_data_find(data[2], "squad", (*squad)->name, NULL)->display_name, ==,
                            (*squad)->display_name);
            compared++;
        }
    }
    g_assert_cmpuint(compared, >, 50);
}

static void test_second_opinion(void)
{
    const EraGame *game = open_game();
    if (!game || !test_have_refcheck())
        return;
    const char *balance = test_sample("mods/balance");
    merge_into(game, "out", balance, balance);
    refcheck("same", "out", balance);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/one-mod-gives-itself", test_one_mod_gives_itself);
    test_add("/samples/either-order", test_different_fields_in_either_order);
    test_add("/samples/present-or-reported", test_every_change_is_present_or_reported);
    test_add("/samples/large-mods-keep-their-names", test_large_mods_keep_their_names);
    test_add("/samples/second-opinion", test_second_opinion);
    return g_test_run();
}
