// Two measured settings of V8. They are made here because a `#!` line cannot portably pass flags to Node.

/**
 * A long stream keeps almost nothing, yet V8 grows its heap as if it did. At 1,000 disks, this cuts the peak from
 * 92 MB to 70 in verifying 3·10^7 moves, and from 77 MB to 66 in writing 3·10^8 as CSV.
 */
export function keepHeapSmall(): Promise<void> {
  return setFlags('--semi-space-growth-factor=1 --heap-growing-percent=50');
}

/** Grading runs much code briefly, so deep optimising never pays back. This saves a tenth on models' replies. */
export function favourShortWork(): Promise<void> {
  return setFlags('--max-inlined-bytecode-size-cumulative=150 --no-regexp-tier-up');
}

async function setFlags(flags: string): Promise<void> {
  (await import('node:v8')).setFlagsFromString(flags);
}
