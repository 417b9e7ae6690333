<!-- @component A trip played with its smaller disks as one block. A block that has been carried can be opened. -->
<script lang="ts">
  import { samePosition, thirdPeg } from '@hanoi/core';
  import type { TripView } from '@hanoi/core/explain';
  import { untrack } from 'svelte';
  import Stage from '../../../board/Stage.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getNotices } from '../../../ui/notices.svelte.js';
  import { describePart, tryParts } from '../judging/parts.js';
  import { isSamePart, type GivenPart, SolvedTower } from '../judging/solved-tower.js';
  import { lessonWords } from '../text/words.js';
  import type { ExerciseProps } from './props.js';
  import { pegKeys } from './peg-keys.js';

  const { puzzle, round, opens = false, solved }: ExerciseProps & { opens?: boolean } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const tower = new SolvedTower(untrack(() => puzzle));
  const words = $derived(lessonWords(locale).blocks);
  const describe = (part: GivenPart): string => describePart(part, locale, tower.puzzle.copies);

  const [savedPath = [], ...savedParts] = untrack(() => round.entered);
  /** The way down from the whole trip: which smaller trip of each has been opened. */
  let path = $state.raw(savedPath);
  let made = $state.raw<GivenPart[]>([]);
  /** The latest part, if the board refused it. */
  let refused = $state.raw<GivenPart[]>([]);
  let held = $state<number | null>(null);
  let isHinted = $state(false);

  const trip = $derived(tower.tripAt(path));
  const parts = $derived(tower.views.partsOf(trip));
  const start = $derived({ ...tower.sceneBefore(trip, trip), block: trip.disks - 1 });
  const { scenes, fault } = $derived(tryParts(start, [...made, ...refused], locale));
  const scene = $derived(scenes[scenes.length - 1]);
  const isThere = $derived(samePosition(scene.position, tower.solution.positionAt(trip.lastStep)));
  const isBest = $derived(isThere && made.length === parts.length);

  const headline = $derived.by(() => {
    if (fault) return fault;
    if (isThere) return isBest ? words.done(made.length, trip.disks > 1) : words.tooLong(made.length, parts.length);
    if (isHinted) return locale.words.play.hintIs(describe(parts[made.length]));
    return held === null ? describe(trip) : words.whereTo;
  });

  const canLift = (peg: number): boolean => (scene.position[peg]?.at(-1) ?? Infinity) <= trip.disks;

  /** Carries what is on top of a peg, be it the block or a disk. */
  function carry(from: number, to: number): void {
    const isBlock = scene.position[from].includes(trip.disks - 1);
    const part = isBlock
      ? { disks: trip.disks - 1, from, via: thirdPeg(from, to), to }
      : { disk: trip.disks, from, to };
    if (tryParts(scene, [part], locale).fault) refused = [part];
    else made = [...made, part];
  }

  function save(): void {
    round.save([path, ...made.map(({ from, to }) => [from, to])]);
  }

  function choose(peg: number): void {
    if (isBest) return;
    const from = held;
    [held, refused, isHinted] = [from === null && canLift(peg) ? peg : null, [], false];
    if (from === null || from === peg) return;
    carry(from, peg);
    save();
    notices.announce(fault || isThere ? headline : describe(made[made.length - 1]));
  }

  function begin(opened: readonly number[], kept: GivenPart[] = []): void {
    [path, made, refused, held, isHinted] = [opened, kept, [], null, false];
    save();
  }

  /** Takes back what has gone astray, and marks the next part. */
  function hint(): void {
    const astray = made.findIndex((part, index) => !isSamePart(part, parts[index]));
    round.help();
    begin(path, astray < 0 ? made : made.slice(0, astray));
    isHinted = true;
    notices.announce(headline);
  }

  function open(block: TripView, button: HTMLElement): void {
    // The button is about to go, and would take the focus with it.
    button.closest<HTMLElement>('.stage')?.focus();
    begin([...path, tower.smallerTrips(trip).findIndex((smaller) => smaller.firstStep === block.firstStep)]);
    notices.announce(headline);
  }

  for (const [from, to] of savedParts) if (canLift(from) && [0, 1, 2].includes(to)) carry(from, to);

  const hand = {
    get held() {
      return held;
    },
    choose,
    release: () => (held = null),
  };
  const actions: Record<string, () => void> = { Escape: hand.release, h: () => isBest || hint() };
</script>

<Stage
  {...scene}
  mark={isHinted ? parts[made.length] : scene.mark}
  {headline}
  tone={fault ? 'wrong' : isBest || isHinted ? 'good' : 'plain'}
  {hand}
  keys={(key) => actions[key] ?? pegKeys(choose)(key)}
  globalKeys
>
  <div class="columns">
    <ol class="stack tight">
      {#each parts as part, index (index)}
        <!-- There is a row for each part of the best way. A longer way shows its latest. -->
        {const turn = $derived(index + Math.max(made.length - parts.length, 0))}
        <li class={{ blank: !made[turn] }}>
          <span>{turn + 1}. {made[turn] && describe(made[turn])}</span>
          {#if isBest && part.kind === 'trip'}
            <button type="button" class="button" onclick={(event) => open(part, event.currentTarget)}>
              {words.open}
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    <div class="stack tight">
      {#if isBest && (!opens || trip.disks === 1)}
        {@render solved({ answer: lessonWords(locale).list(parts.map(describe)) })}
      {:else if isBest}
        <p>{words.openOne}</p>
      {/if}
      <div class="cluster">
        {#if path.length > 0}
          <IconButton
            icon="back"
            label={words.close}
            worded
            onclick={() => begin(path.slice(0, -1), tower.views.partsOf(tower.tripAt(path.slice(0, -1))))}
          />
        {/if}
        <IconButton
          icon="restart"
          label={locale.words.play.restart}
          worded
          disabled={made.length === 0}
          onclick={() => begin(path)}
        />
        <IconButton icon="hint" label={locale.words.play.hint} worded disabled={isBest} onclick={hint} />
      </div>
    </div>
  </div>
</Stage>

<style>
  li {
    display: flex;
    min-height: 2.125rem;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding-left: 0.625rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--well);
    font-size: var(--small);
  }

  .blank {
    border: 1px dashed var(--edge);
    background: none;
  }

  li .button {
    height: 2rem;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
