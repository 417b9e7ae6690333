// Every word that the reader understands. Moves in any other words are read by their pattern.

/** The words that moves are made of, by kind. */
const kinds = {
  verb: `move moved moving put puts putting place placed places placing take takes took taken taking transfer transfers
    transferred transferring shift shifts shifted shifting carry carries carried bring brings go goes went going
    relocate slide pick lift drop send mov mv 移动 移 挪动 挪 搬动 搬运 搬 放置 放 走 转移 拿 取出 取 移動`,
  stepWord: 'step turn round action operation iteration case 步骤 步数 步 回合 轮 次数 次 操作 动作 序号',
  diskWord: `disk disc plate ring dish piece block 圆盘 盘子 盘片 盘 碟子 碟 圆环 圆片 金片 环 圓盤 盤子 盤
    disco disque scheibe schijf диск`,
  disks: `disks discs plates rings dishes pieces blocks discos disques scheiben schijven dischi piezas anillos
    диски дисков диска`,
  several: 'them all both everything subtower substack todos tous alle tutti все 所有 全部 整个 整座 若干 这些 它们',
  pegWord: `peg rod pole tower stack stick pillar post pin needle column spindle pile 柱子 柱 杆子 杆 塔座 塔 座 针 棒 位置`,
  from: 'from off 从 從 由 自',
  to: 'to onto into towards toward 到 至 向 往 入',
  on: 'on of at in',
  via: 'via using through 借助 通过 经过 经由',
  sign: 'no number num nr id index idx size numbered 编号 号码 号 號 第',
  counter: '个 個 层 根 块 片 只',
  filler: `the it its is are was we you please top topmost upper uppermost single back up over directly just simply
    sized let then next now finally firstly lastly and again after afterwards that
    把 将 將 是 的 上面 最上面 最上方 最顶上 最顶部 顶部 顶端 上方 上 里 了 为 直接 被 然后 接着 首先 最后 现在 再 先 并`,
} as const;

/** Words that stand for a value, by kind and value. A role begins with a colon, so that it is no peg's name. */
const values = {
  role: {
    ':left': 'left leftmost izquierda esquerda gauche sinistra links 左 左边 左侧 最左边',
    ':middle': 'middle center centre central mid centro meio milieu mitte 中 中间',
    ':right': 'right rightmost derecha direita droite destra rechts 右 右边 右侧 最右边',
    ':spare': `auxiliary aux spare helper temp temporary tmp intermediate buffer auxiliar auxiliaire
      辅助 中转 过渡 临时`,
  },
  source: {
    ':source': 'source src start starting origin initial origen origem origine départ quelle 起点 起始 源 初始 出发',
  },
  target: {
    ':target': 'target destination dest dst goal end final destino destinazione arrivée ziel 终点 目标 目的地 目的',
  },
  size: {
    smallest: 'smallest 最小',
    small: 'small little 小',
    medium: 'medium 中等',
    large: 'large big 大',
    largest: 'largest biggest 最大',
    unknown: 'smaller larger bigger remaining bottom last',
  },
  numberWord: inOrder('one two three four five six seven eight nine ten eleven twelve'),
  ordinal: inOrder('first second third fourth fifth sixth seventh eighth ninth tenth'),
} as const;

/** Words that show what a remark is for, whatever their kind. */
export const cues = {
  /** It asks for something. */
  question: wordsIn(`enter input type give many cuantos cuántos quantos quanti combien wieviele viele ingrese introduce
    introduzca digite informe entrez inserisci podaj nhập nhap masukkan girin giriniz сколько введите 입력 입력하세요 输入 輸入 入力
    几 多少 何`),
  /** Before a colon, it is what a prompt asks for, or what it brings in. */
  subject: wordsIn(`${kinds.disks} n number num count size height moves steps answer output anzahl aantal cantidad
    quantidade numero número nombre liczba sayısı jumlah количество число 개수 数 數 步骤 顺序 如下 答案`),
  /** It speaks of a move without making it. */
  aside: wordsIn(`not cannot never don doesn or if would could undo wrong invalid illegal example e.g. format task
    problem goal objective note instead suppose hanoi solve solving ~~ 或 不 不能 如果 若 例如 比如 示例 格式 错误 注意
    题目 汉诺塔`),
  /** Beside an ellipsis, it says that moves are left out. */
  omission: wordsIn('more continues continuing continued remaining omitted etc so pattern repeat 省略 类推'),
  /** It counts the moves. */
  total: wordsIn('moves steps total 总共 一共 共'),
};

function wordsIn(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

function inOrder(list: string): Record<string, string> {
  return Object.fromEntries(list.split(' ').map((word, index) => [index + 1, word]));
}

export type WordKind = keyof typeof kinds | keyof typeof values | 'word';

export interface Meaning {
  readonly kind: WordKind;
  /** Empty where the word stands for no value. */
  readonly value: string;
}

export const meanings = new Map<string, Meaning>();

function define(words: Iterable<string>, kind: string, value = ''): void {
  for (const word of words) meanings.set(word, { kind: kind as WordKind, value });
}

for (const words of Object.values(cues)) define(words, 'word');
for (const [kind, list] of Object.entries(kinds)) define(wordsIn(list), kind);
for (const [kind, lists] of Object.entries(values)) {
  for (const [value, list] of Object.entries(lists)) define(wordsIn(list), kind, value);
}

/** Reads 12, ١٢, 十五 or 一百零二. */
export function numberOf(text: string): number {
  let [total, digit] = [0, 0];
  for (const character of text.replaceAll('两', '二')) {
    const power = '十百千'.indexOf(character) + 1;
    if (power > 0) total += (digit || 1) * 10 ** power;
    digit = power > 0 ? 0 : digit * 10 + digitOf(character);
  }
  return total + digit;
}

/** In every script, the ten digits start at a code point that ends in 0 or 6. */
function digitOf(character: string): number {
  const chinese = '零一二三四五六七八九'.indexOf(character);
  const code = character.codePointAt(0) ?? 0;
  return chinese >= 0 ? chinese : (code & 15) - (/\p{Nd}/u.test(String.fromCodePoint(code | 15)) ? 6 : 0);
}
