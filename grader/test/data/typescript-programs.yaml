# Model-written programs in the manner of beginners, mistakes included. No answer is stored: Node gives it.
# With `asks`, each line is typed at a prompt, which ends in ": ", "? " or "> ". Otherwise all are there from the start.
greeting:
  asks: true
  stdin: [Zoë, "19"]
  code: |
    import * as readline from "readline";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    rl.question("What is your name? ", (name: string) => {
      rl.question("How old are you? ", (age) => {
        console.log("Hello " + name + ", next year you will be " + age + 1);
        rl.close();
      });
    });
    console.error("started");
guessing game:
  asks: true
  stdin: ["50", abc, "", "25", "37", unread]
  code: |
    import readline from "node:readline/promises";
    import { stdin as input, stdout as output } from "node:process";
    const rl = readline.createInterface({ input, output });
    const secret = 37;
    let tries = 0;
    while (true) {
      const guess = parseInt(await rl.question("Guess: "));
      tries++;
      if (isNaN(guess)) console.log("That is not a number");
      else if (guess < secret) console.log("Too low");
      else if (guess > secret) console.log("Too high");
      else break;
    }
    console.log("You got it in", tries, "tries");
    rl.close();
input runs out under a top-level await:
  asks: true
  stdin: ["4"]
  code: |
    import { createInterface } from "node:readline/promises";
    const rl = createInterface({ input: process.stdin, output: process.stdout });
    const width = Number(await rl.question("Width: "));
    const height = Number(await rl.question("Height: "));
    console.log(`Area ${width * height}`);
    rl.close();
input runs out inside main:
  asks: true
  stdin: ["3", "4.5"]
  code: |
    import * as readline from "node:readline";
    const rl = readline.createInterface(process.stdin, process.stdout);
    function ask(q: string): Promise<string> {
      return new Promise((resolve) => rl.question(q, resolve));
    }
    async function main() {
      let total = 0;
      for (let i = 1; i <= 3; i++) total += parseFloat(await ask(`Price ${i}: `));
      console.log(total.toFixed(2));
      rl.close();
    }
    rl.on("close", () => console.log("\nBye"));
    main();
a new interface for every question:
  asks: true
  stdin: ["70", "1.8"]
  code: |
    import readline from "readline";
    function input(text: string) {
      const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
      return new Promise<string>((resolve) => {
        rl.question(text, (answer) => {
          rl.close();
          resolve(answer);
        });
      });
    }
    (async () => {
      const weight = +(await input("Weight: "));
      const height = +(await input("Height: "));
      console.log("BMI = %d (%i)", weight / height ** 2, weight / height ** 2);
    })();
asks after closing:
  asks: true
  stdin: [a, b]
  code: |
    import readline from "readline";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    rl.question("First: ", (first) => {
      console.log(first.toUpperCase());
      rl.close();
      rl.question("Second: ", (second) => console.log(second));
    });
questions in a loop with no waiting:
  stdin: ["1", "2", "3"]
  code: |
    import readline from "readline";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    const marks: number[] = [];
    for (let i = 0; i < 3; i++) {
      rl.question(`Mark ${i}: `, (mark) => {
        marks.push(Number(mark));
        console.log(marks);
      });
    }
    console.log("Average", marks.reduce((a, b) => a + b, 0) / marks.length);
forgets to await:
  stdin: [Sam]
  code: |
    import * as readline from "readline/promises";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    const name = rl.question("Name: ");
    console.log("Hi " + name);
    console.log(name);
    async function double(n: number) {
      return { twice: n * 2 };
    }
    console.log(double(4), [double(1)]);
to-do list with a prompt:
  asks: true
  stdin: [add milk, add eggs, list, done 5, quit]
  code: |
    import readline from "node:readline";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: "todo> " });
    const todos: { text: string; done: boolean }[] = [];
    rl.prompt();
    rl.on("line", (line) => {
      const [command, ...rest] = line.trim().split(" ");
      switch (command) {
        case "add":
          todos.push({ text: rest.join(" "), done: false });
          break;
        case "list":
          console.table(todos);
        case "done":
          if (!todos[Number(rest[0])]) console.warn("No such item");
          break;
        case "quit":
          rl.close();
      }
      rl.prompt();
    }).on("close", () => {
      console.log("Goodbye!");
      process.exit(0);
    });
