#include "patches.h"

#include "base/cursor.h"

#define ANY_BYTE (-1)

typedef struct {
    int bytes[PATCH_MAX_SIZE];
    guint size;
} Pattern;

/* A place where a pattern matches, and the section around it. */
typedef struct {
    const guint8 *data;
    guint32 at;
    guint32 section_end;
} Match;

/* Patterns are bytes in hexadecimal, with `??` for any byte. None starts with `??`. */
typedef struct {
    const char *name;
    const char *title;
    const char *purpose;
    const char *find;
    const char *applied; /* what `find` becomes, or NULL if the patch lies outside of it */
    guint32 distance;    /* from the match to the bytes that change */
    const char *write;
    const char *expect; /* what those bytes start with before, where `find` does not say */
    /* Fills in the `??` of `write`. Returns NULL, or why the patch does not fit. */
    const char *(*complete)(const Match *match, PatchSite *site);
} Patch;

static const char outside_section[] = "its code leads outside the section";
static const char unexpected_code[] = "the code at its place is not what it should be";

/* The loop that checks a signature ends in `jae`, to a `jnz` whose target is the path of a good
 * archive. The patch turns the `jae` into a jump straight to that target. */
static const char *aim_signature_jump(const Match *match, PatchSite *site)
{
    guint64 branch =
        (guint64)site->offset + 6 + load_u32(match->data + site->offset + 2, ORDER_LITTLE);
    if (branch + 2 > match->section_end)
        return outside_section;
    /* From 0x80 on, the `jnz` would lead backwards, which it does in no known version. */
    if (match->data[branch] != 0x75 || match->data[branch + 1] >= 0x80)
        return unexpected_code;
    guint64 target = branch + 2 + match->data[branch + 1];
    if (target >= match->section_end)
        return outside_section;
    store_u32(site->bytes + 1, (guint32)(target - (site->offset + site->size)), ORDER_LITTLE);
    return NULL;
}

static const Patch patches[PATCH_COUNT] = {
    {
        .name = PATCHER_SIGNATURE,
        .title = "Load rebuilt archives",
        .purpose = "Without it the game crashes at start on any rebuilt archive.",
        .find = "E8 ?? ?? FF FF 90 ?? FB 41 3B 5E 20 0F 83 ?? 00 00 00",
        .applied = "E8 ?? ?? FF FF 90 ?? FB 41 3B 5E 20 E9 ?? ?? 00 00 00",
        .distance = 12,
        .write = "E9 ?? ?? ?? ??",
        .complete = aim_signature_jump,
    },
    {
        .name = "particles",
        .title = "Survive more than 512 particle effects",
        .purpose = "Without it the game stops when a battle needs one effect too many.",
        .find = "FF C3 3B D9 72 C0 81 F9 00 02 00 00 75 10 E9 A9 00 00 00",
        .distance = 0xBC,
        /* In place of the assertion: store "no effect", and return. */
        .write = "C7 06 FF FF FF FF 48 8B 5C 24 50 48 8B 6C 24 58 48 8B 74 24 60 48 83 C4 40 5F C3",
        .expect = "48",
    },
    {
        .name = "ticker",
        .title = "Sign in after removing a mod",
        .purpose = "Without it the menu crashes on a remembered map or mode that is gone.",
        .find = "48 8B 8B 98 01 00 00 48 85 C9 74 15 E8 ?? ?? ?? ?? "
                "48 8B 8B 98 01 00 00 48 83 C1 70",
        .applied = "48 8B 8B 98 01 00 00 48 85 C9 74 15 90 90 90 90 90 "
                   "48 8B 8B 98 01 00 00 48 83 C1 70",
        .distance = 12,
        .write = "90 90 90 90 90",
    },
};

static const struct {
    const char *sha1;
    const char *version;
} known_versions[] = {
    {"2c1e144727cff2aaddae6bb71ee66b7820d3e163", "1.11088.1.2"},
    {"bf664000801cac222514b7ace88c17768b86cc30", "1.11279.1.2"},
};

