import { formatMove } from '@hanoi/core/notation';

if (formatMove({ disk: 1, from: 0, to: 2 }) !== 'Move disk 1 from A to C') throw new Error('Failed: writing');
console.log('formatMove works alone.');
