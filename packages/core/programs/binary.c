// The Tower of Hanoi by counting in binary: the bits of a step give its disk and its pegs.
// Reads the number of disks from standard input, and prints the moves.

#include <stdio.h>

#define FROM "A"
#define VIA "B"
#define TO "C"

typedef const char *Peg;

void move(int disk, Peg from, Peg to) {
    printf("Move disk %d from %s to %s\n", disk, from, to);
}

void hanoi(int n, Peg from, Peg via, Peg to) {
    // The largest disk circles the pegs one way, the next the other way, and so on in turn.
    const Peg circles[2][3] = {{from, to, via}, {from, via, to}};
    for (unsigned long long step = 1; step < (1ULL << n); step++) {
        // The lowest 1 bit is the disk, and the bits above it count that disk's earlier moves.
        int disk = 1;
        while ((step >> (disk - 1)) % 2 == 0) disk++;
        unsigned long long earlier = step >> disk;
        const Peg *circle = circles[(n - disk) % 2];
        move(disk, circle[earlier % 3], circle[(earlier + 1) % 3]);
    }
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) == 1 && disks > 0) hanoi(disks, FROM, VIA, TO);
    return 0;
}
