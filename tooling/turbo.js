// Runs turbo from a pnpm script. Turbo starts the first `pnpm` on the path, and where npm runs no install scripts, as
// from version 12, that is a placeholder which it cannot start. So the folder of the pnpm that is running goes first.
import { delimiter, dirname } from 'node:path';

process.env.PATH = dirname(process.env.npm_execpath) + delimiter + process.env.PATH;
process.env.TURBO_TELEMETRY_DISABLED = '1';
await import('turbo/bin/turbo');
