// A comparison that never says "equal", such as `a.size > b.size ? 1 : -1`, is common, and the order that it gives to
// ties is up to the engine. So a list that is short enough for Node to sort by binary insertion is sorted that way here.
import { isArray, put, unbind } from "../../../../core/values/originals.ts";

type Compare = (a: unknown, b: unknown) => number;

const SHORTEST_MERGED = 64;
const nativeSort = unbind(Array.prototype.sort);
const nativeToSorted = unbind(Array.prototype.toSorted);
const includes = unbind(Array.prototype.includes);
const slice = unbind(Array.prototype.slice);
const copyWithin = unbind(Array.prototype.copyWithin);

const isInserted = (items: unknown[], compare?: Compare): compare is Compare =>
  typeof compare === "function" && isArray(items) && items.length < SHORTEST_MERGED && !includes(items, undefined);

export function sortAsNodeDoes(): void {
  const methods = {
    sort(this: unknown[], compare?: Compare): unknown[] {
      if (!isInserted(this, compare)) return nativeSort(this, compare);
      const items = sorted(slice(this), compare);
      for (let i = 0; i < items.length; i++) this[i] = items[i];
      return this;
    },
    toSorted(this: unknown[], compare?: Compare): unknown[] {
      return isInserted(this, compare) ? sorted(slice(this), compare) : nativeToSorted(this, compare);
    },
  };
  for (const [name, method] of Object.entries(methods)) put(Array.prototype, name, method, false);
}

/** The run at the start is kept, and turned round if it falls. Each item after it is inserted. */
function sorted(items: unknown[], compare: Compare): unknown[] {
  const { length } = items;
  if (length < 2) return items;
  const falls = compare(items[1], items[0]) < 0;
  let done = 2;
  while (done < length && compare(items[done], items[done - 1]) < 0 === falls) done++;
  for (let low = 0, high = done - 1; falls && low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  for (; done < length; done++) {
    const item = items[done];
    let low = 0;
    for (let high = done; low < high;) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    copyWithin(items, low + 1, low, done);
    items[low] = item;
  }
  return items;
}
