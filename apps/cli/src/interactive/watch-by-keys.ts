import { currentFrame, type Playback } from '../terminal/frames.js';
import { runScreen } from './screen.js';

const tickMilliseconds = 33;

/** Animates a solution. With no keyboard to wait for, it ends with the last move. */
export function watchByKeys(playback: Playback): Promise<void> {
  const { timeline, solution, display } = playback;
  const say = display.say.watch;
  const hasKeys = process.stdin.isTTY;
  const scaleSpeed = (factor: number): number =>
    (timeline.speed = Math.min(Math.max(timeline.speed * factor, 1 / 1000), 2 ** 20));
  const [faster, slower] = [() => scaleSpeed(2), () => scaleSpeed(0.5)];
  const actions: Record<string, (() => unknown) | undefined> = {
    space: () => timeline.toggle(),
    left: () => timeline.stepBy(-1),
    right: () => timeline.stepBy(1),
    home: () => timeline.seek(timeline.first),
    end: () => timeline.seek(timeline.last),
    ...{ up: faster, '+': faster, '=': faster, down: slower, '-': slower },
  };
  scaleSpeed(1);
  timeline.toggle();

  return runScreen((screen) => {
    let lastTick = performance.now();
    const timer = setInterval(() => {
      const [{ step }, now] = [timeline, performance.now()];
      timeline.advance(now - lastTick);
      lastTick = now;
      if (timeline.step !== step) screen.redraw();
      if (!timeline.isPlaying && !hasKeys) screen.close();
    }, tickMilliseconds);

    return {
      contents: () => ({
        ...currentFrame(playback),
        messages: [
          timeline.step === solution.moveCount
            ? say.solved
            : (timeline.isPlaying ? say.playing : say.paused)(timeline.speed),
        ],
        keys: hasKeys ? say.keys : [],
      }),
      onKey(key) {
        actions[key]?.();
        return key in actions;
      },
      stop: () => clearInterval(timer),
    };
  });
}
