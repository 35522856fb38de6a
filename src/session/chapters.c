/* What the tutorial says and deals. Whichever wanted card the learner picks, the others' cards must
 * be legal and the next text true: tests/session/test_tutorial.c tries every way through. */
#include "session/chapters.h"

#include "base/i18n.h"
#include "base/util.h"

#include <stddef.h>

enum { YOU, NEXT, PARTNER };

static const Lesson TRICKS[] = {
    {N_("Follow suit"),
     N_("Four players have 13 cards each. Each plays one in turn, and those four cards are a "
        "trick.\n\n"
        "A diamond was led, so you must play a diamond if you have one."),
     N_("Play your only diamond."), NULL, "♦4", "♦58K", NO_CARD},
    {N_("The highest card wins"),
     N_("The highest card of the suit that was led takes the trick. Aces are high, and there are "
        "no trumps.\n\n"
        "K♦ took that one, so its player leads to this one."),
     N_("Take this trick with A♣."), NULL, "♣A", "♣749", NO_CARD},
    {N_("Your lead"),
     N_("You took the trick, so you lead, in any suit you like.\n\n"
        "Tricks themselves score nothing here, and many hold cards that cost you. So it is often "
        "wise to hand the lead on."),
     N_("Lead a low club."), NULL, "♣632", "♣Q58", NO_CARD},
    {N_("Throw away"),
     N_("A diamond was led, and you have none left. So you may play any card.\n\n"
        "A card of another suit never takes the trick, however high it is. This is how you get rid "
        "of dangerous cards."),
     N_("Throw away A♠."), NULL, "♠A", "♦936", NO_CARD},
};

static const Lesson THE_PIG[] = {
    {N_("Beware of high spades"),
     N_("Q♠ is the pig: -100 for whoever takes it.\n\n"
        "Only A♠ and K♠ beat it, and you have both. Play one now, and the player after you may "
        "drop the pig under it."),
     N_("Play a low spade."), N_("That would catch the pig if it fell. Play a low spade."), "♠73",
     "♠8610", PIG},
    {N_("Get rid of them"),
     N_("Once your low spades are gone, A♠ and K♠ will have to take spade tricks.\n\n"
        "You have no club, so here is a safe moment to lose one of them."),
     N_("Throw away A♠ or K♠."), NULL, "♠AK", "♣K46", NO_CARD},
    {N_("Duck"),
     N_("There it is: an opponent had no other spade, and had to play the pig.\n\n"
        "Stay under it, and they take it themselves."),
     N_("Play the spade that is lower than the pig."),
     N_("That would take the trick, and the pig with it. Play your low spade."), "♠73", "♠49Q",
     PIG},
};

static const Lesson HEARTS_COST[] = {
    {N_("Duck as high as you can"),
     N_("Hearts cost their taker: A♥ -50, K♥ -40, Q♥ -30, J♥ -20, and -10 each from the 10 down to "
        "the 5.\n\n"
        "Stay under the jack, with the highest card that will do. The 4 can duck another trick "
        "later."),
     N_("Play your highest heart that will not win."),
     N_("10♥ is the one: it stays under the jack, and keeps your 4."), "♥10", "♥J38",
     ACE_OF_HEARTS},
    {N_("Give them away"),
     N_("You have no diamond, and an opponent is winning this trick.\n\n"
        "A high heart thrown now costs them, and can never win a trick for you."),
     N_("Give them your worst heart."), N_("A♥ costs its taker the most: play it."), "♥A", "♦A36",
     NO_CARD},
};

static const Lesson THE_SHEEP[] = {
    {N_("Lie in wait"),
     N_("J♦ is the sheep: +100 for whoever takes it.\n\n"
        "It is not in this trick. Keep your ace to catch it when it comes."),
     N_("Play a low diamond."), N_("Then nothing could catch the sheep. Play a low diamond."),
     "♦72", "♦1038", SHEEP},
    {N_("Catch the sheep"),
     N_("An opponent had only the sheep left to follow with, and you play last."),
     N_("Take the sheep."), N_("Only A♦ beats it."), "♦A", "♦56J", SHEEP},
    {N_("The transformer"),
     N_("10♣ is the transformer. It doubles its taker's score, good or bad; with no other scoring "
        "card it is +50.\n\n"
        "You have +100, so you want it. A high club may bring it down."),
     N_("Lead a high club."), NULL, "♣AK", "♣4310", TRANSFORMER},
};

