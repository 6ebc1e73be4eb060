# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "302"
decisions:
  - who: ta
    when: 2026-12-25T10:09:03.330Z
    why: regrade request
    parts:
      countPassing: 3.5
    comment: Look at the pass mark itself.
    about: "302"
    sender: d2l 102
    seen:
      file: 7a073c45673b84f0
      parts:
        countPassing: 3
        average: 4
        printBars: 4
      style: 0
