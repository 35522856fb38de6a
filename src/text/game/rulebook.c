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
    return _(preset_name(preset));
}

const char *rule_title(RuleKey key)
{
    return _(rule_option(key)->title);
}

static const char *shape_meaning(const Rules *rules)
{
    return rules->decks > 1    ? _("Four players hold 26 cards each, from two decks.")
           : rules->seats == 3 ? _("Three players hold 17 cards each; 2♣ is left out.")
           : rules->seats == 5 ? _("Five players hold 10 cards each; 2♣ and 2♦ are left out.")
                               : _("Four players hold 13 cards each.");
}

/* Where the option's own words count the cards of one deck; otherwise NULL. */
static const char *two_deck_meaning(const Rules *rules, RuleKey key)
{
    static const char *const PIG_TURNS[] = {
        [PIG_TURNS_NEVER] = N_("The pig always counts against its taker."),
        [PIG_TURNS_SLAM] =
            N_("In a slam, when one player takes all 32 scoring cards, each pig is +100."),
        [PIG_TURNS_HEARTS] = N_("For a player who takes all 26 hearts, each pig is +100."),
        [PIG_TURNS_SWAP] = N_("For a player who takes all 26 hearts, each pig is +100, but each "
                              "sheep is -100 unless they take all 32 scoring cards.")};
    if (key == RULE_ALL_HEARTS)
        return rules->all_hearts
                   ? _("One player who takes all 26 hearts scores +400 for them, in place of what "
                       "they cost.")
                   : _("Taking all 26 hearts earns nothing: each still costs its value.");
    if (key == RULE_NEXT_LEAD && rules->next_lead == NEXT_LEAD_PIG)
        return _("In later games, whoever took the first pig in the game before leads first.");
    return key == RULE_PIG_TURNS ? _(PIG_TURNS[rules->pig_turns]) : NULL;
}

Text phrase_rule_value(const Rules *rules, RuleKey key)
{
    if (rule_option(key)->type == RULE_IS_NUMBER)
        return text_format(PLAIN, "%d", rules_get(rules, key));
    if (key == RULE_ALL_HEARTS && rules->all_hearts && rules->decks > 1)
        return text_of(PLAIN, "+400");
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
    if (key == RULE_SEATS || key == RULE_DECKS)
        return text_of(PLAIN, shape_meaning(rules));
    if (rules->decks > 1 && two_deck_meaning(rules, key) != NULL)
        return text_of(PLAIN, two_deck_meaning(rules, key));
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

Text phrase_rule_idleness(const Rules *rules, RuleKey key, size_t game_limit)
{
    const RuleNeed *need = rule_unmet_need(rules, key);
    if (need == NULL && (rule_option(key)->subject != ABOUT_ENDING || game_limit == 0))
        return NO_TEXT;
    return text_format(MUTED, _("This has no effect until \"%s\" is changed."),
                       need != NULL ? rule_title(need->key) : _("Length"));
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

Text phrase_unlike_hearts(const Rules *rules)
{
    Text text =
        text_of(PLAIN, _("Nothing is passed, and hearts need no breaking. Penalties are minus: Q♠ "
                         "is -100, and each heart has its own cost. J♦ is +100, and 10♣ doubles."));
    if (rules->teams)
        text_add_string(&text, PLAIN, _(" You have a partner."));
    if (rules->exposing)
        text_add_string(&text, PLAIN, _(" Cards may be exposed, to count for more."));
    return text;
}

Text phrase_tutorial_for_hearts(int chapter)
{
    const Rules rules = rules_standard();
    return text_join("", text_format(ACCENT, _("Know Hearts? Skip to chapter %d. "), chapter),
                     phrase_unlike_hearts(&rules));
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
    add_option(book, RULE_SEATS);
    add_line(book,
             _("There are no trumps. Follow the suit led if you can; otherwise play any card. The "
               "highest card of the suit led takes the trick, and its taker leads next."));
    add_option(book, RULE_TEAMS);
    add_variations(book, ABOUT_PLAY);
}

static void write_pairs(Book *book)
{
    book->next.heading = _("Pairs");
    add_line(book, _("Lead one card, or a pair: the two copies of one card."));
    add_line(book, _("To a pair, play a pair of that suit if you have one; else two cards of the "
                     "suit; else your last card of it and any other; else any two cards."));
    add_option(book, RULE_ODD_CARDS);
    add_line(book, _("Only a play that is wholly of the suit led can take the trick. Of odd cards "
                     "the higher counts, and of equal plays the first wins."));
}

static void write_scoring(Book *book)
{
    book->next.heading = _("Scoring");
    add_line(book,
             book->rules->decks > 1
                 ? _("Thirty-two cards score, for the player who takes them: each copy counts.")
                 : _("Sixteen cards score, for the player who takes them."));
    add_term(book, "Q♠", _("The pig: -100."));
    add_term(book, "J♦", _("The sheep: +100."));
    add_term(book, "10♣",
             _("The transformer doubles its taker's score. As their only scoring card, it "
               "is +50."));
    if (book->rules->decks > 1)
        add_term(book, "10♣",
                 _("Both together quadruple it. With no other scoring card, each is +50."));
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

static void write_copies(Book *book)
{
    add_line(book,
             _("You may expose any of your copies. Each doubles that card in both its copies, "
               "whoever takes them: ×2, marked *, or ×4, marked **. A♥ doubles every heart."));
    add_line(
        book,
        _("In the first trick of its suit, a card is barred for a player who has exposed it, in "
          "both copies. They follow with the rest of the suit, and barred cards fill in only where "
          "that is too short. They may lead one only with no other card of the suit."));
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
    else if (book->rules->decks > 1)
        write_copies(book);
    else
        write_one_level(book);
    add_variations(book, ABOUT_EXPOSING);
}

static void write_match(Book *book, size_t game_limit)
{
    book->next.heading = _("The match");
    add_option(book, RULE_OPENING);
    if (book->rules->decks > 1 && book->rules->opening != OPENING_ROTATE)
        add_line(
            book,
            _("Of two holders, the one in the earlier seat leads. The card may be led as a pair."));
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
    book.next.heading = _("If you know Hearts");
    add_line(&book, phrase_unlike_hearts(rules).string);
    write_play(&book);
    if (rules->decks > 1)
        write_pairs(&book);
    write_scoring(&book);
    if (rules->exposing)
        write_exposing(&book);
    write_match(&book, game_limit);
}
