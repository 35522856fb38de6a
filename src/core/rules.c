#include "core/rules.h"

static Rules each_alone(HeartValues hearts, PigTurns pig_turns, Opening opening)
{
    return (Rules){.all_hearts = true,
                   .exposing = true,
                   .hearts = hearts,
                   .pig_turns = pig_turns,
                   .opening = opening,
                   .next_lead = NEXT_LEAD_PIG,
                   .target = DEFAULT_TARGET};
}

Rules rules_standard(void)
{
    return (Rules){.teams = true, .all_hearts = true, .target = DEFAULT_TARGET};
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

Rules rules_without_opening(const Rules *rules)
{
    Rules changed = *rules;
    changed.opening = OPENING_ROTATE;
    changed.opening_card = OPENING_CARD_USUAL;
    return changed;
}

double rules_goal(const Rules *rules, Seat seat, const int scores[SEAT_COUNT])
{
    const int opposite = scores[seat_partner(seat)];
    const int neighbours = scores[seat_after(seat, 1)] + scores[seat_after(seat, 3)];
    if (rules->teams)
        return scores[seat] + opposite - neighbours;
    return scores[seat] - (opposite + neighbours) / 3.0;
}
