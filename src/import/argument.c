#include "import/argument.h"

#include <string.h>

#include "formats/reader.h"

gboolean pincer_import_looks_like_text(const char *argument)
{
    g_auto(PincerRecord) record = {0};
    return strspn(argument, "0123456789.-*_xX+| ") * 2 > strlen(argument) ||
           strpbrk(argument, ":\n") || pincer_read_text(argument, &record, NULL);
}