static const Lesson FLUSHING[] = {
    {N_("Root it out"),
     N_("Gongzhu means to root out the pig. All your spades are lower than the queen, so none of "
        "them can catch it.\n\n"
        "Each spade that you lead costs the pig's holder one guard."),
     N_("Lead one of your top three spades."),
     N_("Lead J♠, 10♠ or 9♠: as safe as the 5, and it may keep the lead."), "♠J109", "♠486", PIG},
    {N_("Again"),
     N_("Nobody dared to go over it, for fear of the pig. So the lead is still yours."),
     N_("Lead another high spade."), NULL, "♠J109", "♠73 ♦2", NO_CARD},
    {N_("And again"),
     N_("Your partner has run out of spades, so an opponent has the pig, and has spent two "
        "guards.\n\n"
        "Keep on. If you stop, they may find a chance to throw it on your trick."),
     N_("Lead a spade once more."), NULL, "♠J1095", "♠Q2 ♥A", NO_CARD},
};

static const Lesson PARTNERS[] = {
    {N_("Feed your partner"),
     N_("The player opposite is your partner: your two scores are added up. So before you throw a "
        "card, see who is winning.\n\n"
        "Your partner is, and you have no club."),
     N_("Give your partner the sheep."), N_("J♦ is +100 for your side: play it."), "♦J", "♣5A3",
     SHEEP},
    {N_("Protect your partner"),
     N_("You could be rid of the pig now. But your partner's king is the highest club left, so the "
        "pig would stay on your side."),
     N_("Throw a card that scores nothing."),
     N_("That would cost your own partner. Throw a low diamond."), "♠853 ♥2 ♦7542", "♣K46",
     NO_CARD},
    {N_("Hit an opponent"),
     N_("Your partner led low, to hand the lead on. An opponent is winning, and your partner has "
        "already played.\n\n"
        "This is the moment that you waited for."),
     N_("Give them the pig."), N_("Q♠ is -100 for them: play it."), "♠Q", "♣2Q7", PIG},
};

static const Lesson EXPOSING[] = {
    {N_("Double it"),
     N_("At many tables you may expose the pig, the sheep, the transformer or A♥ before play. "
        "Everyone sees it, and it counts double; A♥ doubles every heart.\n\n"
        "You hold the sheep and the three diamonds above it, so it should be yours."),
     N_("Expose the sheep, J♦, and nothing else."), N_("This time, expose the sheep alone."), "♦J",
     NULL, SHEEP},
    {N_("The price"),
     N_("An exposed card may not be played to the first trick of its suit. So play one round of "
        "diamonds without the sheep."),
     N_("Lead one of your three top diamonds."),
     N_("Lead A♦, K♦ or Q♦: it frees the sheep, and you keep the lead."), "♦AKQ", "♦234", NO_CARD},
    {N_("Bring the sheep home"),
     N_("The sheep is free now, and nobody else has a diamond that can beat it."),
     N_("Lead the sheep, J♦."), NULL, "♦J", "♦578", SHEEP},
};

static const Lesson WHOLE_GAME[] = {
    {N_("On your own"),
     N_("Now play all 13 tricks as you like. Dodge the pig and the hearts, and catch the sheep.\n\n"
        "Ask for a hint whenever you wish, and afterwards for a review. A real match is such "
        "games, added up until a score reaches the target."),
     NULL, NULL, NULL, NULL, NO_CARD},
};

static const Lesson TWO_DECKS[] = {
    {N_("Lead a pair"),
     N_("Many play with two decks, and 26 cards each. You may then lead one card, or a pair: the "
        "two copies of one card.\n\n"
        "To a pair, everybody plays two cards."),
     N_("Lead both copies of 5♣ as a pair."),
     N_("Choose 5♣ and press 2 for the pair; or type it as c5-c5."), "♣55", "♣9933JJ", NO_CARD},
    {N_("A pair for a pair"),
     N_("The highest pair took that trick, and now a pair of spades is led.\n\n"
        "If you have a pair of that suit, you must play one. If not, you play two odd cards of "
        "it."),
     N_("Follow with your pair of spades."), NULL, "♠44", "♠8823QQ", NO_CARD},
    {N_("Odd cards win"),
     N_("An opponent had no pair. Two odd cards beat any pair, except in diamonds: so 2♠ and 3♠ "
        "took both pigs!\n\n"
        "Now hearts are led, and you have only one. Add any other card; such a mixture never "
        "wins."),
     N_("Play A♥, and throw away A♠ with it."), NULL, "♥A ♠A", "♥772233", PIG},
};

