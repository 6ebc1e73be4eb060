# Name: YOUR NAME HERE
# Student number: YOUR STUDENT NUMBER HERE
# Description: TODO describe this file


def main() -> None:
    """TODO: replace this line with one that says what main does."""
    input("Marks file: ")


if __name__ == "__main__":
    main()
