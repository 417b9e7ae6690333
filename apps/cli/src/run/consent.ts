import { createInterface } from 'node:readline/promises';
import { UsageError } from '../io/errors.js';
import { tell } from '../io/output.js';
import { local } from '../text/catalogues.js';
import type { Workshop } from './workshop.js';

/** Without a sandbox, other people's programs run only once the user agrees. */
export async function askToRunUncontained({ refusal }: Workshop): Promise<void> {
  const { test } = local;
  const danger = test.noSandbox(refusal ? test.sandboxRefused(refusal) : test.sandboxMissing(process.platform));
  if (!process.stdin.isTTY || !process.stderr.isTTY) throw new UsageError((say) => danger + say.test.useTrust);
  tell(danger);
  // The terminal stays in its usual mode, so Ctrl-C is a signal.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(test.trustQuestion);
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^(y|yes|是)$/i.test(value.trim())) throw new UsageError((say) => say.test.notRun);
}
