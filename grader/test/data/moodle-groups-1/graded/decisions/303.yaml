# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "303"
decisions:
  - who: ta
    when: 2026-12-29T15:27:32.552Z
    why: read it
    parts:
      countPassing: 2
    about: "303"
    sender: moodle 8
    seen:
      file: 7a073c45673b84f0
      parts:
        countPassing: 3
        average: 4
        printBars: 4
      style: 0
