// The Tower of Hanoi by two tables: one says where each disk goes, and the other when.
// Reads the number of disks from standard input, and prints the moves.

#include <stdio.h>
#include <stdlib.h>

#define FROM "A"
#define VIA "B"
#define TO "C"

typedef const char *Peg;

typedef struct {
    Peg from, via, to;
} Trip;

typedef struct {
    int disk;
    Peg from, to;
} Move;

void move(int disk, Peg from, Peg to) {
    printf("Move disk %d from %s to %s\n", disk, from, to);
}

void hanoi(int n, Peg from, Peg via, Peg to) {
    // Disk n makes one trip, and each trip gives the next smaller disk two.
    Trip *travel[n + 1];
    travel[n] = malloc(sizeof(Trip));
    travel[n][0] = (Trip){from, via, to};
    for (int disk = n - 1; disk >= 1; disk--) {
        travel[disk] = malloc(sizeof(Trip) << (n - disk));
        for (int j = 0; j < 1 << (n - disk - 1); j++) {
            Trip trip = travel[disk + 1][j];
            travel[disk][2 * j] = (Trip){trip.from, trip.to, trip.via};
            travel[disk][2 * j + 1] = (Trip){trip.via, trip.from, trip.to};
        }
    }

    // A disk first moves at step 2^(disk - 1), and then every 2^disk steps.
    int *steps[n + 1];
    for (int disk = 1; disk <= n; disk++) {
        steps[disk] = malloc(sizeof(int) << (n - disk));
        for (int j = 0; j < 1 << (n - disk); j++) steps[disk][j] = (1 << (disk - 1)) + (j << disk);
    }

    Move *moves = malloc(sizeof(Move) << n);
    for (int disk = 1; disk <= n; disk++) {
        for (int j = 0; j < 1 << (n - disk); j++) {
            moves[steps[disk][j]] = (Move){disk, travel[disk][j].from, travel[disk][j].to};
        }
        free(travel[disk]);
        free(steps[disk]);
    }
    for (int step = 1; step < 1 << n; step++) move(moves[step].disk, moves[step].from, moves[step].to);
    free(moves);
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) == 1 && disks > 0) hanoi(disks, FROM, VIA, TO);
    return 0;
}
