# Model-written programs in the manner of beginners, mistakes included. Each does the same in CPython 3.11 and later.
# `crashes` is the class of the error that one dies of.
tip calculator:
  stdin: ["84.50", "18", "3"]
  code: |
    #tip calc
    print("Welcome to the tip calculator!")
    bill=float(input("What was the total bill? $"))
    tip=int(input("What percentage tip? "))
    people = int(input("How many people? "))
    each=bill*(1+tip/100)/people
    print("Each person pays: $"+str(round(each,2)))
    print("Exactly", each, "or {:.2f} or %.1f" .format(each) % each)

adds text to a number:
  stdin: [Ana, "19"]
  crashes: TypeError
  code: |
    name = input('Name: ')
    age = input('Age: ')
    print('Hello ' + name + ', twice your age is', age * 2)
    print('Next year you are ' + age + 1)

guessing game with a seed:
  stdin: ["50", abc, " 25 ", "42", "", "no"]
  code: |
    import random
    random.seed(7)
    secret = random.randint(1, 100)
    tries = 0
    while True:
        try:
            guess = int(input("Guess: "))
        except ValueError as e:
            print("Not a number!", e)
            continue
        tries += 1
        if guess < secret: print("Too low")
        elif guess > secret: print("Too high")
        else:
            print(f"Got it in {tries} {'try' if tries==1 else 'tries'}")
            break
    input("Press Enter to exit")

menu that never sees its quit:
  stdin: ["1", milk, "2", "3"]
  crashes: EOFError
  code: |
    items = []
    def menu():
        print("""
        1) add
        2) show
        3) quit""")
        choice = input("> ")
        if choice == "1":
            items.append(input("Item: ").title())
        elif choice == "2":
            for i in range(len(items)): print(i+1, ".", items[i], sep="")
        elif choice == 3:
            quit()
        menu()
    menu()

groceries until the input ends:
  stdin: [apple, Banana, apple, " kiwi"]
  code: |
    d = {}
    while True:
        try:
            item = input().strip().upper()
        except EOFError:
            print()
            for k in sorted(d):
                print(d[k], k)
            break
        else:
            d[item] = d.get(item, 0) + 1

bare except swallows exit:
  stdin: [q, "4"]
  code: |
    import sys
    for attempt in range(2):
        try:
            s = input("Number or q: ")
            if s == "q":
                sys.exit(0)
            print(int(s) ** 0.5)
        except:
            print("Something went wrong:", sys.exc_info()[0])
    exit
    print("bye")

usage message:
  args: [only.csv]
  code: |
    import sys
    def main():
        if len(sys.argv) < 3:
            sys.exit(f"Usage: python {sys.argv[0]} before.csv after.csv")
        print("fine")
    if __name__ == "__main__":
        main()

csv to csv:
  args: [before.csv, after.csv]
  files: { before.csv: "name,house\n\"Okafor, Chidi\",North\n\"Núñez, Zoë\",South\n" }
  code: |
    import csv, sys
    rows = []
    with open(sys.argv[1]) as f:
        for row in csv.DictReader(f):
            last, first = row["name"].split(", ")
            rows.append({"first": first, "last": last, "house": row["house"]})
    with open(sys.argv[2], "w") as f:
        w = csv.DictWriter(f, fieldnames=["first", "last", "house"])
        w.writeheader()
        w.writerows(rows)
    print(len(rows), "rows")

csv with a byte-order mark:
  files: { marks.csv: "\uFEFFid,mark\r\n1,70\r\n2,81\r\n" }
  crashes: KeyError
  code: |
    import csv
    print(repr(open("marks.csv", encoding="utf-8-sig", newline="").readline()))
    reader = csv.DictReader(open("marks.csv"))
    print(reader.fieldnames)
    for r in reader:
        print(r["id"])

forgets to close:
  files: { temps.txt: "12.5\n-3\n20\n" }
  code: |
    infile = open("temps.txt", "r")
    outfile = open("report.txt", "w")
    total = 0; n = 0
    line = infile.readline()
    while line != "":
        total += float(line); n += 1
        outfile.write("%6.1f C = %6.1f F\n" % (float(line), float(line)*9/5+32))
        line = infile.readline()
    print("Average", total/n, file=outfile)
    outfile.close
    print("So far:", repr(open("report.txt").read()))

crashes with a file half written:
  crashes: TypeError
  code: |
    f = open("squares.txt", "w")
    f.write("squares\n")
    for i in range(3):
        f.write(i*i)

