/* The address at which browsers find a server that stands behind a proxy or a tunnel. */
#ifndef GONGZHU_CONFIG_PUBLIC_URL_H
#define GONGZHU_CONFIG_PUBLIC_URL_H

#include "base/error.h"

enum { URL_SIZE = 128 };

/* Spells it as a browser would, with a slash at the end. An empty one stays empty. */
bool public_url_parse(char out[URL_SIZE], const char *text, Error *error);

/* What follows "http://" or "https://"; NULL if it starts with neither. */
const char *url_authority(const char *url);

#endif
