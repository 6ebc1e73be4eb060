# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "302"
decisions:
  - who: ta
    when: 2026-12-29T15:27:16.157Z
    why: with Ada
    parts:
      countPassing: 4
      average: 4
      printBars: 4
    about: "302"
    seen:
      file: null
      parts: {}
      style: null
