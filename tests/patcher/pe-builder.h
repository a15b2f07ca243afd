/* Invented Windows programs that hold the patterns of the patches. A test program gets this from
 * the Meson variable `pe_builder_sources`. */
#pragma once

#include <glib.h>

/* Where the parts of the file lie. */
enum {
    FAKE_PE_HEADER = 0x80,
    FAKE_CHECKSUM = FAKE_PE_HEADER + 24 + 64,
    FAKE_SECTIONS = FAKE_PE_HEADER + 24 + 240,
    FAKE_CODE = 0x400,
    FAKE_CHECK_FUNCTION = 0x4F7, /* starts the function around the first pattern */
    FAKE_SIGNATURE = 0x500,
    FAKE_PARTICLES = 0x800,
    FAKE_TICKER = 0xA00,
    FAKE_SPARE_CODE = 0xC00, /* 0x400 bytes that hold no pattern */
    FAKE_DATA = 0x1000,      /* a section that is not executable, with a copy of every pattern */
    FAKE_RESOURCES = 0x1C00,
    FAKE_SIZE = 0x1E00,
};

/* What that function returns. It takes a record whose u32 at 0x20 counts a signature's parts. */
enum {
    FAKE_REJECTED = 1, /* the count is 0 */
    FAKE_CHECKED = 2,  /* it is more */
    FAKE_ACCEPTED = 3, /* only the patch leads here */
};

/* A 64-bit program to which all three patches can be applied, of version 1.`build`.0.0. Its code
 * differs from build to build. The caller may change it, and unrefs it. */
GByteArray *fake_exe_new(guint16 build);
/* Writes that program to `path`. */
void fake_exe_write(const char *path, guint16 build);
/* Puts bytes, written as in "E9 0A 01", at `offset`. */
void fake_exe_put(GByteArray *exe, guint offset, const char *hex);
