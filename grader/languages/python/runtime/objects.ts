import type { Memory, Pointer } from "./memory.ts";
import {
  type ADDRESSES,
  BYTES_CONTENT,
  type FUNCTIONS,
  INT,
  LIST_ITEMS,
  OBJECT,
  STR,
  TUPLE_ITEMS,
  TYPE,
  TYPE_FLAG,
} from "./pinned-build.ts";

export interface Instance {
  c: Record<(typeof FUNCTIONS)[number], (...args: number[]) => number>;
  addresses: Record<(typeof ADDRESSES)[number], Pointer>;
  memory: Memory;
}

const UTF8 = { encoder: new TextEncoder(), decoder: new TextDecoder("utf-8", { ignoreBOM: true }) };
/** A call can take only so many arguments. */
const CHARACTERS_AT_ONCE = 4096;
const LONGEST_NAME = 200;

/**
 * Reads and makes Python's simplest objects. Reading goes by their layout in the memory, so it runs no Python code.
 * What is named `new...` gives a reference that the caller owns. As in C, a pointer of 0 means that an error was raised.
 */
export class Objects {
  readonly none: Pointer;
  private readonly c: Instance["c"];
  private readonly memory: Memory;

  constructor({ c, memory, addresses }: Instance) {
    this.c = c;
    this.memory = memory;
    this.none = addresses._Py_NoneStruct;
  }

  typeOf(object: Pointer): Pointer {
    return this.memory.field(object, OBJECT.type);
  }

  flagsOf(object: Pointer): number {
    return this.memory.field(this.typeOf(object), TYPE.flags);
  }

  /** Without its module, as a traceback names a built-in error. */
  typeName(object: Pointer): string {
    return this.nameOfType(this.typeOf(object));
  }

  nameOfType(type: Pointer): string {
    return this.cText(this.memory.field(type, TYPE.name)).replace(/.*\./, "");
  }

