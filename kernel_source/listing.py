"""Lists legal moves into rows of (kind, number, cards, resulting meld). Functions return the new count."""

from kernel_source.cards import (
    cards_at,
    faces_of,
    in_melds,
    jokers_in,
    places_of,
    ranks_held,
    run_starts,
    size_of,
)
from kernel_source.jit import compiled, count_bits, lowest_index
from kernel_source.moves import has_room, missing_suits, pays_debt, put_down, spent_by
from kernel_source.rule_constants import FULL_RUN, FULL_SET, SHORTEST
from kernel_source.stand_ins import meld_of, place_of
from rummy500.bots.kernel.layout import (
    ACES,
    CALL,
    DISCARD,
    DRAW,
    DRAWING,
    JOKER,
    PLACES,
    PLAYING,
    PUT_DOWN,
    SET,
    SWAP,
    TAKE,
    TRIAL,
    Array,
    State,
)

UNREACHABLE = -1


@compiled
def may_lay_off(s: State, seat: int) -> bool:
    return bool(s.meld_before_layoff == 0 or s.opened >> seat & 1 != 0)


@compiled
def gap_to(run: int, place: int) -> int:
    """The places between a run and a place that could join it, or UNREACHABLE."""
    if place == 0 or place & run or lowest_index(place) >> 4 != lowest_index(run) >> 4:
        return UNREACHABLE
    lowest = run & -run
    gap = lowest - 2 * place if place < lowest else place - (run + lowest)
    return gap if count_bits(run | gap) < FULL_RUN else UNREACHABLE


@compiled
def _can_bridge(s: State, hand: int, owed: int, gap: int) -> bool:
    """Whether the hand can lay off the gap and the owed card, after a meld of its own if that is needed."""
    if gap == UNREACHABLE:
        return False
    jokers = jokers_in(hand - owed) - count_bits(gap & ~places_of(hand))
    spare_cards = size_of(hand) - s.last_discard - count_bits(gap) - 1
    if jokers < 0 or spare_cards < 0:
        return False
    return may_lay_off(s, s.mover) or (
        spare_cards >= SHORTEST and in_melds(hand - owed & ~cards_at(gap), jokers) != 0
    )


@compiled
def can_pay(s: State, hand: int, owed: int) -> bool:
    """Whether some plays put the owed card down. It is in the hand."""
    melded = in_melds(hand, jokers_in(hand))
    if (melded if owed == JOKER else melded & owed) and size_of(hand) - s.last_discard >= SHORTEST:
        return True
    if s.take_for_new_meld:
        return False
    for number in range(s.meld_count):
        meld, gap, high_gap = s.melds[number], UNREACHABLE, UNREACHABLE
        if owed == JOKER or meld & SET:
            if has_room(s, meld) and (owed == JOKER or missing_suits(meld) & owed):
                gap = 0
        else:
            gap, high_gap = gap_to(meld, owed), gap_to(meld, (owed & ACES) << 13)
        if _can_bridge(s, hand, owed, gap) or _can_bridge(s, hand, owed, high_gap):
            return True
    return False


@compiled
def _add(moves: Array, count: int, kind: int, number: int, cards: int, result: int) -> int:
    moves[count, 0], moves[count, 1], moves[count, 2], moves[count, 3] = kind, number, cards, result
    return count + 1


@compiled
def _list_runs(s: State, hand: int, longest: int, lavish: bool, moves: Array, count: int) -> int:
    places, jokers = places_of(hand), jokers_in(hand)
    starts = run_starts(places, jokers)
    while starts:
        run = 7 * (starts & -starts)
        starts &= starts - 1
        while count_bits(run) <= longest and count_bits(run & ~places) <= jokers and run & ~PLACES == 0:
            wild, held = count_bits(run & ~places), run & places
            cards = held + wild * JOKER
            count = _add(moves, count, PUT_DOWN, s.meld_count, cards, run)
            while lavish and wild < jokers and held:
                fewer = cards - (held & -held) + JOKER
                count = _add(moves, count, PUT_DOWN, s.meld_count, fewer, run)
                held &= held - 1
                others = held if wild + 1 < jokers else 0
                while others:
                    count = _add(
                        moves, count, PUT_DOWN, s.meld_count, fewer - (others & -others) + JOKER, run
                    )
                    others &= others - 1
            run |= run << 1
    return count


@compiled
def _list_sets(s: State, hand: int, longest: int, lavish: bool, moves: Array, count: int) -> int:
    jokers = jokers_in(hand)
    ranks = ranks_held(hand, SHORTEST - jokers)
    most = longest if s.big_sets else min(longest, FULL_SET)
    while ranks:
        chosen = held = (ranks & -ranks) * ACES & hand
        ranks &= ranks - 1
        while chosen:
            size = count_bits(chosen)
            for wild in range(max(0, SHORTEST - size), min(jokers, most - size) + 1):
                if lavish or wild == 0 or chosen == held:
                    cards = chosen + wild * JOKER
                    count = _add(moves, count, PUT_DOWN, s.meld_count, cards, cards + SET)
            chosen = chosen - 1 & held
    return count


