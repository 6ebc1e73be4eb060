# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "9"
decisions:
  - who: ta
    when: 2026-12-29T15:27:37.560Z
    why: x
    ok: true
    about: "9"
    sender: moodle 9
    seen:
      file: 94d05075d987b5d1
      parts:
        countPassing: 0
        average: 0
        printBars: 0
      style: 0
