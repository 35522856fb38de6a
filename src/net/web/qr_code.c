#include "net/web/qr_code.h"

#include "base/array.h"

#ifdef HAVE_WEB
#include <qrencode.h>
#endif

/* A screen is not smudged, so it has the least error correction, and the smallest size. */
QrCode qr_code_of(const char *text)
{
    QrCode code = {0};
#ifdef HAVE_WEB
    QRcode *made = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    code.size = made != NULL && made->width <= COUNT_OF(code.rows) ? made->width : 0;
    for (int i = 0; i < code.size * code.size; i++)
        code.rows[i / code.size] |= (uint64_t)(made->data[i] & 1) << i % code.size;
    QRcode_free(made);
#else
    (void)text;
#endif
    return code;
}
