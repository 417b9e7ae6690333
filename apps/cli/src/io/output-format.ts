import { extname } from 'node:path';
import { UsageError } from './errors.js';

/** The extensions that promise a format. Others, such as `.txt` and `.out`, promise none. */
const textExtensions = 'csv tsv json jsonl ndjson svg html xml yaml py js mjs c cc cpp java'.split(' ');
const binaryExtensions = 'xlsx xls ods docx pptx pdf png jpg jpeg gif webp bmp mp4 parquet zip gz'.split(' ');

/**
 * The format that an option has `chosen`, or else the one that the file's name implies, if any.
 * @throws UsageError if the name promises a format that will not be written. An option may put any text under a text name.
 */
export function outputFormat<Name extends string>(
  path: string | undefined,
  chosen: Name | undefined,
  byExtension: Readonly<Partial<Record<string, Name>>>,
): Name | undefined {
  const extension = extname(path ?? '')
    .slice(1)
    .toLowerCase();
  const implied = Object.hasOwn(byExtension, extension) ? byExtension[extension] : undefined;
  const isPromised = binaryExtensions.includes(extension) || (!chosen && textExtensions.includes(extension));
  if (!isPromised || (implied && implied === (chosen ?? implied))) return chosen ?? implied;
  const known = Object.keys(byExtension).filter((each) => each !== extension);
  throw new UsageError(({ files }) => files.badFormat(path ?? '', known));
}
