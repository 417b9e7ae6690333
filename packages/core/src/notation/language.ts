/** A move's sentence in each language, by its ISO 639 code. It is apart from the catalogues, which are much larger. */
export const moveSentences = {
  en: 'Move disk {disk} from {from} to {to}',
  zh: '把圆盘 {disk} 从 {from} 移到 {to}',
};

/** A language that moves and messages are written in. */
export type Language = keyof typeof moveSentences;

/** How text is worded. */
export interface TextOptions {
  /** English by default. */
  readonly lang?: Language;
  /** A, B, C, … by default. */
  readonly pegNames?: readonly string[];
}
