// The Tower of Hanoi without recursion: a stack holds the tasks that are still to do.
// Reads the number of disks from standard input, and prints the moves.

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

class Hanoi {
    static final String FROM = "A", VIA = "B", TO = "C";

    enum Kind { TRIP, MOVE }

    static class Task {
        final Kind kind;
        final int n;
        final String from, via, to;

        Task(Kind kind, int n, String from, String via, String to) {
            this.kind = kind;
            this.n = n;
            this.from = from;
            this.via = via;
            this.to = to;
        }
    }

    static void move(int disk, String from, String to) {
        System.out.printf("Move disk %d from %s to %s\n", disk, from, to);
    }

    static void hanoi(int n, String from, String via, String to) {
        Deque<Task> tasks = new ArrayDeque<>();
        tasks.push(new Task(Kind.TRIP, n, from, via, to));
        while (!tasks.isEmpty()) {
            Task task = tasks.pop();
            if (task.kind == Kind.MOVE || task.n == 1) {
                move(task.n, task.from, task.to);
            } else {
                // Pushed last first, so that the first part comes off next.
                tasks.push(new Task(Kind.TRIP, task.n - 1, task.via, task.from, task.to));
                tasks.push(new Task(Kind.MOVE, task.n, task.from, task.via, task.to));
                tasks.push(new Task(Kind.TRIP, task.n - 1, task.from, task.to, task.via));
            }
        }
    }

    public static void main(String[] args) {
        int disks = new Scanner(System.in).nextInt();
        if (disks > 0) hanoi(disks, FROM, VIA, TO);
    }
}
