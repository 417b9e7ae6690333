// What students send, and `hanoi test` run on it.
import { crc32 } from 'node:zlib';
import { folderWith, hanoi, rowsOf } from './hanoi.js';

/** Each takes the statement that ends the recursion. */
export const sources = {
  py: (base = 'if n == 0: return') => `def go(n, a, b, c):
    ${base}
    go(n - 1, a, c, b)
    print(f"把圆盘 {n} 从 {a} 移到 {c}")
    go(n - 1, b, a, c)
go(int(input()), "A", "B", "C")`,
  js: (base = 'if (n === 0) return;') => `function go(n, a, b, c) {
  ${base}
  go(n - 1, a, c, b); console.log(a, '->', c); go(n - 1, b, a, c);
}
go(Number(process.argv[2] ?? require('fs').readFileSync('/dev/stdin', 'utf8')), 'A', 'B', 'C');`,
  c: (base = 'if (n == 0) return;') => `#include <stdio.h>
void go(int n, char a, char b, char c) { ${base} go(n - 1, a, c, b); printf("%c -> %c\\n", a, c); go(n - 1, b, a, c); }
void main() { int n; scanf("%d", &n); go(n, 'A', 'B', 'C'); puts(""); }`,
  cpp: (base = 'if (n == 0) return;') => `#include <cstdio>
auto go(int n, char a, char b, char c) -> void { ${base} go(n - 1, a, c, b); std::printf("%c -> %c\\n", a, c); go(n - 1, b, a, c); }
int main() { int n; std::scanf("%d", &n); go(n, 'A', 'B', 'C'); }`,
  java: (base = 'if (n == 0) return;') => `\ufeffpackage week4;
class Helper {
  static void go(int n, char a, char b, char c) { ${base} go(n - 1, a, c, b); System.out.println(a + " -> " + c); go(n - 1, b, a, c); }
}
public class Towers {
  public static void main(String[] args) { Helper.go(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C'); }
}`,
};

/** The same function in a file of its own, and a program that imports it. */
export const library = `${sources.js().split('\ngo(')[0]}\nmodule.exports = { go };`;
export const importer = (name) =>
  `require('./${name}').go(Number(require('fs').readFileSync(0, 'utf8')), 'A', 'B', 'C');`;

export function testIn(cwd, args, env) {
  const { status, stdout, stderr } = hanoi(['test', '--sizes', '1..3', ...args], { cwd, env });
  return { status, stdout, stderr, rows: stdout.startsWith('{') ? rowsOf(stdout) : [] };
}

export const testFiles = (files, ...options) => testIn(folderWith(files), ['.', '--trust', ...options]);

/** A zip of entries `[name, content, { size, mode, crc }]`, uncompressed, with no name marked as UTF-8. */
export function zipOf(entries) {
  const numbers = (width, ...values) =>
    Buffer.concat(values.map((value) => Buffer.from(Uint32Array.of(value).buffer, 0, width)));
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content = '', { size, mode = 0, crc } = {}] of entries) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const sizes = numbers(4, crc ?? crc32(data), data.length, size ?? data.length);
    const shared = [numbers(2, 20, 0, size ? 8 : 0, 0, 33), sizes, numbers(2, name.length, 0)];
    bodies.push(Buffer.concat([numbers(4, 0x04034b50), ...shared, name, data]));
    directory.push(
      numbers(4, 0x02014b50),
      numbers(2, 0x314),
      ...shared,
      numbers(2, 0, 0, 0),
      numbers(4, mode << 16, offset),
      name,
    );
    offset += bodies.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const end = [
    numbers(4, 0x06054b50),
    numbers(2, 0, 0, entries.length, entries.length),
    numbers(4, listing.length, offset),
    numbers(2, 0),
  ];
  return Buffer.concat([...bodies, listing, ...end]);
}
