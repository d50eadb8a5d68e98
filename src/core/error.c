#include "core/error.h"

GQuark pincer_error_quark(void)
{
    return g_quark_from_static_string("pincer-error-quark");
}