bank menu:
  asks: true
  stdin: ["1", "1234.5", "2", "5000", "3"]
  code: |
    import { createInterface } from "readline";
    enum Choice { Deposit = 1, Withdraw, Quit }
    class InsufficientFunds extends Error {}
    class Account {
      constructor(private owner: string, public balance = 0) {}
      withdraw(amount: number) {
        if (amount > this.balance) throw new InsufficientFunds("Only " + this.balance.toLocaleString("en-US", { style: "currency", currency: "USD" }));
        this.balance -= amount;
      }
    }
    const rl = createInterface({ input: process.stdin, output: process.stdout });
    const account = new Account("Ann");
    function menu(): void {
      rl.question("1 deposit, 2 withdraw, 3 quit\n> ", (choice) => {
        if (Number(choice) === Choice.Quit) {
          console.log(account, Choice);
          return rl.close();
        }
        rl.question(Choice[Number(choice)] + " how much? ", (amount) => {
          try {
            if (choice == "1") account.balance += Number(amount);
            else account.withdraw(Number(amount));
          } catch (e) {
            console.log(`${e}`, e instanceof InsufficientFunds);
          }
          menu();
        });
      });
    }
    menu();
promisified question:
  asks: true
  stdin: ["  Racecar "]
  code: |
    import readline from "readline";
    import { promisify } from "util";
    const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    const question = promisify(rl.question).bind(rl);
    async function main() {
      const word = String(await question("Word: ")).trim().toLowerCase();
      console.log(word === [...word].reverse().join("") ? "palindrome" : "not one");
    }
    main().catch(console.error).finally(() => rl.close());
lines until the end:
  stdin: ["3", "10 20 30", ""]
  code: |
    import * as readline from "readline";
    const rl = readline.createInterface({ input: process.stdin, terminal: false });
    const lines: string[] = [];
    rl.on("line", (line: string) => lines.push(line));
    rl.on("close", () => {
      const numbers = lines[1].split(" ").map(parseInt);
      console.log(lines, numbers, Math.max(...numbers));
    });
for await with a sentinel:
  stdin: ["5", "7", "-1", "9"]
  code: |
    import { createInterface } from "node:readline";
    let sum = 0;
    for await (const line of createInterface({ input: process.stdin })) {
      if (line === "-1") break;
      sum += Number(line);
    }
    console.log({ sum });
iterator by hand:
  stdin: ["2", x]
  code: |
    import readline from "node:readline";
    const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
    const next = async () => (await lines.next()).value;
    const n = Number(await next());
    for (let i = 0; i < n; i++) {
      process.stdout.write("Item " + i + " is ");
      console.log((await next()).length);
    }
word count from descriptor 0:
  stdin: [the cat and the hat, "Thé  end 😀"]
  code: |
    import fs from "fs";
    const counts = new Map<string, number>();
    for (const word of fs.readFileSync(0, "utf-8").split(/\s+/)) counts.set(word, (counts.get(word) || 0) + 1);
    console.log(counts);
    console.log([...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0])).slice(0, 3));
    console.log(counts.keys(), counts.values(), new Set("aab").values());
require and a buffer:
  commonjs: true
  stdin: ["1 2", "3 4"]
  code: |
    const input = require("fs").readFileSync("/dev/stdin");
    console.log(input);
    const grid = input.toString().trim().split("\n").map((row: string) => row.split(" ").map(Number));
    function main() {
      console.log(grid, grid[0].map((_: number, c: number) => grid.map((row: number[]) => row[c])));
    }
    if (require.main === module) main();
data and end events:
  stdin: [b, a, C]
  code: |
    process.stdin.resume();
    process.stdin.setEncoding("utf8");
    let text = "";
    process.stdin.on("data", function (chunk) {
      text += chunk;
    });
    process.stdin.on("end", function () {
      console.log(text.split("\n").sort());
    });
one answer by once:
  asks: true
  stdin: ["100"]
  code: |
    process.stdout.write("Celsius: ");
    process.stdin.once("data", (data) => {
      const celsius = Number(data.toString().trim());
      console.log(`${celsius}°C is ${(celsius * 9) / 5 + 32}°F`);
      process.exit();
    });
a prompt of one's own, byte by byte:
  stdin: [Kim, "3"]
  code: |
    import * as fs from "fs";
    function prompt(message: string): string {
      fs.writeSync(1, message);
      const byte = Buffer.alloc(1);
      let line = "";
      while (fs.readSync(0, byte, 0, 1, null) === 1 && byte[0] !== 10) line += byte.toString();
      return line;
    }
    const who = prompt("Who: ");
    console.log((who + "! ").repeat(Number(prompt("Times: "))), [prompt("More: ")]);
calculator by arguments:
  args: ["6", /, "0"]
  code: |
    const [a, op, b] = process.argv.slice(2);
    if (process.argv.length !== 5) process.exit(64);
    try {
      if (op === "/" && Number(b) === 0) {
        console.error("Cannot divide %s by zero", a);
        process.exit(-1);
      }
    } catch {
      console.log("caught");
    } finally {
      console.log("finally");
    }
usage and exitCode:
  code: |
    import path from "path";
    process.on("exit", (code) => console.log("leaving with", code));
    if (!process.argv[2]) {
      process.stderr.write(`usage ${path.parse(process.argv[1]).name} FILE\n`);
      process.exitCode = 2;
    }
    setTimeout(() => console.log("still running"), 5);
