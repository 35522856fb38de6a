/* The page's files, which are built into the program from web/ by src/net/web/embed. */
#ifndef GONGZHU_NET_WEB_FILES_H
#define GONGZHU_NET_WEB_FILES_H

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    size_t size;
} WebBytes;

/* One named "NAME.zh_CN" takes the place of NAME for a browser that prefers that language. */
typedef struct {
    const char *name;
    WebBytes plain, gzipped;
} WebFile;

/* The last has no name. */
extern const WebFile WEB_FILES[];

#endif
