# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "301"
decisions:
  - who: ines
    when: 2026-12-29T15:24:25.494Z
    why: read it
    at:
      line: 7
    use: 8862fa
    anchor:
      code: let passing = 0;
      file: 8fc9fbe4d14f8378
      context: cdf7a3821a046930
    sender: d2l 101
    about: "301"
    seen:
      file: 8fc9fbe4d14f8378
      parts:
        countPassing: 4
        average: 4
        printBars: 4
      style: 0
  - who: ines
    when: 2026-12-29T15:24:47.597Z
    why: read it
    comment: A neat loop.
    at:
      line: 8
    anchor:
      code: for (const mark of marks) {
      file: 8fc9fbe4d14f8378
      context: 02f1b5e0216a7f9f
    sender: d2l 101
    about: "301"
    seen:
      file: 8fc9fbe4d14f8378
      parts:
        countPassing: 4
        average: 4
        printBars: 4
      style: 0
