/* A text as a QR code, for a phone's camera. */
#ifndef GONGZHU_NET_WEB_QR_CODE_H
#define GONGZHU_NET_WEB_QR_CODE_H

#include <stdint.h>

typedef struct {
    int size;          /* in squares, without a margin; 0 if there is no code */
    uint64_t rows[64]; /* the dark squares, from the lowest bit on the left */
} QrCode;

/* There is none for an empty text, for one that is too long, or without libqrencode. */
QrCode qr_code_of(const char *text);

#endif