options by parseArgs:
  args: [--name, Bo, -n, "2", --loud, extra]
  code: |
    import { parseArgs } from "node:util";
    const { values, positionals } = parseArgs({
      options: { name: { type: "string" }, times: { type: "string", short: "n" }, loud: { type: "boolean" }, end: { type: "string", default: "." } },
      allowPositionals: true,
    });
    console.log(values, positionals);
    try {
      parseArgs({ args: ["--what"], options: {} });
    } catch (e: any) {
      console.log(e.code, e.message);
    }
one CSV into another:
  args: [marks.csv, out.csv]
  files: { marks.csv: "\uFEFFname,a,b\r\nAnn,90,81\r\nJosé,55,\r\n" }
  code: |
    import { readFileSync, writeFileSync } from "fs";
    import { EOL } from "os";
    const [header, ...rows] = readFileSync(process.argv[2], "utf8").split("\n");
    console.log(header.split(","));
    const out = rows.map((row) => {
      const [name, ...marks] = row.split(",");
      return `${name},${(marks.map(Number).reduce((x, y) => x + y, 0) / marks.length).toFixed(1)}`;
    });
    writeFileSync(process.argv[3], ["name,mean", ...out].join(EOL));
a missing file, caught:
  code: |
    import * as fs from "node:fs";
    try {
      fs.readFileSync("nothing.txt", "utf8");
    } catch (err: any) {
      console.log(err.code, err.message, Object.keys(err));
    }
    fs.writeFile("no/folder.txt", "x", (err) => {
      if (err) console.error("Error writing file:", err.message);
      process.exit(3);
    });
a missing file, not caught:
  args: [scores.txt]
  code: |
    import { readFile } from "node:fs/promises";
    async function main() {
      console.log("Reading...");
      console.log(await readFile(process.argv[2], { encoding: "utf8" }));
    }
    main();
uses what it reads too early:
  files: { names.txt: "a\nb\n" }
  code: |
    import fs from "fs";
    let names: string[] = [];
    fs.readFile("names.txt", "utf8", (err, data) => {
      if (err) throw err;
      names = data.split("\n");
      console.log("loaded", names.length);
    });
    console.log("There are " + names.length + " names");
a JSON store:
  args: [pen, "2.5"]
  files: { data/stock.json: '{"items":[{"name":"ink","price":1,"tags":{"a":{"b":1}}}]}' }
  code: |
    import { promises as fs, existsSync } from "fs";
    import * as path from "path";
    import { fileURLToPath } from "url";
    const __dirname = path.dirname(fileURLToPath(import.meta.url));
    const file = path.join(__dirname, "data", "stock.json");
    const stock = existsSync(file) ? JSON.parse(await fs.readFile(file, "utf-8")) : { items: [] };
    stock.items.push({ name: process.argv[2], price: +process.argv[3], sold: undefined });
    await fs.writeFile(file, JSON.stringify(stock, null, 2));
    await fs.appendFile(new URL("./log.txt", import.meta.url), "added\n");
    console.log(stock);
    console.dir(stock, { depth: null });
writes a number:
  code: |
    import fs from "fs";
    let total: any = 0;
    for (let i = 1; i <= 3; i++) {
      total += i;
      fs.writeFileSync("each.txt", i + "\n");
    }
    try {
      fs.writeFileSync("total.txt", total);
    } catch (e) {
      console.log((e as Error).message);
    }
    try {
      process.stdout.write(total);
    } catch (e) {
      console.log((e as Error).message);
    }
    fs.appendFileSync("total.txt", [total] as any);
numbered lines by streams:
  files: { poem.txt: "Roses\r\nare red\r\n\r\nno end" }
  code: |
    import fs from "node:fs";
    import readline from "node:readline";
    const out = fs.createWriteStream("numbered.txt");
    const rl = readline.createInterface({ input: fs.createReadStream("poem.txt"), crlfDelay: Infinity });
    let n = 0;
    for await (const line of rl) out.write(`${String(++n).padStart(3)} ${line}\n`);
    out.end(() => console.log("Wrote", n, "lines"));
sorts files into folders:
  files: { in/a.txt: A, in/b.md: BB, in/sub/c.txt: C }
  code: |
    import fs from "fs";
    import path from "path";
    for (const name of fs.readdirSync("in")) {
      const from = path.join("in", name);
      if (fs.statSync(from).isDirectory()) continue;
      const folder = "out/" + path.extname(name).slice(1);
      fs.mkdirSync(folder, { recursive: true });
      console.log(name.padEnd(8, ".") + fs.statSync(from).size);
      fs.renameSync(from, folder + "/" + name);
    }
    fs.copyFileSync("in/sub/c.txt", "c.bak");
    fs.rmSync("in", { recursive: true, force: true });
    fs.mkdirSync("out");
