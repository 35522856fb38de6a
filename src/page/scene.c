#include "page/scene.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/score_text.h"
#include "net/json_fields.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "text/glyphs.h"

enum { ROW_OF_TOTALS_WIDTH = 28 };

typedef struct {
    Json *json;
    const Company *company;
    const SeatState *state;
    const Table *table;
    View view;
    Seating seating;
} Scene;

static void write_text(const Scene *scene, const char *key, Text text)
{
    if (text.length > 0)
        json_string(scene->json, key, text.string);
}

static void write_cards(const Scene *scene, const char *key, Pile pile)
{
    Card cards[MAX_PACK_SIZE];
    json_open_array(scene->json, key);
    for (int i = 0, count = hand_in_order(cards, pile, ORDER_DESCENDING); i < count; i++)
        json_string(scene->json, NULL, card_name(cards[i]));
    json_close_array(scene->json);
}

static void write_seat(const Scene *scene, Seat seat)
{
    static const char *const SIDES[] = {"bottom", "right", "top", "left", "top-right", "top-left"};
    const Gathering *gathering = &scene->company->room.gathering;
    const Seating *seating = &scene->seating;
    const Table *table = scene->table;
    const bool is_partner = seating->you != NO_SEAT && seat != seating->you &&
                            rules_same_side(&scene->state->rules, seat, seating->you);
    const bool is_own = seat == seating->you;
    Json *json = scene->json;
    json_open_object(json, NULL);
    json_string(json, "name", is_own ? seating->names[seat] : seat_title(seating, seat));
    write_text(scene, "note",
               text_join(_(", "), is_own ? NO_TEXT : seat_subtitle(seating, seat),
                         text_of(PLAIN, is_partner ? _("your partner") : "")));
    if (gathering->match == 0 && presence_is_open(gathering->presence[seat]))
        write_text(scene, "player", name_title(scene->state->sitters[seat].name));
    json_string(json, "side",
                SIDES[seating_side(seating, gathering->match > 0 ? seating->first : 0, seat)]);
    write_text(scene, "holder", phrase_seat_holder(scene->company, seat));
    json_bool(json, "open", gathering_offers_seat(gathering, seat));
    if (gathering->match > 0) {
        write_cards(scene, "taken", pile_within(table->taken[seat], SCORING_CARDS));
        write_cards(scene, "exposed",
                    pile_minus(table_exposed_by(table, seat), table_played_by(table, seat)));
        write_text(scene, "face_down", phrase_face_down(table->face_down[seat]));
    }
    json_close_object(json);
}

static Text phrase_play(const Scene *scene, Seat seat, Play play)
{
    return seat == scene->seating.you
               ? text_format(PLAIN, NOTICE_YOU_PLAY, card_label(play).text)
               : text_format(PLAIN, NOTICE_OTHER_PLAYS, seat_title(&scene->seating, seat),
                             card_label(play).text);
}

