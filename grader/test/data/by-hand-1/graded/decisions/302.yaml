# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "302"
decisions:
  - who: ta
    when: 2026-12-29T15:48:26.055Z
    why: did less
    parts:
      twice: 60
    only: true
    via: plain 301
    about: "302"
    newest: 586db81c38bd
    seen:
      file: 9c14d037ec06161f
      parts:
        twice: 70
      style: 0
      manual:
        design: 282a40b1cbe57d5f
