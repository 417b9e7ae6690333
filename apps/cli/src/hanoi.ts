#!/usr/bin/env node
import { commands } from './commands/index.js';
import { runCommandLine } from './command-line/main.js';

void runCommandLine(commands, process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