reads a file twice:
  files: { poem.txt: "one two\nthree\n\nfour five six" }
  crashes: ZeroDivisionError
  code: |
    file = open("poem.txt")
    words = len(file.read().split())
    lines = len(file.readlines())
    print("Words:", words, "Lines:", lines)
    print("Per line:", words / lines)

asks again for a file:
  stdin: [notes, data, data/notes.txt]
  files: { data/notes.txt: "a\nb\n" }
  code: |
    f = None
    while f == None:
        name = input("File name: ")
        try:
            f = open(name)
        except FileNotFoundError as err:
            print("Error:", err, "-", err.strerror, err.filename)
        except IOError:
            print("Cannot read", name)
    for n, line in enumerate(f, 1):
        print(n, line)
    print(f.name, f.mode, f.closed)

json contacts:
  stdin: [José, 555-0101]
  files: { contacts.json: '{"Li": {"phone": "555-0199", "tags": []}}' }
  code: |
    import json, os
    FILE = "contacts.json"
    def load():
        if os.path.exists(FILE) and os.path.getsize(FILE) > 0:
            with open(FILE) as f: return json.load(f)
        return {}
    book = load()
    name = input("Name: ")
    book[name] = {"phone": input("Phone: "), "tags": ("new",), "age": None}
    json.dump(book, open(FILE, "w"), indent=2, sort_keys=True)
    print(load())

empties a file before reading it:
  files: { scores.json: "[3, 9]" }
  crashes: JSONDecodeError
  code: |
    import json
    with open("scores.json", "w+") as f:
        scores = json.load(f)

high scores in append mode:
  stdin: [kim, "31"]
  files: { scores.txt: "al:20\n" }
  code: |
    with open("scores.txt", "a+") as f:
        f.write(input("who? ") + ":" + input("score? ") + "\n")
        print(repr(f.read()))
        f.seek(0)
        table = [l.strip().split(":") for l in f]
    table.sort(key=lambda r: int(r[1]), reverse=True)
    for who, score in table:
        print(who.ljust(8, "."), score.rjust(4))
    try:
        f.write("late")
    except ValueError as e:
        print(e)

writes to a file opened to read:
  files: { log.txt: "x\n" }
  crashes: UnsupportedOperation
  code: |
    with open("log.txt") as log:
        print(log.read(), end="")
        log.write("more")

argparse:
  args: [-n, "2", --loud, hello, big world]
  code: |
    import argparse
    p = argparse.ArgumentParser(description="Repeat words")
    p.add_argument("words", nargs="+")
    p.add_argument("-n", type=int, default=1, help="times")
    p.add_argument("--loud", action="store_true")
    a = p.parse_args()
    print(a)
    for _ in range(a.n):
        print(" ".join(a.words).upper() if a.loud else a.words)

argparse refuses:
  args: [ten]
  code: |
    from argparse import ArgumentParser
    p = ArgumentParser()
    p.add_argument("count", type=int)
    print(p.parse_args().count)

argparse helps:
  args: [--help]
  code: |
    """Counts the lines of a file."""
    import argparse
    p = argparse.ArgumentParser(description=__doc__)
    p.add_argument("file", help="the file to count")
    p.add_argument("-q", "--quiet", action="store_true", help="say less")
    p.parse_args()

sums standard input:
  stdin: ["1 2 3", "", "4 x", "5"]
  code: |
    from sys import stdin, stdout, stderr, exit
    bad = total = 0
    for line in stdin:
        for w in line.split():
            if w.isdigit(): total += int(w)
            else:
                stderr.write("skipping %r\n" % w)
                bad += 1
    stdout.write(str(total))
    exit(bad)

contest style:
  stdin: ["2 3", "1 2 3", "4 5 6"]
  code: |
    import sys
    input = sys.stdin.readline
    sys.setrecursionlimit(10**6)
    n, m = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(n)]
    for col in zip(*g): print(*col)
    def depth(k): return 0 if k == 0 else 1 + depth(k-1)
    print(depth(5000), repr(input()))