copies by a pipe:
  stdin: [one, two]
  files: { head.txt: "Heading\n" }
  code: |
    import { createReadStream, createWriteStream } from "fs";
    const head = createReadStream("head.txt");
    head.pipe(process.stdout);
    head.on("end", () => process.stdin.pipe(createWriteStream("copy.txt")).on("finish", () => console.log("copied")));
countdown:
  code: |
    import { setTimeout as sleep } from "timers/promises";
    for (var i = 0; i < 2; i++) setTimeout(() => console.log("i is", i), 0);
    let left = 3;
    const timer = setInterval(() => {
      process.stdout.write(left-- + "... ");
      if (left === 0) {
        clearInterval(timer);
        sleep(5, "Go").then(console.log);
      }
    }, 10);
order of async work:
  code: |
    const wait = (ms: number) => new Promise((r) => setTimeout(r, ms));
    async function fetchUser(id: number) {
      await wait(id);
      if (id === 2) throw new Error("No user " + id);
      return { id };
    }
    process.nextTick(() => console.log("tick"));
    Promise.resolve().then(() => console.log("then"));
    [1, 3].forEach(async (id) => console.log(await fetchUser(id)));
    console.log("done");
    Promise.allSettled([4, 2].map(fetchUser)).then((all) => console.log(all.map((r) => (r.status === "fulfilled" ? r : r.reason.message))));
try around a promise that is not awaited:
  code: |
    async function save() {
      throw "disk full";
    }
    try {
      save();
      console.log("saved");
    } catch (e) {
      console.log("could not save");
    }
    setTimeout(() => console.log("never"), 10);
catches everything at the top:
  code: |
    process.on("unhandledRejection", (reason) => console.log("rejected", String(reason)));
    process.on("uncaughtException", (error) => {
      console.log("Oops", error.message);
      process.exitCode = 4;
    });
    Promise.reject(new RangeError("first"));
    setTimeout(() => {
      throw new Error("second");
    }, 1);
runs off the end of a list:
  code: |
    const grid = [[1, 2], [3, 4]];
    for (let r = 0; r <= grid.length; r++) {
      let line = "";
      for (let c = 0; c <= grid[r].length; c++) line += grid[r][c] + "\t";
      console.log(line);
    }
names the engine's own errors:
  code: |
    function attempt(work: () => unknown) {
      try {
        work();
      } catch (error) {
        console.log("Error: " + (error as Error).name, error instanceof TypeError);
      }
    }
    const nobody: any = undefined;
    attempt(() => nobody.name);
    attempt(() => (nobody.name = 1));
    attempt(() => "-".repeat(-1));
    attempt(() => new Array(2.5));
    attempt(() => ([] as number[]).reduce((a, b) => a + b));
a report with the console's methods:
  code: |
    import util from "node:util";
    interface Pupil { name: string; marks: number[] }
    const pupils: Pupil[] = [{ name: "Li", marks: [1, 2] }, { name: "Émile", marks: [] }];
    console.group("Class %s", "7B");
    console.table(pupils, ["name"]);
    pupils.forEach((p) => (console.count("pupil"), console.log("%s: %j %5d %.2f", p.name, p.marks, 3.14159)));
    console.assert(pupils.length > 2, "too few");
    console.groupEnd();
    console.log("List: " + pupils, 0.1 * 3, 1 / 0, -0, 2 ** 70, (1.005).toFixed(2), "\x1b[32mok\x1b[0m");
    console.log(util.format("%s!", 5n), util.inspect(pupils, { depth: 0 }), Array.from({ length: 30 }, (_, i) => i ** 3));
an emitter and asserts:
  code: |
    import { EventEmitter } from "events";
    import assert from "assert";
    class Oven extends EventEmitter {
      heat = 0;
      warm() {
        this.emit("heat", (this.heat += 100));
      }
    }
    const oven = new Oven();
    oven.on("heat", (degrees: number) => console.log(degrees));
    oven.once("heat", () => console.log("on"));
    oven.warm();
    oven.warm();
    assert.deepStrictEqual({ heat: oven.heat }, { heat: 200 });
    try {
      assert.strictEqual(oven.heat, 300);
    } catch (e: any) {
      console.log(e.name, e.message);
    }
    assert(oven.heat < 150, "too hot");
a linked list that never stops recursing:
  code: |
    class ListNode<T> {
      next: ListNode<T> | null = null;
      constructor(readonly value: T) {}
      toString() {
        return `(${this.value})`;
      }
    }
    const head = new ListNode(1);
    head.next = new ListNode(2);
    head.next.next = head;
    console.log(head, `${head}`);
    const size = (node: ListNode<number> | null): number => (node ? 1 + size(node.next) : 0);
    console.log(size(head));
