import { expect } from "vitest";
import { nodeHost } from "../../../hosts/node/host.ts";
import { installedPythonTest } from "../../../test/support/installed-python.ts";
import { LIMITS, piecesOf, settingFor } from "../../../test/support/python-runtime.ts";
import { startRuntime } from "./runtime.ts";

/** Each prints the same in every version of Python since 3.11. The sandbox's has 32 bits, which must not show. */
const PROGRAMS = [
  "print(7 // -2, -7 % 3, 2 ** 100, 2 ** 31 * 2 ** 32, divmod(10 ** 20, 7), round(2.5), round(2.675, 2), 1e16, 0.1 + 0.2)",
  "print(len(range(2 ** 30)), 2 ** 40 in range(2 ** 41), [1, 2, 3][: 2 ** 40], 1 << 62, ~5, int('ff', 16))",
  "print(f'{3.14159:8.2f}|{1234567:,}|{255:#x}|{\"é\":^5}|', '%5s %03d' % ('a', 7), 'Straße'.upper(), ascii('😀'))",
  "print('a', None, [True, (1,)], {1: 'x'}, sep='; ', end='.\\n'); print(); print(*'xy')",
  "import io, contextlib\nwith contextlib.redirect_stdout(io.StringIO()) as out: print('in')\nprint(repr(out.getvalue()))",
  "print({3, 1, 2}, {10, 200, 3000} | {7}, sorted('hello', key=lambda c: -ord(c)), list(zip('ab', range(5))))",
  "import math; print(math.sqrt(2), round(math.sin(1), 12), math.factorial(25), math.isqrt(10 ** 30), math.comb(50, 25))",
  "import random; random.seed(42); x = list(range(9)); random.shuffle(x); print(x, random.random(), random.randint(1, 10 ** 12))",
  "from decimal import Decimal as D; from fractions import Fraction as F; print(D(1) / 7, D('1.10') + D('2.205'), F(3, 4) + F(1, 6))",
  "import statistics as s; print(s.mean([1, 2, 4]), s.median([1, 2, 3, 4]), round(s.stdev([1, 2, 4]), 9))",
  "import datetime as d; t = d.datetime.strptime('2031-02-28 13:05', '%Y-%m-%d %H:%M') + d.timedelta(1); print(t, t.strftime('%A %B %j'))",
  "import time, calendar; print(time.gmtime(4102444800)[:8], calendar.timegm((2100, 1, 1, 0, 0, 0)), calendar.monthrange(2024, 2)[1])",
  "import re, json; print(re.findall(r'\\w+', 'où est-il'), json.dumps({'a': [1.0, None]}), json.loads('[1e3]'))",
  "import csv, io; print(list(csv.reader(io.StringIO('a,\"b,c\"\\n1,2'))), 'é€'.encode('cp1252'), 'é'.encode('utf-16-le'))",
  "import hashlib, base64, unicodedata as u; print(hashlib.sha256(b'a').hexdigest()[:8], base64.b64encode(b'ab'), u.name('é'))",
  "import heapq, collections as c; h = [5, 1, 3]; heapq.heapify(h); print(h, c.Counter('abca').most_common(1), c.deque('abc', 2))",
  "import dataclasses as d; P = d.make_dataclass('P', ['x', 'y'], order=True); print(P(1, 2), P(1, 2) < P(1, 3))",
  "import copy, pickle; a = [[0]] * 2; b = copy.deepcopy(a); print(b[0] is b[1], pickle.loads(pickle.dumps({1: (2,)})))",
  "try: [1][2]\nexcept IndexError as error: print(repr(error))\ntry: int('x')\nexcept ValueError as error: print(error)",
  "def down(): down()\ntry: down()\nexcept RecursionError: print('caught')",
  "import functools\n@functools.cache\ndef fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(90))",
];

installedPythonTest("what is printed here is what an installed CPython prints", async (runInstalled) => {
  const runtime = await startRuntime(nodeHost, LIMITS);
  const loaded = runtime.load(piecesOf("def f(code):\n    exec(code, {})"), settingFor("f"));
  const here = PROGRAMS.map((code) =>
    loaded.call("f", { given: { code } }, { steps: 3e6, seed: 1, wantPrinted: true }),
  );
  const there = runInstalled(`for code in ${JSON.stringify(PROGRAMS)}:\n    exec(code, {})\n    print(end="\\0")`);
  expect(here.map(({ printed, crash }) => crash ?? printed)).toEqual(there.split("\0").slice(0, -1));
});
