// All that holds only for the pinned build of CPython: 3.14, for 32-bit WebAssembly, from the `pyodide` package.

/** The C functions that the sandbox calls. The build takes away every other export. */
// prettier-ignore
export const FUNCTIONS = [
  "__wasm_call_ctors", "emscripten_stack_init", "emscripten_get_sbrk_ptr", "malloc", "free",
  "PyInitConfig_Create", "PyInitConfig_SetInt", "PyInitConfig_SetStr", "Py_InitializeFromInitConfig",
  "PyUnstable_ThreadState_SetStackProtection", "PyThreadState_Get", "PyImport_AddModule", "PyImport_ImportModule",
  "PyModule_GetDict", "PyCMethod_New", "PyRun_StringFlags", "PyEval_EvalCode", "PyMarshal_ReadObjectFromString",
  "Py_IncRef", "Py_DecRef", "PyObject_Call", "PyObject_Str", "PyObject_GetAttrString", "PyObject_SetAttrString",
  "PyObject_GenericGetDict", "PyType_IsSubtype", "PyType_GenericAlloc",
  "PyErr_GetRaisedException", "PyErr_Clear", "PyException_GetTraceback", "PyFrame_GetCode", "PyCode_Addr2Line",
  "PyUnstable_InterpreterFrame_GetLine", "PyLong_FromLong", "PyLong_FromString", "PyFloat_FromDouble",
  "PyBytes_FromStringAndSize", "PyUnicode_DecodeUTF16", "PyList_New", "PyList_Clear", "PyList_Append", "PyTuple_New",
  "PyDict_New", "PyDict_Next", "PyDict_SetItem", "PyDict_GetItem", "PyDict_Clear", "PySet_New", "PyFrozenSet_New", "PySet_Add",
  "PySet_Clear", "_PySet_NextEntry", "__errno_location", "strerror",
] as const;

/** The C variables whose addresses it needs. */
// prettier-ignore
export const ADDRESSES = [
  "_Py_NoneStruct", "_Py_TrueStruct", "_Py_FalseStruct", "PyFloat_Type",
  "PySet_Type", "PyFrozenSet_Type", "PyBaseObject_Type", "PyCode_Type", "PyCoro_Type",
  "PyExc_RecursionError", "PyExc_MemoryError", "PyExc_NameError", "PyExc_ImportError", "PyExc_SystemExit",
  "PyImport_Inittab",
] as const;

/** The build makes the meter call `tick`, an import that CPython has no use for here. */
export const IMPORTS = { trampoline: "_PyEM_TrampolineCall_JS", tick: "emscripten_debugger" };
/** No function of CPython's has these pointers, so the trampoline passes a call of one to the host. */
export const HOST_POINTERS = { ask: 2 ** 20, noMemory: 2 ** 20 + 1, noName: 2 ** 20 + 2, systemError: 2 ** 20 + 3 };
/** The build makes each of these C functions begin by calling the host, with these of its own arguments. */
export const WATCHED = {
  // This raises MemoryError, sometimes for a size that is never asked of the allocator.
  PyErr_NoMemory: { pointer: HOST_POINTERS.noMemory, passes: [] },
  // This raises an error of a given class about a given name.
  _PyEval_FormatExcCheckArg: { pointer: HOST_POINTERS.noName, passes: [1, 3] },
  // This raises the OSError for C's `errno`.
  PyErr_SetFromErrnoWithFilenameObjects: { pointer: HOST_POINTERS.systemError, passes: [] },
};
/** The built-in modules that are taken away. They reach any address in the memory, or only test CPython. */
export const UNSAFE_MODULES = /^(_ctypes|_remote_debugging|_test|_?xx)/;

// The memory holds C's variables, then the C stack, which grows down, and then the heap.
export const STATICS_END = 4_053_264;
export const HEAP_START = 14_539_024;
export const LEAST_WASM_PAGES = 224;
/** Writes are tracked in pages of 1 KB, in a map that takes the far end of the C stack's room. */
export const PAGE_BITS = 10;
export const WRITTEN_MAP = 4 * 2 ** 20;
export const MOST_BYTES = 2 ** 31;
/** The thread's own stack fills about 11 times as fast. A grading thread has 64 MB, so this limit always comes first. */
export const C_STACK_BYTES = 4 * 2 ** 20;

// The layout of objects, in 32-bit words.
export const OBJECT = { type: 1, size: 2 };
export const TYPE = { name: 3, flags: 21, members: 30, base: 32 };
export const TYPE_FLAG = {
  managedDict: 1 << 4,
  immutable: 1 << 8,
  int: 1 << 24,
  list: 1 << 25,
  tuple: 1 << 26,
  str: 1 << 28,
  dict: 1 << 29,
  exception: 1 << 30,
  type: 1 << 31,
};
export const MEMBER = { name: 0, offset: 2, words: 5 };
export const INT = { tag: 2, digits: 3, digitBits: 30, countShift: 3, negative: 2 };
export const FLOAT_VALUE = 2;
export const LIST_ITEMS = 3;
export const TUPLE_ITEMS = 4;
export const BYTES_CONTENT = 4;
export const STR = { length: 2, state: 4, ascii: 5, other: 7, widthShift: 2, compactBit: 1 << 5, asciiBit: 1 << 6 };
export const RANDOM = { index: 2, state: 3, stateWords: 624 };
export const CURRENT_FRAME = 13;
export const FRAME = { code: 0, previous: 1, codeTagBits: 3 };
/** A byte of a frame that every call sets to 0, and that only the garbage collector reads. */
export const FRAME_SPARE_BYTE = 39;
export const CODE = { filename: 20, name: 21 };
export const CODE_FLAG = { function: 1, starArgs: 4, starKeywords: 8, generator: 32 };
/** `resumedAfter` has the bits of the argument of `resume` that are 0 at a function's start. */
export const OPCODE = { return: 35, yield: 120, resume: 128, resumedAfter: 3 };
export const EXCEPTION_ARGS = 3;
export const TRACEBACK = { next: 2, frame: 3, instruction: 4 };

export const METH_VARARGS = 1;
export const FILE_INPUT = 257;
// prettier-ignore
export const ERRNO = {
  EACCES: 2, EBADF: 8, EEXIST: 20, EINVAL: 28, EISDIR: 31, EMFILE: 33, ENOENT: 44, ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54,
  ENOTEMPTY: 55, ENOTTY: 59, EPERM: 63, ERANGE: 68, ESPIPE: 70,
};
/** The C library has a message for each number below this. */
export const ERRNO_COUNT = 150;
export const OPEN = {
  access: 3,
  readOnly: 0,
  writeOnly: 1,
  create: 64,
  onlyNew: 128,
  empty: 512,
  append: 1024,
  folder: 65536,
};
export const FCNTL = { duplicate: [0, 1030], getFlags: 3 };
export const AT = { currentFolder: -100, removeFolder: 512 };
/** The fields of C's `struct stat`, in words. */
export const STAT = { mode: 1, links: 2, size: 6, blockSize: 8, times: [10, 14, 18], inode: 22, words: 24 };
/** The fields of C's `struct dirent`, in bytes. */
export const DIRENT = { inode: 0, length: 16, name: 19, bytes: 280 };
/** The fields of C's `struct tm`, in words. */
export const TM = {
  second: 0,
  minute: 1,
  hour: 2,
  day: 3,
  month: 4,
  year: 5,
  weekday: 6,
  yearDay: 7,
  summer: 8,
  offset: 9,
};
export const SMALLEST_BLOCK = 12;