const Chapter CHAPTERS[CHAPTER_COUNT] = {
    {N_("Taking tricks"),
     N_("Follow suit, win, lead and throw away"),
     {"♠A9653 ♥432 ♦4 ♣A632", "♠K87 ♥A98 ♦10952 ♣Q104", "♠QJ ♥KQ76 ♦AJ83 ♣K95",
      "♠1042 ♥J105 ♦KQ76 ♣J87"},
     TRICKS,
     N_("Your ace took nothing, since diamonds were led.\n\n"
        "That is all there is to play: a game is 13 such tricks. What counts is which cards fall "
        "in the tricks that you take."),
     COUNT_OF(TRICKS),
     .first_leader = NEXT},
    {N_("The pig"),
     N_("The card that nobody wants"),
     {"♠AK73 ♥965 ♦Q108642", "♠J104 ♥AJ3 ♦K9 ♣AKQ87", "♠9852 ♥K82 ♦A53 ♣942",
      "♠Q6 ♥Q1074 ♦J7 ♣J10653"},
     THE_PIG,
     N_("The pig went to an opponent: -100 for them.\n\n"
        "Low spades are your guards. While you have one, no spade lead can hurt you."),
     COUNT_OF(THE_PIG),
     .first_leader = PARTNER},
    {N_("Hearts"),
     N_("Small losses that add up"),
     {"♠8642 ♥AK104 ♣Q9753", "♠AJ ♥QJ7 ♦AK1085 ♣K86", "♠K1093 ♥532 ♦Q732 ♣A2",
      "♠Q75 ♥986 ♦J964 ♣J104"},
     HEARTS_COST,
     N_("That opponent has -90 already.\n\n"
        "But take care: a player who collects all 13 hearts scores +200 instead. If one has every "
        "heart so far, take a cheap one yourself."),
     COUNT_OF(HEARTS_COST),
     .first_leader = NEXT},
    {N_("The sheep and the transformer"),
     N_("The cards that can do you good"),
     {"♠753 ♥8642 ♦A72 ♣AK6", "♠Q94 ♥KJ ♦Q1095 ♣J874", "♠KJ ♥105 ♦K643 ♣Q9532",
      "♠A10862 ♥AQ973 ♦J8 ♣10"},
     THE_SHEEP,
     N_("The sheep, doubled: +200.\n\n"
        "From now on the pig or a heart would cost you double too. With a minus score, keep away "
        "from the transformer."),
     COUNT_OF(THE_SHEEP),
     .first_leader = NEXT},
    {N_("Flushing the pig"),
     N_("The attack that gives the game its name"),
     {"♠J1095 ♥742 ♦864 ♣753", "♠Q74 ♥KJ9 ♦A105 ♣K1084", "♠8 ♥A1063 ♦K932 ♣AJ62",
      "♠AK632 ♥Q85 ♦QJ7 ♣Q9"},
     FLUSHING,
     N_("With no guard left, the pig had to come out, and took the trick itself. Your partner "
        "added A♥.\n\n"
        "Do not flush while you hold the pig, A♠ or K♠ with few guards: you would be the one "
        "caught."),
     COUNT_OF(FLUSHING),
     .first_leader = YOU},
    {N_("Playing with a partner"),
     N_("Feed your partner, and hit the others"),
     {"♠Q853 ♥K962 ♦J7542", "♠A104 ♥AJ5 ♦K9 ♣J10765", "♠962 ♥1074 ♦A106 ♣AK92",
      "♠KJ7 ♥Q83 ♦Q83 ♣Q843"},
     PARTNERS,
     N_("+100 for your side, and -100 for theirs.\n\n"
        "Partners may not talk about their cards, so watch what yours plays. At some tables there "
        "are no partners, and each plays alone."),
     COUNT_OF(PARTNERS),
     .first_leader = NEXT},
    {N_("Exposing"),
     N_("Raise the stakes on a sure thing"),
     {"♠K743 ♥A94 ♦AKQJ6 ♣5", "♠A1085 ♥KQ8 ♦952 ♣KQJ", "♠J962 ♥632 ♦73 ♣A632",
      "♠Q ♥J1075 ♦1084 ♣109874"},
     EXPOSING,
     N_("+200 instead of +100.\n\n"
        "The standard rules have no exposing. Choose rules that have it when you start a match."),
     COUNT_OF(EXPOSING),
     .first_leader = YOU,
     .has_exposing = true},
    {N_("A whole game"),
     N_("On your own, with the coach at hand"),
     {"♠J842 ♥Q73 ♦AK5 ♣964", "♠Q95 ♥A106 ♦J83 ♣KJ72", "♠K106 ♥K942 ♦Q96 ♣A83",
      "♠A73 ♥J85 ♦10742 ♣Q105"},
     WHOLE_GAME,
     NULL,
     COUNT_OF(WHOLE_GAME),
     .first_leader = YOU},
    {N_("Two decks"),
     N_("Pairs, and the odd cards that beat them"),
     {"♠AK644 ♥A ♦AQ98765432 ♣AKQ8765542", "♠J1097532 ♥KJ987754 ♦KJ1052 ♣K109962",
      "♠KQQ9652 ♥KQ1086422 ♦KQ10863 ♣Q8433", "♠AJ108873 ♥AQJ1096533 ♦AJ974 ♣AJJ107"},
     TWO_DECKS,
     N_("That opponent has -270 already: every copy counts, so scores run higher.\n\n"
        "To play so, set Decks to 2 when you start a match."),
     COUNT_OF(TWO_DECKS),
     .first_leader = YOU,
     .has_two_decks = true},
};
