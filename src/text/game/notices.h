/* The fixed sentences that more than one front end or screen has. */
#ifndef GONGZHU_TEXT_GAME_NOTICES_H
#define GONGZHU_TEXT_GAME_NOTICES_H

#include "base/i18n.h"

#define NOTICE_NOBODY_EXPOSES _("Nobody exposes a card.")
#define NOTICE_NOTHING_TO_EXPOSE _("You have no card to expose. Press Enter.")
#define NOTICE_NO_TRICK_YET _("No trick has been taken yet.")
#define NOTICE_FROM_MEMORY _("You are playing from memory.")
#define NOTICE_AWAITING_ALL _("The next game begins when everybody is ready.")
#define NOTICE_CONNECTION_LOST _("The connection is lost. Dialling again...")
#define NOTICE_LINK _("For a phone:")
#define NOTICE_SSH_LINE _("Send your friends:")
#define NOTICE_JOIN_LINE _("Or, if they have it:")
#define NOTICE_HOST_KEY _("Its key:")
#define NOTICE_NO_MISTAKE _("The coach finds no mistake in this game.")
#define NOTICE_NO_OTHER_CHOICE _("There is no other choice to compare with.")
#define NOTICE_NO_GAME_YET                                                                         \
    _("You have not finished a game yet. Play one, and your figures will be here.")
#define NOTICE_NAME_THE_RULES                                                                      \
    _("With a name they can be picked again. Leave it empty to go on without.")
#define NOTICE_NAME_TAKEN _("Other rules have this name already.")
#define NOTICE_DAILY_OF _("Daily duplicate of %s")
#define NOTICE_PAD_SAVED _("The pad is saved as %s")
#define NOTICE_NO_HELP _("The coach cannot help: %s")
#define NOTICE_NOT_SAVED _("Not saved: %s")
#define NOTICE_YOU_PLAY _("You play the %s.")
#define NOTICE_OTHER_PLAYS _("%s plays the %s.")
#define NOTICE_NO_SCORING_CARD _("no scoring card")
#define NOTICE_HINTS_AND_UNDO _("Hints and undo")
#define NOTICE_HOST_LEAVES _("The table closes for everybody. An unfinished match is saved.")
#define NOTICE_PLAYING_YOUR_CARDS _("%s is playing your cards.")
#define NOTICE_NO_PAD_YET _("no score pad has been saved yet")
#define NOTICE_SORRY _("Sorry: %s.")

/* What a key, or a command, is for. These are translated where they are shown. */
#define FOR_HINT N_("the coach ranks your choices, and says why")
#define FOR_WHERE N_("where the pig, sheep and transformer probably lie")
#define FOR_HABITS N_("the ideas that cost you most, with examples and puzzles")
#define FOR_SCORES N_("the cards taken, and the scores of the match")
#define FOR_RULES N_("the rules of this match")
#define FOR_UNDO N_("take back your last card")
#define FOR_REDO N_("play again what was taken back")
#define FOR_LEAVE N_("leave the table")
#define FOR_LOBBY N_("go back to the lobby, to change seats or rules")
#define FOR_PAD_CANCEL N_("drop the answers given for this game")
#define FOR_PAD_SHEET N_("the sheet to paste into a chat")
#define FOR_PAD_SETUP N_("change the names or the rules of this pad")

#endif
