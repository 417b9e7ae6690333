// The Tower of Hanoi by two tables: one says where each disk goes, and the other when.
// Reads the number of disks from standard input, and prints the moves.

import java.util.Scanner;

class Hanoi {
    static final String FROM = "A", VIA = "B", TO = "C";

    static class Trip {
        final String from, via, to;

        Trip(String from, String via, String to) {
            this.from = from;
            this.via = via;
            this.to = to;
        }
    }

    static class Move {
        final int disk;
        final String from, to;

        Move(int disk, String from, String to) {
            this.disk = disk;
            this.from = from;
            this.to = to;
        }
    }

    static void move(int disk, String from, String to) {
        System.out.printf("Move disk %d from %s to %s\n", disk, from, to);
    }

    static void hanoi(int n, String from, String via, String to) {
        // Disk n makes one trip, and each trip gives the next smaller disk two.
        Trip[][] travel = new Trip[n + 1][];
        travel[n] = new Trip[] {new Trip(from, via, to)};
        for (int disk = n - 1; disk >= 1; disk--) {
            travel[disk] = new Trip[1 << (n - disk)];
            for (int j = 0; j < travel[disk + 1].length; j++) {
                Trip trip = travel[disk + 1][j];
                travel[disk][2 * j] = new Trip(trip.from, trip.to, trip.via);
                travel[disk][2 * j + 1] = new Trip(trip.via, trip.from, trip.to);
            }
        }

        // A disk first moves at step 2^(disk - 1), and then every 2^disk steps.
        int[][] steps = new int[n + 1][];
        for (int disk = 1; disk <= n; disk++) {
            steps[disk] = new int[1 << (n - disk)];
            for (int j = 0; j < steps[disk].length; j++) steps[disk][j] = (1 << (disk - 1)) + (j << disk);
        }

        Move[] moves = new Move[(1 << n) - 1];
        for (int disk = 1; disk <= n; disk++) {
            for (int j = 0; j < steps[disk].length; j++) {
                moves[steps[disk][j] - 1] = new Move(disk, travel[disk][j].from, travel[disk][j].to);
            }
        }
        for (Move next : moves) move(next.disk, next.from, next.to);
    }

    public static void main(String[] args) {
        int disks = new Scanner(System.in).nextInt();
        if (disks > 0) hanoi(disks, FROM, VIA, TO);
    }
}
