// The Tower of Hanoi by counting in binary: the bits of a step give its disk and its pegs.
// Reads the number of disks from standard input, and prints the moves.

import java.util.Scanner;

class Hanoi {
    static final String FROM = "A", VIA = "B", TO = "C";

    static void move(int disk, String from, String to) {
        System.out.printf("Move disk %d from %s to %s\n", disk, from, to);
    }

    static void hanoi(int n, String from, String via, String to) {
        // The largest disk circles the pegs one way, the next the other way, and so on in turn.
        String[][] circles = {{from, to, via}, {from, via, to}};
        for (long step = 1; step < (1L << n); step++) {
            // The lowest 1 bit is the disk, and the bits above it count that disk's earlier moves.
            int disk = 1;
            while ((step >> (disk - 1)) % 2 == 0) disk++;
            int turn = (int) ((step >> disk) % 3);
            String[] circle = circles[(n - disk) % 2];
            move(disk, circle[turn], circle[(turn + 1) % 3]);
        }
    }

    public static void main(String[] args) {
        int disks = new Scanner(System.in).nextInt();
        if (disks > 0) hanoi(disks, FROM, VIA, TO);
    }
}
