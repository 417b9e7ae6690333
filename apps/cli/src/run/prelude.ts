// What C and C++ written for Visual Studio or Dev-C++, and JavaScript written for a browser, take for granted.

import type { SourceFile } from '@hanoi/sim/programs';

/** It holds the files below. A compiler searches it after its own headers. */
export const preludeFolder = '.prelude';

const prelude = String.raw`
#include <stdarg.h>
#include <stdio.h>
#ifdef __cplusplus
#include <stdlib.h>
#else
/* The whole header would take names such as select from a program that has not asked for it. */
int atoi(const char *);
char *getenv(const char *);
#endif
#define _getch getchar
#define _getche getchar
#define getche getchar
#ifndef _WIN32
#define printf_s printf
#define gets_s(text, ...) ((void)scanf(" %[^\n]", text), text)
#define gets(text) gets_s(text)
#define _tmain main
#define _TCHAR char
#define __int64 long long
/* One conversion at a time, since a size follows each pointer to characters. */
static int scanf_s(const char *format, ...) {
  va_list list;
  int count = 0, got = 0;
  va_start(list, format);
  while (*format) {
    char piece[256];
    int length = 0, converts = 0, stores = 1, last = 0;
    while (*format && length < 255) {
      last = piece[length++] = *format++;
      if (last == '%') converts = !converts;
      else if (converts && last == '*') stores = 0;
      else if (converts && __builtin_strchr("diouxXaefgcsp]", last) && (last == ']' || !__builtin_memchr(piece, '[', length))) break;
    }
    piece[length] = 0;
    stores = stores && converts;
    got = scanf(piece, stores ? va_arg(list, void *) : NULL);
    if (got < stores) break;
    count += stores;
    if (stores && __builtin_strchr("cs]", last)) (void)va_arg(list, unsigned);
  }
  va_end(list);
  return count ? count : got;
}
#endif
`;

const windows = `
#include <stdlib.h>
#include <string.h>
#define Sleep(milliseconds) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
`;

const headers = {
  'prelude.h': prelude,
  'windows.h': windows,
  'Windows.h': windows,
  'iostream.h': '#include <iostream>\nusing namespace std;\n',
  ...Object.fromEntries(['conio.h', 'stdafx.h', 'StdAfx.h', 'pch.h', 'tchar.h', 'process.h'].map((name) => [name, ''])),
};

export const preludeFiles: readonly SourceFile[] = Object.entries(headers).map(([name, text]) => ({
  name: `${preludeFolder}/${name}`,
  text,
}));

export const browserPrelude: SourceFile = {
  name: `${preludeFolder}/browser.cjs`,
  text: String.raw`
let lines;
globalThis.prompt = () => (lines ??= require('fs').readFileSync(0, 'utf8').match(/.*\n/g) ?? []).shift()?.trimEnd() ?? null;
globalThis.alert = (message = '') => console.log(String(message));
const write = (...html) => void process.stdout.write(html.join('').replace(/<(br|\/p|\/li|\/div)\s*\/?>/gi, '\n'));
globalThis.document = { write, writeln: (...html) => write(...html, '\n') };
`,
};
