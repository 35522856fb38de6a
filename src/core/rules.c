#include "core/rules.h"

static Rules each_alone(HeartValues hearts, PigTurns pig_turns, Opening opening)
{
    return (Rules){.all_hearts = true,
                   .exposing = true,
                   .hearts = hearts,
                   .pig_turns = pig_turns,
                   .opening = opening,
                   .next_lead = NEXT_LEAD_PIG,
                   .seats = USUAL_SEATS,
                   .decks = 1,
                   .target = DEFAULT_TARGET};
}

Rules rules_standard(void)
{
    return (Rules){.teams = true,
                   .all_hearts = true,
                   .seats = USUAL_SEATS,
                   .decks = 1,
                   .target = DEFAULT_TARGET};
}

Rules rules_preset(Preset preset)
{
    switch (preset) {
    case PRESET_TRADITIONAL:
        return each_alone(HEARTS_GRADED, PIG_TURNS_HEARTS, OPENING_S2);
    case PRESET_MAINLAND:
        return each_alone(HEARTS_GRADED, PIG_TURNS_SLAM, OPENING_C2);
    case PRESET_TAIWAN:
        return each_alone(HEARTS_PIPS, PIG_TURNS_SWAP, OPENING_C2);
    default:
        return rules_standard();
    }
}

void rules_fit_target(Rules *rules)
{
    if (rules->target == DEFAULT_TARGET || rules->target == TWO_DECK_TARGET)
        rules->target = rules->decks == 1 ? DEFAULT_TARGET : TWO_DECK_TARGET;
}

Rules rules_without_opening(const Rules *rules)
{
    Rules changed = *rules;
    changed.opening = OPENING_ROTATE;
    changed.opening_card = OPENING_CARD_USUAL;
    return changed;
}

double rules_goal(const Rules *rules, Seat seat, const int scores[MAX_SEATS])
{
    int all = scores[0] + scores[1] + scores[2];
    for (Seat other = MIN_SEATS; other < rules->seats; other++)
        all += scores[other];
    if (rules->teams)
        return 2 * (scores[seat] + scores[seat_partner(seat)]) - all;
    return scores[seat] - (all - scores[seat]) / (rules->seats - 1.0);
}
