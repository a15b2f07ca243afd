#include "patch-state.h"

#include "base/fail.h"

static void set_kind(GError *error)
{
    static const char *const KINDS[] = {
        [PATCHER_ERROR_NOT_PE] = "not-a-program", [PATCHER_ERROR_UNSUPPORTED] = "unsupported",
        [PATCHER_ERROR_CORRUPT] = "corrupt",      [PATCHER_ERROR_UNKNOWN_PATCH] = "no-such-patch",
        [PATCHER_ERROR_NO_BACKUP] = "no-backup",
    };
    fail_init(error, KINDS, G_N_ELEMENTS(KINDS));
}

GQuark patcher_error_quark(void)
{
    static gsize quark;
    if (g_once_init_enter(&quark))
        g_once_init_leave(&quark, fail_register_domain("patcher_error", set_kind));
    return (GQuark)quark;
}

const char *patcher_state_name(PatcherState state)
{
    static const char *const names[] = {
        [PATCHER_STATE_NOT_APPLIED] = "not applied",
        [PATCHER_STATE_APPLIED] = "applied",
        [PATCHER_STATE_NOT_FOUND] = "not found",
        [PATCHER_STATE_AMBIGUOUS] = "ambiguous",
    };
    return names[state];
}
