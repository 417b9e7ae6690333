/** The stated limits. Input past one is refused at once. */
export const limits = {
  /** Disks in all, copies included. */
  disks: 10_000,
  pegs: 100,
  /** What one move may cost. */
  cost: Number.MAX_SAFE_INTEGER,
  /** Disks for the named algorithms and their views. */
  algorithmDisks: 1_000,
  /** Moves that the layer tables may hold. */
  layerMoves: 2 ** 20,
  /** Moves that are explained one by one. */
  explainedMoves: 2 ** 12,
  /** Moves that `formatSolution` puts in one string. */
  formattedMoves: 2 ** 20,
  /** Moves in an animated SVG. */
  animatedMoves: 2 ** 10,
  /** Moves in a picture that draws each one: all the steps, a diagram or a GIF. */
  drawnMoves: 2 ** 7,
  /** Disks in all, in any picture of a whole solution. */
  drawnDisks: 64,
  /** What `maxPositions` may be set to. */
  positions: 2 ** 26,
  /** Bytes that a solver's searches may hold. */
  memory: 2 ** 30,
  /** Steps in building a solution that is not proved best: a few seconds. */
  constructionSteps: 4_000_000,
} as const;

export type LimitName = Exclude<keyof typeof limits, 'constructionSteps'>;
