// Which files a text imports, told without a compiler.
import { pathFrom } from "../../core/text/paths.ts";
import { wordSet } from "../../core/text/words.ts";

/** The standard library's modules, and pytest. Tests and the library itself import them, so no extra file may hide one. */
export const LIBRARY = wordSet(
  `abc annotationlib antigravity argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2 cProfile
  calendar cmath cmd code codecs codeop collections colorsys compileall compression concurrent configparser
  contextlib contextvars copy copyreg csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest email
  encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc
  genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib importlib
  inspect io ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math mimetypes mmap
  modulefinder msvcrt multiprocessing netrc nt ntpath nturl2path numbers opcode operator optparse os pathlib pdb
  pickle pickletools pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
  pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets
  select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 sre_compile sre_constants
  sre_parse ssl stat statistics string stringprep struct subprocess symtable sys sysconfig syslog tabnanny tarfile
  tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc
  tty turtle turtledemo types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser winreg
  winsound wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo  pytest`,
);

const IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]*(\([^()]*\)|[ \t*][^\n;]*)/gm;
const NOT_CODE = /"""[^]*?"""|'''[^]*?'''|#.*|\\\r?\n/g;

export function importedPaths(text: string, importer: string): string[][] {
  const above = importer.split("/").map((_, steps) => "../".repeat(steps));
  return [...text.replace(NOT_CODE, "").matchAll(IMPORT)].flatMap(([, dots = "", from = "", listed]) => {
    const names = listed.split(",").flatMap((each) => /[\w.]+/.exec(each) ?? []);
    // What is taken from a package may be a module of it, and each package on the way runs too.
    const modules = [from, ...names.map((name) => (from ? `${from}.${name}` : name))].map((name) => name.split("."));
    const stems = modules
      .filter(([top]) => top !== "" && !LIBRARY.has(top))
      .flatMap((words) => words.map((_, at) => words.slice(0, at + 1).join("/")));
    const folders = dots ? ["../".repeat(dots.length - 1)] : above;
    return [...new Set(stems)].map((stem) =>
      folders.flatMap((folder) =>
        [`${stem}/__init__.py`, `${stem}.py`].map((steps) => pathFrom(importer, folder + steps)),
      ),
    );
  });
}
