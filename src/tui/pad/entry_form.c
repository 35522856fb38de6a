/* Asks an entry's questions on screen. The sixteen scoring cards lie above their keys, and the sums
 * follow each key that is typed. */
#include "base/i18n.h"
#include "base/words.h"
#include "text/game/notices.h"
#include "text/game/pad.h"
#include "text/game/play.h"
#include "tui/pad/pad_view.h"
#include "tui/pad/windows.h"
#include "tui/widget/card_art.h"
#include "tui/widget/text_field.h"

#include <string.h>

enum { FORM_WIDTH = 76, ROWS_UNDER_CARDS = 12, MAX_CARD_STEP = 5 };

typedef struct {
    PadEntry *entry;
    PadEntry draft; /* after the last text in the field that could be read */
    TextField field;
    Error error; /* why the last answer was refused; may be empty */
} Form;

static Pile chosen_cards(const Form *form)
{
    const Seat seat = entry_seat_asked(form->entry->question);
    if (form->entry->question == ASK_EXPOSED)
        return exposure_pile(form->draft.answers.exposed);
    return seat != NO_SEAT && seat != form->draft.rest ? form->draft.answers.taken[seat]
                                                       : (Pile){0};
}

static void draw_cards(const Form *form, Canvas *canvas, Rect area, CardSize size)
{
    const Rules *rules = &form->entry->pad->rules;
    const PadGame game = entry_game(&form->draft);
    const int last = SCORING_CARD_COUNT - 1;
    const int step = min_int((area.width - card_width(size)) / last, MAX_CARD_STEP);
    area = rect_centred(area, last * step + card_width(size), area.height);
    for (int place = 0; place <= last; place++) {
        const Card card = shorthand_card_at(place);
        const bool is_offered = cards_have(entry_cards_on_offer(form->entry).any, card);
        const bool is_chosen = cards_have(chosen_cards(form).any, card);
        const int x = area.x + place * step;
        const CardFace face = {card,
                               size,
                               .covered = place < last ? max_int(card_width(size) - step, 0) : 0,
                               .dimmed = !is_offered,
                               .highlighted = is_chosen,
                               .rules = rules,
                               .exposed = pad_game_stakes(&game, rules)};
        const Rect drawn = draw_card(canvas, x, area.y + !is_chosen, &face);
        canvas_add_hotspot(canvas, drawn, is_offered ? ACTION_CLICK : ACTION_NONE, card);
        if (is_offered)
            draw_character(canvas, x + 1, area.y + area.height - 1, ACCENT, shorthand_key(card));
    }
}

static void draw_exposure(const Form *form, Canvas *canvas, Rect row)
{
    const PadGame game = entry_game(&form->draft);
    draw_pointer(canvas, &row, 2, form->entry->question == ASK_EXPOSED);
    draw_pad_pile(canvas, row, text_of(MUTED, _("Exposed:")),
                  phrase_pad_exposure(form->entry->pad, &game), NO_TEXT);
}

/* In a new game, what is left has no sum until it is about to be settled. */
static void draw_seat(const Form *form, Seat seat, Canvas *canvas, Rect row)
{
    const PadEntry *draft = &form->draft;
    const Pad *pad = draft->pad;
    PadGame game = entry_game(draft);
    const bool is_open =
        !draft->corrects && game.kind == PAD_CARDS && draft->question < ASK_OWN_PIG;
    Text sum = {0};
    if (is_open)
        game.taken[draft->rest] = pile_of(0);
    Text name = text_format(MUTED, "%d ", seat + 1);
    text_add_string(&name, STRONG, pad->names[seat]);
    Text cards = phrase_scoring_cards(game.taken[seat], 0);
    if (is_open && seat == draft->rest)
        text_add_string(&cards, MUTED, _("gets what is left"));
    else if (game.taken[seat].any != 0 || game.points[seat] != 0)
        sum = phrase_pad_sum(pad, &game, seat);
    draw_pointer(canvas, &row, 2, entry_seat_asked(form->entry->question) == seat);
    draw_pad_pile(canvas, row, name, cards, sum);
}

static const char *tip_for(const PadEntry *entry)
{
    const PadQuestion question = entry->question;
    if (question == ASK_FIRST_LEADER || question == ASK_FIRST_PIG)
        return _("Press the player's number.");
    if (entry->answers.kind != PAD_CARDS)
        return _("Type a number, such as -200, and then Enter.");
    if (question == ASK_EXPOSED)
        return _("Press the keys under the cards, then Enter; or * for all. Without the cards, "
                 "type the first player's points, as in -200.");
    if (question == ASK_OWN_PIG)
        return _("If so, it costs double again.");
    return _("Press the keys under the cards, or type them as in pig sheep AK5, then Enter. "
             "With *, this player gets what is left. Or type points, as in -200.");
}

static void draw_question(const Form *form, Canvas *canvas, Rect area)
{
    const char *problem = form->error.message;
    draw_text(canvas, rect_take_top(&area, 1), ALIGN_LEFT, phrase_pad_question(form->entry));
    draw_labelled(canvas, rect_take_top(&area, 1), 2, text_of(ACCENT, ">"),
                  phrase_text_field(&form->field, area.width - 2));
    draw_wrapped(canvas, area, ALIGN_LEFT,
                 problem[0] != '\0' ? text_format(WARNING, NOTICE_SORRY, problem)
                                    : text_of(MUTED, tip_for(form->entry)));
}

