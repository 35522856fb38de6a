#include "text/coach/reasons.h"

#include "base/i18n.h"

const IdeaSentences IDEA_SENTENCES[IDEA_COUNT] = {
    [IDEA_NONE] =
        {N_("After {bad} this trick {mostly}goes to {bad taker}, and after {good} to {good taker}"),
         N_("After {good} this trick {mostly}goes to {good taker}, and after {bad} to {bad taker}"),
         TELLS_MERIT},
    [IDEA_SAME_TAKER] = {N_("With {bad} or {good} this trick {mostly}goes to {good taker}, but "
                            "{bad} is better kept"),
                         N_("With {good} or {bad} this trick {mostly}goes to {good taker}, but "
                            "{bad} is better kept"),
                         TELLS_MERIT},
    [IDEA_SCORES_LESS] = {N_("Over many deals with this hand, {bad} scores less than {good}"),
                          N_("Over many deals with this hand, {good} scores more than {bad}"),
                          TELLS_MERIT},
    [IDEA_SLIGHT] = {N_("It hardly matters: {bad} is at most a little worse than {good}"),
                     N_("It hardly matters: {good} is at most a little better than {bad}"),
                     TELLS_MERIT},
    [IDEA_AS_GOOD] = {N_("The coach cannot be sure that {bad} is any worse than {good}"),
                      N_("It hardly matters: nothing is clearly worse than {good}"), TELLS_MERIT},
    [IDEA_UNSURE] = {N_("{bad} looks worse than {good}, but so much hangs on the hidden cards that "
                        "the coach cannot be sure"),
                     N_("{good} looks better than {bad}, but so much hangs on the hidden cards "
                        "that the coach cannot be sure"),
                     TELLS_MERIT},
    [IDEA_NO_CHOICE] = {N_("There is no real choice here"), N_("There is no real choice here"),
                        TELLS_MERIT},
    [IDEA_SETTLED] = {N_("No scoring card is left, so any card will do"),
                      N_("No scoring card is left, so any card will do"), TELLS_MERIT},
    [IDEA_PIG_WINS] = {N_("Nobody can beat {bad} in this trick, so you take your own pig"),
                       N_("{good} holds back the pig, which nobody could beat in this trick"),
                       TELLS_FAULT_NOW},
    [IDEA_PIG_ON_TOP] =
        {N_("{bad} puts your pig on top of the trick, and only {cards} can take it off you"),
         N_("{good} holds back the pig, which would stay with you unless {cards} fell on it"),
         TELLS_FAULT_NOW},
    [IDEA_PIG_LED] = {N_("{bad} leads your own pig: the opponents can duck under it, and it most "
                         "often stays with your side"),
                      N_("{good} holds back the pig: if you led it the opponents could duck, and "
                         "it would most often stay with your side"),
                      TELLS_FAULT_NOW},
    [IDEA_PIG_MUST_FALL] =
        {N_("{bad} keeps the pig, when an opponent would have to take it: the only spades out are "
            "{cards}"),
         N_("{good} leads the pig, which an opponent must take: the only spades out are {cards}"),
         TELLS_MERIT},
    [IDEA_PIG_OUT_NOW] =
        {N_("{bad} keeps the pig in your hand, when an opponent still to play might have to take "
            "it"),
         N_("{good} lets the pig go while an opponent, still to play, may have to take it"),
         TELLS_MERIT},
    [IDEA_PIG_ON_OPPONENT] =
        {N_("{bad} keeps the pig in your hand, when you could drop it on an opponent's {top}"),
         N_("{good} drops the pig on an opponent's {top}, before it can come back to you"),
         TELLS_MERIT},
    [IDEA_PIG_PAST_PARTNER] =
        {N_("{bad} keeps the pig. Your partner's {top} is winning only for now: an opponent after "
            "you may have to beat it, with {cards} still out"),
         N_("Your partner's {top} is winning only for now: with {cards} still out, an opponent "
            "after you may have to beat it and take {good}"),
         TELLS_MERIT},
    [IDEA_PIG_TO_PARTNER] = {N_("{bad} is spent to spare your partner the pig, which would most "
                                "often fall to your side anyway"),
                             N_("{good} goes on your partner's {top} on purpose: kept, the pig "
                                "would most often fall to your side anyway, and you save {bad}"),
                             TELLS_MERIT},
    [IDEA_SPADES_OWN_PIG] =
        {N_("{bad} leads spades when you hold the pig: each round strips one of its guards"),
         N_("{good} stays off spades: you hold the pig, and a lead of {bad} would strip one of its "
            "guards"),
         TELLS_FAULT_LATER},
    [IDEA_SPADES_PARTNERS_PIG] =
        {N_("{bad} leads spades when your partner has shown the pig, and helps to flush it out"),
         N_("{good} stays off spades: your partner has shown the pig, and {bad} would help to "
            "flush it out"),
         TELLS_FAULT_LATER},
    [IDEA_LAST_GUARD] =
        {N_("{bad} is your last guard: after it, the next spade lead forces out your pig"),
         N_("{good} keeps {bad} as your last guard: without it, the next spade lead forces out "
            "your pig"),
         TELLS_FAULT_LATER},
    [IDEA_GUARD] = {N_("{bad} spends a guard, and leaves only {cards} between your pig and the "
                       "next spade leads"),
                    N_("{good} keeps {bad} to guard your pig against spade leads"),
                    TELLS_FAULT_LATER},
    [IDEA_TOP_SPADE_FREE] =
        {N_("{bad} spends a low guard, when {good} could go: you hold the pig, so it cannot fall "
            "on it"),
         N_("{good} cannot catch the pig, since you hold it, and keeps {bad} as a guard"),
         TELLS_MERIT},
    [IDEA_TOP_SPADE_GUARD] =
        {N_("{bad} spends a low spade that guards your {cards} while the pig is out"),
         N_("{good} keeps {bad} to guard your {cards} while the pig is out"), TELLS_FAULT_LATER},
    [IDEA_TOP_SPADE_AT_RISK] =
        {N_("{bad} goes above the pig, which a player after you can still drop on it"),
         N_("{good} holds back {bad} while a player after you can still drop the pig on it"),
         TELLS_FAULT_NOW},
    [IDEA_TOP_SPADE_SAFE] =
        {N_("{bad} keeps {good} in your hand, where a later spade lead can force it out under the "
            "pig"),
         N_("{good} cannot take the pig in this trick, so it goes now, while that is safe"),
         TELLS_MERIT},
    [IDEA_TOP_SPADE_EARLY] =
        {N_("{bad} keeps {good} for a later spade trick, where the pig can fall on it"),
         N_("{good} goes now, when it is less likely to catch the pig than later"), TELLS_MERIT},
    [IDEA_TOP_SPADE_BARRED] = {N_("{bad} keeps {good}, which could go for free: the exposed pig is "
                                  "barred from the first spade trick, unless it is alone"),
                               N_("The exposed pig is barred from this trick unless it is alone, "
                                  "so {good} goes for free"),
                               TELLS_MERIT},
    [IDEA_FREE_ROUND] = {N_("{bad} wastes the first spade trick: the exposed pig is barred from it "
                            "unless it is alone, so a top spade ({cards}) could go for free"),
                         N_("{good} saves the first spade trick for a top spade ({cards}): the "
                            "exposed pig is barred from it unless it is alone"),
                         TELLS_FAULT_LATER},
    [IDEA_FLUSH] =
        {N_("{bad} leaves spades alone, when a lead of {good} would help to flush out the pig"),
         N_("{good} leads a spade below the pig, to flush it out at no risk of taking it in this "
            "trick"),
         TELLS_MERIT},
    [IDEA_FLUSHES_PARTNER] =
        {N_("{bad} leads spades, and it is your partner who may be forced to win the pig"),
         N_("{good} stays off spades, in which your partner may be forced to win the pig"),
         TELLS_FAULT_LATER},
    [IDEA_CASH] =
        {N_("{bad} leaves the sheep in your hand, when nobody could beat it in this trick"),
         N_("{good} cashes the sheep: nobody can beat it in this trick"), TELLS_MERIT},
    [IDEA_TRY_SHEEP] = {N_("{bad} holds back the sheep, when only {cards} could beat it and a "
                           "better chance may not come"),
                        N_("{good} tries the sheep now, when only {cards} can beat it"),
                        TELLS_MERIT},
    [IDEA_SHEEP_TO_OPPONENT] =
        {N_("{bad} puts the sheep under an opponent's {top}"),
         N_("{good} keeps the sheep back, since an opponent's {top} is winning this trick"),
         TELLS_FAULT_NOW},
    [IDEA_SHEEP_FOR_TRANSFORMER] =
        {N_("{bad} lets the sheep go, when the transformer that you have taken would multiply it"),
         N_("{good} keeps the sheep for yourself, since the transformer that you have taken "
            "multiplies it"),
         TELLS_MERIT},
    [IDEA_SHEEP_TOO_SOON] =
        {N_("{bad} risks the sheep while an opponent, still to play, can capture it"),
         N_("{good} holds back the sheep while an opponent, still to play, could capture it"),
         TELLS_FAULT_LATER},
    [IDEA_SHEEP_GUARD] =
        {N_("{bad} spends a diamond that guards your sheep, with {cards} still out to catch it"),
         N_("{good} keeps {bad} to guard your sheep, with {cards} still out to catch it"),
         TELLS_FAULT_LATER},
    [IDEA_SHEEP_AS_EXIT] = {N_("{bad} saves the sheep but is likelier to win this trick, and being "
                               "on lead can bring you {stake}: give up the sheep instead"),
                            N_("{good} gives up the sheep on purpose, to lose this trick: {bad} is "
                               "likelier to win it, and being on lead can bring you {stake}"),
                            TELLS_MERIT},
    [IDEA_SHEEP_GIVEN_UP] = {N_("{bad} saves the sheep for now, but keeping {bad} instead does "
                                "more to spare your side {stake}"),
                             N_("{good} gives up the sheep on purpose: keeping {bad} instead does "
                                "more to spare your side {stake}"),
                             TELLS_MERIT},
    [IDEA_DRAW_CATCHERS] = {N_("{bad} leaves diamonds alone, with {cards} still to be drawn before "
                               "your sheep is safe"),
                            N_("{good} leads diamonds, to draw {cards} ahead of your sheep"),
                            TELLS_MERIT},
    [IDEA_ENTRY] = {N_("{bad} passes up the lead, from which you could bring your sheep home"),
                    N_("{good} plays for the lead, from which you can bring your sheep home"),
                    TELLS_MERIT},
    [IDEA_KEEP_ENTRY] = {N_("{bad} spends a high card with which you could get the lead, and bring "
                            "your sheep home"),
                         N_("{good} keeps {bad} to get the lead later, and bring your sheep home"),
                         TELLS_FAULT_LATER},
    [IDEA_CATCH] =
        {N_("{bad} is too low for a trick with the sheep in it: {good} would beat {top}"),
         N_("{good} beats {top}, in a trick with the sheep in it"), TELLS_FAULT_NOW},
    [IDEA_CATCH_HIGH] = {N_("{bad} can be beaten by {cards}, in a trick with the sheep in it: "
                            "{good} is the surer catch"),
                         N_("{good} goes high in a trick with the sheep in it, where {bad} could "
                            "be beaten by {cards}"),
                         TELLS_FAULT_NOW},
    [IDEA_COVER] = {N_("{bad} holds back {good} from a diamond trick on which the sheep can fall"),
                    N_("{good} goes above the sheep, in a trick on which it can still fall"),
                    TELLS_MERIT},
    [IDEA_CATCHER] = {N_("{bad} is one of the cards that can catch the sheep, and is spent while "
                         "the sheep is still out"),
                      N_("{good} keeps {bad} to catch the sheep, which is still out"),
                      TELLS_FAULT_LATER},
    [IDEA_CATCHER_BARRED] = {N_("{bad} spends a catcher on the first diamond trick, from which the "
                                "exposed sheep is barred unless it is alone"),
                             N_("{good} keeps {bad} for later: the exposed sheep is barred from "
                                "this trick, unless it is alone"),
                             TELLS_FAULT_LATER},
    [IDEA_CATCHER_GUARD] =
        {N_("{bad} spends a low diamond that lets your {cards} wait for the sheep"),
         N_("{good} keeps {bad} so that your {cards} can wait for the sheep"), TELLS_FAULT_LATER},
    [IDEA_OPENS_DIAMONDS] =
        {N_("{bad} leads a diamond below the sheep, which gives an opponent the chance to bring it "
            "home"),
         N_("{good} avoids a low diamond lead, on which an opponent could bring the sheep home"),
         TELLS_FAULT_LATER},
    [IDEA_WIN_TRANSFORMER] =
        {N_("{bad} passes up the transformer, which should count in your favour"),
         N_("{good} plays to win the transformer, which should count in your favour"),
         TELLS_FAULT_NOW},
    [IDEA_TRANSFORMER_ALONE] = {N_("{bad} passes up the transformer, which scores as a plus while "
                                   "you have no other scoring card"),
                                N_("{good} plays to win the transformer, which scores as a plus "
                                   "while you have no other scoring card"),
                                TELLS_FAULT_NOW},
    [IDEA_TRANSFORMER_ON_TOP] =
        {N_("{bad} {must} win this trick, and then you pay for your own transformer"),
         N_("{good} holds back the transformer, which {must} win its own trick"), TELLS_FAULT_NOW},
    [IDEA_TRANSFORMER_ON_LOSER] =
        {N_("{bad} keeps the transformer, when you could place it on an opponent's {top}"),
         N_("{good} places the transformer on an opponent's {top}, before it can come back to you"),
         TELLS_MERIT},
    [IDEA_TRANSFORMER_ON_LOSS] =
        {N_("{bad} keeps the transformer in your hand, when it could go under an opponent's {top} "
            "and stand to multiply what they pay for {cards}"),
         N_("{good} goes under an opponent's {top}, where it cannot come back to you, and stands "
            "to multiply what they pay for {cards}"),
         TELLS_MERIT},
    [IDEA_TRANSFORMER_TO_COLLECTOR] =
        {N_("{bad} falls under {top}, whose player has every heart so far: if they get the rest, "
            "the transformer multiplies all hearts"),
         N_("{good} keeps the transformer from the player of {top}, who has every heart so far and "
            "would multiply all hearts by it"),
         TELLS_MERIT},
    [IDEA_HEART_TO_TRANSFORMER] = {N_("{bad} adds no heart to an opponent's {top}, whose player "
                                      "stands to have the transformer"),
                                   N_("{good} puts a heart on an opponent's {top}, whose player "
                                      "stands to have the transformer"),
                                   TELLS_MERIT},
    [IDEA_DUCK_WITH_TRANSFORMER] = {N_("The transformer multiplies whatever you lose from here, "
                                       "and {bad} is likelier than {good} to win this trick"),
                                    N_("The transformer multiplies whatever you lose from here, "
                                       "and {good} is less likely than {bad} to win this trick"),
                                    TELLS_MERIT},
    [IDEA_TRANSFORMER_OUT_NOW] =
        {N_("{bad} keeps the transformer, when an opponent still to play might have to take it"),
         N_("{good} lets the transformer go while an opponent, still to play, may have to take it"),
         TELLS_MERIT},
    [IDEA_TRANSFORMER_GIFT] =
        {N_("{bad} can let an opponent win the transformer, and turn it to profit"),
         N_("{good} keeps the transformer out of a trick in which an opponent could profit by it"),
         TELLS_FAULT_LATER},
    [IDEA_TRANSFORMER_TOO_SOON] =
        {N_("{bad} plays the transformer too soon: kept, it can be placed on someone who is "
            "losing"),
         N_("{good} keeps the transformer, to place it later on someone who is losing"),
         TELLS_FAULT_LATER},
    [IDEA_STOP_NOW] = {N_("{bad} passes up the chance to win a heart now, and stop all hearts"),
                       N_("{good} plays to win a heart now, and stop all hearts"), TELLS_FAULT_NOW},
    [IDEA_SPLIT_HEARTS] = {N_("{bad} holds back {good}, which {taker} could win in this trick with "
                              "{winner}, and so stop all hearts"),
                           N_("{good} goes now, so that {taker} can win it with {winner} and stop "
                              "all hearts: {bad} would let that chance go by"),
                           TELLS_MERIT},
    [IDEA_STOPPER] = {N_("{bad} is spent too soon: it {bad high}, and could win a later trick with "
                         "a heart in it, to stop all hearts"),
                      N_("{good} keeps {bad}, which {bad high}, to win a later trick with a heart "
                         "in it and stop all hearts"),
                      TELLS_FAULT_LATER},
    [IDEA_STOPPER_GUARD] = {N_("{bad} spends a guard of your {cards}, the card with which you can "
                               "win a heart and stop all hearts"),
                            N_("{good} keeps {bad} to guard your {cards}, with which you can win a "
                               "heart and stop all hearts"),
                            TELLS_FAULT_LATER},
    [IDEA_STOP_BY_LEAD] = {N_("{bad} passes up the lead: with you on lead, {taker} could win "
                              "{cards} in a round of {suit} and stop all hearts"),
                           N_("{good} plays for the lead: from there {taker} can win {cards} in a "
                              "round of {suit} and stop all hearts"),
                           TELLS_FAULT_NOW},
    [IDEA_STOP_BY_DISCARD] = {N_("{bad} spoils your chance to throw {cards} to {taker} on a lead "
                                 "of {suit}, which would stop all hearts"),
                              N_("After {good} you can throw {cards} to {taker} on a lead of "
                                 "{suit}, and stop all hearts"),
                              TELLS_MERIT},
    [IDEA_COLLECTOR] = {N_("One way to stop all hearts is for {cards} to fall in a round of {suit} "
                           "that goes to {taker}, and {bad} makes a stop less likely"),
                        N_("One way to stop all hearts is for {cards} to fall in a round of {suit} "
                           "that goes to {taker}, and {good} makes a stop more likely"),
                        TELLS_MERIT},
    [IDEA_HEART_LOST] =
        {N_("{bad} gives up a trick with a heart in it, which ends your chance of all hearts"),
         N_("{good} keeps your chance of all hearts alive, which {bad} would end at once"),
         TELLS_FAULT_NOW},
    [IDEA_HEART_BEATEN] =
        {N_("{bad} can be beaten by {cards}, and losing this heart ends your chance of all hearts"),
         N_("{good} keeps your chance of all hearts alive, where {bad} could lose to {cards}"),
         TELLS_FAULT_NOW},
    [IDEA_SPOILS_PARTNER] = {N_("{bad} {must} win this trick, and one heart in your pile, now or "
                                "on your next lead, ends your partner's chance of all hearts"),
                             N_("{good} stays clear of a trick that {bad} could win: one heart in "
                                "your pile ends your partner's chance of all hearts"),
                             TELLS_FAULT_NOW},
    [IDEA_SHED_FOR_PARTNER] = {N_("{bad} leaves you holding {good}, which {good high}: if it wins "
                                  "a heart later, your partner cannot have them all"),
                               N_("{good} {good high}: be rid of it now, before it wins a heart "
                                  "and spoils your partner's all hearts"),
                               TELLS_MERIT},
    [IDEA_HEART_ESCAPES] = {N_("After {bad}, {taker} can win this trick with a heart in it, which "
                               "ends the chance of all hearts"),
                            N_("{good} keeps the chance of all hearts alive: after {bad}, {taker} "
                               "could win this trick with a heart in it"),
                            TELLS_FAULT_NOW},
    [IDEA_COLLECTING_WINNER] = {N_("{bad} is spent too soon: it {bad high}, and could win a later "
                                   "trick that you need for all hearts"),
                                N_("{good} keeps {bad}, which {bad high}, to win a later trick "
                                   "that you need for all hearts"),
                                TELLS_FAULT_LATER},
    [IDEA_COLLECTING] = {N_("All hearts can fail if {cards} falls in a round of {suit} that goes "
                            "to {taker}, and {bad} makes such a slip more likely"),
                         N_("All hearts can fail if {cards} falls in a round of {suit} that goes "
                            "to {taker}, and {good} makes such a slip less likely"),
                         TELLS_MERIT},
    [IDEA_DRAW_HEARTS] = {N_("{bad} leaves hearts undrawn, so one can fall on someone else's trick "
                             "and end all hearts: nobody could beat {good}"),
                          N_("Nobody can beat {good}, so draw the hearts now, before one falls on "
                             "someone else's trick and ends all hearts"),
                          TELLS_MERIT},
    [IDEA_LAST_HEARTS] = {N_("Nobody else has a heart, so {good} would win its own trick: after "
                             "{bad} you may lose the lead, and have to throw a heart away"),
                          N_("Nobody else has a heart, so {good} wins its own trick: take it while "
                             "you have the lead"),
                          TELLS_MERIT},
    [IDEA_COLLECTING_LEAD] = {N_("{bad} is likelier to lose the lead, and then {cards} can slip to "
                                 "{taker} and end all hearts"),
                              N_("{good} plays for the lead, without which {cards} can slip to "
                                 "{taker} and end all hearts"),
                              TELLS_FAULT_NOW},
    [IDEA_FEED] = {N_("{bad} keeps {stake} back from your partner's {top}, which is winning"),
                   N_("{good} feeds {stake} to your partner's {top}, which is winning"),
                   TELLS_MERIT},
    [IDEA_PUT_UP] = {N_("{bad} keeps {stake} back, when your partner, still to play, could win it"),
                     N_("{good} puts {stake} up for your partner, who is still to play"),
                     TELLS_MERIT},
    [IDEA_HARM_ON_PARTNER] = {N_("{bad} lands on your partner's {top}, which is winning, and so "
                                 "stands to count against your side"),
                              N_("{good} keeps {bad} off your partner's {top}, which is winning"),
                              TELLS_FAULT_NOW},
    [IDEA_HEART_TO_PARTNER] =
        {N_("{bad} keeps {good}, which would cost less on your partner's {top}: the transformer "
            "that you have taken multiplies any heart you win"),
         N_("{good} goes on your partner's {top} on purpose: the transformer that you have taken "
            "would multiply it if you won it yourself"),
         TELLS_MERIT},
    [IDEA_HARM_BEFORE_PARTNER] =
        {N_("{bad} goes into a trick that your partner, still to play, may have to win"),
         N_("{good} keeps {bad} out of a trick that your partner, still to play, may have to win"),
         TELLS_FAULT_NOW},
    [IDEA_RESCUE] = {N_("{bad} leaves your partner's {top} winning, when the transformer can come "
                        "with this trick and they have lost more points than you"),
                     N_("{good} overtakes your partner's {top}: the transformer can come with this "
                        "trick, and they have lost more points than you"),
                     TELLS_FAULT_NOW},
    [IDEA_LEAD_HURTS_PARTNER] = {N_("{bad} can force your partner to win this trick, with {cards} "
                                    "still out, and to take {stake}"),
                                 N_("{good} spares your partner a lead of {bad}, which could force "
                                    "them to win, with {cards} still out, and to take {stake}"),
                                 TELLS_FAULT_NOW},
    [IDEA_PARTNER_DISCARDS] =
        {N_("{bad} gives your partner no discard, as a lead of {good suit} would: they have none"),
         N_("{good} leads {good suit}, of which your partner has none, so they can discard"),
         TELLS_MERIT},
    [IDEA_OVERTAKES_PARTNER] =
        {N_("{bad} overtakes your partner, who could use this trick and the lead to win {stake}"),
         N_("{good} leaves your partner the trick and the lead, with which they can win {stake}"),
         TELLS_MERIT},
    [IDEA_TRICK_TO_PARTNER] =
        {N_("{bad} passes up {good}, which could put your partner on lead to win {stake}"),
         N_("{good} can put your partner on lead, to win {stake}"), TELLS_MERIT},
    [IDEA_TOPS_HARM] =
        {N_("{bad} goes on top of a trick with {cards} in it, when {good} would duck"),
         N_("{good} ducks a trick with {cards} in it"), TELLS_FAULT_NOW},
    [IDEA_INTO_VOID] = {N_("{bad} {must} win this trick, and an opponent who has no {bad suit} can "
                           "throw {stake} on it"),
                        N_("{good} avoids winning with {bad}, on which an opponent who has no {bad "
                           "suit} can throw {stake}"),
                        TELLS_FAULT_NOW},
    [IDEA_HIGH_HEART] =
        {
            N_("{bad} {bad high}, so it {must} win this round and pay for every heart in it"),
            N_("{good} holds back {bad}, which {bad high} and, played now, {must} win a round of "
               "hearts"),
            TELLS_FAULT_NOW},
    [IDEA_CHEAP_HEART] = {N_("Both {bad} and {good} win this trick, and {bad} costs you more"),
                          N_("Both {good} and {bad} win this trick, so pay for the cheaper {good}"),
                          TELLS_FAULT_NOW},
    [IDEA_SURE_WIN] = {N_("Nobody can beat {bad} in this trick, so anyone who has no {bad suit} "
                          "can throw {stake} on it"),
                       N_("{good} avoids a sure win with {bad}, on which anyone who has no {bad "
                          "suit} could throw {stake}"),
                       TELLS_FAULT_NOW},
    [IDEA_RISKY_WIN] =
        {N_("{bad} {bad high}, so it {must} win this trick, and {stake} can come with it"),
         N_("{good} is less likely than {bad} to win this trick, on which {stake} can fall"),
         TELLS_FAULT_NOW},
    [IDEA_DUCK_HIGH] =
        {N_(
             "{good} loses to {top} just as {bad} does: throw the higher of the two now, and keep "
             "the lower to duck with later"),
         N_("{good} loses safely to {top}, and leaves you the lower {bad} to duck with later"),
         TELLS_MERIT},
    [IDEA_GIVE_HEART] =
        {N_("{bad} keeps {good}, when you could throw that heart on an opponent's {top}"),
         N_("{good} throws a costly heart on an opponent's {top}"), TELLS_MERIT},
    [IDEA_SAFE_WIN] = {N_("You play last and the trick has no points in it, so {good} could go for "
                          "nothing: {bad} keeps it, and it may win {stake} later"),
                       N_("You play last and the trick has no points in it, so {good} wins it for "
                          "nothing, before it can win {stake}"),
                       TELLS_MERIT},
    [IDEA_UNLOAD_BARRED] = {N_("{bad} keeps {good}, which could go now while {stake}, being "
                               "exposed, is barred unless it is alone"),
                            N_("{good} goes now while {stake}, being exposed, is barred from the "
                               "trick unless it is alone"),
                            TELLS_MERIT},
    [IDEA_UNLOAD] = {N_("{bad} leaves you holding {good}, which {good high} and can later be "
                        "forced to win a trick with {stake} in it"),
                     N_("{good} {good high}: be rid of it now, before it has to win a trick with "
                        "{stake} in it"),
                     TELLS_MERIT},
    [IDEA_SHED] = {N_("{bad} leaves you holding {good}, which {good high} and is the likelier to "
                      "win a later trick that you do not want"),
                   N_("{good} {good high}: kept, it is likelier than {bad} to win a later trick "
                      "that you do not want"),
                   TELLS_MERIT},
    [IDEA_SPEND_HIGH] = {N_("{bad} keeps {good}, which will most often have to win a trick anyway: "
                            "spend it on this one, and keep the lower card to duck with"),
                         N_("{good} would most often have to win a later trick anyway: spend it on "
                            "this one, and keep {bad} to duck with"),
                         TELLS_MERIT},
    [IDEA_OURS_ANYWAY] = {N_("Your partner's {top} is winning, so your side stands to take this "
                             "trick anyway: {bad} keeps {good}, which will most often win another"),
                          N_("Your partner's {top} is winning, so your side stands to take this "
                             "trick anyway: be rid of {good} on it, and keep {bad} to duck with"),
                          TELLS_MERIT},
    [IDEA_WINS_ITSELF] = {N_("{bad} keeps {good}, which can be forced out later and win its own "
                             "trick, so that you pay for it"),
                          N_("{good} goes now: kept, it can be forced out later and win its own "
                             "trick, so that you pay for it"),
                          TELLS_MERIT},
    [IDEA_HIGH_EARLY] = {N_("{bad} keeps {good}, which {good high}: the first round of {good suit} "
                            "is the time for it, when the others can most likely follow"),
                         N_("{good} {good high}, and the first round of {good suit} is the time to "
                            "spend it, when the others can most likely follow"),
                         TELLS_MERIT},
    [IDEA_VOID] = {N_("{bad} leaves you {good} to follow with, so you cannot throw {cards} on the "
                      "next lead of {good suit}"),
                   N_("{good} is your last card of the suit, so when {good suit} are led you can "
                      "throw {cards}"),
                   TELLS_MERIT},
    [IDEA_SHORTEN] = {N_("{bad} keeps both your {good suit}, and puts off the void on which you "
                         "could throw {cards}"),
                      N_("{good} leaves you one card of the suit, and once that has gone you can "
                         "throw {cards} on {good suit}"),
                      TELLS_MERIT},
    [IDEA_WIN_HIGH] =
        {
            N_("{bad} wins the trick just as {good} would, and spends the lower card that you need "
               "later"),
            N_("{good} wins a trick that {bad} would win too, and keeps the lower card for later"),
            TELLS_MERIT},
    [IDEA_EXIT] =
        {N_("{bad} is spent too soon: it {bad low}, so you could give up the lead with it later"),
         N_("{good} keeps {bad}, which {bad low}, to give up the lead with later"),
         TELLS_FAULT_LATER},
    [IDEA_KEEP_LOW] = {N_("{bad} uses up one of your low {bad suit}, which let you duck and give "
                          "up the lead; {good} is easier to spare"),
                       N_("{good} is easier to spare than your low {bad suit}, which let you duck "
                          "and give up the lead"),
                       TELLS_FAULT_LATER},
    [IDEA_LOW_CARD] = {N_("{bad} is your lowest card of the suit, and without it a later round can "
                          "force you to win with {cards}"),
                       N_("{good} keeps {bad} to duck a later round of {bad suit}: without it you "
                          "could be forced to win with {cards}"),
                       TELLS_FAULT_LATER},
    [IDEA_ON_LEAD] =
        {N_("{bad} {bad high}, so it {must} win this trick, and then you have to lead"),
         N_(
             "{good} avoids winning this trick with {bad}, which {bad high}, and so having to lead "
             "next"),
         TELLS_FAULT_NOW},
    [IDEA_STUCK_ON_LEAD] = {N_("{bad} {must} win this trick, and then you will most often be stuck "
                               "on lead, and take every trick that is left"),
                            N_("{good} avoids winning with {bad}, after which you would most often "
                               "be stuck on lead, and take every trick that is left"),
                            TELLS_FAULT_NOW},
    [IDEA_FORCING_LEAD] =
        {N_(
             "{bad} passes up a lead of {good}, which {good low} and can leave an opponent to take "
             "{stake}"),
         N_("{good} {good low}, so an opponent may have to win this trick, and take {stake}"),
         TELLS_MERIT},
    [IDEA_LOW_LEAD] =
        {N_(
             "{bad} passes up a safe lead: {good} {good low}, and the trick would most often go to "
             "an opponent"),
         N_("{good} is a safe lead: it {good low}, and the trick most often goes to an opponent"),
         TELLS_MERIT},
    [IDEA_TAKE_LEAD] =
        {N_(
             "{bad} passes up the lead: {good} is likelier to win this trick, and let you lead "
             "{cards} next"),
         N_("{good} plays to win this trick, so that you choose the next lead, most often {cards}"),
         TELLS_MERIT},
    [IDEA_GIVES_DISCARD] = {N_("{bad} leads {bad suit}, of which an opponent has none, and so "
                               "gives them a free discard"),
                            N_("{good} stays off {bad suit}, of which an opponent has none: {bad} "
                               "would give them a free discard"),
                            TELLS_FAULT_NOW},
    [IDEA_KEEP_HIGH] =
        {N_("{bad} is spent too soon: it {bad high}, and you have later tricks to win"),
         N_("{good} keeps {bad}, which {bad high}, for the later tricks that you want to win"),
         TELLS_FAULT_LATER},
    [IDEA_WIN_PRIZE] =
        {N_(
             "{bad} passes up {good}, which {good high} and could win this trick, on which {stake} "
             "can fall"),
         N_("{good} {good high}, and plays to win a trick on which {stake} can fall"), TELLS_MERIT},
    [IDEA_KEEP_WINNER] =
        {N_(
             "{bad} is spent too soon: it {bad high}, and could win a later trick on which {stake} "
             "falls"),
         N_("{good} keeps {bad}, which {bad high}, to win a later trick on which {stake} can fall"),
         TELLS_FAULT_LATER},
    [IDEA_KEEP_LEAD] =
        {N_("{bad} passes up the lead, and with it the later tricks on which {stake} could fall"),
         N_("{good} plays for the lead, and for later tricks on which {stake} can fall"),
         TELLS_MERIT},
    [IDEA_PAIR_THROWS_LEAD] =
        {
            N_("{bad} passes up the pair {good}: odd cards beat any pair, however high, so a seat "
               "with no pair of {good suit} can be made to take the trick"),
            N_("{good} leads a pair to throw the lead: odd cards beat any pair, so a seat with no "
               "pair of {good suit} can be made to take the trick"),
            TELLS_MERIT},
    [IDEA_PAIR_DRAWS] =
        {
            N_("{bad} passes up {good}, a pair that draws up to two {good suit} from each "
               "seat and can force out {stake}"),
            N_("{good} leads a pair, which draws up to two {good suit} from each seat and "
               "can force out {stake}"),
            TELLS_MERIT},
    [IDEA_PAIR_BEATEN] =
        {N_(
             "{bad} leads a pair that any two odd {bad suit} beat, so an opponent can win {stake} "
             "in this trick"),
         N_("{good} holds back the pair {bad}, which any two odd {bad suit} would beat"),
         TELLS_FAULT_LATER},
    [IDEA_PAIR_WINS_HARM] = {N_("{bad} leads a pair, which pulls two cards from every seat: your "
                                "side may have to take them all, and {stake} with them"),
                             N_("{good} holds back the pair {bad}, whose trick your side might "
                                "have to take, and {stake} with it"),
                             TELLS_FAULT_LATER},
    [IDEA_ODD_CARDS_WIN] = {N_("Odd cards beat any pair and rank by the higher one, so {bad} is "
                               "likelier than {good} to win this trick, and {stake} with it"),
                            N_("Odd cards beat any pair and rank by the higher one, so {good} is "
                               "less likely than {bad} to win this trick, and {stake} with it"),
                            TELLS_MERIT},
    [IDEA_ODD_CARDS_HIGH] = {N_("Any two odd {bad suit} beat the pair {top}, so {bad} spends small "
                                "cards when {good} would be rid of higher ones"),
                             N_("Any two odd {bad suit} beat the pair {top}, so be rid of {good} "
                                "on it, and keep the small ones"),
                             TELLS_MERIT},
    [IDEA_BREAKS_PAIR] =
        {N_(
             "{bad} breaks your pair {cards}, without which you may have to win a later lead of a "
             "pair"),
         N_("{good} keeps your pair {cards} whole, to answer a later lead of a pair"),
         TELLS_FAULT_LATER},
    [IDEA_BREAK_PAIR] =
        {
            N_("{bad} keeps your pair {cards} whole, so that a later lead of a pair can force out "
               "both"),
            N_("{good} breaks your pair {cards}, before a lead of a pair can force out both"),
            TELLS_MERIT},
    [IDEA_KEEPS_PAIR_TO_LEAD] = {N_("{bad} gives up the pair {cards}, with which you could later "
                                    "throw the lead on a seat with odd cards"),
                                 N_("{good} keeps the pair {cards}, with which you can later throw "
                                    "the lead on a seat with odd cards"),
                                 TELLS_FAULT_LATER},
    [IDEA_KEEPS_PAIR_TO_DRAW] = {N_("{bad} gives up the pair {cards}, which you could lead later, "
                                    "to pull two cards from every seat and win {stake}"),
                                 N_("{good} keeps the pair {cards} to lead later, when it pulls "
                                    "two cards from every seat and can win {stake}"),
                                 TELLS_FAULT_LATER},
    [IDEA_RAISE] =
        {N_("This passes up a higher stake on {stake}, though you hold {cards} in the suit"),
         N_("This raises the stake on {stake}, since you hold {cards} in the suit"), TELLS_MERIT},
    [IDEA_DO_NOT_RAISE] =
        {N_("This raises the stake on {stake}, though your cards in the suit are {cards}"),
         N_("This keeps down the stake on {stake}, since your cards in the suit are {cards}"),
         TELLS_MERIT},
    [IDEA_KEEP_FACE_DOWN] =
        {
            N_("Once shown, {cards} is known to all, and barred from the first trick of its suit "
               "unless it is alone"),
            N_("This keeps {cards} hidden, and free for the first trick of its suit"), TELLS_MERIT},
    [IDEA_MATCH_FIRST] = {N_("{bad} scores at least as well in this game, but with the match at "
                             "{totals} it is the wrong risk"),
                          N_("{good} plays for the match, which stands at {totals}, though {bad} "
                             "scores at least as well in this game"),
                          TELLS_MERIT},
    [IDEA_MATCH_MATTERS] =
        {N_("{bad} costs little in this game, but that little matters with the match at {totals}"),
         N_("{good} gains little in this game, but that little matters with the match at {totals}"),
         TELLS_MERIT},
};
