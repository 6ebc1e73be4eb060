# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "301"
part: design
decisions:
  - who: ta
    when: 2026-12-29T15:48:22.713Z
    why: read
    manual:
      design:
        points: 30
        outOf: 30
        level: Clear
        work: 282a40b1cbe57d5f
    via: plain 301
    group:
      - "301"
      - "302"
    about: "301"
