# Name: Course Staff
# Student number: 10000000
# Description: Reads a file of quiz marks, and lists who passed.

import sys


def ask_pass_mark() -> int:
    """Asks until a whole number is typed, and returns it."""
    answer = input("Pass mark: ")
    while not answer.isdecimal():
        print("Please type a whole number.")
        answer = input("Pass mark: ")
    return int(answer)


def who_passed(lines: list[str], pass_mark: int) -> list[str]:
    """Returns the names in those lines whose mark is pass_mark or more."""
    rows = [line.split(",") for line in lines]
    return [name for name, mark in rows if int(mark) >= pass_mark]


def write_list(names: list[str]) -> None:
    """Writes the names to passed.txt, one on each line."""
    with open("passed.txt", "w") as file:
        for name in names:
            print(name, file=file)


def main() -> None:
    """Asks for a marks file and a pass mark, and reports who passed."""
    file_name = input("Marks file: ")
    try:
        with open(file_name) as file:
            lines = file.read().splitlines()
    except FileNotFoundError:
        print(f"Cannot open {file_name}.")
        sys.exit(1)

    names = who_passed(lines, ask_pass_mark())
    write_list(names)
    print(f"{len(names)} of {len(lines)} passed.")


if __name__ == "__main__":
    main()
