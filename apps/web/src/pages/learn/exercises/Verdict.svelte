<!-- @component Says how to answer, or what came of an answer. It keeps its room, so that the controls under it stay put. -->
<script lang="ts">
  const { text, tone }: { text: string; tone: 'plain' | 'good' | 'wrong' } = $props();
</script>

<p class="verdict {tone}">{text}</p>

<style>
  p {
    display: grid;
    min-height: calc(4lh + 0.5rem);
    align-items: center;
    padding: 0.25rem 0.625rem;
    border-radius: var(--radius);
    font-size: var(--small);
    line-height: 1.3;
    scroll-margin: 0.5rem;
  }

  .plain {
    color: var(--faint);
  }

  .good {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .wrong {
    background: var(--wrong-wash);
  }
</style>
