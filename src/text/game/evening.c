#include "text/game/evening.h"

#include "base/i18n.h"
#include "text/game/company.h"

Text phrase_tally(const PersonTally *tally)
{
    /* TRANSLATORS: matches won, matches played, times crowned as the pig, and points in all */
    return text_join("", text_format(STRONG, _("%s: "), tally->name),
                     text_format(PLAIN, _("won %d of %d, pig %d, %s points"), tally->won,
                                 tally->matches, tally->pig, text_points(tally->points).string));
}

Text phrase_evening(const Gathering *gathering)
{
    Text text = text_of(ACCENT, gathering->tally_count > 0 ? _("Our evening of Gongzhu") : "");
    for (int i = 0; i < gathering->tally_count; i++)
        text_extend(&text, "\n", phrase_tally(&gathering->evening[i]));
    return text;
}

Text phrase_evening_in_brief(const Gathering *gathering)
{
    Text text = {0};
    for (int i = 0; i < gathering->tally_count; i++) {
        const PersonTally *tally = &gathering->evening[i];
        text_extend(&text, _(", "),
                    text_format(PLAIN, "%s %d (%s)", tally->name, tally->won,
                                text_points(tally->points).string));
    }
    return text;
}

Text phrase_line(const Gathering *gathering)
{
    Text names = {0};
    for (int i = 0; i < gathering->line_count; i++)
        text_extend(&names, _(", "), text_of(PLAIN, gathering->line[i]));
    return names.length > 0 ? text_format(PLAIN, _("In line for a seat: %s"), names.string) : names;
}

static Text ask_about_lobby(const RoomState *room)
{
    return text_format(
        PLAIN,
        room->seat.phase == PHASE_OVER
            ? _("%s would like to change the seats or the rules. Go back to the lobby?")
            : _("%s would like to give up this match, and go back to the lobby. Do you agree?"),
        room->seat.sitters[seats_first(room->gathering.to_lobby)].name);
}

static Text ask_about_silence(const RoomState *room)
{
    Text text = text_format(PLAIN, _("No word from %s for two minutes."),
                            phrase_people(room, room->gathering.silent).string);
    if (room->gathering.hurry != 0)
        text_extend(&text, " ",
                    text_format(PLAIN, _("%s would like a clock on whoever is silent."),
                                phrase_people(room, room->gathering.hurry).string));
    return text_join(" ", text,
                     text_format(PLAIN,
                                 _("Start a clock of %d seconds? It runs once all of you agree."),
                                 HURRY_SECONDS));
}

Proposal company_proposal(const Company *company)
{
    const RoomState *room = &company->room;
    const ProposalKind kind = room_state_proposal(room);
    const int number = room->gathering.proposal;
    if (kind == PROPOSAL_NONE || company->is_offline || company->ending.message[0] != '\0' ||
        company_is_covered(company))
        return (Proposal){.kind = PROPOSAL_NONE};
    if (kind == PROPOSAL_SWAP)
        return (Proposal){kind, number, ROOM_SWAP, ROOM_STAY,
                          text_format(PLAIN, _("%s would like your seat. Will you swap?"),
                                      room->gathering.swap_asker)};
    if (kind == PROPOSAL_LOBBY)
        return (Proposal){kind, number, ROOM_LOBBY, ROOM_STAY, ask_about_lobby(room)};
    return (Proposal){kind, number, ROOM_HURRY, ROOM_HERE, ask_about_silence(room)};
}
