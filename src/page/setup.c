#include "page/setup.h"

#include "base/i18n.h"
#include "net/server/module.h"
#include "text/game/company.h"
#include "text/game/rulebook.h"
#include "text/game/seating.h"

/* A choice is a pair of its value and its words. */
static void write_choice(Json *json, const char *value, Text words)
{
    json_open_array(json, NULL);
    json_string(json, NULL, value);
    json_string(json, NULL, words.string);
    json_close_array(json);
}

static void write_number_choice(Json *json, int value, Text words)
{
    write_choice(json, text_format(PLAIN, "%d", value).string, words);
}

static void write_rules_choice(Json *json, Rules rules, Text words)
{
    char text[RULES_TEXT_SIZE];
    rules_settle(&rules);
    write_choice(json, rules_format(text, &rules), words);
}

static void write_option_choice(Json *json, const Rules *rules, RuleKey key, int value)
{
    Rules changed = *rules;
    rules_set(&changed, key, value);
    if (key == RULE_SEATS && value != USUAL_SEATS)
        changed.decks = 1;
    if (changed.decks != rules->decks)
        rules_fit_target(&changed);
    write_rules_choice(json, changed, phrase_rule_value(&changed, key));
}

/* The value in force may be none of those that are offered, so it comes too. */
static void write_option(Json *json, const RoomState *room, RuleKey key)
{
    const Rules *rules = &room->seat.rules;
    const RuleOption *option = rule_option(key);
    const Text idleness = phrase_rule_idleness(rules, key, room->seat.game_limit);
    const bool is_idle = idleness.length > 0;
    json_open_object(json, NULL);
    json_string(json, "title", rule_title(key));
    json_string(json, "words", phrase_rule_value(rules, key).string);
    json_string(json, "help", (is_idle ? idleness : phrase_rule_meaning(rules, key)).string);
    json_open_array(json, "choices");
    for (int i = 0; !is_idle && i < option->choice_count; i++)
        write_option_choice(json, rules, key, i);
    for (int i = 0; !is_idle && i < MAX_RULE_STEPS && option->steps[i] != 0; i++)
        write_option_choice(json, rules, key, option->steps[i]);
    json_close_array(json);
    json_close_object(json);
}

static void write_options(Json *json, const RoomState *room)
{
    json_open_array(json, "options");
    write_option(json, room, RULE_SEATS);
    write_option(json, room, RULE_DECKS);
    for (RuleSubject subject = 0; subject <= ABOUT_ENDING; subject++)
        for (RuleKey key = 0; key < RULE_COUNT; key++)
            if (rule_option(key)->subject == subject && key != RULE_SEATS && key != RULE_DECKS)
                write_option(json, room, key);
    json_close_array(json);
}

static void write_menus(Json *json)
{
    json_open_array(json, "presets");
    for (Preset preset = 0; preset < PRESET_COUNT; preset++)
        write_rules_choice(json, rules_preset(preset), text_of(PLAIN, preset_title(preset)));
    json_close_array(json);
    json_open_array(json, "lengths");
    for (int i = 0; i < COUNT_OF(USUAL_LENGTHS); i++)
        write_number_choice(json, USUAL_LENGTHS[i], phrase_length(USUAL_LENGTHS[i], false));
    json_close_array(json);
    json_open_array(json, "clocks");
    for (int i = 0; i < COUNT_OF(USUAL_CLOCKS); i++)
        write_number_choice(json, USUAL_CLOCKS[i], phrase_clock(PLAIN, USUAL_CLOCKS[i]));
    json_close_array(json);
    json_open_array(json, "players");
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++)
        write_number_choice(json, strength, strength_title(strength));
    for (int i = 0; i < family_count(); i++)
        write_choice(json, family_at(i)->name, text_of(PLAIN, family_at(i)->name));
    json_close_array(json);
}

static void write_rule_line(void *json, RuleLine line)
{
    json_open_object(json, NULL);
    if (line.heading != NULL)
        json_string(json, "heading", line.heading);
    if (line.term != NULL)
        json_string(json, "term", line.term);
    json_string(json, "words", line.words);
    json_close_object(json);
}

/* A row is a text of its squares, with 1 for a dark one. */
static void write_qr_code(Json *json, const char *link)
{
    const QrCode code = net_module(&(Error){0})->qr_code_of(link);
    json_open_array(json, "qr_code");
    for (int y = 0; y < code.size; y++) {
        char row[COUNT_OF(code.rows) + 1] = "";
        for (int x = 0; x < code.size; x++)
            row[x] = (code.rows[y] >> x & 1) != 0 ? '1' : '0';
        json_string(json, NULL, row);
    }
    json_close_array(json);
}

void setup_write(Json *json, const RoomState *room)
{
    const SeatState *state = &room->seat;
    json_open_object(json, "setup");
    json_string(json, "rules", phrase_preset(&state->rules).string);
    json_string(json, "length",
                phrase_length((int)state->game_limit, room->gathering.is_prepared).string);
    json_string(json, "clock", phrase_clock(PLAIN, room->gathering.clock).string);
    json_open_array(json, "book");
    rulebook_read(&state->rules, state->game_limit, write_rule_line, json);
    json_close_array(json);
    json_open_array(json, "phrases");
    for (int i = 0; i < READY_PHRASE_COUNT; i++)
        write_choice(json, READY_PHRASES[i], text_of(PLAIN, _(READY_PHRASES[i])));
    json_close_array(json);
    write_qr_code(json, room->gathering.link);
    if (room->gathering.is_owner) {
        write_menus(json);
        write_options(json, room);
    }
    json_close_object(json);
}
