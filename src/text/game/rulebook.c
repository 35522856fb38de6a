#include "text/game/rulebook.h"

#include "base/i18n.h"
#include "text/game/cards.h"

typedef struct {
    const Rules *rules;
    RuleReader *read;
    void *context;
    RuleLine next; /* what is known of the next line */
} Book;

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

Text phrase_rule_value(const Rules *rules, RuleKey key)
{
    if (rule_option(key)->type == RULE_IS_NUMBER)
        return text_format(PLAIN, "%d", rules_get(rules, key));
    if (key == RULE_OPENING && rules->opening != OPENING_ROTATE)
        return text_format(PLAIN,
                           rules_forced_lead(rules) != NO_CARD ? _("%s is led") : _("holder of %s"),
                           card_label(rules_opening_card(rules)).text);
    return text_of(PLAIN, _(rule_option(key)->choices[rules_get(rules, key)].title));
}

Text phrase_rule_meaning(const Rules *rules, RuleKey key)
{
    if (key == RULE_TARGET)
        return phrase_ending(rules, 0);
    if (key == RULE_OPENING && rules->opening != OPENING_ROTATE)
        return text_format(
            PLAIN,
            rules_forced_lead(rules) != NO_CARD
                ? _("The holder of %s must lead it to open the first game of a match.")
                : _("The holder of %s leads to the first game of a match, with any card."),
            card_label(rules_opening_card(rules)).text);
    if (key == RULE_TEAMS && rules->pooling)
        return text_of(PLAIN, _("The player opposite is your partner."));
    if (key == RULE_FOURTH_FOLLOWS && rules->fourth_follows && rules->selling)
        return text_of(
            PLAIN, _("When three of the four cards are sold, the fourth is sold too, face down."));
    return text_of(PLAIN, _(rule_option(key)->choices[rules_get(rules, key)].meaning));
}

Text phrase_ending(const Rules *rules, size_t game_limit)
{
    if (game_limit > 0)
        return text_format(PLAIN, _("The match ends after game %zu."), game_limit);
    if (rules->ends == ENDS_LOW)
        return text_format(PLAIN, _("The match ends when a total reaches -%d."), rules->target);
    return text_format(PLAIN, _("The match ends when a total reaches -%d or +%d."), rules->target,
                       rules->target);
}

static void add_line(Book *book, const char *words)
{
    book->next.words = words;
    book->read(book->context, book->next);
    book->next = (RuleLine){0};
}

static void add_term(Book *book, const char *term, const char *words)
{
    book->next.term = term;
    add_line(book, words);
}

static void add_option(Book *book, RuleKey key)
{
    add_line(book, phrase_rule_meaning(book->rules, key).string);
}

static void add_variations(Book *book, RuleSubject subject)
{
    const Rules *rules = book->rules;
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        const RuleOption *option = rule_option(key);
        if (option->is_variation && option->subject == subject &&
            rules_get(rules, key) != option->low && rule_unmet_need(rules, key) == NULL)
            add_option(book, key);
    }
}

static void write_play(Book *book)
{
    book->next.heading = _("Play");
    add_line(book, _("Four players hold 13 cards each, and there are no trumps. Follow the suit "
                     "led if you can; otherwise play any card. The highest card of the suit led "
                     "takes the trick, and its taker leads next."));
    add_option(book, RULE_TEAMS);
    add_variations(book, ABOUT_PLAY);
}

static void write_scoring(Book *book)
{
    book->next.heading = _("Scoring");
    add_line(book, _("Sixteen cards score, for the player who takes them."));
    add_term(book, "Q♠", _("The pig: -100."));
    add_term(book, "J♦", _("The sheep: +100."));
    add_term(book, "10♣",
             _("The transformer doubles its taker's score. As their only scoring card, it "
               "is +50."));
    add_term(book, "♥", phrase_rule_meaning(book->rules, RULE_HEARTS).string);
    add_option(book, RULE_ALL_HEARTS);
    add_variations(book, ABOUT_SCORING);
}

static void write_one_level(Book *book)
{
    add_line(book,
             _("An exposed pig or sheep counts double, A♥ doubles every heart for everyone, "
               "and the transformer quadruples (alone, it is +100). An exposed card is marked *."));
    add_line(book, _("An exposed card may not be played to the first trick in which its suit is "
                     "led, unless it is its holder's only card of that suit. It may be discarded "
                     "on another suit at any time."));
}

static void write_selling(Book *book)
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

static void write_exposing(Book *book)
{
    book->next.heading = _("Exposing");
    add_option(book, RULE_EXPOSING);
    add_option(book, RULE_EXPOSE_ORDER);
    if (book->rules->selling)
        write_selling(book);
    else
        write_one_level(book);
    add_variations(book, ABOUT_EXPOSING);
}

static void write_match(Book *book, size_t game_limit)
{
    book->next.heading = _("The match");
    add_option(book, RULE_OPENING);
    add_option(book, RULE_NEXT_LEAD);
    add_variations(book, ABOUT_LEADS);
    add_line(book, phrase_ending(book->rules, game_limit).string);
    add_line(book, _("The highest total wins, and the lowest is the pig."));
    if (game_limit == 0) {
        add_option(book, RULE_TIE);
        add_variations(book, ABOUT_ENDING);
    }
}

void rulebook_read(const Rules *rules, size_t game_limit, RuleReader *read, void *context)
{
    Book book = {rules, read, context, .next.is_first = true};
    write_play(&book);
    write_scoring(&book);
    if (rules->exposing)
        write_exposing(&book);
    write_match(&book, game_limit);
}
