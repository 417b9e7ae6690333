// The Tower of Hanoi by recursion: n disks take 2^n - 1 moves.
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
    if (n == 1) {
        move(1, from, to);
    } else {
        hanoi(n - 1, from, to, via);
        move(n, from, to);
        hanoi(n - 1, via, from, to);
    }
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) == 1 && disks > 0) hanoi(disks, FROM, VIA, TO);
    return 0;
}