/* NULL is the empty pattern. */
static Pattern pattern_parse(const char *text)
{
    Pattern pattern = {0};
    for (; text && *text; text += text[2] ? 3 : 2) {
        g_assert(pattern.size < PATCH_MAX_SIZE);
        pattern.bytes[pattern.size++] =
            *text == '?' ? ANY_BYTE
                         : g_ascii_xdigit_value(text[0]) * 16 + g_ascii_xdigit_value(text[1]);
    }
    return pattern;
}

static gboolean pattern_matches(const Pattern *pattern, const guint8 *data)
{
    for (guint i = 0; i < pattern->size; i++) {
        if (pattern->bytes[i] != ANY_BYTE && pattern->bytes[i] != data[i])
            return FALSE;
    }
    return TRUE;
}

/* Counts the matches in the executable sections. If there is one, `match` becomes it. */
static guint pattern_search(const char *text, const Pe *pe, const guint8 *data, Match *match)
{
    Pattern pattern = pattern_parse(text);
    guint count = 0;
    for (guint i = 0; i < pe->code->len && pattern.size > 0; i++) {
        PeRange section = g_array_index(pe->code, PeRange, i);
        if (section.end - section.start < pattern.size)
            continue;
        const guint8 *stop = data + section.end - pattern.size + 1;
        for (const guint8 *at = data + section.start;
             (at = memchr(at, pattern.bytes[0], (gsize)(stop - at))); at++) {
            if (pattern_matches(&pattern, at)) {
                *match = (Match){data, (guint32)(at - data), section.end};
                count++;
            }
        }
    }
    return count;
}

static PatchSite site_missing(PatcherState state, const char *reason)
{
    return (PatchSite){.state = state, .reason = reason};
}

/* `match` is the one place of the patch's `find`. */
static PatchSite site_at(const Patch *patch, const Match *match)
{
    Pattern write = pattern_parse(patch->write);
    Pattern expect = pattern_parse(patch->expect);
    PatchSite site = {.offset = match->at + patch->distance, .size = write.size};
    if ((guint64)site.offset + site.size > match->section_end)
        return site_missing(PATCHER_STATE_NOT_FOUND, outside_section);
    if (pattern_matches(&write, match->data + site.offset)) {
        site.state = PATCHER_STATE_APPLIED;
        return site;
    }
    if (!pattern_matches(&expect, match->data + site.offset))
        return site_missing(PATCHER_STATE_NOT_FOUND, unexpected_code);

    for (guint i = 0; i < write.size; i++)
        site.bytes[i] = (guint8)write.bytes[i];
    const char *reason = patch->complete ? patch->complete(match, &site) : NULL;
    return reason ? site_missing(PATCHER_STATE_NOT_FOUND, reason) : site;
}

PatchSite patch_locate(guint index, const Pe *pe, const guint8 *data)
{
    const Patch *patch = &patches[index];
    Match match = {0};
    guint unpatched = pattern_search(patch->find, pe, data, &match);
    guint patched = pattern_search(patch->applied, pe, data, &match);
    if (!match.data)
        return site_missing(PATCHER_STATE_NOT_FOUND,
                            "the program does not hold the code it changes");
    if (unpatched + patched > 1)
        return site_missing(PATCHER_STATE_AMBIGUOUS, "the code it changes occurs more than once");
    return site_at(patch, &match);
}

PatcherPatch patch_describe(guint index)
{
    const Patch *patch = &patches[index];
    return (PatcherPatch){.name = patch->name, .title = patch->title, .purpose = patch->purpose};
}

const char *patch_known_version(const char *sha1)
{
    for (gsize i = 0; i < G_N_ELEMENTS(known_versions); i++) {
        if (g_str_equal(known_versions[i].sha1, sha1))
            return known_versions[i].version;
    }
    return NULL;
}
