import { expect, test } from 'vitest';
import { mend } from './mend.js';

test.each([
  ['py', 'if n：\n\u3000\u3000f（a，b）', 'if n:\n  f(a,b)', ['spaces', 'punctuation']],
  [
    'py',
    'print（“第1步：从”，a，"到：（\u00a0）"）  # 好，',
    'print("第1步：从",a,"到：（\u00a0）")  # 好，',
    ['punctuation'],
  ],
  ['py', 'f(‘A’, "“B”", f"{a，b}：")', 'f("A", "“B”", f"{a,b}：")', ['punctuation']],
  [
    'py',
    '# note\n  def f():\n\n    g(n – 1)\n  f()',
    '# note\ndef f():\n\n  g(n - 1)\nf()',
    ['punctuation', 'indented'],
  ],
  ['py', 'def f():\n\u00a0\u00a0pa\u200bss', 'def f():\n  pass', ['spaces']],
  ['py', 'def f()\n  """一，二"""', 'def f()\n  """一，二"""', []],
  ['js', '  console。log（a【0】，`：${b}，`）； // 好，', '  console.log(a[0],`：${b}，`); // 好，', ['punctuation']],
  ['js', '\u00a0\u00a0if (n {', '\u00a0\u00a0if (n {', []],
])('%s %j is mended, but not its strings and comments', (language, given, source, flaws) => {
  expect(mend(language, given)).toEqual({ source, flaws });
});
