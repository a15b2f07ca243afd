/* `game install` and `game restore` around an update of the game. */
#include "archive/fixture.h"

/* Puts the publisher's archive of this version into the game, as Steam does. */
static void publish(const char *version)
{
    fixture_forge(version, "a.txt", version);
    fixture_sign(version);
    test_copy(version, "game/root.era");
}

static const TestRun *install(void)
{
    fixture_forge("root.era", "a.txt", "mine");
    return erakit(0, "game", "install", "root.era", "--game", "game", "--json");
}

static void assert_restores(const char *version)
{
    erakit(0, "game", "restore", "root", "--game", "game");
    assert_same_file("game/root.era", version);
}

static void test_restore_keeps_update(void)
{
    publish("one");
    install();
    publish("two");
    assert_json(erakit(0, "game", "info", "--game", "game", "--json"), "replaced.#", "0");
    assert_restores("two");
    g_assert_cmpstr(test_list("game"), ==, "root.era\nroot.era.orig\n");
}

static void test_latest_original(void)
{
    publish("one");
    install();
    publish("two");
    assert_contains(test_json(install(), "backup"), "root.era.orig.2");
    install();
    assert_restores("two");

    /* The publisher takes the update back. */
    publish("one");
    install();
    assert_restores("one");
    assert_same_file("game/root.era.orig", "one");
    assert_same_file("game/root.era.orig.2", "two");
}

static void test_unsigned_backup_is_no_original(void)
{
    publish("one");
    install();
    fixture_forge("game/root.era.orig.2", "a.txt", "kept by build");
    assert_restores("one");
}

static const TestRun *install_edited(const char *text)
{
    fixture_forge("root.era", "a.txt", text);
    fixture_sign("root.era");
    return erakit(0, "game", "install", "root.era", "--game", "game", "--json");
}

/* A map editor leaves the signature block in what it rebuilds. */
static void test_old_signature(void)
{
    publish("one");
    const TestRun *run = install_edited("map");
    assert_json(run, "signed", "false");
    assert_contains(run->err, "patch");
    assert_json(erakit(0, "game", "info", "--game", "game", "--json"), "replaced.0", "root.era");
    assert_restores("one");

    install_edited("map");
    install_edited("other map");
    install();
    assert_restores("one");
    g_assert_false(test_exists("game/root.era.orig.2"));
    publish("two");
    install_edited("map");
    assert_restores("two");
}

static void test_old_signature_built_over(void)
{
    publish("one");
    install_edited("map");
    test_write("mine/a.txt", "mine");
    erakit(0, "build", "mine", "-o", "game/root.era");
    assert_restores("one");
}

static void test_record_of_a_later_version(void)
{
    publish("one");
    install_edited("map");
    test_replace("game/root.era.installed", "version=1", "version=2");
    assert_contains(erakit(1, "game", "restore", "root", "--game", "game")->err, "update erakit");
    test_write("game/root.era.installed", "rubbish");
    assert_contains(erakit(1, "game", "install", "root.era", "--game", "game")->err, "damaged");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/update/restore-keeps-update", test_restore_keeps_update);
    test_add("/update/latest-original", test_latest_original);
    test_add("/update/unsigned-backup", test_unsigned_backup_is_no_original);
    test_add("/update/old-signature", test_old_signature);
    test_add("/update/old-signature-built-over", test_old_signature_built_over);
    test_add("/update/record-of-a-later-version", test_record_of_a_later_version);
    return g_test_run();
}
