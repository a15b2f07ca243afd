/* The first Ctrl-C also stops work that never asks whether to go on. */
#include "support.h"

#include "system/os.h"

#include <gio/gio.h>
#include <signal.h>
#include <string.h>

#define ENDLESS_XPATH "//*[count(//*[count(//*[count(//*)>0])>0])>0]"

/* Until then, Ctrl-C would just kill it. */
static void wait_until_it_catches(GSubprocess *process)
{
    const char *path = test_format("/proc/%s/status", g_subprocess_get_identifier(process));
    for (guint64 caught = 0; !(caught >> (SIGINT - 1) & 1); g_usleep(10000)) {
        g_autofree char *status = NULL;
        g_assert_true(g_file_get_contents(path, &status, NULL, NULL));
        caught = g_ascii_strtoull(strstr(status, "SigCgt:") + strlen("SigCgt:"), NULL, 16);
    }
}

static void interrupt(const char *command, const char *xpath, const char *value)
{
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                         test_erakit_path(), command, "--json", "a.xml", xpath, value, NULL);
    wait_until_it_catches(process);
    g_subprocess_send_signal(process, SIGINT);
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &out, &err, NULL));
    g_assert_true(g_subprocess_get_if_exited(process));
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 1);
    g_assert_cmpstr(err, ==, "erakit: cancelled\n");
    const TestRun run = {.out = out, .out_size = strlen(out)};
    assert_json(&run, "notes.0.kind", "cancelled");
    g_assert_cmpstr(test_list("."), ==, "a.xml\n");
}

static void test_slow_xpath(void)
{
    g_autoptr(GString) xml = g_string_new("<a>");
    for (int i = 0; i < 2000; i++)
        g_string_append(xml, "<b/>");
    test_write("a.xml", g_string_append(xml, "</a>")->str);
    interrupt("get", ENDLESS_XPATH, NULL);
    interrupt("set", ENDLESS_XPATH, "1");
    g_assert_cmpstr(test_read("a.xml"), ==, xml->str);
}

static void test_wait_for_lock(void)
{
    test_write("a.xml", "<a/>");
    g_autoptr(OsLock) lock = os_lock_folder(".");
    interrupt("set", "/a", "1");
    g_assert_cmpstr(test_read("a.xml"), ==, "<a/>");
}

int main(int argc, char **argv)
{
    /* A shell starts its background jobs with Ctrl-C ignored, and erakit would leave it so. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    test_init(&argc, &argv);
    test_add("/interrupt/slow-xpath", test_slow_xpath);
    test_add("/interrupt/wait-for-lock", test_wait_for_lock);
    return g_test_run();
}