sorts files into folders:
  files: { inbox/a.txt: A, inbox/b.csv: B, inbox/c.txt: C, inbox/README: R }
  code: |
    import os, shutil, glob
    for name in sorted(os.listdir("inbox")):
        stem, ext = os.path.splitext(name)
        if not ext:
            os.remove(os.path.join("inbox", name))
            continue
        os.makedirs("sorted/" + ext[1:], exist_ok=True)
        shutil.move("inbox/" + name, "sorted/" + ext[1:])
    os.rmdir("inbox")
    shutil.copy2("sorted/csv/b.csv", "backup.csv")
    for root, dirs, files in sorted(os.walk("sorted")):
        print(root, sorted(dirs), sorted(files))
    print(sorted(glob.glob("sorted/*/*.txt")), os.path.isdir("inbox"))

pathlib beside the program:
  files: { data/words.txt: "pear fig\nFig plum fig\n" }
  code: |
    from pathlib import Path
    from collections import Counter
    import os
    HERE = Path(__file__).parent
    text = (HERE / "data" / "words.txt").read_text(encoding="utf8")
    out = Path("out"); out.mkdir(exist_ok=True)
    with (out / "top.txt").open("w") as f:
        f.writelines(f"{w}\t{c}\n" for w, c in Counter(text.lower().split()).most_common(2))
    (out / "done").touch()
    print(sorted(p.name for p in out.iterdir()), (out / "top.txt").stat().st_size)
    print(os.path.basename(__file__), os.path.dirname(os.path.abspath(__file__)) == os.getcwd())

edits through a temporary file:
  files: { todo.txt: "wash\ncook\nread\n" }
  stdin: [cook]
  code: |
    import tempfile, shutil
    done = input("Finished: ")
    tmp = tempfile.NamedTemporaryFile(mode="w", delete=False)
    with open("todo.txt") as f, tmp:
        for line in f:
            if line.rstrip() != done: tmp.write(line)
    shutil.move(tmp.name, "todo.txt")
    print(open("todo.txt").read())

pickles its own class:
  code: |
    import pickle, os
    class Pet:
        count = 0
        def __init__(self, name):
            self.name = name
            Pet.count += 1
        def __repr__(self): return "Pet(" + self.name + ")"
    with open("pets.dat", "wb") as f:
        for n in ["Rex", "Tom"]: pickle.dump(Pet(n), f)
    f = open("pets.dat", "rb")
    try:
        while True: print(pickle.load(f))
    except EOFError:
        f.close()
    os.remove("pets.dat")
    print(Pet.count, Pet, type(Pet("x")).__name__)

bank account with its own error:
  stdin: ["30", "90"]
  crashes: InsufficientFunds
  code: |
    class InsufficientFunds(Exception):
        pass
    class Account():
        def __init__(self, balance=0):
            self.__balance = balance
        def withdraw(self, amount):
            if amount > self.__balance:
                raise InsufficientFunds(f"only ${self.__balance:,.2f} left")
            self.__balance -= amount
        def __del__(self):
            print("account closed")
    acct = Account(100)
    try:
        while True:
            print(acct.withdraw(float(input("Amount: "))))
    finally:
        print("Thank you")

global without saying so:
  stdin: [paris]
  crashes: UnboundLocalError
  code: |
    score = 0
    def ask(q, a):
        if input(q + "\n").lower() == a or "x":
            print("Correct \u2714")
            score += 1
    ask("Capital of France?", "paris")

calls before defining:
  crashes: NameError
  code: |
    print("start")
    main()
    def main():
        print("never")

defines twice and never calls main:
  code: |
    def greet(): print("one")
    greet()
    def greet(): print("two")
    greet()
    def main():
        print("hidden")
    if __name__ == "main":
        main()
    list = [3, 1, 2]; sum = 0
    for x in list: sum += x
    else: print(list.sort(), list, sum)

missing colon:
  crashes: SyntaxError
  code: |
    print("this is never printed")
    x = 3
    if x > 2
        print("big")

recursion with no end:
  stdin: ["-1"]
  crashes: RecursionError
  code: |
    def fact(n):
        if n == 0: return 1
        return n * fact(n - 1)
    print(fact(20))
    print(fact(int(input("n? "))))

countdown with colours:
  code: |
    import time, sys
    from time import sleep
    start = time.time()
    for i in range(3, 0, -1):
        print("\r\033[91m" + str(i) + "\033[0m", end="", flush=True)
        sleep(0.01)
    for ch in "Go! 🚀\n":
        sys.stdout.write(ch); sys.stdout.flush()
    print(time.time() - start >= 0.03)
    print("┌" + "─" * 5 + "┐", "│" + "hi".center(5) + "│", sep="\n")