static void draw(void *context, Canvas *canvas)
{
    const Form *form = context;
    const Pad *pad = form->entry->pad;
    const Text title = form->entry->corrects
                           ? text_format(PLAIN, _("Correcting game %d"), form->entry->index + 1)
                           : phrase_pad_row(form->entry->answers.kind, form->entry->index);
    Rect body = rect_inset(draw_screen_title(canvas, title.string), 1, 0);
    const int room = body.height - ROWS_UNDER_CARDS - 2;
    const CardSize size = card_height(CARD_MEDIUM) <= room ? CARD_MEDIUM : CARD_SMALL;
    body = rect_centred(body, FORM_WIDTH, card_height(size) + 2 + ROWS_UNDER_CARDS);
    const Rect cards = rect_take_top(&body, card_height(size) + 2);
    const bool has_cards = form->entry->answers.kind == PAD_CARDS;
    if (has_cards)
        draw_cards(form, canvas, cards, size);
    rect_take_top(&body, pad->rules.seats <= USUAL_SEATS);
    if (has_cards && pad->rules.exposing)
        draw_exposure(form, canvas, rect_take_top(&body, 1));
    FOR_EACH_SEAT (seat, pad->rules.seats)
        draw_seat(form, seat, canvas, rect_take_top(&body, 1));
    rect_take_top(&body, 1);
    draw_question(form, canvas, body);
}

static void redraft(Form *form)
{
    PadEntry draft = *form->entry;
    Error unfinished;
    if (entry_answer(&draft, form->field.text, &unfinished))
        form->draft = draft;
    form->error.message[0] = '\0';
}

static void set_answer(Form *form, const char *text)
{
    text_field_start(&form->field, text, ENTRY_ANSWER_SIZE);
    redraft(form);
}

static void show_question(Form *form)
{
    char present[SHORTHAND_SIZE];
    form->draft = *form->entry;
    set_answer(form, entry_present_answer(present, form->entry));
}

static void submit(Form *form)
{
    if (entry_answer(form->entry, form->field.text, &form->error) &&
        form->entry->question != ASK_NOTHING)
        show_question(form);
}

/* What has been typed is kept. */
static void go_back(Form *form)
{
    form->draft.question = form->entry->question;
    *form->entry = form->draft;
    entry_back(form->entry);
    show_question(form);
}

/* Clicks go round from no copy to each that is on offer; or where cards are sold, from unsold to
 * face down to face up. */
static void click_card(Form *form, Card card)
{
    char text[SHORTHAND_SIZE];
    const bool is_sale = form->entry->question == ASK_EXPOSED && form->entry->pad->rules.selling;
    CardSet face_up = is_sale ? exposure_marked_cards(form->draft.answers.exposed) : 0;
    Pile chosen = chosen_cards(form);
    if (pile_copies(chosen, card) < pile_copies(entry_cards_on_offer(form->entry), card))
        chosen = pile_plus(chosen, play_pile(card));
    else if (is_sale && !cards_have(face_up, card))
        face_up |= card_bit(card);
    else
        chosen = pile_within(chosen, ~card_bit(card));
    set_answer(form, shorthand_format(text, chosen, face_up & chosen.any));
}

/* A key that is a whole answer by itself needs no Enter. */
static bool answers_at_once(PadQuestion question, int key)
{
    const char *keys = question == ASK_FIRST_LEADER || question == ASK_FIRST_PIG ? "12345"
                       : question == ASK_OWN_PIG                                 ? "ynYN"
                                                                                 : ENTRY_EVERYTHING;
    return key > 0 && key <= '~' && strchr(keys, key) != NULL;
}

static void handle(Form *form, Event event)
{
    const int folded = key_is_text(event.key) ? character_fold((uint32_t)event.key) : 0;
    const int key = folded > 0 ? folded : event.key;
    if (key_is_text(key) && word_equal(form->field.text, ENTRY_EVERYTHING))
        set_answer(form, "");
    if (answers_at_once(form->entry->question, key)) {
        set_answer(form, (const char[]){(char)key, '\0'});
        submit(form);
    } else if (event.action == ACTION_UP ||
               (key == PRESS_BACKSPACE && form->field.text[0] == '\0')) {
        go_back(form);
    } else if (text_field_handle(&form->field, event)) {
        redraft(form);
    } else if (event.action == ACTION_CLICK) {
        click_card(form, (Card)event.target);
    } else if (event.action == ACTION_ACCEPT || event.action == ACTION_DOWN) {
        submit(form);
    }
}

bool entry_form_run(Ui *ui, PadEntry *entry)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("go on"), N_("take the answer, and ask the next question")},
        {ACTION_UP, N_("move"), N_("the question before, or the next")},
        {ACTION_BACK, N_("cancel"), FOR_PAD_CANCEL},
        {0},
    };
    Form form = {.entry = entry};
    Layer layer = {draw, &form, KEYS, .takes_text = true};
    show_question(&form);
    ui_push(ui, &layer);
    for (Event event; entry->question != ASK_NOTHING && !event_leaves(event = ui_wait(ui, NEVER));)
        handle(&form, event);
    ui_pop(ui);
    return entry->question == ASK_NOTHING;
}
