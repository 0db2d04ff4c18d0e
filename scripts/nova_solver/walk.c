/* One deal's pegging, by ranks and for points, walked for every pair of hands at once.
 *
 * The tree holds what both players see. A vector runs over the sets of ranks that one player may
 * still hold, numbered as in engine/nova/search/ranks.py. A cell is [rank played][set left in hand].
 * walker.py builds the arrays, and mirrors Rules, Strategy and Deal field for field.
 */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { RANKS = 13, GO = RANKS, KEPT = 4, LANES = 16, MAX_COUNT = 31 };
enum { MOST_LEFT = 455, MOST_SETS = 1820, MOST_CELLS = RANKS * MOST_LEFT };
enum { PONE, DEALER };
enum { BY_TABLE, BY_SEARCH, BEST_REPLY };

static const int SETS[KEPT + 1] = {1, 13, 91, MOST_LEFT, MOST_SETS};

typedef struct {
    int64_t piles;
    const int32_t *count, *after, *points;
    const int32_t *starts;           /* [held][replies][pile]: where a table's cells begin */
    const int8_t *endings;           /* [pile][whether I play second][their rank][my rank] */
    const int32_t *whole[KEPT + 1];  /* by cards held: [cell], the set before the card is played */
    const int32_t *lowest[KEPT + 1]; /* by cards held: [set], the value of its lowest card */
    const float *dealt[2];           /* [keep]: its chance, apart from Spot.ways */
} Rules;

typedef struct {
    int64_t kind;
    const float *plays; /* the table played by, or the one that a search expects to meet */
    const float *reads; /* the table by which a search reads the cards already played */
    float *regrets;     /* if given, gains what each cell would have won over the table's mix */
    float *visits;      /* and how often each cell's hand was held there */
} Strategy;

typedef struct {
    const Rules *rules;
    Strategy players[2];
} Deal;

typedef struct {
    int turn, last, pile, held[2], gone[2];
    int lead;                 /* the pone's points less the dealer's */
    float ways, stock[LANES]; /* in how many ways the ranks so far can be drawn, and what is left */
    const float *reach[2];    /* the chance of holding each set and having played this way */
    const float *belief[2];   /* the same, as an opponent who searches sees it */
} Spot;

/* A spot, with room for the vectors that the step to it changed. The others stay its parent's. */
typedef struct {
    Spot spot;
    float reach[MOST_LEFT], belief[MOST_LEFT];
} Node;

const int64_t NODE_BYTES = sizeof(Node);

static void walk(const Deal *deal, const Spot *spot, int me, float *worth);

/* The ranks below this fit under 31. */
static int ranks_fitting(const Rules *rules, const Spot *spot) {
    int room = MAX_COUNT - rules->count[spot->pile];
    return room >= 10 ? RANKS : room;
}

static int first_cell(const Rules *rules, const Spot *spot) {
    int other = 1 - spot->turn, replies = spot->gone[other] ? 0 : spot->held[other];
    int hands = spot->held[spot->turn] * (KEPT + 1) + replies;
    return rules->starts[hands * rules->piles + spot->pile];
}

static bool may_play(const Spot *spot, int role) { return spot->held[role] && !spot->gone[role]; }

static void pass_turn(Spot *spot) {
    int next = 1 - spot->turn;
    if (!spot->pile || !(may_play(spot, PONE) || may_play(spot, DEALER))) {
        if (spot->pile) spot->lead += spot->last == PONE ? 1 : -1;
        spot->pile = spot->gone[PONE] = spot->gone[DEALER] = 0;
        next = 1 - spot->last;
    }
    spot->turn = may_play(spot, next) ? next : 1 - next;
}

/* The part of `before` that says go or plays the rank, where `picks` has each cell's chance. */
static const float *narrow(const Rules *rules, const Spot *spot, int rank, const float *picks,
                           const float *before, float *restrict after) {
    int held = spot->held[spot->turn], left = SETS[held - 1];
    if (rank == GO) {
        int room = MAX_COUNT - rules->count[spot->pile];
        for (int set = 0; set < SETS[held]; set++)
            after[set] = rules->lowest[held][set] > room ? before[set] : 0;
    } else {
        const int32_t *whole = rules->whole[held] + rank * left;
        for (int set = 0; set < left; set++)
            after[set] = before[whole[set]] * picks[rank * left + set];
    }
    return after;
}

void follow(const Deal *deal, const Spot *spot, int rank, const float *picks, Node *next) {
    const Rules *rules = deal->rules;
    int mover = spot->turn;
    Spot *then = &next->spot;
    *then = *spot;
    if (spot->reach[mover])
        then->reach[mover] = narrow(rules, spot, rank, picks, spot->reach[mover], next->reach);
    if (spot->belief[mover]) {
        const float *reads = deal->players[1 - mover].reads + first_cell(rules, spot);
        then->belief[mover] = narrow(rules, spot, rank, reads, spot->belief[mover], next->belief);
    }
    if (rank == GO) {
        then->gone[mover] = true;
    } else {
        int cell = spot->pile * (RANKS + 1) + rank;
        then->lead += mover == PONE ? rules->points[cell] : -rules->points[cell];
        then->pile = rules->after[cell];
        then->ways *= then->stock[rank]--;
        then->held[mover]--;
        then->last = mover;
    }
    pass_turn(then);
}

