// The Tower of Hanoi under any bans: a disk that may not go straight to its peg goes round by the third.
// Reads the number of disk sizes from standard input, and prints the moves.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define FROM "A"
#define VIA "B"
#define TO "C"

typedef const char *Peg;

const Peg FORBIDDEN[][2] = {{FROM, TO}, {NULL, NULL}};
const int COPIES = 1;  // disks of each size

bool allowed(Peg from, Peg to) {
    for (int ban = 0; FORBIDDEN[ban][0] != NULL; ban++) {
        if (strcmp(FORBIDDEN[ban][0], from) == 0 && strcmp(FORBIDDEN[ban][1], to) == 0) return false;
    }
    return true;
}

void move(int disk, Peg from, Peg to) {
    for (int copy = 0; copy < COPIES; copy++) {
        printf("Move disk %d from %s to %s\n", disk, from, to);
    }
}

void hanoi(int n, Peg from, Peg via, Peg to) {
    if (n == 1 && allowed(from, to)) {
        move(1, from, to);
    } else if (n == 1) {
        move(1, from, via);
        move(1, via, to);
    } else if (allowed(from, to)) {
        hanoi(n - 1, from, to, via);
        move(n, from, to);
        hanoi(n - 1, via, from, to);
    } else {
        hanoi(n - 1, from, via, to);
        move(n, from, via);
        hanoi(n - 1, to, via, from);
        move(n, via, to);
        hanoi(n - 1, from, via, to);
    }
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) == 1 && disks > 0) hanoi(disks, FROM, VIA, TO);
    return 0;
}
