#include "text/rulebook.h"

#include "core/i18n.h"

#include <stdio.h>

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

static void write_play(Rulebook *book, const Rules *rules)
{
    add_line(book, _("Four players hold 13 cards each, and there are no trumps. Follow the suit "
                     "led if you can; otherwise play any card. The highest card of the suit led "
                     "takes the trick, and its taker leads next."))
        ->heading = _("Play");
    add_option(book, rules, RULE_TEAMS);
    if (rules->pooling)
        add_option(book, rules, RULE_POOLING);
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
    if (rules->all_hearts && rules->pig_turns != PIG_TURNS_NEVER)
        add_option(book, rules, RULE_PIG_TURNS);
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
    if (rules->fourth_follows && rules->selling)
        add_line(book,
                 _("When three of the four cards are sold, the fourth is sold too, face down."));
    else if (rules->fourth_follows)
        add_option(book, rules, RULE_FOURTH_FOLLOWS);
    if (rules->own_pig)
        add_option(book, rules, RULE_OWN_PIG);
}

static void write_match(Rulebook *book, const Rules *rules, size_t game_limit)
{
    add_option(book, rules, RULE_OPENING)->heading = _("The match");
    add_option(book, rules, RULE_NEXT_LEAD);
    if (game_limit > 0) {
        RuleLine *end = add_line(book, "");
        snprintf(end->text, sizeof end->text, _("The match ends after game %zu."), game_limit);
    } else {
        add_option(book, rules, RULE_TARGET);
    }
    add_line(book, _("The highest total wins, and the lowest is the pig."));
    if (game_limit == 0)
        add_option(book, rules, RULE_TIE);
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
