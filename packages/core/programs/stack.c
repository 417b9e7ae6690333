// The Tower of Hanoi without recursion: a stack holds the tasks that are still to do.
// Reads the number of disks from standard input, and prints the moves.

#include <stdio.h>
#include <stdlib.h>

#define FROM "A"
#define VIA "B"
#define TO "C"

typedef const char *Peg;

typedef struct {
    enum { TRIP, MOVE } kind;
    int n;
    Peg from, via, to;
} Task;

void move(int disk, Peg from, Peg to) {
    printf("Move disk %d from %s to %s\n", disk, from, to);
}

void hanoi(int n, Peg from, Peg via, Peg to) {
    // Each split leaves two more tasks waiting, and splits nest n - 1 deep.
    Task *tasks = malloc(2 * n * sizeof(Task));
    int count = 0;
    tasks[count++] = (Task){TRIP, n, from, via, to};
    while (count > 0) {
        Task task = tasks[--count];
        if (task.kind == MOVE || task.n == 1) {
            move(task.n, task.from, task.to);
        } else {
            // Pushed last first, so that the first part comes off next.
            tasks[count++] = (Task){TRIP, task.n - 1, task.via, task.from, task.to};
            tasks[count++] = (Task){MOVE, task.n, task.from, task.via, task.to};
            tasks[count++] = (Task){TRIP, task.n - 1, task.from, task.to, task.via};
        }
    }
    free(tasks);
}

int main(void) {
    int disks;
    if (scanf("%d", &disks) == 1 && disks > 0) hanoi(disks, FROM, VIA, TO);
    return 0;
}
