import { expect, test } from 'vitest';
import { ownersOf } from './students.js';

test.each([
  ['folders', { 'an/a.py': 'an: a.py', 'bo/src/B.java': 'bo: src/B.java', 'src/model.py': 'src: model.py' }],
  ['loose files', { 'an.py': 'an: an.py', 'lab_03_2024001_bo.c': 'lab_03_2024001_bo: lab_03_2024001_bo.c' }],
  [
    "numbers that are not Canvas's",
    {
      'lab_2024_11_an.c': 'lab_2024_11_an: lab_2024_11_an.c',
      'bo/CS_101_2024001_a.py': 'bo: CS_101_2024001_a.py',
      'cy/a.py': 'cy: a.py',
    },
  ],
  ["one student's folder", { 'an/src/A.java': 'an: src/A.java', 'an/out/A.class': 'an: out/A.class' }],
  ['a project', { 'src/A.java': 'class: src/A.java', 'docs/a.pdf': 'class: docs/a.pdf' }],
  ['a script and its package', { 'a.py': 'class: a.py', 'pegs/__init__.py': 'class: pegs/__init__.py' }],
  ['a script and its library', { 'a.js': 'class: a.js', 'lib/b.js': 'class: lib/b.js' }],
  ['a wrapping folder', { 'week 4/': undefined, 'week 4/an/a.py': 'an: a.py', 'week 4/bo.zip/b.py': 'bo: b.py' }],
  ['a zip of a folder', { 'class/an.py': 'an: an.py', 'class/bo.py': 'bo: bo.py' }, 'export.zip'],
  [
    'Moodle',
    {
      'Li_An 2_101_assignsubmission_file/a-1.py': 'Li_An 2: a-1.py',
      '王芳_102_assignsubmission_file_/src/B.java': '王芳: src/B.java',
      'Cy_103_assignsubmission_file_my_tower.c': 'Cy: my_tower.c',
      'Di_104_assignsubmission_onlinetext/onlinetext.html': 'Di: onlinetext.html',
    },
  ],
  [
    'Canvas',
    {
      'week/lian_4101_90001_tower-2.py': 'lian: tower.py',
      'week/wubo_LATE_4102_90002_hw_12_13_b.py': 'wubo: hw_12_13_b.py',
      'week/cy_4103_90003_a-1.py': 'cy: a-1.py',
      'week/cy_4103_90004_a.py': 'cy: a.py',
      'week/di_4104_text.html': 'di: text.html',
    },
  ],
  [
    'sections from Canvas',
    {
      'am/an_4101_90001_a.py': 'an: a.py',
      'pm/bo_4102_90002_b.py': 'bo: b.py',
      'cy/a_2024_10_b.py': 'cy: a_2024_10_b.py',
    },
  ],
])('%s', (_, expected, topName = 'class') => {
  const owners = ownersOf(Object.keys(expected), topName);
  expect(owners.map((owner) => owner && `${owner.student}: ${owner.name}`)).toEqual(Object.values(expected));
});
