#include <era/core.h>

#include "base/fail.h"

static void set_kind(GError *error)
{
    static const char *const KINDS[] = {
        [ERA_ERROR_CORRUPT] = "corrupt",         [ERA_ERROR_LIMIT] = "limit",
        [ERA_ERROR_UNSUPPORTED] = "unsupported", [ERA_ERROR_INVALID] = "invalid",
        [ERA_ERROR_NOT_FOUND] = "not-found",     [ERA_ERROR_NO_GAME] = "no-game",
        [ERA_ERROR_CONFLICT] = "conflict",       [ERA_ERROR_INCOMPLETE] = "incomplete",
        [ERA_ERROR_CANCELLED] = "cancelled",
    };
    fail_init(error, KINDS, G_N_ELEMENTS(KINDS));
}

GQuark era_error_quark(void)
{
    static gsize quark;
    if (g_once_init_enter(&quark))
        g_once_init_leave(&quark, fail_register_domain("era_error", set_kind));
    return (GQuark)quark;
}

const char *era_version(void)
{
    return ERAKIT_VERSION;
}
