// The Tower of Hanoi by recursion: n disks take 2^n - 1 moves.
// Reads the number of disks from standard input, and prints the moves.

import java.util.Scanner;

class Hanoi {
    static final String FROM = "A", VIA = "B", TO = "C";

    static void move(int disk, String from, String to) {
        System.out.printf("Move disk %d from %s to %s\n", disk, from, to);
    }

    static void hanoi(int n, String from, String via, String to) {
        if (n == 1) {
            move(1, from, to);
        } else {
            hanoi(n - 1, from, to, via);
            move(n, from, to);
            hanoi(n - 1, via, from, to);
        }
    }

    public static void main(String[] args) {
        int disks = new Scanner(System.in).nextInt();
        if (disks > 0) hanoi(disks, FROM, VIA, TO);
    }
}
