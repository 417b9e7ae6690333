export type { Moves } from './scheme.js';
