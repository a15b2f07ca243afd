/* write-exe PATH: writes an invented program of the game, for the manual's examples to patch. */
#include "patcher/pe-builder.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GByteArray) exe = fake_exe_new(1);
    return !g_file_set_contents(argv[1], (const char *)exe->data, exe->len, NULL);
}
