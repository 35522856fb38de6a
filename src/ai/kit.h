/* What the players of one program share: the processor's path, and the networks loaded so far.
 * A kit may be used from several threads, and must outlive the players made with it. */
#ifndef GONGZHU_AI_KIT_H
#define GONGZHU_AI_KIT_H

#include "core/cpu.h"
#include "core/error.h"

typedef struct PlayerKit PlayerKit;

/* Reads no file, so it costs nothing at start-up. */
PlayerKit *player_kit_new(const char *data_dir, CpuPath cpu, Error *error);
void player_kit_free(PlayerKit *kit);

CpuPath player_kit_cpu(const PlayerKit *kit);

/* The networks of a file, or the shipped ones if `path` is empty. Each file is read once, and the
 * kit owns the result. NULL, with the cause, if it is missing or damaged. */
const struct Brain *player_kit_brain(PlayerKit *kit, const char *path, Error *error);

#endif