static float sum(const float *vector, int size) {
    float total = 0;
    for (int n = 0; n < size; n++) total += vector[n];
    return total;
}

/* Eight numbers at a time. Left to itself, the compiler takes twice as long over last_cards. */
typedef float Lanes __attribute__((vector_size(32)));
typedef int32_t WholeLanes __attribute__((vector_size(32)));

static Lanes widen(const int8_t *n) {
    WholeLanes whole = {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]};
    return __builtin_convertvector(whole, Lanes);
}

/* Each player has one card, so nothing is left to choose. Most of the tree is here. */
static void last_cards(const Rules *rules, const Spot *spot, int me, float *worth) {
    const int8_t *gains = rules->endings + (spot->pile * 2 + (spot->last == me)) * RANKS * LANES;
    const float *theirs = spot->reach[1 - me];
    Lanes low = {0}, high = {0};
    float gained[LANES], all = 0, lead = me == PONE ? spot->lead : -spot->lead;
    for (int rank = 0; rank < RANKS; rank++) {
        float chance = theirs[rank] * spot->stock[rank];
        all += chance;
        low += chance * widen(gains + rank * LANES);
        high += chance * widen(gains + rank * LANES + LANES / 2);
    }
    memcpy(gained, &low, sizeof low);
    memcpy(gained + LANES / 2, &high, sizeof high);
    for (int mine = 0; mine < RANKS; mine++) {
        /* My own card leaves one fewer of its rank for them. */
        float twin = theirs[mine] * (lead + gains[mine * LANES + mine]);
        worth[mine] = spot->ways * spot->stock[mine] * (gained[mine] + all * lead - twin);
    }
}

/* One card is left in the deal. */
static void last_card(const Rules *rules, const Spot *spot, int me, float *worth) {
    int fitting = ranks_fitting(rules, spot), first = spot->pile * (RANKS + 1);
    const float *theirs = spot->reach[1 - me];
    float ends[RANKS], lead = spot->turn == PONE ? spot->lead : -spot->lead;
    int go = spot->last == spot->turn ? 1 : -1;
    for (int rank = 0; rank < RANKS; rank++) {
        int points = rules->points[first + rank] + (rules->after[first + rank] > 0);
        if (rank >= fitting) points = go + 1; /* it leads a count of its own */
        ends[rank] = spot->ways * spot->stock[rank] * (lead + points);
    }
    if (spot->turn == me) {
        for (int rank = 0; rank < RANKS; rank++) worth[rank] = theirs[0] * ends[rank];
    } else {
        worth[0] = 0;
        for (int rank = 0; rank < RANKS; rank++) worth[0] -= theirs[rank] * ends[rank];
    }
}

/* What each cell is worth to the mover. */
static void try_cards(const Deal *deal, const Spot *spot, const float *picks, float *cells) {
    int left = SETS[spot->held[spot->turn] - 1];
    Node next;
    for (int rank = 0; rank < ranks_fitting(deal->rules, spot); rank++) {
        follow(deal, spot, rank, picks, &next);
        walk(deal, &next.spot, spot->turn, cells + rank * left);
    }
}

/* For each set that can play, the worth of its best cell. */
static void best_of(const Rules *rules, const Spot *spot, const float *cells, float *best) {
    int held = spot->held[spot->turn], size = ranks_fitting(rules, spot) * SETS[held - 1];
    for (int set = 0; set < SETS[held]; set++) best[set] = -1e30f;
    for (int cell = 0; cell < size; cell++) {
        int set = rules->whole[held][cell];
        best[set] = fmaxf(best[set], cells[cell]);
    }
}

/* The mover's chance of playing each cell. `scratch` holds the answer unless a table does. */
const float *pick(const Deal *deal, const Spot *spot, float *scratch) {
    const Rules *rules = deal->rules;
    int mover = spot->turn, other = 1 - mover, held = spot->held[mover];
    const Strategy *player = &deal->players[mover];
    if (held == 1) {
        for (int rank = 0; rank < RANKS; rank++) scratch[rank] = 1;
        return scratch;
    }
    if (player->kind == BY_TABLE) return player->plays + first_cell(rules, spot);

    /* A search is a best reply to the opponent that it imagines. */
    Deal imagined = *deal;
    Spot seen = *spot;
    seen.reach[mover] = NULL;
    if (player->kind == BY_SEARCH) {
        imagined.players[mover] = (Strategy){.kind = BEST_REPLY};
        imagined.players[other] = (Strategy){.kind = BY_TABLE, .plays = player->plays};
        seen.reach[other] = spot->belief[other];
        seen.belief[PONE] = seen.belief[DEALER] = NULL;
    }
    float best[MOST_SETS];
    try_cards(&imagined, &seen, NULL, scratch);
    best_of(rules, spot, scratch, best);
    for (int cell = 0; cell < ranks_fitting(rules, spot) * SETS[held - 1]; cell++) {
        int set = rules->whole[held][cell];
        scratch[cell] = scratch[cell] == best[set];
        if (scratch[cell]) best[set] = 1e30f; /* of equal cards, the lowest */
    }
    return scratch;
}

