# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "303"
part: design
decisions:
  - who: ta
    when: 2026-12-29T15:48:24.290Z
    why: read
    manual:
      design:
        points: 15
        outOf: 30
        level: Vague
        work: 282a40b1cbe57d5f
    sender: plain 303
    about: "303"
