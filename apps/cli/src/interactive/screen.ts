import truncate from 'cli-truncate';
import { createLogUpdate } from 'log-update';
import { emitKeypressEvents, type Key } from 'node:readline';
import colours from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { withCleanUp } from '../io/interrupt.js';
import { drawBoard } from '../terminal/board.js';
import type { Frame } from '../terminal/frames.js';

/** What is on show: a heading, the board, what has just happened, and the keys. */
export interface Contents extends Frame {
  readonly messages: readonly string[];
  readonly keys: readonly string[];
}

export interface Screen {
  redraw(): void;
  close(): void;
  fail(error: unknown): void;
}

/** What fills the screen and answers its keys. */
export interface Controller {
  contents(): Contents;
  /** `key` is the character typed, or a name such as `left` or `space`. Gives whether it meant anything. */
  onKey(key: string): boolean;
  /** Ends any timers and work. */
  stop(): void;
}

const fills = [colours.bgRed, colours.bgYellow, colours.bgGreen, colours.bgCyan, colours.bgBlue, colours.bgMagenta];

function paint(text: string, size: number): string {
  const fill = fills[(size - 1) % fills.length];
  return fill(fill === colours.bgBlue ? colours.whiteBright(text) : colours.black(text));
}

/** Takes over the terminal until `q` or `close`, and gives it back as it was, also on Ctrl-C or an error. */
export async function runScreen(open: (screen: Screen) => Controller): Promise<void> {
  const { stdin, stdout } = process;
  const update = createLogUpdate(stdout);
  let settle: { resolve(): void; reject(error: unknown): void };
  const closed = new Promise<void>((resolve, reject) => (settle = { resolve, reject }));
  let [isOpen, lineCount] = [true, 0];

  const redraw = (): void => {
    if (!isOpen) return;
    const lines = layOut(controller.contents(), (stdout.columns || 80) - 1, (stdout.rows || 24) - 1);
    // log-update keeps the unchanged last lines where they were, even if lines above them came or went.
    if (lines.length !== lineCount) update.clear();
    lineCount = lines.length;
    update(lines.join('\n'));
  };
  const controller = open({ redraw, close: () => settle.resolve(), fail: (error) => settle.reject(error) });
  const onResize = (): void => {
    // The terminal has rewrapped the old frame, so its lines can no longer be counted.
    update.clear();
    stdout.write('\u001b[H\u001b[2J');
    redraw();
  };
  const onKey = (text: string | undefined, { name, ctrl }: Key): void => {
    const key = /^[^\s\p{Cc}]$/u.test(text ?? '') ? (text as string) : (name ?? '');
    try {
      // Raw mode turns Ctrl-C into a plain key.
      if (ctrl && name === 'c') process.kill(process.pid, 'SIGINT');
      else if (ctrl ? name === 'd' : !controller.onKey(key) && name === 'q') settle.resolve();
      redraw();
    } catch (error) {
      settle.reject(error);
    }
  };

  const restore = (): void => {
    isOpen = false;
    controller.stop();
    stdout.off('resize', onResize);
    if (stdin.isTTY) stdin.off('keypress', onKey).setRawMode(false).pause();
    update.done();
  };
  await withCleanUp(restore, () => {
    stdout.on('resize', onResize);
    if (stdin.isTTY) {
      emitKeypressEvents(stdin);
      stdin.setRawMode(true).on('keypress', onKey);
    }
    redraw();
    return closed;
  });
}

function layOut({ heading, position, look, messages, keys }: Contents, width: number, height: number): string[] {
  const wrap = (text: string): string[] => wrapAnsi(text, width, { hard: true }).split('\n');
  // Both ends of a stack or a number matter, so a line that is too wide loses its middle.
  const fit = (line: string): string => truncate(line, width, { position: 'middle' });
  // No-break spaces keep each key beside its meaning.
  const legend = wrap(keys.map((key) => key.replaceAll(' ', '\u00a0')).join('   '));
  const footer = [...messages.flatMap(wrap), ...legend.map((line) => colours.dim(line.replaceAll('\u00a0', ' ')))];
  const room = Math.max(1, height - footer.length - 3);
  const board = drawBoard(position, {
    ...look,
    width,
    height: room,
    paint: colours.isColorSupported ? paint : undefined,
  });
  const fitted = (board.length > room ? [...board.slice(0, room - 1), '…'] : board).map(fit);
  return [colours.bold(fit(heading)), '', ...fitted, '', ...footer].slice(0, height);
}
