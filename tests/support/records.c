#include "support/records.h"

#include "core/rules_text.h"
#include "record/record_writer.h"

#include <check.h>

void play_at_random(Match *match, int plies, Rng *rng)
{
    Error error;
    if (match_end(match).ply == PLY_BEFORE_EXPOSING) {
        const CardSet cards = rng_next(rng) & EXPOSABLE_CARDS;
        const Exposure raised = match->rules.selling ? exposure_face_up(cards & rng_next(rng)) : 0;
        ck_assert(match_expose(match, cards | raised, &error));
    }
    Game game = match_game_at(match, match_end(match));
    const int start = game.table.ply;
    while (game.table.ply < plies)
        game_play(&game, cards_pick(game_legal(&game), rng));
    ck_assert(match_play_all(match, game.table.plays + start, plies - start, &error));
}

Record random_record(const Rules *rules, uint64_t seed, int plies)
{
    Record record;
    Rng rng = rng_seeded(seed);
    Error error;
    record_init(&record, rules, seed);
    snprintf(record.names[0], PERSON_NAME_SIZE, "Ada");
    for (int seat = 1; seat < USUAL_SEATS; seat++)
        record.players[seat] = spec_of_family(&MR_IF);
    do {
        ck_assert(record_start_game(&record, &error));
        play_at_random(&record.match, min_int(plies, DECK_SIZE), &rng);
        plies -= DECK_SIZE;
    } while (plies > 0);
    return record;
}

char *record_text(const Record *record)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    ck_assert_ptr_nonnull(out);
    record_write(out, record);
    ck_assert_int_eq(fclose(out), 0);
    return text;
}

void assert_same_games(const Match *actual, const Match *expected)
{
    ck_assert(rules_equal(&actual->rules, &expected->rules));
    ck_assert_uint_eq(actual->game_count, expected->game_count);
    for (size_t i = 0; i < expected->game_count; i++) {
        const GameLog *a = &actual->games[i];
        const GameLog *b = &expected->games[i];
        ck_assert(a->first == b->first && memcmp(a->exposed, b->exposed, sizeof a->exposed) == 0 &&
                  a->aids == b->aids && a->exposing_due == b->exposing_due &&
                  a->decided == b->decided &&
                  memcmp(&a->stand_ins, &b->stand_ins, sizeof a->stand_ins) == 0 &&
                  a->play_count == b->play_count);
        ck_assert_mem_eq(&a->deal, &b->deal, sizeof a->deal);
        ck_assert_mem_eq(a->plays, b->plays, (size_t)a->play_count * sizeof *a->plays);
        ck_assert_mem_eq(a->scores, b->scores, sizeof a->scores);
    }
}
