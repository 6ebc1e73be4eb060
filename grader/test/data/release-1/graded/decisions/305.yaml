# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "305"
decisions:
  - who: ta
    when: 2026-12-25T10:09:04.225Z
    why: to discuss
    hold: true
    about: "305"
    sender: d2l 105
