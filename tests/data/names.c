/* What a reference can name, and what refers to a record. */
#include "fixture.h"

#include "data/check/names.h"

static EraData *load(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "<Tactics>league_veh_tank_01",
                 "<Hardpoint name='Crane'/><Tactics>league_veh_tank_01");
    return test_keep(era_data_load(fixture_open(), NULL, NULL), (GDestroyNotify)era_data_free);
}

static const EraName *find(const EraData *data, const char *kind, const char *file,
                           const XmbNode *node, const char *name)
{
    const EraName *names =
        test_keep(era_data_names(data, era_schema_kind(kind), file, node), g_free);
    return era_names_find(names, era_schema_kind(kind), name);
}

static void test_names(void)
{
    const EraData *data = load();
    g_assert_cmpstr(find(data, "squad", NULL, NULL, "LEAGUE_veh_tank_01")->display_name, ==,
                    "Bulwark Tank");
    g_assert_nonnull(find(data, "unit", NULL, NULL, "Flyer"));
    g_assert_null(find(data, "object", NULL, NULL, "Flyer"));
    g_assert_cmpstr(find(data, "visual_file", NULL, NULL, "League/Vehicle/tank_01.vis")->name, ==,
                    "league\\vehicle\\tank_01.vis");

    const XmbNode *tactics = xmb_document_root(
        test_parse("<TacticData><Action/>\n<Weapon><Name>Unsaved</Name></Weapon></TacticData>"));
    g_assert_cmpuint(find(data, "weapon", TACTICS, tactics->first_child, "unsaved")->line, ==, 2);
    g_assert_cmpuint(find(data, "hardpoint", TACTICS, tactics->last_child, "Crane")->line, ==,
                     line_of("mod/" OBJECTS, "'Crane'"));

    const XmbNode *effect = xmb_document_root(
        test_parse("<Effect><Target type='ProtoUnit'>league_veh_tank_01</Target></Effect>"));
    g_assert_cmpstr(find(data, "unit_weapon", TECHS, effect, "Cannon")->file->key, ==,
                    "data\\tactics\\league_veh_tank_01.tactics");
    g_assert_null(find(data, "unit_action", TECHS, effect, "Cannon"));

    g_autoptr(GError) error = NULL;
    g_assert_true(names_require(data->tables, SCHEMA_UNIT_WEAPON, "Canon", NULL, NULL, NULL));
    g_assert_false(names_require(data->tables, SCHEMA_UNIT_WEAPON, "Canon", TECHS, effect, &error));
    g_assert_cmpstr(error->message, ==, "there is no weapon \"Canon\"; did you mean \"Cannon\"?");
}

static const char *users_of(const EraData *data, const char *kind, const char *name)
{
    g_autofree EraUser *users = era_record_users(data, era_data_find(data, kind, name, NULL));
    const char *list = "";
    for (const EraUser *each = users; each->user; each++)
        list =
            test_format("%s%s %s %s;", list, each->user->kind, each->user->name, each->field->name);
    return list;
}

static void test_users(void)
{
    const EraData *data = load();
    g_assert_cmpstr(users_of(data, "squad", "wild_inf_drifter_01"), ==,
                    "object wild_bldg_camp_01 Command;tech basic Target;");
    g_assert_cmpstr(users_of(data, "object", "wild_inf_drifter_01"), ==,
                    "squad wild_inf_drifter_01 Unit;");
    assert_contains(users_of(data, "object", "fx_proj_shell_01"),
                    "object league_veh_tank_01 Projectile;");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/names/names", test_names);
    test_add("/data/names/users", test_users);
    return g_test_run();
}