@compiled
def _list_layoffs(s: State, seat: int, hand: int, moves: Array, count: int) -> int:
    places, jokers = places_of(hand), jokers_in(hand)
    if not may_lay_off(s, seat) or not (jokers or places & (s.below | s.above | s.set_fits)):
        return count
    for number in range(s.meld_count):
        meld = s.melds[number]
        if not has_room(s, meld):
            continue
        if meld & SET and jokers:
            count = _add(moves, count, PUT_DOWN, number, JOKER, meld + JOKER)
        ends = missing_suits(meld) if meld & SET else (meld << 1 | meld >> 1) & PLACES & ~meld
        while ends:
            end = ends & -ends
            ends -= end
            if end & places:
                count = _add(moves, count, PUT_DOWN, number, end, meld + end)
            if jokers and not meld & SET:
                count = _add(moves, count, PUT_DOWN, number, JOKER, meld + end)
    return count


@compiled
def _can_finish_after(s: State, work: Array, number: int, places: int, result: int) -> bool:
    hand = s.hands[s.mover] - spent_by(places)
    if s.owed == 0 or pays_debt(s, number, places):
        return bool(hand != 0 or s.last_discard == 0)
    work[TRIAL] = s
    put_down(work[TRIAL], number, places, result)
    return bool(faces_of(hand) & s.owed != 0) and can_pay(work[TRIAL], hand, s.owed)


@compiled
def list_plays(s: State, work: Array, cards: int, longest: int, moves: Array) -> int:
    """The melds and one-card lay-offs that some of the mover's cards make.

    A list of short melds leaves out those where a joker stands for a held card, unless a joker is owed.
    """
    lavish = longest > SHORTEST or s.owed == JOKER
    count = _list_runs(s, cards, longest, lavish, moves, 0)
    count = _list_layoffs(s, s.mover, cards, moves, _list_sets(s, cards, longest, lavish, moves, count))
    if s.owed == 0 and s.last_discard == 0:
        return count
    legal = 0
    for row in range(count):
        if _can_finish_after(s, work, moves[row, 1], moves[row, 2], moves[row, 3]):
            legal = _add(moves, legal, PUT_DOWN, moves[row, 1], moves[row, 2], moves[row, 3])
    return legal


@compiled
def playable_takes(s: State) -> int:
    """Bit n is set if the deepest of the top n cards could be played."""
    hand, takes = s.hands[s.mover], 0
    for count in range(1, s.pile_size + 1):
        card = 1 << s.pile[s.pile_size - count]
        hand += card
        if can_pay(s, hand, card):
            takes |= 1 << count
    return takes


@compiled
def discardable(s: State) -> int:
    faces = 0 if s.owed else faces_of(s.hands[s.mover])
    return faces if faces == s.kept else faces & ~int(s.kept)


@compiled
def list_calls(s: State, seat: int, moves: Array, count: int) -> int:
    if not s.rummy_call or s.phase != DRAWING or s.thrower == 0 or s.thrower == 1 << seat:
        return count
    end = _list_layoffs(s, seat, 1 << s.pile[s.pile_size - 1], moves, count)
    for row in range(count, end):
        moves[row, 0] = CALL
    return end


@compiled
def list_swaps(s: State, moves: Array, count: int) -> int:
    if s.owed or not may_lay_off(s, s.mover):
        return count
    for slot in range(2):
        stand_in = s.stand_ins[slot]
        if stand_in == 0 or (slot and stand_in >> 2 == s.stand_ins[0] >> 2):  # a set frees its older joker
            break
        meld = s.melds[meld_of(stand_in)]
        cards = s.hands[s.mover] & (missing_suits(meld) if meld & SET else cards_at(place_of(stand_in)))
        while cards:
            count = _add(moves, count, SWAP, meld_of(stand_in), cards & -cards, slot)
            cards &= cards - 1
    return count


@compiled
def list_moves(s: State, work: Array, moves: Array) -> int:
    count = 0
    if s.phase == DRAWING:
        count = _add(moves, count, DRAW, 0, 0, 0)
        takes = playable_takes(s) | (2 if s.keep_top_card and s.pile_size else 0)
        while takes:
            count = _add(moves, count, TAKE, lowest_index(takes), 0, 0)
            takes &= takes - 1
        count = list_calls(s, s.mover, moves, count)
    elif s.phase == PLAYING:
        count = list_swaps(s, moves, list_plays(s, work, s.hands[s.mover], FULL_RUN, moves))
        faces = discardable(s)
        while faces:
            count = _add(moves, count, DISCARD, 0, faces & -faces, 0)
            faces &= faces - 1
    return count
