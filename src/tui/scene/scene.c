#include "tui/scene/scene.h"

void scene_init(Scene *scene, Seating seating)
{
    *scene = (Scene){.seating = seating, .bottom = seating.first, .cursor = NO_CARD};
}

static void clear(Scene *scene)
{
    *scene = (Scene){.seating = scene->seating,
                     .bottom = scene->bottom,
                     .cursor = NO_CARD,
                     .panel_toggled = scene->panel_toggled};
}

void scene_show_record(Scene *scene, const Record *record, Cursor cursor)
{
    const Match *match = &record->match;
    clear(scene);
    scene->table = match_game_at(match, cursor).table;
    scene->game_number = record_game_number(record, cursor.game);
    scene->game_total = match->game_limit;
    scene->standing = match_standing_after(match, cursor.game + table_is_over(&scene->table));
    scene->has_seed = record_is_dealt_by_seed(record, cursor.game);
    scene->seed = match->seed;
}

void scene_show_state(Scene *scene, const SeatState *state, const Table *shown)
{
    clear(scene);
    scene->table = *shown;
    scene->hides_past = seating_hides_past(&scene->seating, state, shown);
    scene->game_number = state->game_number;
    scene->game_total = state->game_limit;
    scene->standing = table_is_over(shown) ? state->standing : state->before;
    scene->has_seed = state->has_seed;
    scene->seed = state->seed;
}
