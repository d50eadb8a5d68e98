/* Links. Mutations would never get past a checksum, so JSON is also packed as sudoku.coach does. */
#include "fuzz/fuzz.h"

static GString *pack(const uint8_t *data, size_t size)
{
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
    gsize room = 2 * size + 64;
    g_autofree guint8 *packed = g_malloc0(room + 1);
    gsize n_read = 0;
    gsize length = 0;
    g_converter_convert(G_CONVERTER(zlib), data, size, packed, room, G_CONVERTER_INPUT_AT_END,
                        &n_read, &length, NULL);
    GString *code = g_string_new("SCv7_32_");
    for (gsize bit = 0; bit < length * 8; bit += 5) {
        int pair = packed[bit / 8] << 8 | packed[bit / 8 + 1];
        g_string_append_c(code, "0123456789abcdefghijklmnopqrstuv"[pair >> (11 - bit % 8) & 31]);
    }
    return code;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] == '{') {
        g_autoptr(GString) code = pack(data, size);
        fuzz_import(code->str, code->len);
    } else {
        fuzz_import(data, size);
    }
    return 0;
}