static void my_turn(const Deal *deal, const Spot *spot, float *worth) {
    const Rules *rules = deal->rules;
    int me = spot->turn, held = spot->held[me], fitting = ranks_fitting(rules, spot);
    int size = fitting * SETS[held - 1];
    const Strategy *player = &deal->players[me];
    const int32_t *whole = rules->whole[held];
    float scratch[MOST_CELLS], cells[MOST_CELLS];
    const float *picks = player->kind == BEST_REPLY ? NULL : pick(deal, spot, scratch);
    try_cards(deal, spot, picks, cells);
    if (picks) {
        memset(worth, 0, SETS[held] * sizeof *worth);
        for (int cell = 0; cell < size; cell++) worth[whole[cell]] += picks[cell] * cells[cell];
    } else {
        best_of(rules, spot, cells, worth);
    }
    if (player->regrets && held > 1) {
        int first = first_cell(rules, spot);
        float *restrict regrets = player->regrets + first;
        float *restrict visits = player->visits + first;
        float met = spot->ways * sum(spot->reach[1 - me], SETS[spot->held[1 - me]]);
        for (int cell = 0; cell < size; cell++) {
            float chance = spot->reach[me][whole[cell]];
            regrets[cell] += chance * (cells[cell] - worth[whole[cell]]);
            visits[cell] += chance * met;
        }
    }
    if (fitting < RANKS) {
        Node next;
        follow(deal, spot, GO, NULL, &next);
        walk(deal, &next.spot, me, cells);
        for (int set = 0; set < SETS[held]; set++)
            if (rules->lowest[held][set] > fitting) worth[set] = cells[set];
    }
}

static void their_turn(const Deal *deal, const Spot *spot, int me, float *worth) {
    int fitting = ranks_fitting(deal->rules, spot), size = SETS[spot->held[me]];
    float scratch[MOST_CELLS], part[MOST_SETS];
    const float *picks = pick(deal, spot, scratch);
    Node next;
    memset(worth, 0, size * sizeof *worth);
    for (int rank = 0; rank <= fitting && rank < RANKS; rank++) {
        follow(deal, spot, rank < fitting ? rank : GO, picks, &next);
        walk(deal, &next.spot, me, part);
        for (int set = 0; set < size; set++) worth[set] += part[set];
    }
}

/* For each set that I may hold, my final lead summed over their hands, by their reach. */
static void walk(const Deal *deal, const Spot *spot, int me, float *worth) {
    int mine = spot->held[me], theirs = spot->held[1 - me];
    if (mine == 1 && theirs == 1)
        last_cards(deal->rules, spot, me, worth);
    else if (mine + theirs == 1)
        last_card(deal->rules, spot, me, worth);
    else if (!spot->ways || !sum(spot->reach[1 - me], SETS[theirs]))
        memset(worth, 0, SETS[mine] * sizeof *worth);
    else if (spot->turn == me)
        my_turn(deal, spot, worth);
    else
        their_turn(deal, spot, me, worth);
}

void start(const Deal *deal, Spot *spot) {
    *spot = (Spot){.turn = PONE, .held = {KEPT, KEPT}, .ways = 1};
    for (int rank = 0; rank < RANKS; rank++) spot->stock[rank] = 4;
    for (int role = PONE; role <= DEALER; role++) {
        spot->reach[role] = deal->rules->dealt[role];
        if (deal->players[1 - role].kind == BY_SEARCH) spot->belief[role] = spot->reach[role];
    }
}

int cards_held(const Spot *spot) { return spot->held[spot->turn]; }

/* Whether the next card can be this one, from this player, with no go said first. */
bool comes_next(const Deal *deal, const Spot *spot, int role, int rank) {
    return spot->turn == role && rank < ranks_fitting(deal->rules, spot);
}

/* My mean points less theirs. */
double mean_lead(const Deal *deal, int me) {
    Spot spot;
    float worth[MOST_SETS];
    start(deal, &spot);
    if (!deal->players[me].regrets) spot.reach[me] = NULL;
    walk(deal, &spot, me, worth);
    double mean = 0;
    for (int keep = 0; keep < MOST_SETS; keep++) mean += worth[keep] * deal->rules->dealt[me][keep];
    return mean;
}
