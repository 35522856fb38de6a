/* Files of data/ that are compiled in, so that the program starts without looking for them. */
#ifndef GONGZHU_CONFIG_SHIPPED_H
#define GONGZHU_CONFIG_SHIPPED_H

extern const char SHIPPED_GONGZHURC[], SHIPPED_GONGZHURC_ZH_CN[], SHIPPED_GONGZHURC_ZH_TW[];
extern const char SHIPPED_LEVELS[];

#endif
