#include <era/core.h>

G_DEFINE_QUARK(era_error, era_error)

const char *era_version(void)
{
    return ERAKIT_VERSION;
}