  cText(start: Pointer): string {
    const bytes = this.memory.bytes.subarray(start, start + LONGEST_NAME);
    return UTF8.decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Of a list or a tuple. It is a view of the memory, so it is valid only until Python runs again. */
  items(sequence: Pointer): Uint32Array {
    const { memory } = this;
    const flags = this.flagsOf(sequence);
    const start = flags & TYPE_FLAG.list ? memory.field(sequence, LIST_ITEMS) >>> 2 : (sequence >>> 2) + TUPLE_ITEMS;
    return memory.words.subarray(
      start,
      start + (flags & (TYPE_FLAG.list | TYPE_FLAG.tuple) ? memory.field(sequence, OBJECT.size) : 0),
    );
  }

  /** What is not a `str` reads as empty. Only the first `most` characters are read. */
  text(string: Pointer, most: number = Infinity): string {
    if (!(this.flagsOf(string) & TYPE_FLAG.str)) return "";
    const { memory } = this;
    const [length, state] = [Math.min(memory.field(string, STR.length), most), memory.field(string, STR.state)];
    const inline = string + 4 * (state & STR.asciiBit ? STR.ascii : STR.other);
    const start = state & STR.compactBit ? inline : memory.field(string, STR.other);
    if (state & STR.asciiBit && length === 1) return String.fromCharCode(memory.bytes[start]);
    if (state & STR.asciiBit) return UTF8.decoder.decode(memory.bytes.subarray(start, start + length));
    const width = (state >> STR.widthShift) & 7;
    const Units = width === 1 ? Uint8Array : width === 2 ? Uint16Array : Uint32Array;
    const units = new Units(memory.bytes.buffer as ArrayBuffer, start, length);
    let text = "";
    for (let at = 0; at < length; at += CHARACTERS_AT_ONCE)
      text += String.fromCodePoint(...units.subarray(at, at + CHARACTERS_AT_ONCE));
    return text;
  }

  /** As Python keeps them, of 30 bits each. */
  digitCount(int: Pointer): number {
    return this.memory.field(int, INT.tag) >>> INT.countShift;
  }

  /** A name that code has given the host, which may be made up. */
  name(string: Pointer): string {
    return this.text(string, LONGEST_NAME);
  }

  /** A bigint only if a number cannot hold it. What is not an `int` reads as 0. */
  integer(int: Pointer): number | bigint {
    if (!(this.flagsOf(int) & TYPE_FLAG.int)) return 0;
    const tag = this.memory.field(int, INT.tag);
    const count = this.digitCount(int);
    if (count === 0) return 0;
    if (count === 1) return this.memory.field(int, INT.digits) * (tag & INT.negative ? -1 : 1);
    const first = (int >>> 2) + INT.digits;
    const digits = Array.from(this.memory.words.subarray(first, first + count), (digit) =>
      digit.toString(2).padStart(INT.digitBits, "0"),
    );
    const value = BigInt(`0b${digits.reverse().join("")}`) * (tag & INT.negative ? -1n : 1n);
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  bytes(object: Pointer): Uint8Array {
    const start = object + 4 * BYTES_CONTENT;
    return this.memory.bytes.slice(start, start + this.memory.field(object, OBJECT.size));
  }

  keep(object: Pointer): Pointer {
    this.c.Py_IncRef(object);
    return object;
  }

  /** JavaScript's own form of text, so that half a surrogate pair crosses too. */
  newText(text: string): Pointer {
    const errors = "surrogatepass\0";
    const block = this.c.malloc(4 + 2 * text.length + errors.length);
    const { view } = this.memory;
    this.memory.writable(block, 4 + 2 * text.length + errors.length);
    view.setInt32(block, -1, true); // Little-endian, and a byte order mark is a character like any other.
    for (let i = 0; i < text.length; i++) view.setUint16(block + 4 + 2 * i, text.charCodeAt(i), true);
    const errorsAt = block + 4 + 2 * text.length;
    for (let i = 0; i < errors.length; i++) view.setUint8(errorsAt + i, errors.charCodeAt(i));
    const string = this.c.PyUnicode_DecodeUTF16(block + 4, 2 * text.length, errorsAt, block);
    this.c.free(block);
    return string;
  }

  newInteger(value: number | bigint): Pointer {
    if (typeof value === "number" && (value | 0) === value) return this.c.PyLong_FromLong(value);
    // Python refuses to read a very long number in base 10.
    return this.withCText(BigInt(value).toString(16), (text) => this.c.PyLong_FromString(text, 0, 16));
  }

  /** What a dict has under a name, or 0. The dict keeps it alive. */
  lookUp(dict: Pointer, name: string): Pointer {
    const key = this.newText(name);
    const found = this.c.PyDict_GetItem(dict, key);
    this.c.Py_DecRef(key);
    return found;
  }

  newBytes(bytes: Uint8Array): Pointer {
    return this.withBytes(bytes, (start) => this.c.PyBytes_FromStringAndSize(start, bytes.length));
  }

  /** It takes over the references to the items. */
  newTuple(items: Pointer[]): Pointer {
    const tuple = this.c.PyTuple_New(items.length);
    this.memory.setWords(tuple + 4 * TUPLE_ITEMS, items);
    return tuple;
  }

  newAttribute(object: Pointer, name: string): Pointer {
    return this.withCText(name, (text) => this.c.PyObject_GetAttrString(object, text));
  }

  /** A new reference to what the function returns. It takes over the references to the arguments. */
  call(callable: Pointer, ...args: Pointer[]): Pointer {
    const tuple = this.newTuple(args);
    const result = this.c.PyObject_Call(callable, tuple, 0);
    this.c.Py_DecRef(tuple);
    return result;
  }

  /** A function of Dozen's own Python, such as "syntax.parser.parse". */
  ownFunction(path: string): Pointer {
    const dot = path.lastIndexOf(".");
    const module = this.withCText(`_dozen.${path.slice(0, dot)}`, this.c.PyImport_AddModule);
    const found = this.newAttribute(module, path.slice(dot + 1));
    if (!found) throw new Error(`Dozen's own Python has no ${path}.`);
    return found;
  }

  /** The last line of an error's traceback. This can run the error's own `__str__`. */
  describe(error: Pointer): string {
    const message = this.c.PyObject_Str(error);
    if (!message) this.c.PyErr_Clear();
    return [this.typeName(error), message && this.text(message)].filter(Boolean).join(": ");
  }

  withCText<T>(text: string, use: (start: Pointer) => T): T {
    return this.withBytes(UTF8.encoder.encode(`${text}\0`), use);
  }

  withBytes<T>(bytes: Uint8Array, use: (start: Pointer) => T): T {
    const start = this.c.malloc(bytes.length);
    this.memory.writable(start, bytes.length).set(bytes);
    const result = use(start);
    this.c.free(start);
    return result;
  }
}
