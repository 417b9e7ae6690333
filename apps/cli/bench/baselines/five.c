/* Baseline for exact search on five pegs: breadth-first search over five in a row, from one
 * end to the other. A position is a number in base 5; positions already seen are one bit each.
 * Usage: five DISKS (at most 13) */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 2) return fputs("usage: five DISKS\n", stderr), 2;
  uint32_t count = 1, head = 0, tail = 1;
  for (int disks = atoi(argv[1]); disks > 0; disks--) count *= 5;
  uint8_t *seen = calloc(count / 8 + 1, 1);
  uint32_t *queue = malloc((size_t)count * sizeof *queue);
  queue[0] = 0, seen[0] = 1;
  for (int distance = 0; head < tail; distance++) {
    for (uint32_t layer_end = tail; head < layer_end; head++) {
      uint32_t position = queue[head];
      if (position == count - 1) return printf("%d\n", distance), 0;
      /* The place value of each peg's top disk, or `count` where it is empty. */
      uint32_t top[5] = {count, count, count, count, count};
      for (uint32_t unit = 1, rest = position; unit < count; unit *= 5, rest /= 5)
        if (unit < top[rest % 5]) top[rest % 5] = unit;
      for (int left = 0; left < 4; left++) {
        if (top[left] == top[left + 1]) continue;
        uint32_t next = top[left] < top[left + 1] ? position + top[left] : position - top[left + 1];
        if (seen[next / 8] >> next % 8 & 1) continue;
        seen[next / 8] |= 1 << next % 8;
        queue[tail++] = next;
      }
    }
  }
  return 1;
}
