/* What every command shares: help, options, JSON and exit status. */
#include "support.h"

#include <string.h>

static void assert_fits_terminal(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && !g_str_has_prefix(*line, "Example"); line++)
        if (strlen(*line) > 80)
            g_error("this line of the help is too long: %s", *line);
}

static void test_every_command_has_help(void)
{
    const char *overview = erakit(0, "--help")->out;
    assert_fits_terminal(overview);
    g_assert_cmpstr(erakit(2, NULL)->out, ==, overview);

    guint count = 0;
    g_auto(GStrv) lines = g_strsplit(overview, "\n", -1);
    for (char **line = lines; !g_str_has_prefix(*line, "Example"); line++) {
        if (!g_str_has_prefix(*line, "  ") || (*line)[2] == ' ')
            continue;
        g_auto(GStrv) words = g_strsplit(*line + 2, " ", 3);
        const char *help = erakit(0, "help", words[0], *words[1] ? words[1] : NULL)->out;
        assert_fits_terminal(help);
        assert_contains(strstr(help, "\nExample:\n"), test_format("erakit %s ", words[0]));
        count++;
    }
    g_assert_cmpuint(count, >, 30);
    assert_contains(erakit(0, "mod", "--help")->out, "mod merge");
    assert_contains(erakit(0, "get", "--help")->out, "Usage: erakit get FILE XPATH");
    g_assert_cmpstr(erakit(0, "--version")->out, ==, "erakit " ERAKIT_VERSION "\n");
}

static void test_wrong_usage(void)
{
    static const struct {
        const char *words[6];
        const char *message;
    } CASES[] = {
        {{"to-xlm"}, "did you mean \"to-xml\"?"},
        {{"mod", "nwe"}, "did you mean \"mod new\"?"},
        {{"--json", "get"}, "the command comes first"},
        {{"get", "a"}, "get needs FILE XPATH"},
        {{"get", "a", "b", "c"}, "\"c\" is one argument too many"},
        {{"to-xml", "a", "--ouptut", "b"}, "did you mean --output?"},
        {{"to-xml", "a", "-output", "b"}, "did you mean --output?"},
        {{"to-xml", "a", "-o"}, "-o needs a value"},
        {{"to-xml", "a", "-ob", "--output=c"}, "--output is given twice"},
        {{"to-xml", "a", "--jobs", "0"}, "--jobs takes a whole number from 1"},
        {{"to-xml", "a", "--force=yes"}, "--force takes no value"},
        {{"mod", "from", "a", "-o", "-"}, "--output takes a folder, so it cannot be -"},
        {{"decrypt", "a"}, "needs --output"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const TestRun *run = test_erakit(2, NULL, CASES[i].words);
        assert_contains(run->err, CASES[i].message);
        g_assert_cmpstr(run->out, ==, "");
    }
}

static void test_text_stays_text(void)
{
    test_write("-a.xml", "<A>\"\\&#x9B;&#10;\xC3\xA9</A>");
    g_assert_cmpstr(erakit(0, "get", "--", "-a.xml", "/A")->out, ==, "\"\\\\xC2\\x9B\n\xC3\xA9\n");
    const TestRun *run = erakit(0, "get", "--json", "--", "-a.xml", "/A");
    assert_json(run, "values.0", "\"\\\xC2\x9B\n\xC3\xA9");
    assert_lacks(run->out, "\xC2\x9B");
    assert_json(run, "ok", "true");
    assert_contains(erakit(1, "get", "\033[2J", "/A")->err, "erakit: \\x1B[2J: cannot read it");
}

static void test_json_failure(void)
{
    const TestRun *run = erakit(1, "get", "none.xml", "/A", "--json");
    assert_json(run, "ok", "false");
    assert_json(run, "notes.0.severity", "error");
    assert_json(run, "notes.0.kind", "no-such-file");
    assert_json(run, "notes.0.file", "none.xml");
    assert_contains(test_json(run, "notes.0.message"), "none.xml: cannot read it");
}

static void test_advice(void)
{
    test_write("a.xml", "<A/>");
    test_write("a.xml.xmb", "someone's");
    const TestRun *run = erakit(1, "to-xmb", "a.xml", "--json");
    assert_lacks(test_json(run, "notes.0.message"), "--force");
    assert_contains(test_json(run, "notes.0.advice"), "--force");
    assert_contains(run->err, "\nAdd --force");
}

static void test_quiet_and_timings(void)
{
    test_write("a.xml", "<?xml version='1.0' encoding='us-ascii'?>\n<A>\xC3\xA9</A>");
    const TestRun *run = erakit(0, "to-xmb", "a.xml", "--quiet");
    assert_contains(run->err, "erakit: warning: a.xml:2: ");
    assert_lacks(run->err, "Converted");

    run = erakit(0, "to-xmb", "a.xml", "--timings", "--json", "-j1");
    assert_contains(run->err, "wall clock");
    assert_json(run, "timings.0.phase", "read");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/cli/every-command-has-help", test_every_command_has_help);
    test_add("/cli/wrong-usage", test_wrong_usage);
    test_add("/cli/text-stays-text", test_text_stays_text);
    test_add("/cli/json-failure", test_json_failure);
    test_add("/cli/advice", test_advice);
    test_add("/cli/quiet-and-timings", test_quiet_and_timings);
    return g_test_run();
}
