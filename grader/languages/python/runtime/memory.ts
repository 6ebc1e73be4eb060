import { HEAP_START, PAGE_BITS, STATICS_END, WRITTEN_MAP } from "./pinned-build.ts";

/** The address of something in CPython's memory. */
export type Pointer = number;

/** CPython's whole state between two calls: the pages that differ from the memory that the build saved. */
export type Snapshot = ReadonlyMap<number, Uint8Array>;
export const AS_BUILT: Snapshot = new Map();

const PAGE_BYTES = 2 ** PAGE_BITS;
const pageOf = (address: Pointer): number => address >>> PAGE_BITS;
const BLANK = new Uint8Array(PAGE_BYTES);
/** The saved memory leaves out the pages between these, which hold only the map and the C stack. */
const [STATIC_PAGES, FIRST_HEAP_PAGE] = [pageOf(STATICS_END) + 1, pageOf(HEAP_START)];
const GAP_BYTES = (FIRST_HEAP_PAGE - STATIC_PAGES) * PAGE_BYTES;

/** How much memory a saved one fills. */
export const extentOf = (image: Uint8Array): number => image.length + GAP_BYTES;

/**
 * CPython's memory, of a fixed size. The build makes CPython mark each page that it writes to, so going back to a
 * snapshot copies only those: a few microseconds for a small case, where copying everything takes milliseconds.
 */
export class Memory {
  readonly bytes: Uint8Array;
  readonly words: Uint32Array;
  readonly view: DataView;
  /** A byte for each page. A mark stands for the next page as well. */
  private readonly marks: Uint8Array;
  private readonly marksByEight: Float64Array;
  private readonly builtPages: Uint8Array[] = [];
  /** What the memory holds, but for the marked pages. */
  private current = AS_BUILT;

  /** Without an image, the memory is left as it is: the build has yet to make one. */
  constructor(
    buffer: ArrayBuffer,
    /** Where the allocator notes the end of the heap, which only ever grows. */
    private readonly heapEndAddress: Pointer,
    private readonly image: Uint8Array = new Uint8Array(),
  ) {
    this.bytes = new Uint8Array(buffer);
    this.words = new Uint32Array(buffer);
    this.view = new DataView(buffer);
    this.marks = new Uint8Array(buffer, WRITTEN_MAP, pageOf(buffer.byteLength));
    this.marksByEight = new Float64Array(buffer, WRITTEN_MAP, this.marks.length / 8);
    this.copyImage();
  }

  get heapEnd(): Pointer {
    return this.field(this.heapEndAddress, 0);
  }

  /** The word at a place in a C struct. */
  field(struct: Pointer, place: number): number {
    return this.words[(struct >>> 2) + place];
  }

  setField(struct: Pointer, place: number, value: number): void {
    this.words[(struct >>> 2) + place] = value;
    this.marks[pageOf(struct + 4 * place)] = 1;
  }

  setWords(start: Pointer, words: number[]): void {
    for (let i = 0; i < words.length; i++) this.setField(start, i, words[i]);
  }

  /** The host writes only through this and the setters, since its writes must be marked too. */
  writable(start: Pointer, length: number): Uint8Array {
    for (let page = pageOf(start); page <= pageOf(start + length); page++) this.marks[page] = 1;
    return this.bytes.subarray(start, start + length);
  }

  save(): Snapshot {
    const pages = new Map(this.current);
    this.takeMarks((page) => pages.set(page, this.bytes.slice(page * PAGE_BYTES, (page + 1) * PAGE_BYTES)));
    return (this.current = pages);
  }

  restore(snapshot: Snapshot): void {
    if (this.marksAreDamaged()) {
      this.bytes.fill(0);
      this.copyImage();
      this.current = AS_BUILT;
    }
    const putBack = (page: number): void =>
      this.bytes.set(snapshot.get(page) ?? this.builtPage(page), page * PAGE_BYTES);
    this.takeMarks(putBack);
    if (snapshot === this.current) return;
    for (const page of this.current.keys()) if (!snapshot.has(page)) putBack(page);
    for (const [page, content] of snapshot) if (this.current.get(page) !== content) putBack(page);
    this.current = snapshot;
  }

  /** What the build saves: all up to the end of the heap, less the gap. */
  toImage(): Uint8Array {
    const { heapEnd } = this;
    const image = new Uint8Array((pageOf(heapEnd) + 1) * PAGE_BYTES - GAP_BYTES);
    image.set(this.bytes.subarray(0, STATIC_PAGES * PAGE_BYTES));
    image.set(this.bytes.subarray(HEAP_START, heapEnd), HEAP_START - GAP_BYTES);
    return image;
  }

  private copyImage(): void {
    this.bytes.set(this.image.subarray(0, STATIC_PAGES * PAGE_BYTES));
    this.bytes.set(this.image.subarray(STATIC_PAGES * PAGE_BYTES), FIRST_HEAP_PAGE * PAGE_BYTES);
  }

  private builtPage(page: number): Uint8Array {
    const start = page * PAGE_BYTES - (page < STATIC_PAGES ? 0 : GAP_BYTES);
    if ((page >= STATIC_PAGES && page < FIRST_HEAP_PAGE) || start >= this.image.length) return BLANK;
    return (this.builtPages[start / PAGE_BYTES] ??= this.image.subarray(start, start + PAGE_BYTES));
  }

  /** Only code that has broken CPython, as hand-made bytecode can, writes to the map itself. */
  private marksAreDamaged(): boolean {
    const last = pageOf(WRITTEN_MAP + this.marks.length);
    for (let page = pageOf(WRITTEN_MAP) - 1; page <= last; page++) if (this.marks[page]) return true;
    return false;
  }

  /** Visits each page that may have been written to, and clears the marks. */
  private takeMarks(visit: (page: number) => void): void {
    const { marks, marksByEight } = this;
    // Nothing relies on what is past the end of the heap.
    const groups = Math.min(marksByEight.length, (pageOf(Math.max(this.heapEnd, extentOf(this.image))) >>> 3) + 1);
    let visited = -1;
    for (let group = 0; group < groups; group++) {
      if (marksByEight[group] === 0) continue;
      for (let page = group * 8; page < group * 8 + 8; page++) {
        if (!marks[page]) continue;
        if (page > visited) visit(page);
        if (page + 1 < marks.length) visit((visited = page + 1));
      }
      marksByEight[group] = 0;
    }
  }
}
