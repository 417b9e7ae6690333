// The positions of a three-peg puzzle, laid out so that every legal move is a short edge: a Sierpiński triangle.

import type { Position, ResolvedPuzzle } from '@hanoi/core';
import { createHistory } from '@hanoi/sim';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface MapNode extends Point {
  readonly position: Position;
}

/** It is 100 wide, with the three towers at its corners. */
export interface PositionMap {
  readonly corners: readonly Point[];
  readonly nodes: readonly MapNode[];
  /** The pairs that a move joins, in at least one direction. */
  readonly edges: readonly (readonly [MapNode, MapNode])[];
  /** The length of an edge. */
  readonly spacing: number;
  nodeOf(position: Position): MapNode;
}

const height = 50 * Math.sqrt(3);
const corners = [
  { x: 0, y: height },
  { x: 50, y: 0 },
  { x: 100, y: height },
];

export function mapOf(puzzle: ResolvedPuzzle): PositionMap {
  const edgesAlongSide = 2 ** puzzle.disks - 1;
  const byKey = new Map<string, MapNode>();
  const nodeOf = (position: Position): MapNode => byKey.get(position.join('/')) as MapNode;

  /** Each disk, from the largest, picks a third of the triangle. In that third the other two corners change places. */
  function place(disk: number, position: Position, towers: readonly Point[], at: Point): void {
    if (disk === 0) return void byKey.set(position.join('/'), { ...at, position });
    const weight = 2 ** (disk - 1) / edgesAlongSide;
    for (const [peg, { x, y }] of towers.entries()) {
      place(
        disk - 1,
        position.map((stack, index) => (index === peg ? [...stack, disk] : stack)),
        towers.map((tower, index) => (index === peg ? tower : towers[3 - peg - index])),
        { x: at.x + weight * x, y: at.y + weight * y },
      );
    }
  }
  place(puzzle.disks, [[], [], []], corners, { x: 0, y: 0 });

  const nodes = [...byKey.values()];
  const edges = new Map<string, [MapNode, MapNode]>();
  for (const node of nodes) {
    const board = createHistory({ ...puzzle, start: node.position });
    for (const move of ['AB', 'AC', 'BA', 'BC', 'CA', 'CB']) {
      if (!board.play([...move]).legal) continue;
      const next = nodeOf(board.position);
      board.undo();
      edges.set(
        [node, next]
          .map(({ position }) => position.join('/'))
          .sort()
          .join(' '),
        [node, next],
      );
    }
  }
  return { corners, nodes, edges: [...edges.values()], spacing: 100 / edgesAlongSide, nodeOf };
}

/** The node at a point, allowing for a finger's aim. */
export function nearestNode({ nodes, spacing }: PositionMap, point: Point): MapNode | null {
  const nearest = least(nodes, (node) => distance(node, point));
  return distance(nearest, point) <= Math.max(spacing / 2, 4) ? nearest : null;
}

/** The nearest node in a direction, or the same one at the edge of the map. */
export function nodeToward({ nodes }: PositionMap, from: MapNode, [right, down]: readonly [number, number]): MapNode {
  const progress = ({ x, y }: Point): number => (x - from.x) * right + (y - from.y) * down;
  const ahead = nodes.filter((node) => progress(node) > 1e-6);
  // Of two that are equally near, the one more squarely in that direction wins.
  return ahead.length > 0 ? least(ahead, (node) => distance(node, from) - progress(node) / 100) : from;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function least(nodes: readonly MapNode[], measure: (node: MapNode) => number): MapNode {
  return nodes.reduce((best, node) => (measure(node) < measure(best) ? node : best));
}
