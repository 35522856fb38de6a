#include "tui/scene/scene.h"

void scene_init(Scene *scene, const Record *record, const Display *display)
{
    *scene = (Scene){.seating = seating_of(record, display), .cursor = NO_CARD};
    scene->bottom = scene->seating.south;
}

void scene_show(Scene *scene, const Record *record, Cursor cursor)
{
    const Match *match = &record->match;
    *scene = (Scene){
        .seating = scene->seating,
        .table = match_game_at(match, cursor).table,
        .game_number = record_game_number(record, cursor.game),
        .game_total = match->game_limit,
        .standing = match_standing_after(match, cursor.game + (cursor.ply == DECK_SIZE)),
        .has_seed = record_is_dealt_by_seed(record, cursor.game),
        .seed = match->seed,
        .bottom = scene->bottom,
        .cursor = NO_CARD,
        .panel_toggled = scene->panel_toggled,
    };
}
