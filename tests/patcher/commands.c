/* erakit patch, and what the game commands say of the patches. */
#include "pe-builder.h"
#include "support.h"

#define EXE "game/xgameFinal.exe"

static void test_status_apply_restore(void)
{
    fake_exe_write(EXE, 5);
    test_copy(EXE, "before.exe");
    const TestRun *run = erakit(0, "patch", "status", EXE);
    assert_contains(run->out, "1.5.0.0");
    assert_contains(run->out, "signature  not applied  Load rebuilt archives");
    assert_contains(run->err, "erakit patch apply");
    assert_contains(erakit(0, "patch", "status", "game")->out, "1.5.0.0");

    run = erakit(0, "patch", "apply", EXE, "--only", "ticker", "--json");
    assert_json(run, "patches.#", "1");
    assert_json(run, "patches.0.state", "applied");
    assert_json(run, "patches.0.offset", test_format("%d", FAKE_TICKER + 12));
    assert_json(run, "backup", "game/xgameFinal_UNTOUCHED.exe");
    assert_json(erakit(0, "patch", "status", EXE, "--json"), "patches.0.state", "not_applied");

    assert_contains(erakit(0, "patch", "apply", EXE)->out, "ticker     already applied");
    assert_contains(erakit(0, "patch", "apply", EXE)->err, "Nothing was changed");
    assert_contains(erakit(0, "patch", "restore", EXE)->out, "particles  removed");
    assert_same_file(EXE, "before.exe");
}

static void test_one_does_not_fit(void)
{
    g_autoptr(GByteArray) exe = fake_exe_new(1);
    fake_exe_put(exe, FAKE_PARTICLES, "00");
    test_write_bytes(EXE, exe->data, exe->len);
    const TestRun *run = erakit(1, "patch", "apply", EXE);
    g_assert_cmpstr(run->out, ==, "signature  applied\nticker     applied\n");
    assert_contains(run->err, "particles is not found");
    erakit(0, "patch", "apply", EXE, "--only", "signature", "--only", "ticker");
    assert_json(erakit(0, "patch", "status", EXE, "--json"), "patches.1.offset", "null");
}

static void test_patch_in_the_backup(void)
{
    fake_exe_write("other/xgameFinal.exe", 1);
    erakit(0, "patch", "apply", "other/xgameFinal.exe", "--only", "signature");
    test_copy("other/xgameFinal.exe", EXE);
    erakit(0, "patch", "apply", EXE);
    assert_contains(erakit(0, "patch", "restore", EXE)->err, "signature stays");
    erakit(1, "patch", "restore", EXE, "--only", "signature");
}

static void test_mistakes(void)
{
    fake_exe_write(EXE, 1);
    assert_contains(erakit(2, "patch", "apply", EXE, "--only", "all")->err, "signature, particles");
    assert_contains(erakit(1, "patch", "apply", "none.exe")->err, "none.exe");
    assert_contains(erakit(2, "patch", "apply", "-")->err, "- will not do");
    erakit(1, "patch", "apply");
    g_assert_cmpstr(test_list("game"), ==, "xgameFinal.exe\n");
}

static void test_game_commands(void)
{
    test_make_game("game");
    fake_exe_write(EXE, 1);
    test_copy(test_data("game/root_update"), "mine");
    test_write("mine/data/new.txt", "mine");
    erakit(0, "build", "mine", "-o", "root_update.era");
    assert_contains(erakit(0, "game", "info", "--game", "game")->out, "signature not applied");
    const TestRun *run = erakit(0, "game", "install", "root_update.era", "--game", "game");
    assert_contains(run->err, "will not load this archive yet");
    assert_contains(run->err, "erakit patch apply");

    erakit(0, "patch", "apply", "--game", "game");
    assert_json(erakit(0, "game", "info", "--game", "game", "--json"), "patches.0.state",
                "applied");
    assert_lacks(erakit(0, "game", "install", "root_update.era", "--game", "game")->err, "patch");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/patch/status-apply-restore", test_status_apply_restore);
    test_add("/patch/one-does-not-fit", test_one_does_not_fit);
    test_add("/patch/patch-in-the-backup", test_patch_in_the_backup);
    test_add("/patch/mistakes", test_mistakes);
    test_add("/patch/game-commands", test_game_commands);
    return g_test_run();
}