static void write_trick(const Scene *scene, const char *key, int index)
{
    const Trick trick = table_trick(scene->table, index);
    Json *json = scene->json;
    json_open_object(json, key);
    json_integer(json, "number", index + 1);
    field_write_seat(json, "winner", trick.count > 0 ? trick.winner : NO_SEAT);
    write_text(
        scene, "words",
        text_join(" ",
                  trick.is_finished ? phrase_taker(PLAIN, &scene->seating, trick.winner) : NO_TEXT,
                  phrase_trick_cause(scene->table, index)));
    json_open_array(json, "plays");
    for (int i = 0; i < trick.count; i++) {
        const Seat seat = table_player_at(scene->table, trick.first_ply + i);
        json_open_object(json, NULL);
        json_integer(json, "seat", seat);
        write_cards(scene, "cards", play_pile(trick.plays[i]));
        write_text(scene, "words", phrase_play(scene, seat, trick.plays[i]));
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

/* What each further tap on a card would expose. */
static void write_offers(const Scene *scene, Card card)
{
    const Rules *rules = &scene->table->rules;
    char word[EXPOSURE_TEXT_SIZE];
    json_open_array(scene->json, "offers");
    for (int level = 1; level <= 1 + rules->selling; level++) {
        const Exposure offer = exposure_with_level(0, card, level);
        json_open_object(scene->json, NULL);
        json_string(scene->json, "word", exposure_format(word, offer, ' '));
        write_text(scene, "words",
                   text_join(" ", phrase_offer(PLAIN, rules, card, level),
                             rules->decks > 1 ? text_of(PLAIN, _("Each exposed copy doubles it."))
                                              : phrase_factor(card, level)));
        json_close_object(scene->json);
    }
    json_close_array(scene->json);
}

static void write_hand(const Scene *scene)
{
    const View *view = &scene->view;
    const bool exposes = scene->state->phase == PHASE_EXPOSE &&
                         seats_have(scene->state->awaited, scene->state->seat);
    Card cards[MAX_HAND_SIZE];
    json_open_array(scene->json, "hand");
    for (int i = 0, count = hand_in_order(cards, view->hand, ORDER_DESCENDING); i < count; i++) {
        const Card card = cards[i];
        json_open_object(scene->json, NULL);
        json_string(scene->json, "card", card_name(card));
        if (exposes && cards_have(EXPOSABLE_CARDS, card))
            write_offers(scene, card);
        else if (exposes)
            json_string(scene->json, "refusal", _("Only Q♠, J♦, 10♣ and A♥ can be exposed."));
        else if (view->legal != 0 && !cards_have(view->legal, card))
            write_text(scene, "refusal", phrase_refusal(view, card));
        else if (view->legal != 0 && table_wants_two(scene->table))
            write_text(scene, "half", phrase_second_card(card));
        json_close_object(scene->json);
    }
    json_close_array(scene->json);
}

static void write_marks(const Scene *scene)
{
    const Exposure stakes = view_stakes(&scene->view);
    json_open_object(scene->json, "marks");
    FOR_EACH_CARD (card, exposure_cards(stakes))
        json_integer(scene->json, card_name(card),
                     exposure_doublings(stakes & ~OWN_PIG_MARK, card));
    json_close_object(scene->json);
}

static void write_pile(const Scene *scene, Seat seat)
{
    const Rules *rules = &scene->table->rules;
    const Pile pile = score_pile(rules, scene->table->taken, seat);
    const ScoreSum sum = score_explain(rules, pile, table_stakes(scene->table));
    ScoreTerm terms[MAX_SCORE_TERMS];
    const int count = score_terms(terms, rules, pile, table_stakes(scene->table));
    char formula[SCORE_FORMULA_SIZE];
    Json *json = scene->json;
    json_open_object(json, NULL);
    json_string(json, "title",
                rules->pooling ? side_title(&scene->seating, rules, seat)
                               : seat_title(&scene->seating, seat));
    json_integer(json, "score", sum.total);
    json_string(json, "sum",
                count == 0  ? NOTICE_NO_SCORING_CARD
                : count > 1 ? score_formula(formula, &sum)
                            : "");
    json_open_array(json, "terms");
    for (const ScoreTerm *term = terms; term < terms + count; term++) {
        json_open_object(json, NULL);
        write_cards(scene, "cards", term->cards);
        write_text(scene, "label",
                   text_join(_(", "), text_of(PLAIN, term->label),
                             text_of(PLAIN, term->exposed ? term->stake : "")));
        json_string(json, "value", term->value);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static Text phrase_side_in_brief(const Seating *seating, const Rules *rules, Seat seat)
{
    if (rules->teams && seating->you != NO_SEAT)
        return phrase_team(PLAIN, seating, rules, seat);
    const bool has_words = rules->teams || seats_have(seating->by_name, seat);
    return text_cut(
        text_of(PLAIN, has_words ? side_title(seating, rules, seat) : seat_initial(seating, seat)),
        ROW_OF_TOTALS_WIDTH / side_count(rules));
}

static void write_scores(const Scene *scene)
{
    const Rules *rules = &scene->state->rules;
    const Seating *seating = &scene->seating;
    json_open_array(scene->json, "piles");
    for (int step = 0; step < score_pile_count(rules); step++)
        write_pile(scene, seat_after(seating->first, step, rules->seats));
    json_close_array(scene->json);
    json_open_array(scene->json, "sides");
    for (int step = 0; step < side_count(rules); step++) {
        const Seat seat = seat_after(seating->first, step, rules->seats);
        json_open_object(scene->json, NULL);
        json_string(scene->json, "title", side_title(seating, rules, seat));
        write_text(scene, "brief", phrase_side_in_brief(seating, rules, seat));
        json_integer(scene->json, "seat", seat);
        json_integer(scene->json, "total", scene->state->standing.side_totals[seat]);
        json_close_object(scene->json);
    }
    json_close_array(scene->json);
    if (scene->state->phase == PHASE_OVER)
        write_text(scene, "verdict", phrase_verdict(seating, rules, &scene->state->standing));
}

static Text phrase_task(const Scene *scene)
{
    const SeatState *state = scene->state;
    const Gathering *gathering = &scene->company->room.gathering;
    if (gathering->match == 0 && !gathering->is_asking)
        return text_of(PLAIN, gathering->is_owner ? _("Computers take the open seats.")
                                                  : _("The owner starts the match."));
    if (company_is_covered(scene->company))
        return text_of(PLAIN, _("A computer plays for you until you tap."));
    if (gathering->is_paused || !seats_have(state->awaited, state->seat) ||
        state->phase >= PHASE_SCORE)
        return phrase_room_status(scene->company, false);
    if (state->phase == PHASE_PLAY)
        return phrase_prompt(&scene->seating, &scene->view);
    return text_of(
        PLAIN, (state->hand.any & EXPOSABLE_CARDS) == 0 ? _("You have no card to expose.")
               : state->rules.selling ? _("Tap a card to sell it face down, and again for face up.")
                                      : _("Tap the cards that you want to expose."));
}

static Text phrase_event(const Scene *scene)
{
    const Table *table = scene->table;
    const bool has_exposures =
        table->exposing_due ? table_exposed_count(table) > 0 : table->rules.exposing;
    return table->ply == 0 && has_exposures ? phrase_exposures(&scene->seating, table)
                                            : phrase_revelation(table);
}

static void write_match(const Scene *scene)
{
    const int tricks = table_tricks(scene->table);
    json_integer(scene->json, "hand_size", rules_hand_size(&scene->state->rules));
    write_hand(scene);
    write_marks(scene);
    write_text(scene, "event", phrase_event(scene));
    if (table_place(scene->table) > 0)
        write_trick(scene, "trick", tricks);
    if (tricks > 0)
        write_trick(scene, "last_trick", tricks - 1);
    write_scores(scene);
}

static void write_question(const Scene *scene)
{
    static const char *const ANSWERS[][2] = {[PROPOSAL_NONE] = {"admit", "refuse"},
                                             [PROPOSAL_SWAP] = {"swap", "stay"},
                                             [PROPOSAL_LOBBY] = {"lobby", "stay"},
                                             [PROPOSAL_HURRY] = {"hurry", NULL}};
    const Proposal proposal = company_asks_owner(scene->company)
                                  ? (Proposal){.question = phrase_claim(&scene->company->room)}
                                  : company_proposal(scene->company);
    if (proposal.question.length == 0)
        return;
    json_open_object(scene->json, "question");
    write_text(scene, "words", proposal.question);
    json_string(scene->json, "yes", ANSWERS[proposal.kind][0]);
    if (ANSWERS[proposal.kind][1] != NULL)
        json_string(scene->json, "no", ANSWERS[proposal.kind][1]);
    json_close_object(scene->json);
}

static Text phrase_trouble(const SeatState *state)
{
    if (state->failure.message[0] != '\0')
        return text_format(PLAIN, NOTICE_SORRY, state->failure.message);
    return state->not_saved.message[0] != '\0'
               ? text_format(PLAIN, NOTICE_NOT_SAVED, state->not_saved.message)
               : NO_TEXT;
}

/* A plate has no room for a compass point, so computers too go by their names where those differ.
 */
static Seating seating_for_page(const RoomState *room, const Display *display)
{
    const Seat own = room_state_playing_seat(room);
    Seating seating = seating_of(&room->seat, own != NO_SEAT ? seat_bit(own) : 0, display);
    FOR_EACH_SEAT (seat, seating.seats) {
        int namesakes = 0;
        FOR_EACH_SEAT (other, seating.seats)
            namesakes += word_equal(seating.names[seat], seating.names[other]);
        if (!room->seat.sitters[seat].is_person && namesakes == 1)
            seating.by_name |= seat_bit(seat);
        seating.notes[seat] = presence_note(room->gathering.presence[seat]);
    }
    return seating;
}

void scene_write_for_page(Json *json, const Company *company, const Display *display)
{
    const RoomState *room = &company->room;
    const SeatState *state = &room->seat;
    const Scene scene = {json,
                         company,
                         state,
                         &state->table,
                         seat_state_view(state),
                         seating_for_page(room, display)};
    json_open_object(json, "scene");
    json_open_array(json, "seats");
    FOR_EACH_SEAT (seat, state->rules.seats)
        write_seat(&scene, seat);
    json_close_array(json);
    write_text(&scene, "task", phrase_task(&scene));
    write_text(&scene, "trouble", phrase_trouble(state));
    write_text(&scene, "line", phrase_line(&room->gathering));
    if (company_is_between_matches(company))
        write_text(&scene, "evening", phrase_evening(&room->gathering));
    json_bool(json, "missed", company_is_missed(company));
    write_question(&scene);
    if (room->gathering.match > 0)
        write_match(&scene);
    json_close_object(json);
}