dates:
  stdin: ["29/02/2023", "29/02/2024"]
  code: |
    from datetime import datetime, date, timedelta
    import calendar
    ok = False
    while not ok:
        try:
            born = datetime.strptime(input("Date (dd/mm/yyyy): "), "%d/%m/%Y").date()
            ok = True
        except ValueError:
            print("No such day")
    print(born.strftime("%A, %d %B %Y"), (date(2030, 1, 1) - born).days, born + timedelta(weeks=52))
    print(calendar.month(born.year, born.month))

calculator with eval and match:
  stdin: ["2 ** 70", "+", "1/3", "/"]
  code: |
    from math import *
    a = eval(input("a = "))
    while (op := input("op: ")):
        match op:
            case "+": a = a + eval(input("b = "))
            case _:
                print(a, sqrt(a), floor(pi * 100) / 100, pow(2, 3), 1e-7, 10/4, 10//4)
                raise SystemExit(-1)

noughts and crosses with shared rows:
  stdin: ["0,1", "3,0"]
  crashes: IndexError
  code: "board = [[' '] * 3] * 3\r\nfor turn in 'XO':\r\n\tr, c = input(turn + \"'s move: \").split(',')\r\n\tboard[int(r)][int(c)] = turn\r\n\tprint('\\n-+-+-\\n'.join('|'.join(row) for row in board))\r\n"

logging and dataclasses:
  code: |
    from __future__ import annotations
    import logging
    from dataclasses import dataclass, field
    from enum import Enum, auto
    logging.basicConfig(filename="app.log", level=logging.INFO, format="%(levelname)s %(filename)s:%(lineno)d %(message)s")
    class Size(Enum):
        SMALL = auto()
    @dataclass
    class Order:
        size: Size
        extras: list[Extra] = field(default_factory=list)
    logging.info("made %s", Order(Size.SMALL))
    print(Order.__annotations__, logging.getLogger(__name__).name)

tests itself with doctest:
  code: |
    def double(n):
        """
        >>> double(2)
        4
        """
        return n * 2
    def half(n):
        """
        >>> half(3)
        1.5
        """
        return n / 2
    assert double(0) == 0, "zero"
    if __name__ == '__main__':
        import doctest
        print(tuple(doctest.testmod()), double.__doc__.split())

sqlite:
  stdin: [Ada]
  code: |
    import sqlite3, os
    db = sqlite3.connect("club.db")
    db.execute("create table if not exists member (name text)")
    db.execute("insert into member values (?)", (input("Name: "),))
    db.commit()
    db.close()
    db = sqlite3.connect("club.db")
    print(db.execute("select * from member").fetchall())
    db.close()
    os.remove("club.db")

asyncio kitchen:
  code: |
    import asyncio
    async def cook(dish, seconds):
        print("start", dish)
        await asyncio.sleep(seconds)
        print("done", dish)
        return dish.upper()
    async def main():
        print(await asyncio.gather(cook("rice", 0.2), cook("egg", 0.01)))
    asyncio.run(main())

returns its status from main:
  stdin: ["Attack at dawn!", "3"]
  code: |
    import string, sys, re
    def main():
        text = input("plaintext:  ")
        k = int(input("key: "))
        abc = string.ascii_lowercase
        print("ciphertext:", text.lower().translate(str.maketrans(abc, abc[k:] + abc[:k])))
        print(re.findall(r"\w+", text), file=sys.stderr)
        return 3
    sys.exit(main())

redirects its own output:
  code: |
    import sys
    print("to the screen")
    sys.stdout = open("table.txt", "w")
    for i in range(1, 4):
        for j in range(1, 4):
            print(f"{i*j:>3}", end="")
        print()

prints the error it caught:
  code: |
    import traceback
    def parse(text):
        return int(text)
    try:
        parse("x")
    except Exception as e:
        last = traceback.extract_tb(e.__traceback__)[-1]
        print("failed in", last.name, "on line", last.lineno, type(e), e.args)

forgets to call input:
  code: |
    """Greets."""
    name = input; age = 3
    '''
    print("old code")
    '''
    print("Hi", name, __doc__)
    try:
        print("Hi " + name)
    except TypeError as e:
        print(e)

says global too late:
  crashes: SyntaxError
  code: |
    lives = 3
    print(lives)
    global lives

says global for no reason:
  code: |
    import os; a = 1
    global lives
    lives = 3
    print(lives, a)
