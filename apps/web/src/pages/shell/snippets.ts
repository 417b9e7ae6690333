import { formatQuery, splitLink } from '../../state/address.js';

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escape = (text: string): string => text.replace(/[&<>"]/g, (letter) => entities[letter]);

function attributes(values: Readonly<Record<string, string>>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');
}

/** HTML that puts a link's puzzle into another page: its game if the link is to Play, and otherwise its solution. */
export function snippetsOf(link: URL, view: string | null, title: string): { tag: string; frame: string } {
  const { path, given } = splitLink(link.hash);
  const page = path === 'play' ? path : 'watch';
  const aboutPage = path === 'watch' ? [] : ['step', 'beat', 'lesson'];
  for (const name of [...aboutPage, ...(view ? [] : ['view', 'beat', 'by', 'code'])]) given.delete(name);
  const values = { ...Object.fromEntries(given), ...(view && { view }) };

  const script = attributes({ src: new URL('hanoi-tower.js', link).href });
  const tower = attributes({ ...(page === 'play' && { mode: page }), ...values });
  const src = new URL(`#/${page}?${formatQuery({ ...values, embed: '1' })}`, link).href;
  return {
    tag: `<script${script}></script>\n<hanoi-tower${tower}></hanoi-tower>`,
    frame: `<iframe${attributes({ src, title, width: '100%', height: view ? '1000' : '600', style: 'border: 0' })}></iframe>`,
  };
}
