#include "text/rulebook.h"

#include "base/i18n.h"
#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(1, 2) static RuleWords words_of(const char *format, ...)
{
    RuleWords words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

const char *preset_title(Preset preset)
{
    static const char *const TITLES[PRESET_COUNT] = {N_("standard"), N_("traditional"),
                                                     N_("mainland"), N_("taiwan")};
    return _(TITLES[preset]);
}

const char *rule_title(RuleKey key)
{
    return _(rule_option(key)->title);
}

RuleWords rule_value(const Rules *rules, RuleKey key)
{
    if (rule_option(key)->type == RULE_IS_NUMBER)
        return words_of("%d", rules_get(rules, key));
    if (key == RULE_OPENING && rules->opening != OPENING_ROTATE)
        return words_of(rules_forced_lead(rules) != NO_CARD ? _("%s is led") : _("holder of %s"),
                        card_label(rules_opening_card(rules)).text);
    return words_of("%s", _(rule_option(key)->choices[rules_get(rules, key)].title));
}

RuleWords rule_meaning(const Rules *rules, RuleKey key)
{
    if (key == RULE_TARGET)
        return rule_ending(rules);
    if (key == RULE_OPENING && rules->opening != OPENING_ROTATE)
        return words_of(
            rules_forced_lead(rules) != NO_CARD
                ? _("The holder of %s must lead it to open the first game of a match.")
                : _("The holder of %s leads to the first game of a match, with any card."),
            card_label(rules_opening_card(rules)).text);
    if (key == RULE_TEAMS && rules->pooling)
        return words_of("%s", _("The player opposite is your partner."));
    if (key == RULE_FOURTH_FOLLOWS && rules->fourth_follows && rules->selling)
        return words_of(
            "%s", _("When three of the four cards are sold, the fourth is sold too, face down."));
    return words_of("%s", _(rule_option(key)->choices[rules_get(rules, key)].meaning));
}

RuleWords rule_ending(const Rules *rules)
{
    if (rules->ends == ENDS_LOW)
        return words_of(_("The match ends when a total reaches -%d."), rules->target);
    return words_of(_("The match ends when a total reaches -%d or +%d."), rules->target,
                    rules->target);
}

static RuleLine *add_line(Rulebook *book, const char *text)
{
    RuleLine *line = &book->lines[book->count++];
    *line = (RuleLine){0};
    snprintf(line->text, sizeof line->text, "%s", text);
    return line;
}

static RuleLine *add_option(Rulebook *book, const Rules *rules, RuleKey key)
{
    return add_line(book, rule_meaning(rules, key).text);
}

static void add_variations(Rulebook *book, const Rules *rules, RuleSubject subject)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        const RuleOption *option = rule_option(key);
        if (option->is_variation && option->subject == subject &&
            rules_get(rules, key) != option->low && rule_unmet_need(rules, key) == NULL)
            add_option(book, rules, key);
    }
}

static void write_play(Rulebook *book, const Rules *rules)
{
    add_line(book, _("Four players hold 13 cards each, and there are no trumps. Follow the suit "
                     "led if you can; otherwise play any card. The highest card of the suit led "
                     "takes the trick, and its taker leads next."))
        ->heading = _("Play");
    add_option(book, rules, RULE_TEAMS);
    add_variations(book, rules, ABOUT_PLAY);
}

static void write_scoring(Rulebook *book, const Rules *rules)
{
    add_line(book, _("Sixteen cards score, for the player who takes them."))->heading =
        _("Scoring");
    add_line(book, _("The pig: -100."))->term = "Q♠";
    add_line(book, _("The sheep: +100."))->term = "J♦";
    add_line(book, _("The transformer doubles its taker's score. As their only scoring card, it "
                     "is +50."))
        ->term = "10♣";
    add_option(book, rules, RULE_HEARTS)->term = "♥";
    add_option(book, rules, RULE_ALL_HEARTS);
    add_variations(book, rules, ABOUT_SCORING);
}

static void write_one_level(Rulebook *book)
{
    add_line(book,
             _("An exposed pig or sheep counts double, A♥ doubles every heart for everyone, "
               "and the transformer quadruples (alone, it is +100). An exposed card is marked *."));
    add_line(book, _("An exposed card may not be played to the first trick in which its suit is "
                     "led, unless it is its holder's only card of that suit. It may be discarded "
                     "on another suit at any time."));
}

static void write_selling(Rulebook *book)
{
    add_line(
        book,
        _("Sold face down, marked *: the pig or sheep counts double, A♥ doubles every heart "
          "for everyone, and the transformer quadruples (alone, it is +100). The others see how "
          "many cards you sold face down, and learn which as you play them."));
    add_line(book,
             _("Sold face up, marked **: the pig, the sheep or every heart counts four times, "
               "and the transformer multiplies by 8 (alone, it is +200)."));
    add_line(book,
             _("A card sold face up may not be played to the first trick in which its suit is "
               "led, unless it is its holder's only card of that suit. It may be discarded "
               "on another suit at any time."));
}

static void write_exposing(Rulebook *book, const Rules *rules)
{
    add_option(book, rules, RULE_EXPOSING)->heading = _("Exposing");
    add_option(book, rules, RULE_EXPOSE_ORDER);
    if (rules->selling)
        write_selling(book);
    else
        write_one_level(book);
    add_variations(book, rules, ABOUT_EXPOSING);
}

static void write_match(Rulebook *book, const Rules *rules, size_t game_limit)
{
    add_option(book, rules, RULE_OPENING)->heading = _("The match");
    add_option(book, rules, RULE_NEXT_LEAD);
    add_variations(book, rules, ABOUT_LEADS);
    if (game_limit > 0)
        add_line(book, words_of(_("The match ends after game %zu."), game_limit).text);
    else
        add_option(book, rules, RULE_TARGET);
    add_line(book, _("The highest total wins, and the lowest is the pig."));
    if (game_limit == 0) {
        add_option(book, rules, RULE_TIE);
        add_variations(book, rules, ABOUT_ENDING);
    }
}

void rulebook_write(Rulebook *book, const Rules *rules, size_t game_limit)
{
    book->count = 0;
    write_play(book, rules);
    write_scoring(book, rules);
    if (rules->exposing)
        write_exposing(book, rules);
    write_match(book, rules, game_limit);
}
