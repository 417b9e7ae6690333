<!-- @component A real link to another page or view, which can be opened in a new tab. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import type { Address } from '../../state/address.js';
  import type { Route } from '../../state/route.svelte.js';

  type Props = { route: Route; to: Partial<Address>; current?: boolean; class?: ClassValue; children: Snippet };

  const { route, to, current = false, class: look, children }: Props = $props();

  function onclick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    route.go(to);
  }
</script>

<a class={look} href={route.href(to)} aria-current={current && 'page'} {onclick}>{@render children()}</a>
