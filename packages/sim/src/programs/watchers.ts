// The code that is put before a program to watch it. It prints a line for each event: a mark, and then JSON.
//   ["moved", disk, from, to]  an item was taken off one list and put on another, in either order
//   ["listed", items]          a call returned a list, or else this is the longest list that has been added to
// A list is known by where it was made and by how many were made there before it. One made elsewhere is -1.

export const mark = '_hanoi ';

export const watchers = {
  py: `
import json as _hanoi_json, types as _hanoi_types
class _hanoi:
    made, filled, last, busy = [], {}, None, False
    def _hanoi_tell(*event):
        print("\\n${mark}" + _hanoi_json.dumps(event, default=str))
    def _hanoi_key(pile):
        return next((key for key, made in _hanoi.made if made is pile), -1)
def _hanoi_made(site, pile):
    _hanoi.made.append((site * 1000 + sum(key // 1000 == site for key, _ in _hanoi.made[:100]), pile))
    return pile
def _hanoi_method(takes, pile, name, *args, **named):
    was_busy, _hanoi.busy = _hanoi.busy, True
    try:
        result = getattr(pile, name)(*args, **named)
    finally:
        _hanoi.busy = was_busy
    if was_busy:
        return result
    item = args[-1] if args and (not takes or name == "remove") else result
    last, _hanoi.last = _hanoi.last, (takes, pile, item)
    if not takes and type(pile) is type([]):
        _hanoi.filled[id(pile)] = pile
    if last and last[0] != takes and last[1] is not pile and last[2] is item:
        ends = (pile, last[1]) if takes else (last[1], pile)
        _hanoi._hanoi_tell("moved", item, *[_hanoi._hanoi_key(end) for end in ends])
        _hanoi.last = None
    return result
def _hanoi_result(result):
    is_generator = isinstance(result, _hanoi_types.GeneratorType)
    items = [*result] if is_generator else result
    if type(items) is not type([]):
        items = sorted(_hanoi.filled.values(), key=len)[-1] if _hanoi.filled else [items]
    _hanoi._hanoi_tell("listed", items)
    return iter(items) if is_generator else result
`,
  js: `
const _hanoi = { made: new Map(), counts: [], filled: new Set(), last: null, busy: false };
const _hanoi_tell = (...event) => console.log('\\n${mark}' + JSON.stringify(event));
function _hanoi_made(site, pile) {
  _hanoi.counts[site] = (_hanoi.counts[site] ?? 0) + 1;
  _hanoi.made.set(pile, site * 1000 + _hanoi.counts[site]);
  return pile;
}
function _hanoi_method(takes, pile, name, ...args) {
  const wasBusy = _hanoi.busy;
  let result;
  _hanoi.busy = true;
  try {
    result = pile[name](...args);
  } finally {
    _hanoi.busy = wasBusy;
  }
  if (wasBusy) return result;
  const item = args.length > 0 && (!takes || name === 'remove') ? args.at(-1) : result;
  const { last } = _hanoi;
  _hanoi.last = { takes, pile, item };
  if (!takes && Array.isArray(pile)) _hanoi.filled.add(pile);
  if (last && last.takes !== takes && last.pile !== pile && last.item === item) {
    const ends = takes ? [pile, last.pile] : [last.pile, pile];
    _hanoi_tell('moved', item, ...ends.map((end) => _hanoi.made.get(end) ?? -1));
    _hanoi.last = null;
  }
  return result;
}
function _hanoi_result(result) {
  if (result instanceof Promise) return result.then(_hanoi_result);
  const isGenerator = result?.[Symbol.toStringTag] === 'Generator';
  let items = isGenerator ? [...result] : result;
  if (!Array.isArray(items)) items = [..._hanoi.filled].sort((a, b) => b.length - a.length)[0] ?? [items];
  _hanoi_tell('listed', items);
  return isGenerator ? items.values() : result;
}
`,
};
