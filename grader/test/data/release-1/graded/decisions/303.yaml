# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "303"
decisions:
  - who: ta
    when: 2026-12-25T10:09:01.485Z
    why: never used
    waive:
      - no-globals
    about: "303"
    sender: d2l 103
    seen:
      file: 4298f835b172e367
      parts:
        countPassing: 4
        average: 4
        printBars: 4
      style: -1
