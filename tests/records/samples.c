/* Changing fields and importing tables on the real game's data, where the samples are present. */
#include "fixture.h"

#include "system/os.h"

#include <era/table.h>
#include <string.h>

#define on_sample(status, ...) erakit(status, __VA_ARGS__, "--game", test_sample("game"))
#define HAS_TYPE(type) "ObjectType[translate(., 'UNSCI', 'unsci')='" type "']"
#define UNSC_INFANTRY "//Object[Hitpoints>0][" HAS_TYPE("infantry") "][" HAS_TYPE("unsc") "]"

static void test_all_infantry(void)
{
    if (!test_sample("game"))
        return;
    on_sample(0, "mod", "new", "mod");
    const char *before = test_list("mod");
    const TestRun *run =
        on_sample(0, "mod", "set", "mod", "object", "*", "--where", "ObjectType=Infantry",
                  "--where", "ObjectType=Unsc", "Hitpoints*=1.2");
    g_auto(GStrv) names = g_strsplit(xpath("ModData/" OBJECTS, UNSC_INFANTRY "/@name"), "\n", -1);
    g_assert_cmpuint(count_lines(run->out), ==, g_strv_length(names) - 1);
    for (char **name = names; **name; name++)
        assert_contains(run->out, test_format("Object[%s]/Hitpoints: ", *name));
    assert_contains(run->out, "Object[unsc_inf_marine_01]/Hitpoints: 720 -> 864\n");
    on_sample(0, "mod", "undo", "mod");
    g_assert_cmpstr(test_list("mod"), ==, before);
}

static GBytes *exported(const EraData *data, const char *kind, const char *const *columns)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraTable) table =
        era_table_new(data, kind, &(EraTableOptions){.columns = columns}, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(table->n_rows, >, 0);
    return test_keep(era_table_csv(table), (GDestroyNotify)g_bytes_unref);
}

static void test_round_trip(void)
{
    if (!test_sample("game"))
        return;
    g_assert_true(os_make_folders("mod/data"));
    EraWorkspace *workspace = workspace_of(test_sample("game"));
    const EraData *data = data_of(workspace, ERA_VIEW_MOD);
    for (guint i = 0; era_record_kind_at(i); i++)
        g_assert_cmpstr(import_dry(workspace, exported(data, era_record_kind_at(i), NULL)), ==, "");

    GBytes *csv =
        exported(data, "object", (const char *const[]){"Bounty", "Hitpoints", "Pop[*]", NULL});
    g_autoptr(GString) german =
        g_string_new_len(g_bytes_get_data(csv, NULL), (gssize)g_bytes_get_size(csv));
    g_strdelimit(german->str, ",", ';');
    g_strdelimit(german->str, ".", ',');
    g_assert_cmpuint(
        g_string_replace(german, "\nunsc_inf_marine_01;1;", "\nunsc_inf_marine_01;1,5;", 0), ==, 1);
    g_autoptr(GBytes) edited = g_bytes_new(german->str, german->len);
    g_assert_cmpstr(import_dry(workspace, edited), ==,
                    "Object[unsc_inf_marine_01]/Bounty: 1 -> 1.5\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/records/samples/all-infantry", test_all_infantry);
    test_add("/records/samples/round-trip", test_round_trip);
    return g_test_run();
}
