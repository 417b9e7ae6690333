// The one rule that tells a roster, with an answer in each row, from an answer, which may have a move in each row.

import { fieldAt, isFields, isSameName } from './fields.js';
import type { Grader } from './grader.js';
import type { Row, Sheet } from './rows.js';

/** How many rows are read for moves. */
const sampleRows = 50;

/**
 * Rows are a roster if they have the answers' field or a puzzle. So are those of a file that the user named, if they
 * hold whole answers in another field: the user is then asked which, where a student's file is graded as it stands.
 */
export function isRoster(sheet: Sheet, grader: Grader, isFound: boolean): boolean {
  const hasAnswers = hasField(sheet, grader.answerField);
  // A list of moves may well be headed "Answer".
  if (sheet.isTable && sheet.headings.length < 2) return hasAnswers && holdsWholeAnswers(sheet.rows, grader);
  if (hasAnswers || sheet.rows.some(({ fields }) => isFields(fieldAt(fields, 'puzzle')))) return true;
  return !isFound && holdsWholeAnswers(sheet.rows, grader);
}

export function hasField({ headings, rows }: Sheet, name: string): boolean {
  return (
    headings.some((heading) => isSameName(heading, name)) ||
    rows.some(({ fields }) => fieldAt(fields, name) !== undefined)
  );
}

/** Whether rows with several moves in a cell are at least as common as rows with one. */
function holdsWholeAnswers(rows: readonly Row[], grader: Grader): boolean {
  const counts = rows
    .slice(0, sampleRows)
    .map(({ fields }) =>
      Object.values(fields ?? {}).reduce((most: number, cell) => Math.max(most, grader.movesIn(cell)), 0),
    );
  const several = counts.filter((count) => count > 1).length;
  return several > 0 && several >= counts.filter((count) => count === 1).length;
}
