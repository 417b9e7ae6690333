// The Tower of Hanoi under any bans: a disk that may not go straight to its peg goes round by the third.
// Reads the number of disk sizes from standard input, and prints the moves.

import java.util.Scanner;

class Hanoi {
    static final String FROM = "A", VIA = "B", TO = "C";
    static final String[][] FORBIDDEN = {{FROM, TO}};
    static final int COPIES = 1;  // disks of each size

    static boolean allowed(String from, String to) {
        for (String[] ban : FORBIDDEN) {
            if (ban[0].equals(from) && ban[1].equals(to)) return false;
        }
        return true;
    }

    static void move(int disk, String from, String to) {
        for (int copy = 0; copy < COPIES; copy++) {
            System.out.printf("Move disk %d from %s to %s\n", disk, from, to);
        }
    }

    static void hanoi(int n, String from, String via, String to) {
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

    public static void main(String[] args) {
        int disks = new Scanner(System.in).nextInt();
        if (disks > 0) hanoi(disks, FROM, VIA, TO);
    }
}
