/* The replay viewer's state, for the files that add to it. screens.h has the way in. */
#ifndef GONGZHU_TUI_SCREEN_REPLAY_SCREEN_H
#define GONGZHU_TUI_SCREEN_REPLAY_SCREEN_H

#include "tui/scene/scene.h"
#include "tui/widget/ui.h"

typedef struct {
    Ui *ui;
    const Record *record;
    Cursor cursor;
    Seat viewer; /* whose view is shown, or NO_SEAT for all hands open */
    bool peeks;  /* all hands have been asked for, even in a game that is still being played */
    bool autoplay;
    Scene scene;
} Replay;

/* Moves to `cursor`, or as near to it as its game goes, and brings the scene up to date. */
void replay_go_to(Replay *replay, Cursor cursor);

#endif
